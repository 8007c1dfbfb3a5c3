//! The most that a server or the observer may send in one reply.

/// A screenshot of the largest iPad, in base64, is about 20 MiB.
pub const MAX_REPLY_BYTES: usize = 64 << 20;

/// A view has about 25, and each takes far more memory than it does text.
const MAX_VALUES: usize = 1_000_000;

/// Says what is wrong with a reply that is too large to parse, as in "the reply is …".
pub fn check_size(reply: &[u8]) -> Result<(), String> {
    if reply.len() > MAX_REPLY_BYTES {
        return Err(too_long());
    }
    // One of these comes before each value, and texts hold few of them.
    let mut marks = reply.iter().filter(|byte| matches!(byte, b',' | b'[' | b'{'));
    match marks.nth(MAX_VALUES) {
        Some(_) => Err(format!("over {MAX_VALUES} values")),
        None => Ok(()),
    }
}

pub fn too_long() -> String {
    format!("over {} MiB", MAX_REPLY_BYTES >> 20)
}
