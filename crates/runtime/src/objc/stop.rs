//! Why running code did not return.

use super::ids::Strong;
use crate::machine::Fault;

pub type Result<T> = std::result::Result<T, Stop>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Stop {
    /// An exception on its way up, which the app may yet catch.
    #[error("{}: {}", .0.crash.kind, .0.crash.message)]
    Exception(Box<Thrown>),
    #[error("{}: {}", .0.kind, .0.message)]
    Crash(Box<Crash>),
    /// A budget was spent.
    #[error("{0}")]
    Runaway(String),
    /// The emulator cannot go on, through no fault of the app.
    #[error("{0}")]
    Unsupported(String),
    /// `UIApplicationMain` has taken over, and `main`'s frames stay where they are.
    #[error("the app started its main run loop a second time")]
    Parked,
}

#[derive(Clone, Debug)]
pub struct Thrown {
    /// What it becomes if nothing catches it.
    pub crash: Crash,
    /// Nil for one that the host raised, until the app asks to see it.
    pub object: Strong,
    /// Whether iOS might not have thrown it, in which case it is never the app's crash.
    pub is_doubtful: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// An exception's name, or a signal's.
    pub kind: String,
    pub message: String,
    /// The app's frames, innermost first.
    pub frames: Vec<String>,
}

impl Stop {
    /// A signal. The frames are filled in where it leaves the host.
    pub fn signal(kind: &str, message: impl Into<String>) -> Self {
        let crash = Crash { kind: kind.to_owned(), message: message.into(), frames: Vec::new() };
        Self::Crash(Box::new(crash))
    }

    /// The app's own crash, if this is one.
    pub fn crash(&self) -> Option<Crash> {
        match self {
            Self::Exception(thrown) if !thrown.is_doubtful => Some(thrown.crash.clone()),
            Self::Crash(crash) => Some(Crash::clone(crash)),
            _ => None,
        }
    }
}

impl From<Fault> for Stop {
    fn from(Fault(address): Fault) -> Self {
        Self::signal("SIGSEGV", format!("bad access to memory at {:#x}", address.0))
    }
}
