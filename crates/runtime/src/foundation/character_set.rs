//! `NSCharacterSet` and `NSMutableCharacterSet`. A set is a sorted list of ranges, and the standard
//! ones are written as the Unicode categories that Apple's documentation gives for them.

use std::sync::LazyLock;

use regex_syntax::hir::{Class, ClassUnicode, ClassUnicodeRange, HirKind};
use rustc_hash::FxHashMap;

use crate::objc::{Id, Library, Range, Result, Runtime};

const STANDARD_PATTERNS: [(&str, &str); 20] = [
    ("alphanumericCharacterSet", r"\pL\pM\pN"),
    ("capitalizedLetterCharacterSet", r"\p{Lt}"),
    ("controlCharacterSet", r"\p{Cc}\p{Cf}"),
    ("decimalDigitCharacterSet", r"\p{Nd}"),
    ("illegalCharacterSet", r"\p{Cn}"),
    ("letterCharacterSet", r"\pL\pM"),
    ("lowercaseLetterCharacterSet", r"\p{Ll}"),
    ("newlineCharacterSet", r"\n-\r\x85\u2028\u2029"),
    ("nonBaseCharacterSet", r"\pM"),
    ("punctuationCharacterSet", r"\pP"),
    ("symbolCharacterSet", r"\pS"),
    ("uppercaseLetterCharacterSet", r"\p{Lu}\p{Lt}"),
    ("whitespaceAndNewlineCharacterSet", r"\pZ\t-\r\x85\u200b"),
    ("whitespaceCharacterSet", r"\p{Zs}\t\u200b"),
    ("URLFragmentAllowedCharacterSet", r"[:alnum:]!$&-/:;=?@_~"),
    ("URLHostAllowedCharacterSet", r"[:alnum:]!$&-.:;=\[\]_~"),
    ("URLPasswordAllowedCharacterSet", r"[:alnum:]!$&-.;=_~"),
    ("URLPathAllowedCharacterSet", r"[:alnum:]!$&-/:=@_~"),
    ("URLQueryAllowedCharacterSet", r"[:alnum:]!$&-/:;=?@_~"),
    ("URLUserAllowedCharacterSet", r"[:alnum:]!$&-.;=_~"),
];

static STANDARD_SETS: LazyLock<FxHashMap<&str, ClassUnicode>> = LazyLock::new(|| {
    let parse = |(selector, pattern)| match regex_syntax::parse(&format!("[{pattern}]"))
        .map(regex_syntax::hir::Hir::into_kind)
    {
        Ok(HirKind::Class(Class::Unicode(set))) => (selector, set),
        _ => unreachable!("the pattern of {selector} is a class of several characters"),
    };
    STANDARD_PATTERNS.into_iter().map(parse).collect()
});

#[derive(Clone, PartialEq)]
struct Set(ClassUnicode);

impl Default for Set {
    fn default() -> Self {
        Self(ClassUnicode::empty())
    }
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSCharacterSet", "NSObject");
    class.class_methods(&STANDARD_PATTERNS.map(|(selector, _)| selector), |rt, class, ()| {
        let set = STANDARD_SETS[rt.current_selector()].clone();
        make(rt, class, set)
    });
    class.class_method("characterSetWithCharactersInString:", |rt, class, text: String| {
        make(rt, class, of_text(&text))
    });
    class.class_method("characterSetWithRange:", |rt, class, range: Range| {
        make(rt, class, of_range(range))
    });
    class.method("characterIsMember:", |rt, this, unit: u16| {
        Ok(rt.state::<Set>(this).has(unit.into()))
    });
    class.method("longCharacterIsMember:", |rt, this, scalar: u32| {
        Ok(rt.state::<Set>(this).has(scalar))
    });
    class.method("hasMemberInPlane:", |rt, this, plane: u8| {
        let mut members = of_range(Range { location: u64::from(plane) << 16, length: 1 << 16 });
        members.intersect(&rt.state::<Set>(this).0);
        Ok(!members.ranges().is_empty())
    });
    class.method("isSupersetOfSet:", |rt, this, other: Id| {
        let mut missing = members(rt, other)?;
        missing.difference(&rt.state::<Set>(this).0);
        Ok(missing.ranges().is_empty())
    });
    class.method("isEqual:", |rt, this, other: Id| Ok(rt.peek::<Set>(this) == rt.peek(other)));
    class.method("hash", |rt, this, ()| Ok(rt.state::<Set>(this).0.ranges().len()));
    class.method("invertedSet", |rt, this, ()| {
        let copy = copy(rt, this, "NSCharacterSet")?;
        change(rt, copy, ClassUnicode::negate).map(|()| copy)
    });
    class.method("copyWithZone:", |rt, this, ()| copy(rt, this, "NSCharacterSet"));
    class.method("mutableCopyWithZone:", |rt, this, ()| copy(rt, this, "NSMutableCharacterSet"));

