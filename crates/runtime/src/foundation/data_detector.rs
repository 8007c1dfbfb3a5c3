//! `NSDataDetector`, which finds links and phone numbers by their form.

use crate::objc::{Id, Library, Range, Runtime};

// `NSTextCheckingType`
const LINK: u64 = 1 << 5;
const EXPRESSION: u64 = 1 << 10;
const PHONE_NUMBER: u64 = 1 << 11;

const PATTERNS: [(u64, &str); 2] = [
    (
        LINK,
        r#"(?<link>\b(?:[a-z][a-z0-9+.-]*://|www\.)[^\s<>"]*[^\s<>".,;:!?)]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+|\b(?:[a-z0-9-]+\.)+(?:com|org|net|edu|gov|io|app|dev)\b(?:/[^\s<>"]*[^\s<>".,;:!?)])?)"#,
    ),
    (PHONE_NUMBER, r"(?<phone>\+?\(?\d(?:[ ().-]{0,2}\d){6,14})"),
];

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSDataDetector", "NSRegularExpression");
    class.initializer(
        "initWithTypes:error:",
        "dataDetectorWithTypes:error:",
        |rt, this, types: u64| {
            if types & !(LINK | PHONE_NUMBER) != 0 {
                rt.note_gap("detecting dates or addresses in a text");
            }
            let patterns =
                PATTERNS.iter().filter(|(kind, _)| types & kind != 0).map(|(_, pattern)| *pattern);
            let pattern = patterns.chain([r"[^\s\S]"]).collect::<Vec<_>>().join("|");
            rt.send::<Id>(
                this,
                "initWithPattern:options:error:",
                (pattern, super::regular_expression::IGNORE_CASE, Id::NIL),
            )
        },
    );

    let class = library.extend("NSTextCheckingResult");
    class.method("resultType", |rt, this, ()| {
        let kinds = [(LINK, found(rt, this, "link")), (PHONE_NUMBER, found(rt, this, "phone"))];
        Ok(kinds.into_iter().find(|(_, text)| text.is_some()).map_or(EXPRESSION, |(kind, _)| kind))
    });
    class.method("phoneNumber", |rt, this, ()| Ok(found(rt, this, "phone")));
    class.method("URL", |rt, this, ()| {
        let Some(link) = found(rt, this, "link") else { return Ok(Id::NIL) };
        let scheme = match (link.contains("://"), link.contains('@')) {
            (true, _) => "",
            (_, true) => "mailto:",
            _ => "http://",
        };
        Ok(rt.new_url(&format!("{scheme}{link}")))
    });
}

fn found(rt: &mut Runtime, result: Id, group: &str) -> Option<String> {
    let range: Range = super::regular_expression::named_group(rt, result, group);
    let units = rt.units(rt.stored_object(result, "text"))?;
    range.within(units.len()).map(|part| String::from_utf16_lossy(&units[part]))
}
