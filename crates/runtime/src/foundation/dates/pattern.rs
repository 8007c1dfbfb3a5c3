//! Unicode date patterns such as `MMM d, y`.

use super::gregorian::{
    Calendar, Components, DAY, DAY_OF_YEAR, ERA, HOUR, MINUTE, MONTH, NANOSECOND, QUARTER, SECOND,
    WEEK_OF_MONTH, WEEK_OF_YEAR, WEEK_YEAR, WEEKDAY, WEEKDAY_ORDINAL, YEAR,
};
use super::symbols::Symbols;
use super::time_zone::{Zone, digits, offset, short_offset, written_offset};

/// A year of two digits is taken to lie in the hundred years up to this one.
const LAST_SHORT_YEAR: i64 = 2049;

pub(super) enum Part {
    Literal(char),
    /// A letter, and how many times it is written.
    Field(char, usize),
}

/// Fails with a letter that is not modelled.
pub(super) fn format(
    pattern: &str,
    calendar: &Calendar,
    date: f64,
    all: &Components,
    symbols: &Symbols,
) -> Result<String, char> {
    let all = all.0;
    let east = calendar.zone.offset(date);
    let written = |part| {
        let (letter, width) = match part {
            Part::Literal(character) => return Ok(String::from(character)),
            Part::Field(letter, width) => (letter, width),
        };
        let number = |number: i64| format!("{number:0width$}", width = width.min(16));
        let name =
            |unit, index: i64| symbols.name(unit, width, "Lcq".contains(letter), index as usize);
        Ok(match (letter, width) {
            ('G', _) => name("eras", all[ERA]),
            ('y', 2) => number(all[YEAR] % 100),
            ('Y', 2) => number(all[WEEK_YEAR] % 100),
            ('y' | 'u', _) => number(all[YEAR]),
            ('Y', _) => number(all[WEEK_YEAR]),
            ('Q' | 'q', 3..) => name("quarters", all[QUARTER] - 1),
            ('Q' | 'q', _) => number(all[QUARTER]),
            ('M' | 'L', 3..) => name("months", all[MONTH] - 1),
            ('M' | 'L', _) => number(all[MONTH]),
            ('w', _) => number(all[WEEK_OF_YEAR]),
            ('W', _) => number(all[WEEK_OF_MONTH]),
            ('d', _) => number(all[DAY]),
            ('D', _) => number(all[DAY_OF_YEAR]),
            ('F', _) => number(all[WEEKDAY_ORDINAL]),
            ('E', _) | ('e' | 'c', 3..) => name("days", all[WEEKDAY] - 1),
            ('e' | 'c', _) => number((all[WEEKDAY] - calendar.first_weekday).rem_euclid(7) + 1),
            ('a', _) => name("periods", all[HOUR] / 12),
            ('h', _) => number((all[HOUR] + 11) % 12 + 1),
            ('H', _) => number(all[HOUR]),
            ('K', _) => number(all[HOUR] % 12),
            ('k', _) => number((all[HOUR] + 23) % 24 + 1),
            ('m', _) => number(all[MINUTE]),
            ('s', _) => number(all[SECOND]),
            // ICU keeps milliseconds, and pads them with zeros.
            ('S', _) => format!("{:03}", ((all[NANOSECOND] + 500_000) / 1_000_000).min(999))
                .chars()
                .chain(std::iter::repeat('0'))
                .take(width.min(16))
                .collect(),
            ('z' | 'v', 4) if east == 0 => "Greenwich Mean Time".to_owned(),
            ('z' | 'v', ..4) => calendar.zone.abbreviation(date),
            ('V', 2) => calendar.zone.name(),
            ('O', 1) => short_offset(east),
            ('Z' | 'O', 4) if east == 0 => "GMT".to_owned(),
            ('Z' | 'O', 4) => format!("GMT{}", written_offset(east, ":")),
            ('X', _) | ('Z', 5) if east == 0 => "Z".to_owned(),
            ('X' | 'x', 1) if east % 3600 == 0 => format!("{:+03}", east / 3600),
            ('X' | 'x', 3 | 5) | ('Z', 5) => written_offset(east, ":"),
            ('X' | 'x' | 'Z', _) => written_offset(east, ""),
            // ICU writes nothing for a letter that means nothing.
            _ if !"ABbgrUVvzO".contains(letter) => String::new(),
            _ => return Err(letter),
        })
    };
    parts(pattern).into_iter().map(written).collect()
}

pub(super) fn has_names(pattern: &str) -> bool {
    parts(pattern).iter().any(|part| {
        matches!(
            part,
            Part::Field('M' | 'L' | 'c' | 'e' | 'Q' | 'q', 3..) | Part::Field('E' | 'a' | 'G', _)
        )
    })
}

/// The first letter that [`parse`] does not model.
pub(super) fn unreadable_field(pattern: &str) -> Option<char> {
    parts(pattern).into_iter().find_map(|part| match part {
        Part::Field(letter, _) if !"yYuMLdHhkmsSEecaZzXxO".contains(letter) => Some(letter),
        _ => None,
    })
}

