//! Property lists, read within limits.

use std::fmt;
use std::io::Cursor;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::xml_encoding::as_utf8;

/// A value takes far more memory than text, and a binary list can name one value many times.
const MAX_EXPANDED_SIZE: usize = 128 << 20;
const TOO_LARGE: &str = "it expands past the limit";
/// About what one value takes in memory, apart from its text.
const VALUE_SIZE: usize = 80;

/// Reads the XML, binary or old text form. The reader refuses nesting beyond 128 levels.
pub fn parse_plist(bytes: &[u8]) -> Result<plist::Value, String> {
    let transcoded = as_utf8(bytes);
    let bytes = transcoded.as_ref().map_or(bytes, String::as_bytes);
    if bytes.starts_with(b"bplist") || bytes.len() > MAX_EXPANDED_SIZE / VALUE_SIZE {
        plist::from_bytes::<ExpandedSize>(bytes).map_err(cause)?;
    }
    plist::Value::from_reader(Cursor::new(bytes)).map_err(cause)
}

/// The reader's own errors are the names of its internal states.
fn cause(error: plist::Error) -> String {
    match error.to_string() {
        text if text.contains("DepthLimit") => "it is nested more than 128 levels deep".into(),
        text if text.contains(TOO_LARGE) => {
            format!("{TOO_LARGE} of {} MB", MAX_EXPANDED_SIZE >> 20)
        }
        _ => "it is not a whole property list".into(),
    }
}

struct ExpandedSize(usize);

impl ExpandedSize {
    fn add<E: de::Error>(&mut self, size: usize) -> Result<(), E> {
        self.0 += size;
        if self.0 > MAX_EXPANDED_SIZE {
            return Err(E::custom(TOO_LARGE));
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for ExpandedSize {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(VALUE_SIZE))
    }
}

impl<'de> Visitor<'de> for ExpandedSize {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a property list")
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self(self.0 + text.len()))
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Self, E> {
        Ok(Self(self.0 + bytes.len()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(Self(size)) = items.next_element()? {
            self.add(size)?;
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((Self(key), Self(value))) = entries.next_entry()? {
            self.add(key + value)?;
        }
        Ok(self)
    }
}
