//! What a page of HTML asks the network for by itself: images, scripts, frames, style sheets, fonts.
//!
//! None is fetched, but each counts as sent, since its address may hold private data.

use cydios_runtime::objc::Runtime;
use scraper::{ElementRef, Html};
use url::Url;

/// On whichever element has one, each holds an address that is loaded with no tap.
const ADDRESSES: [&str; 5] = ["src", "poster", "data", "background", "manifest"];
/// Each holds addresses with sizes, between commas.
const CANDIDATES: [&str; 2] = ["srcset", "imagesrcset"];
/// On any other element, such as `link` and SVG's `image`, an `href` is loaded at once.
const LINKS: [&str; 3] = ["a", "area", "base"];
/// Of frames whose page is in their `srcdoc`.
const MAX_NESTING: usize = 4;

/// `address` is the page's own.
pub fn note(rt: &mut Runtime, page: &Html, address: &str) {
    for url in urls(page, Url::parse(address).ok(), MAX_NESTING) {
        rt.note_sent(url.as_str(), &[], &[]);
    }
}

fn urls(page: &Html, own: Option<Url>, nesting: usize) -> Vec<Url> {
    let elements = || page.root_element().descendent_elements();
    let resolve =
        |base: Option<&Url>, address: &str| Url::options().base_url(base).parse(address).ok();
    let base = elements()
        .filter(|element| element.value().name() == "base")
        .find_map(|element| resolve(own.as_ref(), element.attr("href")?))
        .or(own);
    let mut found = Vec::new();
    for element in elements() {
        found.extend(addresses(element).iter().filter_map(|text| resolve(base.as_ref(), text)));
        if let Some(inner) = element.attr("srcdoc").filter(|_| nesting > 0) {
            found.extend(urls(&Html::parse_document(inner), base.clone(), nesting - 1));
        }
    }
    found
}

fn addresses(element: ElementRef) -> Vec<String> {
    let tag = element.value().name();
    let is_refresh =
        element.attr("http-equiv").is_some_and(|name| name.eq_ignore_ascii_case("refresh"));
    let mut found = Vec::new();
    for (name, value) in element.value().attrs() {
        match name {
            "href" if !LINKS.contains(&tag) => found.push(value.to_owned()),
            "style" => found.extend(in_style(value)),
            // As in `0; url=https://example.com`.
            "content" if is_refresh => {
                found.extend(value.split_once('=').map(|(_, address)| unquoted(address)));
            }
            _ if ADDRESSES.contains(&name) => found.push(value.to_owned()),
            // An address may hold commas, and never a space.
            _ if CANDIDATES.contains(&name) => {
                let is_size = |word: &&str| {
                    word.ends_with(['w', 'x'])
                        && word.starts_with(|first: char| first.is_ascii_digit())
                };
                let words = value.split_whitespace().map(|word| word.trim_matches(','));
                found.extend(words.filter(|word| !is_size(word)).map(str::to_owned));
            }
            _ => {}
        }
    }
    if tag == "style" {
        found.extend(in_style(&element.text().collect::<String>()));
    }
    found.retain(|address| !address.is_empty() && !address.starts_with('#'));
    found
}

/// Those in `url(…)` and `@import "…"`, whether or not their rules apply.
fn in_style(style: &str) -> Vec<String> {
    let lowercase = style.to_ascii_lowercase();
    let after = |opening: &'static str, closing: char| {
        lowercase.match_indices(opening).filter_map(move |(at, _)| {
            style[at + opening.len()..].split(closing).next().map(unquoted)
        })
    };
    let quoted = [("@import \"", '"'), ("@import '", '\'')];
    [("url(", ')')]
        .into_iter()
        .chain(quoted)
        .flat_map(|(opening, closing)| after(opening, closing))
        .collect()
}

fn unquoted(text: &str) -> String {
    text.trim().trim_matches(['"', '\'']).to_owned()
}
