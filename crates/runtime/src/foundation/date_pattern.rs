//! Unicode date patterns such as `MMM d, y`, in English.

use chrono::{Datelike, NaiveDateTime, Timelike};

use super::civil_time::carried;
use super::time_zone::written_offset;

pub(super) const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
pub(super) const WEEKDAYS: [&str; 7] =
    ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

enum Part {
    Literal(char),
    /// A letter, and how many times it is written.
    Field(char, usize),
}

/// Fails with a letter that is not modelled.
pub(super) fn format(
    pattern: &str,
    time: NaiveDateTime,
    seconds_east: i64,
) -> Result<String, char> {
    let written = |part| {
        let (letter, width) = match part {
            Part::Literal(character) => return Ok(String::from(character)),
            Part::Field(letter, width) => (letter, width),
        };
        let number = |number: u32| format!("{number:0width$}", width = width.min(16));
        let name = |name: &str| {
            name[..match width {
                4 => name.len(),
                5 => 1,
                _ => 3,
            }]
                .to_owned()
        };
        Ok(match (letter, width) {
            ('y' | 'Y' | 'u', 2) => number(time.year_ce().1 % 100),
            ('y' | 'Y' | 'u', _) => number(time.year_ce().1),
            ('M' | 'L', 3..) => name(MONTHS[time.month0() as usize]),
            ('M' | 'L', _) => number(time.month()),
            ('d', _) => number(time.day()),
            ('D', _) => number(time.ordinal()),
            ('E', _) | ('e' | 'c', 3..) => {
                name(WEEKDAYS[time.weekday().num_days_from_sunday() as usize])
            }
            ('e' | 'c', _) => number(time.weekday().number_from_sunday()),
            ('a', _) => if time.hour12().0 { "PM" } else { "AM" }.to_owned(),
            ('h', _) => number(time.hour12().1),
            ('H', _) => number(time.hour()),
            ('m', _) => number(time.minute()),
            ('s', _) => number(time.second()),
            ('S', _) => format!("{:09}", time.nanosecond()).chars().take(width).collect(),
            ('z' | 'v', 4) if seconds_east == 0 => "Greenwich Mean Time".to_owned(),
            ('z' | 'v', _) | ('Z', 4) if seconds_east == 0 => "GMT".to_owned(),
            ('z' | 'v', _) | ('Z', 4) => format!("GMT{}", written_offset(seconds_east, ":")),
            ('X', _) | ('Z', 5) if seconds_east == 0 => "Z".to_owned(),
            ('X' | 'x', 3 | 5) | ('Z', 5) => written_offset(seconds_east, ":"),
            ('X' | 'x' | 'Z', _) => written_offset(seconds_east, ""),
            _ => return Err(letter),
        })
    };
    parts(pattern).into_iter().map(written).collect()
}

/// The first letter that [`parse`] does not model.
pub(super) fn unreadable_field(pattern: &str) -> Option<char> {
    parts(pattern).into_iter().find_map(|part| match part {
        Part::Field(letter, _) if !"yYuMLdHhmsSEecaZzXx".contains(letter) => Some(letter),
        _ => None,
    })
}

/// The time, and its offset if the text has one. What a pattern leaves out is 1 January 2000.
pub(super) fn parse(pattern: &str, text: &str) -> Option<(NaiveDateTime, Option<i64>)> {
    let parts = parts(pattern);
    let (mut fields, mut rest) = ([2000, 1, 1, 0, 0, 0], text.trim());
    let (mut is_afternoon, mut seconds_east) = (None, None);
    for (at, part) in parts.iter().enumerate() {
        let (letter, width) = match *part {
            Part::Literal(character) if character.is_whitespace() => {
                rest = rest.trim_start();
                continue;
            }
            Part::Literal(character) => {
                rest = rest.strip_prefix(character)?;
                continue;
            }
            Part::Field(letter, width) => (letter, width),
        };
        // Numbers that abut, as in `yyyyMMdd`, are as wide as they are written.
        let abuts =
            matches!(parts.get(at + 1), Some(Part::Field(next, _)) if "yMdHhmsS".contains(*next));
        let most = if abuts { width } else { 9 };
        match (letter, width) {
            ('y' | 'Y' | 'u', 2) => {
                fields[0] =
                    digits(&mut rest, most).map(|it| if it < 100 { it + 2000 } else { it })?
            }
            ('y' | 'Y' | 'u', _) => fields[0] = digits(&mut rest, most)?,
            ('M' | 'L', 3..) => fields[1] = word(&mut rest, &MONTHS)? as i64 + 1,
            ('M' | 'L', _) => {
                fields[1] = digits(&mut rest, most).filter(|it| (1..=12).contains(it))?
            }
            ('d', _) => fields[2] = digits(&mut rest, most)?,
            ('H' | 'h', _) => fields[3] = digits(&mut rest, most).filter(|it| *it < 24)?,
            ('m', _) => fields[4] = digits(&mut rest, most).filter(|it| *it < 60)?,
            ('s', _) => fields[5] = digits(&mut rest, most).filter(|it| *it < 60)?,
            ('S', _) => drop(digits(&mut rest, most)?),
            ('E' | 'e' | 'c', _) => drop(word(&mut rest, &WEEKDAYS)?),
            ('a', _) => is_afternoon = Some(word(&mut rest, &["AM", "PM"])? == 1),
            ('Z' | 'z' | 'X' | 'x', _) => seconds_east = Some(offset(&mut rest)?),
            _ => return None,
        }
    }
    fields[3] = is_afternoon
        .map_or(fields[3], |is_afternoon| fields[3] % 12 + 12 * i64::from(is_afternoon));
    let time =
        carried(fields).filter(|time| rest.is_empty() && i64::from(time.day()) == fields[2])?;
    Some((time, seconds_east))
}

/// Letters are fields, unless they stand between single quotes; two quotes are one.
fn parts(pattern: &str) -> Vec<Part> {
    let (mut parts, mut is_quoted) = (Vec::new(), false);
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

fn digits(text: &mut &str, most: usize) -> Option<i64> {
    let (number, rest) =
        text.split_at(text.bytes().take(most).take_while(u8::is_ascii_digit).count());
    *text = rest;
    number.parse().ok()
}

/// Which of `words` the text starts with, whole or as its first three letters.
fn word(text: &mut &str, words: &[&str]) -> Option<usize> {
    let (found, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    *text = rest;
    let fits = |word: &&str| {
        [Some(*word), word.get(..3)].iter().flatten().any(|it| it.eq_ignore_ascii_case(found))
    };
    words.iter().position(fits)
}

fn offset(text: &mut &str) -> Option<i64> {
    let named = ["Z", "GMT", "UTC"].iter().find_map(|name| text.strip_prefix(name));
    *text = named.unwrap_or(text);
    let Some(rest) = text.strip_prefix(['+', '-']) else { return named.map(|_| 0) };
    let sign = if text.starts_with('-') { -1 } else { 1 };
    *text = rest;
    let hours = digits(text, 2)?;
    *text = text.strip_prefix(':').unwrap_or(text);
    Some(sign * (hours * 3600 + digits(text, 2).unwrap_or(0) * 60))
}
