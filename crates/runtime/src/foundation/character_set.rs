//! `NSCharacterSet` and `NSMutableCharacterSet`, over the Basic Multilingual Plane.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::objc::{Id, Library, Range, Result, Runtime};

/// Layers of changes: the last that has an opinion of a character decides.
#[derive(Clone, Default)]
struct Set(Vec<Layer>);

type Characters = Rc<BTreeSet<char>>;

#[derive(Clone)]
enum Layer {
    Class(fn(char) -> bool),
    Range(Range),
    Add(Characters),
    Remove(Characters),
    Invert,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSCharacterSet", "NSObject");
    class.class_method("whitespaceAndNewlineCharacterSet", |rt, class, ()| {
        of(rt, class, char::is_whitespace)
    });
    class.class_method("whitespaceCharacterSet", |rt, class, ()| {
        of(rt, class, |it| it.is_whitespace() && !is_newline(it))
    });
    class.class_method("newlineCharacterSet", |rt, class, ()| of(rt, class, is_newline));
    class.class_method("decimalDigitCharacterSet", |rt, class, ()| {
        of(rt, class, |it| it.is_ascii_digit())
    });
    class.class_method("letterCharacterSet", |rt, class, ()| of(rt, class, char::is_alphabetic));
    class.class_method("lowercaseLetterCharacterSet", |rt, class, ()| {
        of(rt, class, char::is_lowercase)
    });
    class.class_method("uppercaseLetterCharacterSet", |rt, class, ()| {
        of(rt, class, char::is_uppercase)
    });
    class.class_method("alphanumericCharacterSet", |rt, class, ()| {
        of(rt, class, char::is_alphanumeric)
    });
    class.class_method("controlCharacterSet", |rt, class, ()| of(rt, class, char::is_control));
    class.class_method("punctuationCharacterSet", |rt, class, ()| {
        of(rt, class, |it| it.is_ascii_punctuation() && !is_symbol(it))
    });
    class.class_method("symbolCharacterSet", |rt, class, ()| of(rt, class, is_symbol));
    class.class_methods(
        &["URLQueryAllowedCharacterSet", "URLFragmentAllowedCharacterSet"],
        |rt, class, ()| of(rt, class, |it| is_in_url(it, ":@/?;")),
    );
    class.class_method("URLPathAllowedCharacterSet", |rt, class, ()| {
        of(rt, class, |it| is_in_url(it, ":@/"))
    });
    class.class_method("URLHostAllowedCharacterSet", |rt, class, ()| {
        of(rt, class, |it| is_in_url(it, ":[];"))
    });
    class.class_method("characterSetWithCharactersInString:", |rt, class, text: String| {
        make(rt, class, Set(vec![Layer::Add(Rc::new(text.chars().collect()))]))
    });
    class.class_method("characterSetWithRange:", |rt, class, range: Range| {
        make(rt, class, Set(vec![Layer::Range(range)]))
    });
    class.method("characterIsMember:", |rt, this, unit: u16| {
        let set = rt.state::<Set>(this);
        let (has, cost) = (set.has(unit), set.0.len() as u64);
        rt.spend(cost).map(|()| has)
    });
    class.method("isSupersetOfSet:", |rt, this, other: Id| {
        let (this, other) = (whole(rt, this)?, whole(rt, other)?);
        Ok((0..=u16::MAX).all(|unit| !other.has(unit) || this.has(unit)))
    });
    class.method("invertedSet", |rt, this, ()| {
        let copy = copy(rt, this, "NSCharacterSet");
        change(rt, copy, Layer::Invert).map(|()| copy)
    });
    class.method("copyWithZone:", |rt, this, ()| Ok(copy(rt, this, "NSCharacterSet")));
    class
        .method("mutableCopyWithZone:", |rt, this, ()| Ok(copy(rt, this, "NSMutableCharacterSet")));

    let class = library.class("NSMutableCharacterSet", "NSCharacterSet");
    class.method("addCharactersInString:", |rt, this, text: String| {
        change(rt, this, Layer::Add(Rc::new(text.chars().collect())))
    });
    class.method("removeCharactersInString:", |rt, this, text: String| {
        change(rt, this, Layer::Remove(Rc::new(text.chars().collect())))
    });
    class.method("addCharactersInRange:", |rt, this, range: Range| {
        change(rt, this, Layer::Range(range))
    });
    class.method("invert", |rt, this, ()| change(rt, this, Layer::Invert));
    class.method("formUnionWithCharacterSet:", |rt, this, other: Id| {
        let other = whole(rt, other)?;
        let members = (0..=u16::MAX)
            .filter(|unit| other.has(*unit))
            .filter_map(|it| char::from_u32(it.into()));
        change(rt, this, Layer::Add(Rc::new(members.collect())))
    });
}

impl Set {
    fn has(&self, unit: u16) -> bool {
        let character = char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
        self.0.iter().fold(false, |has, layer| match layer {
            Layer::Class(test) => has || test(character),
            Layer::Range(range) => has || (range.location..range.end()).contains(&unit.into()),
            Layer::Add(all) => has || all.contains(&character),
            Layer::Remove(all) => has && !all.contains(&character),
            Layer::Invert => !has,
        })
    }
}

fn is_newline(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_symbol(character: char) -> bool {
    "$+<=>^`|~".contains(character)
}

fn is_in_url(character: char, also: &str) -> bool {
    character.is_ascii_alphanumeric()
        || "-._~!$&'()*+,=".contains(character)
        || also.contains(character)
}

fn make(rt: &mut Runtime, class: Id, set: Set) -> Result<Id> {
    let object = rt.instantiate(class);
    *rt.state(object) = set;
    Ok(object)
}

fn of(rt: &mut Runtime, class: Id, test: fn(char) -> bool) -> Result<Id> {
    make(rt, class, Set(vec![Layer::Class(test)]))
}

/// For asking about every character.
fn whole(rt: &mut Runtime, this: Id) -> Result<Set> {
    let set = rt.state::<Set>(this).clone();
    rt.spend((set.0.len() as u64 + 1) << 16).map(|()| set)
}

fn copy(rt: &mut Runtime, this: Id, class: &str) -> Id {
    let set = rt.state::<Set>(this).clone();
    rt.charge((size_of::<Layer>() * set.0.len()) as u64);
    rt.make_with(class, set)
}

fn change(rt: &mut Runtime, this: Id, layer: Layer) -> Result<()> {
    rt.reserve(if let Layer::Add(all) = &layer { 8 * all.len() as u64 } else { 0 })?;
    rt.state::<Set>(this).0.push(layer);
    Ok(())
}
