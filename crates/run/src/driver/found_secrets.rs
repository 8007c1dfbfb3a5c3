//! The names that stand for what a search typed into a secure field.
//!
//! A route must not hold the password that it found, yet should run with nothing set up. So it names
//! a secret by a digest of the value, which is one of the app's own strings or of our made-up ones. A
//! later run finds it among those again, unless the environment sets it.

use crate::digest::digest;

const PREFIX: &str = "FOUND_";
/// Enough to tell an app's strings apart, and too few to single one out among all passwords.
const DIGITS: usize = 8;

pub fn found_secret_name(value: &str) -> String {
    format!("{PREFIX}{}", digest(value)[..DIGITS].to_ascii_uppercase())
}

pub fn is_found_secret(name: &str) -> bool {
    let digits = name.strip_prefix(PREFIX).unwrap_or_default();
    digits.len() == DIGITS && digits.chars().all(|c| c.is_ascii_hexdigit())
}
