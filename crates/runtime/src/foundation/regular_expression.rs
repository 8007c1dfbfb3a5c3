//! `NSRegularExpression` and its results. A pattern that only ICU reads is a gap.

use fancy_regex::Regex;

use super::icu_pattern::translate;
use crate::objc::{Address, Block, Id, Library, Range, Result, Runtime, Stop};

// `NSRegularExpressionOptions`
pub(super) const IGNORE_CASE: u64 = 1;
const COMMENTS: u64 = 2;
const LITERAL: u64 = 4;
pub(super) const DOT_MATCHES_LINES: u64 = 8;
const ANCHORS_MATCH_LINES: u64 = 16;
/// `NSMatchingAnchored`
const ANCHORED: u64 = 4;
/// `NSMatchingWithTransparentBounds` and `NSMatchingWithoutAnchoringBounds`
const SEES_PAST_THE_RANGE: u64 = 8 | 16;
/// `NSFormattingError`
const FORMATTING_ERROR: i64 = 2048;
/// What a compiled pattern counts as, in bytes.
const COMPILED_SIZE: u64 = 10_000;

#[derive(Default)]
struct Expression {
    pattern: String,
    options: u64,
    regex: Option<Regex>,
}

/// The whole match, then each group, in UTF-16 units.
#[derive(Clone, Default)]
struct Match(Vec<Range>);

type Search = (Id, u64, Range);

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSRegularExpression", "NSObject");
    class.initializer(
        "initWithPattern:options:error:",
        "regularExpressionWithPattern:options:error:",
        |rt, this, (pattern, options, error): (String, u64, Address)| {
            // A comment may hold anything.
            if options & (LITERAL | COMMENTS) == 0
                && !pattern.contains("(?x")
                && translate(&pattern).is_none()
            {
                let reason = format!("The value \u{201c}{pattern}\u{201d} is invalid.");
                return rt.fail_with(error, FORMATTING_ERROR, &reason);
            }
            *rt.state(this) =
                Expression { regex: compile(rt, &pattern, options), pattern, options };
            Ok(this)
        },
    );
    class.class_method("escapedPatternForString:", |_, _, text: String| Ok(regex::escape(&text)));
    class.class_method("escapedTemplateForString:", |_, _, text: String| {
        Ok(text.replace('\\', r"\\").replace('$', r"\$"))
    });
    class.method("numberOfCaptureGroups", |rt, this, ()| {
        Ok(rt.state::<Expression>(this).regex.as_ref().map_or(0, |regex| regex.captures_len() - 1))
    });
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    class.method("isEqual:", |rt, this, other: Id| {
        let [ours, theirs] = [this, other]
            .map(|regex| rt.peek::<Expression>(regex).map(|regex| (&regex.pattern, regex.options)));
        Ok(ours == theirs)
    });
    class.method("hash", |rt, this, ()| Ok(rt.state::<Expression>(this).pattern.len()));
    class.getter("options", |expression: &mut Expression| &mut expression.options);
    class.getter("pattern", |expression: &mut Expression| &mut expression.pattern);
    class.method("numberOfMatchesInString:options:range:", |rt, this, search: Search| {
        Ok(matches(rt, this, search)?.len())
    });
    class.method("matchesInString:options:range:", results);
    class.method("firstMatchInString:options:range:", |rt, this, search: Search| {
        Ok(results(rt, this, search)?.first().copied().unwrap_or_default())
    });
    class.method("rangeOfFirstMatchInString:options:range:", |rt, this, search: Search| {
        Ok(matches(rt, this, search)?.first().map_or(Range::NOWHERE, |found| found.0[0]))
    });
    class.method(
        "enumerateMatchesInString:options:range:usingBlock:",
        |rt, this, (text, options, range, block): (Id, u64, Range, Block)| {
            let stop = rt.temporary(&[0])?;
            for result in results(rt, this, (text, options, range))? {
                if rt.memory.integer(stop, 1)? == 0 {
                    block.call::<()>(rt, (result, 0_u64, stop))?;
                }
            }
            Ok(())
        },
    );
    class.method("stringByReplacingMatchesInString:options:range:withTemplate:", replaced);
    class.method(
        "replaceMatchesInString:options:range:withTemplate:",
        |rt, this, (text, options, range, template): (Id, u64, Range, String)| {
            let count = matches(rt, this, (text, options, range))?.len();
            let new = replaced(rt, this, (text, options, range, template))?;
            rt.tell(text, "setString:", new).map(|()| count)
        },
    );

    let class = library.class("NSTextCheckingResult", "NSObject");
    class.method("regularExpression", |rt, this, ()| {
        Ok(rt.stored_object(this, "regularExpression"))
    });
    class.method("rangeWithName:", |rt, this, name: String| Ok(named_group(rt, this, &name)));
    class.method("range", |rt, this, ()| Ok(group(rt, this, 0)));
    class.method("rangeAtIndex:", |rt, this, index: usize| Ok(group(rt, this, index)));
    class.method("numberOfRanges", |rt, this, ()| Ok(rt.state::<Match>(this).0.len()));
}

