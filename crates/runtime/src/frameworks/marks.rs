//! The private values that the device hands out, and finding them again in what an app sends.
//!
//! Each is made up, and unlike anything that an app would hold for another reason. Each also has a
//! twin, which differs from it throughout and is handed out in a trial: whatever an app computes
//! from a value, in whatever language, changes with it. Searching only names the plain cases.

use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use cydios_core::traffic::Holdings;
use percent_encoding::percent_decode;

use crate::objc::Runtime;
use crate::system::Container;

pub(super) const LOCATION: Mark<[f64; 2]> = Mark {
    category: "location",
    usual: [47.613_211, -122.342_113],
    // Both signs differ, so that no rounding makes the two places one.
    twin: [-33.868_745, 151.209_876],
};
/// In metres.
pub(super) const ALTITUDE: Mark<f64> = Mark { category: "location", usual: 56.0, twin: 31.0 };
pub(super) const ADVERTISING_ID: Mark<&str> = Mark {
    category: "ad-id",
    usual: "AD1D5EED-7C41-4B96-A3F2-58E0C6D91B47",
    twin: "3268B174-E5DA-4C2F-9E0B-C1795F42A8D0",
};
pub(super) const VENDOR_ID: Mark<&str> = Mark {
    category: "device-id",
    usual: "1DF05EED-92B3-4E17-8C65-3A7D04F8E2C9",
    twin: "B469C732-0D5A-47A0-B1FE-D5C69B2371A4",
};
pub(super) const DEVICE_NAME: Mark<&str> =
    Mark { category: "device-id", usual: "Qorvane's iPhone", twin: "Hildrum's iPhone" };
pub(super) const BATTERY_LEVEL: Mark<f32> = Mark { category: "device-id", usual: 1.0, twin: 0.35 };
pub(super) const PASTED: Mark<&str> =
    Mark { category: "pasteboard", usual: "pasted-zq7x4k", twin: "copily-bm2v9r" };
pub(super) const CONTACT: Mark<Contact> = Mark {
    category: "contacts",
    usual: Contact {
        given_name: "Zephyrine",
        family_name: "Quillmarsh",
        phone: "+1 (206) 555-0173",
        email: "zq.contact@example.org",
    },
    twin: Contact {
        given_name: "Bartholux",
        family_name: "Oakenvyrtz",
        phone: "+44 20 7946 09584",
        email: "bo.phoning@invalid.net",
    },
};

/// The categories above.
pub(super) const MARKED: [&str; 5] = ["location", "ad-id", "device-id", "pasteboard", "contacts"];

/// A private value. Its twin is as long, so that it is laid out in the same way.
pub(super) struct Mark<T> {
    category: &'static str,
    usual: T,
    twin: T,
}

#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub given_name: &'static str,
    pub family_name: &'static str,
    pub phone: &'static str,
    pub email: &'static str,
}

/// Lasts as long as the app's data.
#[derive(Default)]
pub(super) struct Trial {
    pub varied: BTreeSet<String>,
    /// The data of the test that is being judged.
    pub set_aside: Option<Container>,
    pub postponement: Duration,
}

/// Each category with a text that was typed, and that would not be sent by chance.
#[derive(Default)]
struct Typed(Vec<(String, String)>);

/// A shorter text is too likely to turn up by chance, and so is a short word.
const SHORTEST_TYPED: usize = 6;
const SHORTEST_TYPED_WORD: usize = 12;

/// What gives each category away, in any case. All the parts of one telltale must be there.
const TELLTALES: [(&str, &[&str]); 18] = [
    // Three decimals are about 100 metres. Two are a kilometre, and too common to count alone.
    ("location", &["47.613"]),
    ("location", &["122.342"]),
    ("location", &["47.61", "122.34"]),
    ("location", &["47,61", "122,34"]),
    ("location", &["47613", "122342"]),
    ("location", &["4761321"]),
    ("location", &["12234211"]),
    ("ad-id", &[ADVERTISING_ID.usual]),
    ("ad-id", &["AD1D5EED7C414B96"]),
    ("device-id", &[VENDOR_ID.usual]),
    ("device-id", &["1DF05EED92B34E17"]),
    ("device-id", &["Qorvane"]),
    ("pasteboard", &[PASTED.usual]),
    ("contacts", &[CONTACT.usual.given_name]),
    ("contacts", &[CONTACT.usual.family_name]),
    ("contacts", &["555-0173"]),
    ("contacts", &["2065550173"]),
    ("contacts", &[CONTACT.usual.email]),
];

