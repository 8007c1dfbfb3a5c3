//! The private values that the device hands out, and finding them again in what an app sends.
//!
//! Each is made up, and unlike anything that an app would hold for another reason.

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

/// What gives each category away. A coordinate is known by three decimals, about 100 metres.
const TELLTALES: [(&str, &str); 13] = [
    ("location", "47.613"),
    ("location", "122.342"),
    ("ad-id", ADVERTISING_ID),
    ("ad-id", "AD1D5EED7C414B96"),
    ("device-id", VENDOR_ID),
    ("device-id", "1DF05EED92B34E17"),
    ("device-id", "Qorvane"),
    ("pasteboard", PASTED),
    ("contacts", GIVEN_NAME),
    ("contacts", FAMILY_NAME),
    ("contacts", "555-0173"),
    ("contacts", "2065550173"),
    ("contacts", EMAIL),
];

/// Each category with a value in `sent`, and the plainest encoding that it was found in.
pub(super) fn found_in(sent: &[u8]) -> Vec<(&'static str, &'static str)> {
    let unescaped: Vec<u8> = percent_decode(sent).collect();
    let decoded = base64_runs(&unescaped);
    let mut found: Vec<(&str, &str)> = Vec::new();
    for (encoding, bytes) in [("plain", sent), ("url", &unescaped), ("base64", &decoded)] {
        let text = String::from_utf8_lossy(bytes).to_lowercase();
        for (category, telltale) in TELLTALES {
            if text.contains(&telltale.to_lowercase())
                && found.iter().all(|(it, _)| *it != category)
            {
                found.push((category, encoding));
            }
        }
    }
    found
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
        check("?at=47.6&name=Quill", &[]);
    }
}