pub(super) fn compile(rt: &mut Runtime, pattern: &str, options: u64) -> Option<Regex> {
    rt.charge(COMPILED_SIZE);
    let source = match options & LITERAL {
        0 => translate(pattern).unwrap_or_else(|| pattern.to_owned()),
        _ => regex::escape(pattern),
    };
    let flags = [
        (IGNORE_CASE, "(?i)"),
        (COMMENTS, "(?x)"),
        (DOT_MATCHES_LINES, "(?s)"),
        (ANCHORS_MATCH_LINES, "(?m)"),
    ];
    let flags: String =
        flags.iter().filter(|(option, _)| options & option != 0).map(|(_, flag)| *flag).collect();
    let regex = Regex::new(&(flags + &source));
    regex.inspect_err(|_| rt.note_gap(&format!("the regular expression {pattern}"))).ok()
}

fn group(rt: &mut Runtime, result: Id, index: usize) -> Range {
    rt.state::<Match>(result).0.get(index).copied().unwrap_or(Range::NOWHERE)
}

pub(super) fn named_group(rt: &mut Runtime, result: Id, name: &str) -> Range {
    let expression = rt.peek::<Expression>(rt.stored_object(result, "regularExpression"));
    let index = expression.and_then(|expression| {
        expression.regex.as_ref()?.capture_names().position(|group| group == Some(name))
    });
    index.map_or(Range::NOWHERE, |index| group(rt, result, index))
}

fn matches(rt: &mut Runtime, this: Id, (text, options, range): Search) -> Result<Vec<Match>> {
    let Some(units) = rt.units(text) else {
        return Err(rt.raise("NSInvalidArgumentException", "nil argument"));
    };
    let Some(part) = range.within(units.len()).map(|part| String::from_utf16_lossy(&units[part]))
    else {
        return Err(rt.raise("NSRangeException", "Range or index out of bounds"));
    };
    if options & SEES_PAST_THE_RANGE != 0 && range.length < units.len() as u64 {
        rt.note_gap("a regular expression that looks past the range which it searches");
    }
    rt.spend(part.len() as u64)?;
    let mut unit_at = vec![range.location as usize];
    for character in part.chars() {
        let next = unit_at[unit_at.len() - 1] + character.len_utf16();
        unit_at.extend(std::iter::repeat_n(next, character.len_utf8()));
    }
    let place = |found: fancy_regex::Match| Range::of(unit_at[found.start()]..unit_at[found.end()]);
    let regex = rt.state::<Expression>(this).regex.clone();
    let mut found = Vec::new();
    for groups in regex.iter().flat_map(|regex| regex.captures_iter(&part)) {
        let groups = groups
            .map_err(|_| Stop::Unsupported("a regular expression backtracks too much".into()))?;
        rt.reserve((size_of::<Range>() * groups.len()) as u64)?;
        let ranges: Vec<_> =
            groups.iter().map(|group| group.map_or(Range::NOWHERE, place)).collect();
        if options & ANCHORED == 0 || ranges[0].location == range.location {
            found.push(Match(ranges));
        }
    }
    Ok(found)
}

fn results(rt: &mut Runtime, this: Id, search: Search) -> Result<Vec<Id>> {
    let found = matches(rt, this, search)?;
    let text = rt.get(search.0, "copy")?;
    rt.autorelease(text);
    let result = |found| {
        let result = rt.make_with("NSTextCheckingResult", found);
        rt.store_objects(result, &[("regularExpression", this), ("text", text)])
    };
    Ok(found.into_iter().map(result).collect())
}

/// In a template, `$1` is a group and a backslash quotes.
fn replaced(
    rt: &mut Runtime,
    this: Id,
    (text, options, range, template): (Id, u64, Range, String),
) -> Result<Id> {
    let found = matches(rt, this, (text, options, range))?;
    let old = rt.units(text).unwrap_or_default().into_owned();
    let mut new = Vec::new();
    let mut copied = 0;
    for Match(groups) in found {
        new.extend(&old[copied..groups[0].location as usize]);
        copied = groups[0].end() as usize;
        let mut characters = template.chars().peekable();
        while let Some(character) = characters.next() {
            let before = new.len();
            if let Some(digit) =
                characters.next_if(|next| character == '$' && next.is_ascii_digit())
            {
                let group = groups
                    .get(digit as usize - '0' as usize)
                    .and_then(|group| group.within(old.len()));
                new.extend(&old[group.unwrap_or_default()]);
            } else {
                let character = characters.next_if(|_| character == '\\').unwrap_or(character);
                new.extend(&*character.encode_utf16(&mut [0; 2]));
            }
            rt.reserve(2 * (new.len() - before) as u64)?;
        }
    }
    new.extend(&old[copied..]);
    Ok(rt.new_string_of_units(new))
}
