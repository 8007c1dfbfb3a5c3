//! The encodings that a property list's text may be in. The reader takes only UTF-8.
//!
//! As in appendix F of the XML standard, the first bytes tell UTF-16 and UTF-32, and any other
//! encoding is named by the declaration.

use encoding_rs::{Encoding, UTF_8};

/// A declaration is one short line.
const MAX_DECLARATION: usize = 200;

/// The text without its declaration, which would name the old encoding. `None` if it is UTF-8
/// already, or is not text in the encoding that it claims.
pub fn as_utf8(bytes: &[u8]) -> Option<String> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [b'<', 0, 0, 0, ..] => from_utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, b'<', ..] => from_utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] | [b'<', 0, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, b'<', ..] => from_utf16(bytes, u16::from_be_bytes),
        _ => from_declared(bytes),
    }?;
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let body = text.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>"));
    Some(body.map_or(text, |(_, body)| body.trim_start()).to_owned())
}

fn from_utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    bytes.as_chunks().0.iter().copied().map(unit).map(char::from_u32).collect()
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)).map(Result::ok).collect()
}

fn from_declared(bytes: &[u8]) -> Option<String> {
    let start = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
    let start = String::from_utf8_lossy(&start[..start.len().min(MAX_DECLARATION)]);
    let (declaration, _) = start.split_once("?>")?;
    let (_, value) = declaration.split_once("encoding")?;
    let name = value.split(['"', '\'']).nth(1)?;
    // A file that was saved again as UTF-8 may still claim UTF-16, which its first bytes rule out.
    let encoding = Encoding::for_label(name.as_bytes())?.output_encoding();
    let text = (encoding != UTF_8)
        .then(|| encoding.decode_without_bom_handling_and_without_replacement(bytes))?;
    text.map(String::from)
}
