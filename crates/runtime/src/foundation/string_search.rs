//! Finding, replacing, splitting and comparing in an `NSString`.

use std::cmp::Ordering;

use super::string::{checked, given, text, units};
use crate::objc::{Block, Id, Library, Range, Result, Runtime};

// `NSStringCompareOptions`
const IGNORE_CASE: u64 = 1;
const BACKWARDS: u64 = 4;
const ANCHORED: u64 = 8;
const NUMERIC: u64 = 64;
const FOLDS_ACCENTS: u64 = 128 | 256;
const EXPRESSION: u64 = 1024;

pub(super) fn define(library: &mut Library) {
    let class = library.extend("NSString");
    class.method("hasPrefix:", |rt, this, part: Id| {
        given(rt, part).map(|it| !it.is_empty() && units(rt, this).starts_with(&it))
    });
    class.method("hasSuffix:", |rt, this, part: Id| {
        given(rt, part).map(|it| !it.is_empty() && units(rt, this).ends_with(&it))
    });
    class.method("containsString:", |rt, this, part: Id| {
        Ok(find_anywhere(rt, this, (part, 0))? != Range::NOWHERE)
    });
    class.method("localizedStandardContainsString:", |rt, this, part: Id| {
        Ok(find_anywhere(rt, this, (part, IGNORE_CASE | FOLDS_ACCENTS))? != Range::NOWHERE)
    });
    class.method("localizedCaseInsensitiveContainsString:", |rt, this, part: Id| {
        Ok(find_anywhere(rt, this, (part, IGNORE_CASE))? != Range::NOWHERE)
    });
    class.method("rangeOfString:", |rt, this, part: Id| find_anywhere(rt, this, (part, 0)));
    class.method("rangeOfString:options:", find_anywhere);
    class.methods(&["rangeOfString:options:range:", "rangeOfString:options:range:locale:"], find);
    class.method("rangeOfCharacterFromSet:", |rt, this, set: Id| find_member(rt, this, (set, 0)));
    class.method("rangeOfCharacterFromSet:options:", find_member);
    class.method(
        "stringByReplacingOccurrencesOfString:withString:",
        |rt, this, (old, new): (Id, Id)| replaced(rt, this, (old, new, 0, whole(rt, this))),
    );
    class.method("stringByReplacingOccurrencesOfString:withString:options:range:", replaced);
    class.method("componentsSeparatedByString:", |rt, this, separator: Id| {
        let separators = occurrences(rt, this, (separator, 0, whole(rt, this)))?;
        Ok(between(rt, this, &separators))
    });
    class.method("componentsSeparatedByCharactersInSet:", |rt, this, set: Id| {
        let separators: Vec<_> =
            members(rt, this, set)?.into_iter().map(|at| Range::of(at..at + 1)).collect();
        Ok(between(rt, this, &separators))
    });
    class.method("stringByTrimmingCharactersInSet:", |rt, this, set: Id| {
        let (members, units) = (members(rt, this, set)?, units(rt, this));
        let mut kept = (0..units.len()).filter(|at| members.binary_search(at).is_err());
        let kept = kept.next().map_or(0..0, |first| first..kept.next_back().unwrap_or(first) + 1);
        Ok(rt.new_string_of_units(units[kept].to_vec()))
    });
    class.method("enumerateLinesUsingBlock:", |rt, this, visit: Block| {
        let stop = rt.temporary(&[0])?;
        for line in text(rt, this).lines() {
            if rt.memory.integer(stop, 1)? == 0 {
                visit.call::<()>(rt, (line, stop))?;
            }
        }
        Ok(())
    });
    class.method("compare:", |rt, this, other: Id| compare(rt, this, (other, 0)));
    class.method("compare:options:", compare);
    class.methods(
        &["caseInsensitiveCompare:", "localizedCaseInsensitiveCompare:", "localizedCompare:"],
        |rt, this, other: Id| compare(rt, this, (other, IGNORE_CASE)),
    );
    class.method("localizedStandardCompare:", |rt, this, other: Id| {
        compare(rt, this, (other, IGNORE_CASE | NUMERIC))
    });

    library.extend("NSMutableString").method(
        "replaceOccurrencesOfString:withString:options:range:",
        |rt, this, (old, new, options, range): (Id, Id, u64, Range)| {
            let count = occurrences(rt, this, (old, options, range))?.len();
            let changed = replaced(rt, this, (old, new, options, range))?;
            rt.tell(this, "setString:", changed).map(|()| count)
        },
    );
}

/// Of trying a pattern at each place in a text, in instructions.
pub(super) fn search_cost(text: usize, pattern: usize) -> u64 {
    (text as u64).saturating_mul(1 + pattern as u64 / 64)
}

fn whole(rt: &Runtime, string: Id) -> Range {
    Range::of(0..rt.units(string).map_or(0, |units| units.len()))
}

fn expression(rt: &mut Runtime, pattern: Id, options: u64) -> Result<Id> {
    let arguments = (pattern, options & IGNORE_CASE, Id::NIL);
    rt.send_class("NSRegularExpression", "regularExpressionWithPattern:options:error:", arguments)
}

