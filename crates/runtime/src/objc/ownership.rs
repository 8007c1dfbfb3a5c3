//! Who owns the object that a call returns.

/// What the caller expects to own once a function has returned an object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ownership {
    Nothing,
    Result,
    /// The result, in place of the receiver.
    ResultForReceiver,
}

impl Ownership {
    /// By Clang's method families.
    pub fn of_method(selector: &str) -> Self {
        let name = selector.trim_start_matches('_').as_bytes();
        let is_in = |family: &[u8]| {
            name.starts_with(family) && !name.get(family.len()).is_some_and(u8::is_ascii_lowercase)
        };
        match name.first() {
            Some(b'i') if is_in(b"init") => Self::ResultForReceiver,
            Some(b'a') if is_in(b"alloc") => Self::Result,
            Some(b'n') if is_in(b"new") => Self::Result,
            Some(b'c') if is_in(b"copy") => Self::Result,
            Some(b'm') if is_in(b"mutableCopy") => Self::Result,
            _ => Self::Nothing,
        }
    }
}
