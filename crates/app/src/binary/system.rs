//! Linking an app to libraries that stand for the system's, such as Swift's runtime.
//!
//! An import is bound by its name alone. Apple has moved symbols between libraries, so the one that
//! an app names depends on its deployment target. A library is loaded only if something needs it.

use std::path::Path;

use super::address::Address;
use super::error::Error;
use super::fixups::Import;
use super::image::{Image, Role};
use super::load_commands::LoadCommands;
use super::symbols;
use crate::bundle::Bytes;

pub struct SystemLibrary {
    name: String,
    contents: Bytes,
    /// For one that is found at run time too, as a conformance is.
    is_always_loaded: bool,
}

impl SystemLibrary {
    /// `name` becomes its image's path.
    pub fn open(name: &str, file: &Path, is_always_loaded: bool) -> std::io::Result<Self> {
        Ok(Self { name: name.to_owned(), contents: Bytes::of_file(file)?, is_always_loaded })
    }

    fn exports(&self) -> Result<&[u8], Error> {
        let commands = LoadCommands::parse(&self.contents, Address::default())
            .map_err(|fault| fault.in_file(&self.name))?;
        Ok(self.contents.get(commands.exports).unwrap_or_default())
    }

    /// Adds it to `images` unless it is there, and returns where its header is.
    fn load(&self, images: &mut Vec<Image>) -> Result<Address, Error> {
        let is_this = |image: &&Image| image.role == Role::System && image.path == self.name;
        if let Some(image) = images.iter().find(is_this) {
            return Ok(image.header);
        }
        let header = Address::of_image(images.len());
        let image = Image::parse(&self.name, Role::System, self.contents.clone(), header);
        images.push(image.map_err(|fault| fault.in_file(&self.name))?);
        Ok(header)
    }
}

pub(super) fn link(images: &mut Vec<Image>, libraries: &[SystemLibrary]) -> Result<(), Error> {
    let tries = libraries.iter().map(SystemLibrary::exports).collect::<Result<Vec<_>, _>>()?;
    for library in libraries.iter().filter(|library| library.is_always_loaded) {
        library.load(images)?;
    }
    let mut next = 0;
    while next < images.len() {
        let mut imports = std::mem::take(&mut images[next].fixups.imports);
        for import in imports.iter_mut().filter(|import| is_the_systems(import)) {
            let name = format!("_{}", import.name);
            let definition = libraries.iter().zip(&tries).find_map(|(library, trie)| {
                Some((library, symbols::export(trie, name.as_bytes())?))
            });
            if let Some((library, offset)) = definition {
                import.definition = Some(library.load(images)? + offset);
            }
        }
        images[next].fixups.imports = imports;
        next += 1;
    }
    Ok(())
}

/// Apps that run before iOS 12.2 carry a copy of Swift's libraries, which later systems ignore.
fn is_the_systems(import: &Import) -> bool {
    import.definition.is_none()
        && (!import.library.starts_with('@') || import.library.contains("/libswift"))
}
