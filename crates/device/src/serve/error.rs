//! WebDriver's errors: <https://www.w3.org/TR/webdriver2/#errors>.

use serde_json::{Value, json};

pub type Result<T = Value> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub code: Code,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    ElementNotInteractable,
    InvalidArgument,
    InvalidElementState,
    InvalidSelector,
    InvalidSessionId,
    NoSuchAlert,
    NoSuchContext,
    NoSuchElement,
    SessionNotCreated,
    StaleElementReference,
    UnknownCommand,
    UnknownError,
    UnsupportedOperation,
}

impl Code {
    pub fn because(self, message: impl Into<String>) -> Error {
        Error { code: self, message: message.into() }
    }

    /// Its HTTP status and its name.
    pub fn on_the_wire(self) -> (u16, &'static str) {
        match self {
            Self::ElementNotInteractable => (400, "element not interactable"),
            Self::InvalidArgument => (400, "invalid argument"),
            Self::InvalidElementState => (400, "invalid element state"),
            Self::InvalidSelector => (400, "invalid selector"),
            Self::InvalidSessionId => (404, "invalid session id"),
            Self::NoSuchAlert => (404, "no such alert"),
            Self::NoSuchContext => (400, "no such context"),
            Self::NoSuchElement => (404, "no such element"),
            Self::SessionNotCreated => (500, "session not created"),
            Self::StaleElementReference => (404, "stale element reference"),
            Self::UnknownCommand => (404, "unknown command"),
            Self::UnknownError => (500, "unknown error"),
            Self::UnsupportedOperation => (500, "unsupported operation"),
        }
    }
}

impl Error {
    /// For what iOS can do and this server cannot.
    pub fn unsupported(what: &str) -> Self {
        Code::UnsupportedOperation.because(format!("the headless device does not support {what}"))
    }

    /// What goes under the reply's `value`.
    pub fn to_json(&self) -> Value {
        json!({ "error": self.code.on_the_wire().1, "message": self.message, "stacktrace": "" })
    }
}