/// The same for values that are sent as they lie in memory, or in a binary property list.
static RAW_TELLTALES: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(|| {
    let numbers = LOCATION.usual.into_iter().flat_map(|degrees| {
        let double = degrees.to_be_bytes();
        let single = (degrees as f32).to_be_bytes();
        [double.to_vec(), single.to_vec()]
    });
    let numbers = numbers.flat_map(|bytes| [bytes.iter().rev().copied().collect(), bytes]);
    let ids = [ADVERTISING_ID, VENDOR_ID].map(|id| {
        let digits = id.usual.replace('-', "");
        let number = u128::from_str_radix(&digits, 16).expect("a UUID is hexadecimal");
        (id.category, number.to_be_bytes().to_vec())
    });
    numbers.map(|bytes| ("location", bytes)).chain(ids).collect()
});

impl<T: Copy> Mark<T> {
    /// The value, for the app to have.
    pub fn give(&self, rt: &mut Runtime) -> T {
        rt.kept::<Holdings>().marked.insert(self.category.to_owned());
        self.value(rt)
    }

    /// The value, for a place where the app has yet to look.
    pub fn value(&self, rt: &mut Runtime) -> T {
        if rt.kept::<Trial>().varied.contains(self.category) { self.twin } else { self.usual }
    }
}

/// Whether a test is being played again, to judge its policy.
pub(super) fn is_trial(rt: &mut Runtime) -> bool {
    rt.kept::<Trial>().set_aside.is_some()
}

/// Each category with a value in `sent`, and the plainest encoding that it was found in.
pub(super) fn found(rt: &mut Runtime, sent: &[u8]) -> Vec<(String, &'static str)> {
    let mut found = found_in(sent, &rt.kept::<Typed>().0);
    // Until the app has been told where it is, its coordinates are only numbers.
    let has_location = rt.kept::<Holdings>().marked.contains(LOCATION.category);
    found.retain(|(category, _)| has_location || category != LOCATION.category);
    found
}

pub(super) fn note_typed(rt: &mut Runtime, category: &str, text: &str) {
    if is_telling(rt, text) {
        rt.kept::<Typed>().0.push((category.to_owned(), text.to_lowercase()));
    }
}

/// Whether the app could have `text` only from its user.
fn is_telling(rt: &Runtime, text: &str) -> bool {
    let is_word = text.chars().all(char::is_alphabetic);
    if text.len() < if is_word { SHORTEST_TYPED_WORD } else { SHORTEST_TYPED } {
        return false;
    }
    let program = rt.program();
    let literals = program.images().iter().filter_map(|image| image.section("__cstring"));
    let mut literals = literals.filter_map(|section| program.bytes(section.address, section.size));
    !literals.any(|literals| contains(literals, text.as_bytes()))
}

fn found_in(sent: &[u8], typed: &[(String, String)]) -> Vec<(String, &'static str)> {
    let unescaped: Vec<u8> = percent_decode(sent).collect();
    let decoded = base64_runs(&unescaped);
    let mut found: Vec<(String, &str)> = Vec::new();
    for (encoding, bytes) in [("plain", sent), ("url", &unescaped), ("base64", &decoded)] {
        for category in categories_in(bytes, typed) {
            if found.iter().all(|(known, _)| known != category) {
                found.push((category.to_owned(), encoding));
            }
        }
    }
    found
}

fn categories_in<'a>(bytes: &[u8], typed: &'a [(String, String)]) -> Vec<&'a str> {
    // The marks are ASCII, which UTF-16 and UTF-32 only pad with zeros.
    let text = String::from_utf8_lossy(bytes).replace('\0', "").to_lowercase();
    let written = TELLTALES.iter().filter(|(category, parts)| {
        parts.iter().all(|part| {
            text.match_indices(&part.to_lowercase())
                .any(|(at, _)| *category != "location" || !ends_in_a_number(&text[..at]))
        })
    });
    let raw = RAW_TELLTALES.iter().filter(|(_, mark)| contains(bytes, mark));
    let typed = typed.iter().filter(|(_, value)| text.contains(value));
    (written.map(|(category, _)| *category))
        .chain(raw.map(|(category, _)| *category))
        .chain(typed.map(|(category, _)| category.as_str()))
        .collect()
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