fn occurrences(
    rt: &mut Runtime,
    this: Id,
    (part, options, range): (Id, u64, Range),
) -> Result<Vec<Range>> {
    let fold = |units: Vec<u16>| -> Vec<u16> {
        let lower = |unit: u16| {
            char::from_u32(unit.into())
                .and_then(|it| it.to_lowercase().next())
                .map_or(unit, |it| it as u16)
        };
        if options & IGNORE_CASE == 0 { units } else { units.into_iter().map(lower).collect() }
    };
    let (wanted, within) = (fold(given(rt, part)?), checked(rt, this, range)?);
    if options & EXPRESSION != 0 {
        let expression = expression(rt, part, options)?;
        let results: Vec<Id> =
            rt.send(expression, "matchesInString:options:range:", (this, 0_u64, range))?;
        return results.into_iter().map(|result| rt.send(result, "range", ())).collect();
    }
    let units = fold(units(rt, this));
    rt.spend(search_cost(units.len(), wanted.len()))?;
    if options & FOLDS_ACCENTS != 0 && units.iter().chain(&wanted).any(|unit| *unit >= 0x80) {
        rt.note_gap("a search of a string that ignores accents or widths");
    }
    let (mut found, mut at) = (Vec::new(), within.start);
    while !wanted.is_empty() && at < within.end {
        let is_here = units[at..within.end].starts_with(&wanted);
        found.extend(is_here.then(|| Range::of(at..at + wanted.len())));
        at += if is_here { wanted.len() } else { 1 };
    }
    Ok(found)
}

fn find(rt: &mut Runtime, this: Id, (part, options, range): (Id, u64, Range)) -> Result<Range> {
    let found = occurrences(rt, this, (part, options, range))?;
    let found = match options & BACKWARDS {
        0 => found.first().filter(|it| options & ANCHORED == 0 || it.location == range.location),
        _ => found.last().filter(|it| options & ANCHORED == 0 || it.end() == range.end()),
    };
    Ok(found.copied().unwrap_or(Range::NOWHERE))
}

fn find_anywhere(rt: &mut Runtime, this: Id, (part, options): (Id, u64)) -> Result<Range> {
    find(rt, this, (part, options, whole(rt, this)))
}

/// The places of the characters that are in `set`.
fn members(rt: &mut Runtime, this: Id, set: Id) -> Result<Vec<usize>> {
    let mut places = Vec::new();
    for (at, unit) in units(rt, this).into_iter().enumerate() {
        places.extend(rt.send::<bool>(set, "characterIsMember:", unit)?.then_some(at));
    }
    Ok(places)
}

fn find_member(rt: &mut Runtime, this: Id, (set, options): (Id, u64)) -> Result<Range> {
    let members = members(rt, this, set)?;
    let found = if options & BACKWARDS == 0 { members.first() } else { members.last() };
    Ok(found.map_or(Range::NOWHERE, |&at| Range::of(at..at + 1)))
}

/// The app's own character set may have shortened the string since its separators were found.
fn pieces(units: &[u16], separators: &[Range]) -> Vec<Vec<u16>> {
    let starts = std::iter::once(0).chain(separators.iter().map(|it| it.end() as usize));
    let ends = separators.iter().map(|it| it.location as usize).chain([units.len()]);
    starts
        .zip(ends)
        .map(|(start, end)| units.get(start..end).unwrap_or_default().to_vec())
        .collect()
}

fn between(rt: &mut Runtime, this: Id, separators: &[Range]) -> Vec<Id> {
    pieces(&units(rt, this), separators).into_iter().map(|it| rt.new_string_of_units(it)).collect()
}

fn replaced(
    rt: &mut Runtime,
    this: Id,
    (old, new, options, range): (Id, Id, u64, Range),
) -> Result<Id> {
    if options & EXPRESSION != 0 {
        let expression = expression(rt, old, options)?;
        let selector = "stringByReplacingMatchesInString:options:range:withTemplate:";
        return rt.send(expression, selector, (this, 0_u64, range, new));
    }
    let (found, new) = (occurrences(rt, this, (old, options, range))?, given(rt, new)?);
    rt.reserve(2 * (found.len() * new.len()) as u64)?;
    Ok(rt.new_string_of_units(pieces(&units(rt, this), &found).join(&new[..])))
}

fn compare(rt: &mut Runtime, this: Id, (other, options): (Id, u64)) -> Result<i64> {
    let [a, b] = [this, other].map(|it| {
        if options & IGNORE_CASE == 0 { text(rt, it) } else { text(rt, it).to_lowercase() }
    });
    Ok(if options & NUMERIC == 0 { a.cmp(&b) } else { numerically(&a, &b) } as i64)
}

/// A run of digits counts as its number, so that 9 comes before 10.
fn numerically(a: &str, b: &str) -> Ordering {
    fn runs(text: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|run| {
            let digits = &run[run.iter().take_while(|byte| **byte == b'0').count()..];
            (if run[0].is_ascii_digit() { b'0' } else { run[0] }, digits.len(), digits)
        })
    }
    runs(a).cmp(runs(b))
}
