//! A command and its arguments.

use std::time::Duration;

use serde_json::Value;

use super::error::{Code, Error, Result};
use crate::wire::ELEMENT_KEY;

/// A client may hold a session's thread for this long with one command.
pub const LONGEST_WAIT: Duration = Duration::from_secs(600);

#[derive(Clone, Debug)]
pub struct Request {
    /// In capitals.
    pub method: String,
    /// Decoded. For a session's command, the part after its id.
    pub path: Vec<String>,
    pub body: Value,
}

impl Request {
    /// `path` is as it stands in a URL.
    pub fn new(method: &str, path: &str, body: Value) -> Self {
        let decode = |part| percent_encoding::percent_decode_str(part).decode_utf8_lossy().into();
        let path = path.split('/').filter(|part| !part.is_empty()).map(decode).collect();
        Self { method: method.to_owned(), path, body }
    }

    pub(super) fn parts(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }

    pub(super) fn unknown(&self) -> Error {
        let command = format!("{} /{}", self.method, self.path.join("/"));
        Code::UnknownCommand.because(format!("the headless device does not support {command}"))
    }
}

/// A request's body, or the object that a `mobile:` command is given.
#[derive(Clone, Copy)]
pub struct Arguments<'a>(pub &'a Value);

impl<'a> Arguments<'a> {
    pub fn text(self, name: &str) -> Result<&'a str> {
        self.0[name].as_str().ok_or_else(|| wrong(name, "a string"))
    }

    pub fn number(self, name: &str) -> Result<f64> {
        self.optional_number(name)?.ok_or_else(|| wrong(name, "a number"))
    }

    /// Appium takes a number in a string too.
    pub fn optional_number(self, name: &str) -> Result<Option<f64>> {
        let number = match &self.0[name] {
            Value::Null => return Ok(None),
            Value::String(text) => text.trim().parse().ok(),
            other => other.as_f64(),
        };
        number.filter(|number| number.is_finite()).map(Some).ok_or_else(|| wrong(name, "a number"))
    }

    pub fn seconds(self, name: &str) -> Result<Option<Duration>> {
        self.optional_number(name)?.map(|seconds| duration(name, seconds)).transpose()
    }

    pub fn milliseconds(self, name: &str) -> Result<Option<Duration>> {
        self.optional_number(name)?.map(|millis| duration(name, millis / 1000.0)).transpose()
    }

    /// The element that a `mobile:` command is aimed at.
    pub fn element(self) -> Option<&'a str> {
        element_id(&self.0["elementId"]).or_else(|| element_id(&self.0["element"]))
    }
}

/// Clients give an element as its id, as a W3C reference, or as their own object around either.
pub fn element_id(given: &Value) -> Option<&str> {
    let inside = [ELEMENT_KEY, "ELEMENT", "elementId"].into_iter();
    given.as_str().or_else(|| inside.filter_map(|key| given[key].as_str()).next())
}

pub fn wrong(name: &str, expected: &str) -> Error {
    Code::InvalidArgument.because(format!("`{name}` must be {expected}"))
}

fn duration(name: &str, seconds: f64) -> Result<Duration> {
    let duration = Duration::try_from_secs_f64(seconds).ok().filter(|time| *time <= LONGEST_WAIT);
    duration.ok_or_else(|| wrong(name, "a time of at most ten minutes"))
}
