//! A short mark of a text, by which a later run knows it again.

use sha2::{Digest, Sha256};

/// 16 hexadecimal digits. Committed files hold these, so the method must never change.
pub fn digest(text: &str) -> String {
    Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