    let class = library.class("NSMutableCharacterSet", "NSCharacterSet");
    class.method("addCharactersInString:", |rt, this, text: String| {
        change(rt, this, |set| set.union(&of_text(&text)))
    });
    class.method("removeCharactersInString:", |rt, this, text: String| {
        change(rt, this, |set| set.difference(&of_text(&text)))
    });
    class.method("addCharactersInRange:", |rt, this, range: Range| {
        change(rt, this, |set| set.union(&of_range(range)))
    });
    class.method("removeCharactersInRange:", |rt, this, range: Range| {
        change(rt, this, |set| set.difference(&of_range(range)))
    });
    class.method("invert", |rt, this, ()| change(rt, this, ClassUnicode::negate));
    class.method("formUnionWithCharacterSet:", |rt, this, other: Id| {
        members(rt, other).and_then(|other| change(rt, this, |set| set.union(&other)))
    });
    class.method("formIntersectionWithCharacterSet:", |rt, this, other: Id| {
        members(rt, other).and_then(|other| change(rt, this, |set| set.intersect(&other)))
    });
}

impl Set {
    /// Half of a surrogate pair counts as a private character: in no standard set, and in each inverse.
    fn has(&self, scalar: u32) -> bool {
        let character = char::from_u32(scalar).unwrap_or('\u{e000}');
        let ranges = self.0.ranges();
        let index = ranges.partition_point(|range| range.end() < character);
        ranges.get(index).is_some_and(|range| range.start() <= character)
    }
}

fn of_text(text: &str) -> ClassUnicode {
    ClassUnicode::new(text.chars().map(|character| ClassUnicodeRange::new(character, character)))
}

fn of_range(range: Range) -> ClassUnicode {
    let scalars = range.location..range.end().min(u64::from(char::MAX) + 1);
    let mut characters = scalars.filter_map(|scalar| char::from_u32(scalar as u32));
    let first = characters.next();
    let last = characters.next_back().or(first);
    ClassUnicode::new(first.zip(last).map(|(first, last)| ClassUnicodeRange::new(first, last)))
}

fn make(rt: &mut Runtime, class: Id, set: ClassUnicode) -> Result<Id> {
    rt.reserve(size_of_val(set.ranges()) as u64)?;
    let object = rt.instantiate(class);
    *rt.state(object) = Set(set);
    Ok(object)
}

fn members(rt: &mut Runtime, this: Id) -> Result<ClassUnicode> {
    let set = rt.state::<Set>(this).0.clone();
    rt.spend(set.ranges().len() as u64).map(|()| set)
}

fn copy(rt: &mut Runtime, this: Id, class: &str) -> Result<Id> {
    let set = members(rt, this)?;
    rt.reserve(size_of_val(set.ranges()) as u64)?;
    Ok(rt.make_with(class, Set(set)))
}

fn change(rt: &mut Runtime, this: Id, change: impl FnOnce(&mut ClassUnicode)) -> Result<()> {
    let set = &mut rt.state::<Set>(this).0;
    let before = size_of_val(set.ranges());
    change(set);
    let after = size_of_val(set.ranges());
    rt.spend(after as u64)?;
    rt.reserve(after.saturating_sub(before) as u64)
}