/// Such as the first digits of a price, or the minutes of a time.
fn ends_in_a_number(text: &str) -> bool {
    text.strip_suffix(':').unwrap_or(text).ends_with(|last: char| last.is_ascii_digit())
}

/// What each run of base64 characters decodes to, from each place that a value could start at.
fn base64_runs(bytes: &[u8]) -> Vec<u8> {
    // JSON writes a slash after a backslash, and MIME breaks lines.
    let joined = bytes.iter().filter(|byte| !b"\\\r\n".contains(byte));
    let standard: Vec<u8> = joined
        .map(|&byte| match byte {
            b'-' => b'+',
            b'_' => b'/',
            _ => byte,
        })
        .collect();
    let mut decoded = Vec::new();
    for run in standard.split(|byte| !byte.is_ascii_alphanumeric() && !b"+/".contains(byte)) {
        for start in (0..4).filter(|start| start + 8 <= run.len()) {
            let mut whole = run[start..].to_vec();
            whole.resize(whole.len().next_multiple_of(4), b'A');
            decoded.extend(STANDARD.decode(whole).unwrap_or_default());
        }
    }
    decoded
}

#[cfg(test)]
mod tests {
    use base64::engine::general_purpose::URL_SAFE_NO_PAD;

    use super::*;

    const LATITUDE: f64 = LOCATION.usual[0];
    const LONGITUDE: f64 = LOCATION.usual[1];

    fn found_in(sent: &[u8]) -> Vec<(&'static str, &'static str)> {
        let name = |category: String| MARKED.into_iter().find(|known| *known == category).unwrap();
        let found = super::found_in(sent, &[]).into_iter();
        found.map(|(category, encoding)| (name(category), encoding)).collect()
    }

    #[test]
    fn a_value_is_found_in_each_encoding() {
        let check = |sent: &str, expected: &[(&str, &str)]| {
            assert_eq!(found_in(sent.as_bytes()), expected, "{sent}")
        };
        check(&format!("?at={LATITUDE:.3}"), &[("location", "plain")]);
        check(&format!("?at={LONGITUDE:.4}"), &[("location", "plain")]);
        check(&ADVERTISING_ID.usual.to_lowercase(), &[("ad-id", "plain")]);
        check(&CONTACT.usual.email.replace('@', "%40"), &[("contacts", "url")]);
        check(CONTACT.usual.phone, &[("contacts", "plain")]);
        check(DEVICE_NAME.usual, &[("device-id", "plain")]);
        for prefix in ["", "?", "??"] {
            let body = format!("{prefix}{}", PASTED.usual);
            check(&format!("/v1/{}", URL_SAFE_NO_PAD.encode(&body)), &[("pasteboard", "base64")]);
            check(&STANDARD.encode(&body).replace('/', "\\/"), &[("pasteboard", "base64")]);
        }
        check("?at=47.6&name=Quill&price=47.61&order=47613", &[]);
        check("?since=10:15:47.613Z&subtotal=122.34&total=147.61", &[]);
        check("?at=%2047.613", &[("location", "url")]);
    }

    #[test]
    fn a_value_is_found_in_each_form() {
        let id = [0x1d, 0xf0, 0x5e, 0xed, 0x92, 0xb3, 0x4e, 0x17];
        let id = [id, [0x8c, 0x65, 0x3a, 0x7d, 0x04, 0xf8, 0xe2, 0xc9]].concat();
        let utf_16 = CONTACT.usual.given_name.encode_utf16().flat_map(u16::to_le_bytes);
        for (sent, category) in [
            (format!("{LATITUDE:.2},{LONGITUDE:.2}").into_bytes(), "location"),
            (format!("{LATITUDE:.4};{LONGITUDE:.4}").replace('.', ",").into_bytes(), "location"),
            (((LATITUDE * 1e6) as i64).to_string().into_bytes(), "location"),
            (LATITUDE.to_be_bytes().to_vec(), "location"),
            ((LONGITUDE as f32).to_le_bytes().to_vec(), "location"),
            (id, "device-id"),
            (utf_16.collect(), "contacts"),
        ] {
            assert_eq!(found_in(&sent), [(category, "plain")], "{sent:?}");
            let encoded = STANDARD.encode([b"{\"a\":", &sent[..]].concat());
            assert_eq!(found_in(encoded.as_bytes()), [(category, "base64")], "{sent:?}");
        }
    }
}