/// What a pattern leaves out is 1 January 2000.
pub(super) fn parse(
    pattern: &str,
    calendar: &Calendar,
    text: &str,
    symbols: &Symbols,
) -> Option<f64> {
    let parts = parts(pattern);
    let mut rest = text.trim();
    let mut calendar = calendar.clone();
    let mut given = Components::of(&[(YEAR, 2000), (DAY, 1), (HOUR, 0)]);
    let mut is_afternoon = None;
    for (at, part) in parts.iter().enumerate() {
        let (letter, width) = match *part {
            Part::Literal(character) => {
                // ICU takes any of these for another between two numbers.
                let separators = ['-', '/', '.'];
                rest = match character {
                    _ if character.is_whitespace() => rest.trim_start(),
                    _ if separators.contains(&character) => rest.strip_prefix(separators)?,
                    _ => rest.strip_prefix(character)?,
                };
                continue;
            }
            Part::Field(letter, width) => (letter, width),
        };
        // Numbers that abut, as in `yyyyMMdd`, are as wide as they are written.
        let abuts =
            matches!(parts.get(at + 1), Some(Part::Field(next, _)) if "yMdHhmsS".contains(*next));
        let most = if abuts { width } else { 9 };
        let before = rest.len();
        match (letter, width) {
            ('y' | 'Y' | 'u', 2) => {
                given.0[YEAR] = digits(&mut rest, most).map(|year| {
                    if year < 100 { LAST_SHORT_YEAR - (LAST_SHORT_YEAR - year) % 100 } else { year }
                })?
            }
            ('y' | 'Y' | 'u', _) => given.0[YEAR] = digits(&mut rest, most)?,
            ('M' | 'L', 3..) => given.0[MONTH] = word(&mut rest, symbols, "months")? as i64 + 1,
            ('M' | 'L', _) => {
                given.0[MONTH] = digits(&mut rest, most).filter(|month| (1..=12).contains(month))?
            }
            ('d', _) => given.0[DAY] = digits(&mut rest, most)?,
            ('H' | 'k', _) => given.0[HOUR] = digits(&mut rest, most).filter(|hour| *hour < 24)?,
            ('h', _) => given.0[HOUR] = digits(&mut rest, most).filter(|hour| *hour <= 12)? % 12,
            ('m', _) => given.0[MINUTE] = digits(&mut rest, most).filter(|minute| *minute < 60)?,
            ('s', _) => given.0[SECOND] = digits(&mut rest, most).filter(|second| *second < 60)?,
            ('S', _) => {
                given.0[NANOSECOND] = digits(&mut rest, most.min(9))? * 1000
                    / 10_i64.pow((before - rest.len()) as u32)
                    * 1_000_000
            }
            ('E' | 'e' | 'c', _) => drop(word(&mut rest, symbols, "days")?),
            ('a', _) => is_afternoon = Some(word(&mut rest, symbols, "periods")? == 1),
            ('Z' | 'z' | 'X' | 'x' | 'O', _) => {
                calendar.zone =
                    Zone::fixed(american_offset(&mut rest).or_else(|| offset(&mut rest))?)?
            }
            _ => return None,
        }
    }
    given.0[HOUR] = is_afternoon
        .map_or(given.0[HOUR], |is_afternoon| given.0[HOUR] % 12 + 12 * i64::from(is_afternoon));
    calendar.compose(&given).filter(|date| {
        rest.is_empty() && calendar.fields(*date).is_some_and(|all| all.0[DAY] == given.0[DAY])
    })
}

/// Of an abbreviation that American English has, as feeds and mail headers use.
fn american_offset(text: &mut &str) -> Option<i64> {
    let standard = [("A", -4), ("E", -5), ("C", -6), ("M", -7), ("P", -8), ("AK", -9), ("H", -10)];
    let mut names = standard
        .into_iter()
        .flat_map(|(zone, hours)| [(format!("{zone}ST"), hours), (format!("{zone}DT"), hours + 1)]);
    let (name, hours) = names.find(|(name, _)| text.starts_with(name))?;
    *text = &text[name.len()..];
    Some(hours * 3600)
}

/// Letters are fields, unless they stand between single quotes; two quotes are one.
pub(super) fn parts(pattern: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut is_quoted = false;
    let mut characters = pattern.chars().peekable();
    while let Some(character) = characters.next() {
        if character == '\'' && characters.next_if_eq(&'\'').is_none() {
            is_quoted = !is_quoted;
        } else if character.is_ascii_alphabetic() && !is_quoted {
            let repeats = std::iter::from_fn(|| characters.next_if_eq(&character)).count();
            parts.push(Part::Field(character, repeats + 1));
        } else {
            parts.push(Part::Literal(character));
        }
    }
    parts
}

/// The index of the longest name of a unit that the text starts with, whole or short, in any case.
fn word(text: &mut &str, symbols: &Symbols, unit: &str) -> Option<usize> {
    let forms = [(4, false), (4, true), (3, false), (3, true)];
    let names = forms
        .into_iter()
        .flat_map(|(width, is_alone)| symbols.names(unit, width, is_alone).into_iter().enumerate());
    let fits = |name: &str| {
        text.get(..name.len()).is_some_and(|start| start.to_lowercase() == name.to_lowercase())
    };
    let (index, name) = names.filter(|(_, name)| fits(name)).max_by_key(|(_, name)| name.len())?;
    *text = &text[name.len()..];
    Some(index)
}
