//! An instruction's place, as evidence gives it.

use cydios_app::binary::{Address, Program};
use cydios_core::model::CodeSite;

pub fn code_site(program: &Program, address: Address) -> Option<CodeSite> {
    let image = program.image_at(address)?;
    Some(CodeSite { image: image.path.clone(), address: address.0.wrapping_sub(image.slide) })
}
