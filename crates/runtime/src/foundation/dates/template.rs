//! Turns the fields that an app asks for, such as `yMMMd`, into a locale's pattern.
//!
//! As in ICU, the date's fields and the time's are each matched with the nearest of the locale's
//! skeletons, whose pattern is then widened to what was asked.

use super::pattern::{Part, parts};
use crate::foundation::locales::Facts;

type Field = (char, usize);

/// Letters that name the same unit. Those of the date come first, in a skeleton's order.
const UNITS: [&str; 10] = ["G", "yYu", "Qq", "ML", "Eec", "d", "hK", "Hk", "m", "s"];
const DATE_UNITS: usize = 6;
/// How far a number is from a name, where a digit or a letter more counts as one.
const NUMBER_TO_NAME: usize = 100;

pub(super) fn pattern_for(template: &str, facts: Facts) -> String {
    let hour = if facts.list("times")[0].contains('H') { 'H' } else { 'h' };
    let asked = fields(template);
    let wanted = asked
        .iter()
        .map(|&(letter, width)| (if "jJC".contains(letter) { hour } else { letter }, width));
    let (date, time): (Vec<Field>, Vec<Field>) = wanted
        .filter(|field| unit(field.0).is_some())
        .partition(|field| unit(field.0) < Some(DATE_UNITS));
    let written = |letters: &str| {
        let field = asked.iter().find(|field| letters.contains(field.0));
        field.map(|(letter, width)| letter.to_string().repeat(*width))
    };

    let mut clock = best(&time, facts);
    if written("J").is_some() {
        clock = clock.replace('a', "").trim().to_owned();
    }
    if let Some(fraction) = written("S") {
        clock = clock.replacen("ss", &format!("ss.{fraction}"), 1);
    }
    if let Some(zone) = written("zZvVOxX") {
        clock = format!("{clock} {zone}").trim().to_owned();
    }
    let width =
        |letters: &str| date.iter().find(|field| letters.contains(field.0)).map(|field| field.1);
    let style = match (width("ML"), width("Eec")) {
        (Some(4), Some(_)) => 4,
        (Some(4), None) => 3,
        (Some(3), _) => 2,
        _ => 1,
    };
    let pattern = match date[..] {
        [('E' | 'e' | 'c', _)] if !clock.is_empty() => format!("{} {clock}", best(&date, facts)),
        _ => joined(&best(&date, facts), &clock, style, facts),
    };
    if pattern.is_empty() { written("wWDa").unwrap_or_default() } else { pattern }
}

/// A date's pattern and a time's, either of which may be empty. `style` is the date's, from 1 to 4.
pub(super) fn joined(date: &str, time: &str, style: usize, facts: Facts) -> String {
    if date.is_empty() || time.is_empty() {
        return format!("{date}{time}");
    }
    facts.list("joints")[style.clamp(1, 4) - 1].replace("{1}", date).replace("{0}", time)
}

fn fields(pattern: &str) -> Vec<Field> {
    let field =
        |part| if let Part::Field(letter, width) = part { Some((letter, width)) } else { None };
    parts(pattern).into_iter().filter_map(field).collect()
}

fn unit(letter: char) -> Option<usize> {
    UNITS.iter().position(|letters| letters.contains(letter))
}

/// With no skeleton for them all, the last field is written apart from the others.
fn best(wanted: &[Field], facts: Facts) -> String {
    let fitting = facts.entries("skeletons").filter_map(|(skeleton, pattern)| {
        let skeleton = fields(skeleton);
        Some((distance(wanted, &skeleton)?, skeleton, pattern))
    });
    match (fitting.min_by_key(|candidate| candidate.0), wanted) {
        (Some((_, skeleton, pattern)), _) => widened(pattern, wanted, &skeleton),
        (None, []) => String::new(),
        (None, [others @ .., (letter, width)]) => {
            let last = letter.to_string().repeat(*width);
            format!("{} {last}", best(others, facts)).trim().to_owned()
        }
    }
}

/// `None` unless they have the same units.
fn distance(wanted: &[Field], skeleton: &[Field]) -> Option<usize> {
    let apart = |&(letter, width): &Field| {
        let (_, other) = skeleton.iter().find(|field| unit(field.0) == unit(letter))?;
        let differ = is_name(letter, width) != is_name(letter, *other);
        // Up to three letters all mean a weekday's abbreviation.
        let least = if "Eec".contains(letter) { 3 } else { 1 };
        Some(width.max(least).abs_diff(least.max(*other)) + if differ { NUMBER_TO_NAME } else { 0 })
    };
    wanted.iter().map(apart).sum::<Option<usize>>().filter(|_| wanted.len() == skeleton.len())
}

fn is_name(letter: char, width: usize) -> bool {
    "EecG".contains(letter) || ("MLQq".contains(letter) && width >= 3)
}

/// A field keeps the locale's width where the skeleton has what was asked, as minutes and seconds do.
fn widened(pattern: &str, wanted: &[Field], skeleton: &[Field]) -> String {
    let mut text = String::new();
    let mut is_quoted = false;
    for part in parts(pattern) {
        let needs_quotes =
            matches!(part, Part::Literal(character) if character.is_ascii_alphabetic());
        if needs_quotes != is_quoted {
            text.push('\'');
            is_quoted = needs_quotes;
        }
        match part {
            Part::Literal('\'') => text += "''",
            Part::Literal(character) => text.push(character),
            Part::Field(letter, own) => {
                let width_in = |fields: &[Field]| {
                    let same = fields.iter().find(|field| unit(field.0) == unit(letter));
                    same.map(|field| field.1)
                };
                let width = match width_in(wanted) {
                    asked if asked == width_in(skeleton) || "ms".contains(letter) => own,
                    Some(asked) if "Eec".contains(letter) => asked.max(own.min(3)),
                    // Japanese, for one, writes a month's name as its number and a character.
                    Some(asked) if is_name(letter, asked) == is_name(letter, own) => asked,
                    _ => own,
                };
                text += &letter.to_string().repeat(width);
            }
        }
    }
    text + if is_quoted { "'" } else { "" }
}
