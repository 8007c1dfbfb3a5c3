//! Third-party libraries that have screens of their own: adverts, crash reporters, debug menus.
//!
//! Most are linked statically, so only their names tell them from the app. The table has each
//! library's class prefixes and Swift modules.

const LIBRARIES: &str = include_str!("libraries.tsv");

/// The library that defines the class or type whose full name is `qualified`.
pub fn library_of(qualified: &str) -> Option<&'static str> {
    let starts_word =
        |rest: &str| rest.starts_with(|next: char| next.is_ascii_uppercase() || next == '.');
    let first = qualified.bytes().next();
    let mut rows = LIBRARIES
        .lines()
        .filter(|row| row.bytes().next() == first)
        .filter_map(|row| row.split_once('\t'));
    Some(rows.find(|(stem, _)| qualified.strip_prefix(stem).is_some_and(starts_word))?.1)
}
