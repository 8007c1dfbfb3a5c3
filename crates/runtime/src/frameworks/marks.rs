//! The private values that the device hands out, and finding them again in what an app sends.
//!
//! Each is made up, and unlike anything that an app would hold for another reason.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode;

pub(super) const LATITUDE: f64 = 47.613_211;
pub(super) const LONGITUDE: f64 = -122.342_113;
pub(super) const ADVERTISING_ID: &str = "AD1D5EED-7C41-4B96-A3F2-58E0C6D91B47";
pub(super) const VENDOR_ID: &str = "1DF05EED-92B3-4E17-8C65-3A7D04F8E2C9";
pub(super) const DEVICE_NAME: &str = "Qorvane's iPhone";
pub(super) const PASTED: &str = "pasted-zq7x4k";
pub(super) const GIVEN_NAME: &str = "Zephyrine";
pub(super) const FAMILY_NAME: &str = "Quillmarsh";
pub(super) const PHONE: &str = "+1 (206) 555-0173";
pub(super) const EMAIL: &str = "zq.contact@example.org";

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
    ("ad-id", &[ADVERTISING_ID]),
    ("ad-id", &["AD1D5EED7C414B96"]),
    ("device-id", &[VENDOR_ID]),
    ("device-id", &["1DF05EED92B34E17"]),
    ("device-id", &["Qorvane"]),
    ("pasteboard", &[PASTED]),
    ("contacts", &[GIVEN_NAME]),
    ("contacts", &[FAMILY_NAME]),
    ("contacts", &["555-0173"]),
    ("contacts", &["2065550173"]),
    ("contacts", &[EMAIL]),
];

/// The same for values that are sent as they lie in memory, or in a binary property list.
static RAW_TELLTALES: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(|| {
    let numbers = [LATITUDE, LONGITUDE].into_iter().flat_map(|degrees| {
        let (double, single) = (degrees.to_be_bytes(), (degrees as f32).to_be_bytes());
        [double.to_vec(), single.to_vec()]
    });
    let numbers = numbers.flat_map(|bytes| [bytes.iter().rev().copied().collect(), bytes]);
    let ids = [("ad-id", ADVERTISING_ID), ("device-id", VENDOR_ID)].map(|(category, id)| {
        let id = u128::from_str_radix(&id.replace('-', ""), 16).expect("a UUID is hexadecimal");
        (category, id.to_be_bytes().to_vec())
    });
    numbers.map(|bytes| ("location", bytes)).chain(ids).collect()
});

/// Whether what the API called `name` gives could be found again.
pub(super) fn is_marked(category: &str, name: &str) -> bool {
    name != "batteryLevel" && TELLTALES.iter().any(|(marked, _)| *marked == category)
}

/// Each category with a value in `sent`, and the plainest encoding that it was found in.
pub(super) fn found_in(sent: &[u8]) -> Vec<(&'static str, &'static str)> {
    let unescaped: Vec<u8> = percent_decode(sent).collect();
    let decoded = base64_runs(&unescaped);
    let mut found: Vec<(&str, &str)> = Vec::new();
    for (encoding, bytes) in [("plain", sent), ("url", &unescaped), ("base64", &decoded)] {
        for category in categories_in(bytes) {
            if found.iter().all(|(it, _)| *it != category) {
                found.push((category, encoding));
            }
        }
    }
    found
}

fn categories_in(bytes: &[u8]) -> impl Iterator<Item = &'static str> {
    // The marks are ASCII, which UTF-16 and UTF-32 only pad with zeros.
    let text = String::from_utf8_lossy(bytes).replace('\0', "").to_lowercase();
    let written = TELLTALES.iter().filter(move |(category, parts)| {
        parts.iter().all(|part| {
            text.match_indices(&part.to_lowercase())
                .any(|(at, _)| *category != "location" || !ends_in_a_number(&text[..at]))
        })
    });
    let raw = (RAW_TELLTALES.iter())
        .filter(|(_, mark)| bytes.windows(mark.len()).any(|window| window == mark));
    written.map(|it| it.0).chain(raw.map(|it| it.0))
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

    #[test]
    fn a_value_is_found_in_each_encoding() {
        let check = |sent: &str, expected: &[(&str, &str)]| {
            assert_eq!(found_in(sent.as_bytes()), expected, "{sent}")
        };
        check(&format!("?at={LATITUDE:.3}"), &[("location", "plain")]);
        check(&format!("?at={LONGITUDE:.4}"), &[("location", "plain")]);
        check(&ADVERTISING_ID.to_lowercase(), &[("ad-id", "plain")]);
        check(&EMAIL.replace('@', "%40"), &[("contacts", "url")]);
        check(PHONE, &[("contacts", "plain")]);
        check(DEVICE_NAME, &[("device-id", "plain")]);
        for prefix in ["", "?", "??"] {
            let body = format!("{prefix}{PASTED}");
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
        let utf_16 = GIVEN_NAME.encode_utf16().flat_map(u16::to_le_bytes);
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
