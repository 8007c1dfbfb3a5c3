//! An app's code: its images together, with their metadata.

use std::ops::Deref;
use std::sync::OnceLock;

use object::macho;

use super::absent::{AbsentLibrary, unloadable};
use super::error::Error;
use super::image::{Image, Role};
use super::limit::{self, Limit};
use super::linking;
use super::memory::Memory;
use super::system::{self, SystemLibrary};
use super::{objc, swift};
use crate::bundle::Bundle;

/// Metadata is read when it is first asked for.
pub struct Program {
    bundle: Bundle,
    memory: Memory,
    missing_code: Option<Limit>,
    omissions: linking::Omissions,
    objc: OnceLock<objc::Metadata>,
    swift: OnceLock<swift::Metadata>,
    limits: OnceLock<Vec<Limit>>,
}

impl Program {
    /// An app with no arm64 code loads, with no images and a [`Limit`] that says so.
    pub fn load(bundle: &Bundle) -> Result<Self, Error> {
        Self::load_with(bundle, &[])
    }

    /// As with `DYLD_INSERT_LIBRARIES`: each library, by its name and contents, follows the app's own.
    pub fn load_with(bundle: &Bundle, inserted: &[(&str, &[u8])]) -> Result<Self, Error> {
        let mut omissions = linking::Omissions::default();
        let (images, missing_code) = match linking::load(bundle, inserted, &mut omissions) {
            Err(Error::NoArm64 { architectures, .. }) => {
                (Vec::new(), Some(Limit::NoArm64 { architectures }))
            }
            images => (images?, None),
        };
        Ok(Self {
            bundle: bundle.clone(),
            memory: Memory::new(images),
            missing_code,
            omissions,
            objc: OnceLock::new(),
            swift: OnceLock::new(),
            limits: OnceLock::new(),
        })
    }

    /// Binds what it takes from the system to `libraries`, so that it can be run.
    pub fn linked_to(mut self, libraries: &[SystemLibrary]) -> Result<Self, Error> {
        system::link(self.memory.images_mut(), libraries)?;
        Ok(Self { objc: OnceLock::new(), swift: OnceLock::new(), ..self })
    }

    pub fn objc(&self) -> &objc::Metadata {
        self.objc.get_or_init(|| {
            // Where Swift's runtime is there, it makes the late classes itself.
            let late = if self.images().iter().any(|image| image.role == Role::System) {
                Vec::new()
            } else {
                swift::late_classes(&self.memory, self.swift())
            };
            objc::Metadata::parse(&self.memory, late)
        })
    }

    pub fn swift(&self) -> &swift::Metadata {
        self.swift.get_or_init(|| swift::Metadata::parse(&self.memory))
    }

    /// What of the app cannot be seen.
    pub fn limits(&self) -> &[Limit] {
        self.limits.get_or_init(|| {
            let toolkits = limit::toolkits(&self.bundle, self.objc());
            self.missing_code.iter().cloned().chain(toolkits).collect()
        })
    }

    /// Whether all of the app's code is arm64, and was read.
    pub fn is_whole(&self) -> bool {
        self.limits().is_empty() && !self.omissions.has_unread_code
    }

    /// The embedded libraries that it links and that could not be loaded.
    pub fn absent_libraries(&self) -> impl Iterator<Item = &AbsentLibrary> {
        self.omissions.absent.values()
    }

    /// The embedded libraries that were loaded, and with which iOS would still not launch the app.
    pub fn unfit_libraries(&self) -> &[AbsentLibrary] {
        &self.omissions.unfit
    }

    /// Why iOS would not start the app's own executable.
    pub fn executable_fault(&self) -> Option<String> {
        let executable = self.images().first()?;
        let fault = unloadable(executable, macho::MH_EXECUTE.0)?;
        Some(format!("{}: {fault}", executable.path))
    }

    pub fn absent_library(&self, install_name: &str) -> Option<&AbsentLibrary> {
        self.omissions.absent.get(install_name)
    }

    /// The frameworks that were left out, each with its reason.
    pub fn warnings(&self) -> &[String] {
        &self.omissions.warnings
    }

    pub fn needs_swift_runtime(&self) -> bool {
        self.images().iter().any(Image::uses_swift)
    }
}

impl Deref for Program {
    type Target = Memory;

    fn deref(&self) -> &Memory {
        &self.memory
    }
}
