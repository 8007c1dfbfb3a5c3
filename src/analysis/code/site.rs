//! An instruction's place, as evidence gives it.

use crate::binary::{Address, Program};
use crate::model::CodeSite;

pub fn code_site(program: &Program, address: Address) -> Option<CodeSite> {
    let image = program.image_at(address)?;
    Some(CodeSite { image: image.path.clone(), address: address.0.wrapping_sub(image.slide) })
}
