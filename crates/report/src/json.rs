//! What every JSON document shares.

use std::fmt::Write;

use cydios_core::ui::is_obeyed;
use serde::Serialize;

/// `body`'s fields, after `version`.
pub fn versioned(body: impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct Document<T> {
        version: u32,
        #[serde(flatten)]
        body: T,
    }
    Document { version: 1, body }
}

pub fn text(document: &impl Serialize) -> String {
    escaped(&serde_json::to_string_pretty(document).expect("every key is a string"), &[]) + "\n"
}

/// JSON itself escapes only ASCII's control characters, and a terminal obeys others too. Those, and
/// any of `also`, stand only inside strings.
pub fn escaped(json: &str, also: &[char]) -> String {
    let mut safe = String::with_capacity(json.len());
    for c in json.chars() {
        if (c != '\n' && is_obeyed(c)) || also.contains(&c) {
            let _ = write!(safe, "\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    #[test]
    fn nothing_that_a_terminal_obeys_is_left_raw() {
        let title = "\u{9b}2J\u{7f}\u{202e}\n\u{e9}";
        let text = super::text(&super::versioned(json!({ "title": title })));
        assert!(text.contains("\\u009b2J\\u007f\\u202e\\n\u{e9}"), "{text}");
        let read: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(read, json!({ "version": 1, "title": title }));
    }
}
