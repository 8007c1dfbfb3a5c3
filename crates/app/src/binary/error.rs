//! Why an app's code could not be read.

use crate::bundle;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Bundle(#[from] bundle::Error),
    #[error(
        "{file} is encrypted, as the App Store delivers it, so its code cannot be read. Use a build \
         from Xcode: a Simulator .app, an .xcarchive, or a development or ad hoc .ipa"
    )]
    Encrypted { file: String },
    #[error("{file} is damaged ({cause}). Build or export the app again")]
    Damaged { file: String, cause: String },
    #[error("{file} has no arm64 code, only {}", architectures.join(" and "))]
    NoArm64 { file: String, architectures: Vec<String> },
}

/// A fault in one image, before it is known which file to blame.
#[derive(Debug)]
pub(super) enum Fault {
    Encrypted,
    Damaged(String),
    NoArm64(Vec<String>),
}

impl Fault {
    pub fn damaged(cause: &str) -> Self {
        Self::Damaged(cause.into())
    }

    pub fn in_file(self, file: &str) -> Error {
        let file = file.into();
        match self {
            Self::Encrypted => Error::Encrypted { file },
            Self::Damaged(cause) => Error::Damaged { file, cause },
            Self::NoArm64(architectures) => Error::NoArm64 { file, architectures },
        }
    }
}

impl From<object::Error> for Fault {
    fn from(error: object::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}
