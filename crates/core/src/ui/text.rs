//! Comparing, suggesting and printing text that comes from an app or a plan.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Whether a person would read the two as one text: composed and decomposed accents are alike, and
/// so are all runs of white space, and what [`as_typed`] makes alike.
pub fn same_text(a: &str, b: &str) -> bool {
    let (a, b) = (as_typed(a), as_typed(b));
    let (mut left, mut right) = (a.split_whitespace(), b.split_whitespace());
    loop {
        match (left.next(), right.next()) {
            (None, None) => return true,
            (Some(a), Some(b)) if a == b => {}
            (Some(a), Some(b)) if !(a.is_ascii() && b.is_ascii()) && a.nfc().eq(b.nfc()) => {}
            _ => return false,
        }
    }
}

/// With straight quotes, and without the characters that take no room. iOS writes "Don’t Allow"
/// with an apostrophe that few keyboards type, and pasted texts bring marks that nobody sees.
pub fn as_typed(text: &str) -> Cow<'_, str> {
    let typed = |c| match c {
        '\u{2018}' | '\u{2019}' => Some('\''),
        '\u{201c}' | '\u{201d}' => Some('"'),
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        // Joiners, variation selectors, invisible operators and the Arabic letter mark.
        '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200c}' | '\u{200d}' => None,
        '\u{2061}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}' => None,
        // What stands for an image in attributed text.
        '\u{fffc}' => None,
        c => Some(c),
    };
    let is_plain = text.is_ascii() || text.chars().all(|c| typed(c) == Some(c));
    if is_plain { text.into() } else { text.chars().filter_map(typed).collect() }
}

/// The one form of all the texts that [`same_text`] takes for the same.
pub fn as_read(text: &str) -> String {
    as_typed(text).split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// The candidate that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let likeness = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let spelling = strsim::normalized_damerau_levenshtein(&typed, &candidate);
        // Class names are long, so people type their first part.
        let is_part = typed.chars().count() >= 3 && candidate.contains(&typed);
        if is_part { 0.7 + 0.3 * spelling } else { spelling }
    };
    candidates
        .into_iter()
        .map(|candidate| (likeness(candidate), candidate))
        .filter(|(likeness, _)| *likeness >= 0.6)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, candidate)| candidate)
}

/// `text` on one line, with the characters that a terminal would obey written as escapes.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_obeyed) {
        return text.into();
    }
    let mut safe = String::new();
    for c in text.chars() {
        if is_obeyed(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe.into()
}

/// Whether a terminal may act on it, or reorder the text around it, and not just show it.
pub fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_spacing_do_not_tell_texts_apart() {
        assert!(same_text("Caf\u{e9}  au\nlait ", "Cafe\u{301} au\u{a0}lait"));
        assert!(same_text("Can\u{2019}t \u{200b} \u{200e}pay", "Can't pay"));
        assert!(same_text("\u{fffc} \u{2764}\u{fe0f} Li\u{200c}ke", "\u{2764} Like"));
        assert!(!same_text("Log in", "Login"));
        assert!(!same_text("Login", "login"));
    }

    #[test]
    fn suggests_only_what_is_close() {
        let screens = ["CartViewController", "LoginViewController"];
        assert_eq!(nearest("LoginViewControler", screens), Some("LoginViewController"));
        assert_eq!(nearest("cart", screens), Some("CartViewController"));
        assert_eq!(nearest("Zebra", screens), None);
    }

    #[test]
    fn escape_codes_are_spelled_out() {
        assert_eq!(printable("a\u{1b}[2J\n\u{202e}\u{e9}"), "a\\u{1b}[2J\\n\\u{202e}\u{e9}");
    }
}
