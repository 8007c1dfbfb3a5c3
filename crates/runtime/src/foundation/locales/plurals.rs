//! Formats from a `.stringsdict`, which is also what a string catalog's plurals compile to.
//!
//! Such a format holds variables, as in `%#@count@`, each with a text for every plural category.
//! Foundation attaches them to the string. Swift copies strings, so here they are kept by its text.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use plist::{Dictionary, Value};
use regex::{Captures, Regex};

use super::locale::{self, language};
use crate::objc::{Id, Result, Runtime, Variadic};

/// A variable's text may hold other variables, this many deep.
const DEEPEST: usize = 8;

/// A position, and then a variable's name or a conversion.
static SPECIFIER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"%%|%(?:(\d+)\$)?(?:#@(\w+)@|([-+ #0-9.hlqLzjt]*[a-zA-Z@]))")
        .expect("the pattern is valid")
});

/// By format: the variables of the entry that gave it last, and their language.
#[derive(Default)]
struct Variables(BTreeMap<String, (Dictionary, String)>);

/// The format of an entry of a `.stringsdict`, whose variables are kept for [`format`].
pub fn plural_entry(rt: &mut Runtime, entry: &Dictionary, language: &str) -> Option<String> {
    let format = entry.get("NSStringLocalizedFormatKey")?.as_string()?;
    rt.global::<Variables>().0.insert(format.to_owned(), (entry.clone(), language.to_owned()));
    Some(format.to_owned())
}

/// With a locale, numbers are written with its separators.
pub fn format(
    rt: &mut Runtime,
    format: &str,
    arguments: Variadic,
    locale: Option<Id>,
) -> Result<String> {
    let format = match rt.global::<Variables>().0.get(format).cloned() {
        Some((variables, tongue)) => expand(rt, format, &variables, &tongue, arguments, None, 0)?,
        None => format.to_owned(),
    };
    let separators = locale
        .map(|locale| locale::region(rt, locale, "a localised format"))
        .map(|region| (region.decimal, region.grouping));
    rt.format_with(&format, arguments, separators)
}

/// Replaces each variable with its text, and numbers every conversion. Those within a variable's
/// text take its own argument, which is `inherited`.
fn expand(
    rt: &mut Runtime,
    format: &str,
    variables: &Dictionary,
    tongue: &str,
    arguments: Variadic,
    inherited: Option<u64>,
    depth: usize,
) -> Result<String> {
    let (mut expanded, mut copied, mut count) = (String::new(), 0, 0);
    for found in
        SPECIFIER.captures_iter(format).filter(|found| &found[0] != "%%").collect::<Vec<Captures>>()
    {
        let whole = found.get(0).map_or(0..0, |whole| whole.range());
        expanded += &format[std::mem::replace(&mut copied, whole.end)..whole.start];
        count += 1;
        let position = found
            .get(1)
            .and_then(|digits| digits.as_str().parse().ok())
            .or(inherited)
            .unwrap_or(count);
        let Some(name) = found.get(2) else {
            expanded += &format!("%{position}${}", &found[3]);
            continue;
        };
        let Some(texts) =
            variables.get(name.as_str()).and_then(Value::as_dictionary).filter(|_| depth < DEEPEST)
        else {
            continue;
        };
        let text = |key: &str| texts.get(key).and_then(Value::as_string);
        let word = Variadic(arguments.0 + position.wrapping_sub(1).wrapping_mul(8)).word(rt)?;
        let number = match text("NSStringFormatValueTypeKey").unwrap_or("d") {
            "@" => rt.send(Id(word), "doubleValue", ())?,
            kind if kind.ends_with(['f', 'g']) => f64::from_bits(word),
            kind if kind.starts_with(['l', 'q', 'z', 't']) => word as i64 as f64,
            _ => f64::from(word as i32),
        };
        let category = category(language(tongue), number.abs()).unwrap_or_else(|| {
            rt.note_gap(&format!("plurals in the language {tongue}"));
            "other"
        });
        // Apple lets every language have a text for none.
        let chosen = text("zero")
            .filter(|_| number == 0.0)
            .or(text(category))
            .or(text("other"))
            .unwrap_or_default();
        rt.reserve(chosen.len() as u64)?;
        expanded += &expand(rt, chosen, variables, tongue, arguments, Some(position), depth + 1)?;
    }
    Ok(expanded + &format[copied..])
}

/// By CLDR's rules. `None` for a language that is not known.
fn category(language: &str, number: f64) -> Option<&'static str> {
    let (whole, is_whole) = (number as u64, number.fract() == 0.0);
    let ends_in_few = (2..=4).contains(&(whole % 10)) && !(12..=14).contains(&(whole % 100));
    Some(match language {
        "zh" | "ja" | "ko" | "vi" | "th" | "id" | "ms" => "other",
        "en" | "Base" | "de" | "nl" | "sv" | "da" | "nb" | "no" | "fi" | "et" | "it" | "es"
        | "ca" | "el" | "hu" | "tr" | "bg" => {
            if number == 1.0 {
                "one"
            } else {
                "other"
            }
        }
        "fr" | "pt" | "hi" | "fa" => {
            if whole <= 1 {
                "one"
            } else {
                "other"
            }
        }
        "ru" | "uk" | "pl" | "ar" | "he" if !is_whole => "other",
        "ru" | "uk" if whole % 10 == 1 && whole % 100 != 11 => "one",
        "pl" | "cs" | "sk" | "ar" | "he" if number == 1.0 => "one",
        "ru" | "uk" | "pl" => {
            if ends_in_few {
                "few"
            } else {
                "many"
            }
        }
        "cs" | "sk" if !is_whole => "many",
        "cs" | "sk" => {
            if (2..=4).contains(&whole) {
                "few"
            } else {
                "other"
            }
        }
        "ar" | "he" if whole == 2 => "two",
        "ar" => match whole % 100 {
            3..=10 => "few",
            11.. => "many",
            _ => "other",
        },
        "he" => "other",
        _ => return None,
    })
}
