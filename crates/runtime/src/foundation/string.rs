//! `NSString` and `NSMutableString`: making, reading, converting and changing them.

use super::collection::hash_of;
use super::locales;
use super::string_access::{checked, given, text, units};
use super::string_encoding::{UTF_8, UTF_16_LITTLE, decode, encode};
use crate::objc::{Address, Id, Library, Range, Result, Runtime, Text, Variadic};

pub(super) fn define(library: &mut Library) {
    library.function("NSLog", log);
    library.function("NSLogv", |rt, (format, list): (String, Address)| {
        log(rt, (format, Variadic(list)))
    });
    define_making(library);
    define_reading(library);
    define_deriving(library);
    define_changing(library);
}

fn define_making(library: &mut Library) {
    let class = library.class("NSString", "NSObject");
    class.initializer("init", "string", |_, this, ()| Ok(this));
    class.initializer("initWithString:", "stringWithString:", |rt, this, text: Id| {
        let units = given(rt, text)?;
        fill(rt, this, units)
    });
    class.initializer("initWithFormat:", "stringWithFormat:", with_format);
    class.class_method(
        "localizedStringWithFormat:",
        |rt, class, (format, arguments): (String, Variadic)| {
            let this = rt.instantiate(class);
            let locale = locales::or_current(rt, Id::NIL)?;
            with_local_format(rt, this, (format, locale, arguments))
        },
    );
    class.method("initWithFormat:locale:", with_local_format);
    class.method(
        "initWithFormat:locale:arguments:",
        |rt, this, (format, locale, list): (String, Id, Address)| {
            with_local_format(rt, this, (format, locale, Variadic(list)))
        },
    );
    class.method("initWithFormat:arguments:", |rt, this, (format, list): (String, Address)| {
        with_format(rt, this, (format, Variadic(list)))
    });
    class.initializer(
        "initWithUTF8String:",
        "stringWithUTF8String:",
        |rt, this, start: Address| with_c_string(rt, this, (start, UTF_8)),
    );
    class.method(
        "getCString:maxLength:encoding:",
        |rt, this, (buffer, room, encoding): (Address, usize, u64)| {
            let Some(mut bytes) = encode(rt, this, encoding) else { return Ok(false) };
            bytes.push(0);
            Ok(bytes.len() <= room && rt.memory.write(buffer, &bytes).map(|()| true)?)
        },
    );
    class.initializer("initWithCString:encoding:", "stringWithCString:encoding:", with_c_string);
    class.initializer(
        "initWithCharacters:length:",
        "stringWithCharacters:length:",
        |rt, this, (start, count): (Address, u64)| {
            with_bytes(rt, this, (start, count.saturating_mul(2), UTF_16_LITTLE))
        },
    );
    class.methods(
        &["initWithBytes:length:encoding:", "initWithBytesNoCopy:length:encoding:freeWhenDone:"],
        with_bytes,
    );
    class.method("initWithData:encoding:", |rt, this, (data, encoding): (Id, u64)| {
        let bytes = rt.data(data).unwrap_or_default().to_vec();
        with_encoded(rt, this, &bytes, encoding)
    });
    class.method("copyWithZone:", |rt, this, ()| {
        if rt.is_kind_of(this, "NSMutableString") { derive(rt, this, |_| ()) } else { Ok(this) }
    });
    class.method("mutableCopyWithZone:", |rt, this, ()| {
        rt.send_class::<Id>("NSMutableString", "stringWithString:", this)
    });
}

fn define_reading(library: &mut Library) {
    let class = library.extend("NSString");
    class.method("length", |rt, this, ()| Ok(rt.units(this).map_or(0, |units| units.len())));
    class.method("description", |_, this, ()| Ok(this));
    class.method("characterAtIndex:", |rt, this, location: u64| {
        Ok(part(rt, this, Range { location, length: 1 })?[0])
    });
    class.method("getCharacters:range:", |rt, this, (into, range): (Address, Range)| {
        let bytes: Vec<u8> =
            part(rt, this, range)?.iter().flat_map(|unit| unit.to_le_bytes()).collect();
        Ok(rt.memory.write(into, &bytes)?)
    });
    class.methods(&["isEqual:", "isEqualToString:"], |rt, this, other: Id| {
        Ok(rt.units(this) == rt.units(other))
    });
    class.method("hash", |rt, this, ()| Ok(hash_of(&rt.units(this))));
    class.method("cStringUsingEncoding:", |rt, this, encoding: u64| {
        encode(rt, this, encoding).map_or(Ok(Address::NULL), |bytes| rt.buffer(this, &bytes))
    });
    class.methods(&["UTF8String", "fileSystemRepresentation"], |rt, this, ()| {
        // An app may keep the pointer to a literal's characters for good.
        let text = text(rt, this);
        rt.buffer(this, text.as_bytes())
    });
    class.method("dataUsingEncoding:", |rt, this, encoding: u64| {
        Ok(encode(rt, this, encoding).map_or(Id::NIL, |bytes| rt.new_data(bytes)))
    });
    class.method("lengthOfBytesUsingEncoding:", |rt, this, encoding: u64| {
        Ok(encode(rt, this, encoding).map_or(0, |bytes| bytes.len()))
    });
    class.method("intValue", |rt, this, ()| {
        Ok(integer(&text(rt, this)).clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    });
    class.methods(&["integerValue", "longLongValue"], |rt, this, ()| Ok(integer(&text(rt, this))));
    class.method("doubleValue", |rt, this, ()| Ok(float(&text(rt, this))));
    class.method("floatValue", |rt, this, ()| Ok(float(&text(rt, this)) as f32));
    class.method("boolValue", |rt, this, ()| {
        let text = text(rt, this);
        Ok(text.trim_start().starts_with(['Y', 'y', 'T', 't']) || integer(&text) != 0)
    });
}

fn define_deriving(library: &mut Library) {
    let class = library.extend("NSString");
    class.method("substringWithRange:", substring);
    class.method("substringToIndex:", |rt, this, length: u64| {
        substring(rt, this, Range { location: 0, length })
    });
    class.method("substringFromIndex:", |rt, this, location: u64| {
        let length = (units(rt, this).len() as u64).saturating_sub(location);
        substring(rt, this, Range { location, length })
    });
    class.method("stringByAppendingString:", |rt, this, tail: Id| {
        let tail = given(rt, tail)?;
        derive(rt, this, |units| units.extend(tail))
    });
    class.method(
        "stringByAppendingFormat:",
        |rt, this, (format, arguments): (String, Variadic)| {
            let tail = rt.format(&format, arguments)?;
            derive(rt, this, |units| units.extend(tail.encode_utf16()))
        },
    );
    class.method(
        "stringByReplacingCharactersInRange:withString:",
        |rt, this, (range, new): (Range, Id)| {
            let range = checked(rt, this, range)?;
            let new = given(rt, new)?;
            derive(rt, this, |units| drop(units.splice(range, new)))
        },
    );
    class.method(
        "stringByPaddingToLength:withString:startingAtIndex:",
        |rt, this, (length, padding, start): (usize, Id, usize)| {
            rt.reserve(length as u64)?;
            let padding = given(rt, padding)?;
            let padding = padding.iter().cycle().skip(start.min(padding.len()));
            derive(rt, this, |units| {
                *units = units.iter().chain(padding).take(length).copied().collect()
            })
        },
    );
    class.method("uppercaseString", |rt, this, ()| Ok(text(rt, this).to_uppercase()));
    class.method("lowercaseString", |rt, this, ()| Ok(text(rt, this).to_lowercase()));
    class.method("uppercaseStringWithLocale:", |rt, this, locale: Id| {
        Ok(with_own_i(rt, this, locale, &[('i', 'İ')])?.to_uppercase())
    });
    class.method("lowercaseStringWithLocale:", |rt, this, locale: Id| {
        Ok(with_own_i(rt, this, locale, &[('I', 'ı'), ('İ', 'i')])?.to_lowercase())
    });
    class.method("localizedUppercaseString", |rt, this, ()| {
        let locale: Id = rt.send_class("NSLocale", "currentLocale", ())?;
        rt.send::<Id>(this, "uppercaseStringWithLocale:", locale)
    });
    class.method("localizedLowercaseString", |rt, this, ()| {
        let locale: Id = rt.send_class("NSLocale", "currentLocale", ())?;
        rt.send::<Id>(this, "lowercaseStringWithLocale:", locale)
    });
    class.methods(&["capitalizedString", "localizedCapitalizedString"], |rt, this, ()| {
        Ok(with_capitals(&text(rt, this)))
    });
}

/// In Turkish and Azerbaijani, an I keeps its dot, or its lack of one, in either case.
fn with_own_i(rt: &mut Runtime, this: Id, locale: Id, pairs: &[(char, char)]) -> Result<String> {
    let language: String = rt.send(locale, "languageCode", ())?;
    let pairs = if ["tr", "az"].contains(&language.as_str()) { pairs } else { &[] };
    let mapped =
        |letter| pairs.iter().find(|(from, _)| *from == letter).map_or(letter, |(_, to)| *to);
    Ok(text(rt, this).chars().map(mapped).collect())
}

/// A word starts after anything that has no case, as in `Non-Stop` and `1St`, but for the marks that
/// Unicode calls case-ignorable, as in `It's`.
fn with_capitals(text: &str) -> String {
    let mut result = String::new();
    let mut is_in_word = false;
    for letter in text.chars() {
        if is_in_word {
            result.extend(letter.to_lowercase());
        } else {
            result.extend(letter.to_uppercase());
        }
        let is_ignorable = "'.:^`\u{b7}\u{2018}\u{2019}".contains(letter)
            || unicode_normalization::char::is_combining_mark(letter);
        if !is_ignorable {
            is_in_word = letter.is_lowercase() || letter.is_uppercase();
        }
    }
    result
}

fn define_changing(library: &mut Library) {
    let class = library.class("NSMutableString", "NSString");
    class.initializer("initWithCapacity:", "stringWithCapacity:", |_, this, ()| Ok(this));
    class.method("setString:", |rt, this, new: Id| {
        given(rt, new).and_then(|units| fill(rt, this, units)).map(drop)
    });
    class.method("appendString:", |rt, this, tail: Id| {
        given(rt, tail).and_then(|units| append(rt, this, units))
    });
    class.method("appendFormat:", |rt, this, (format, arguments): (String, Variadic)| {
        let tail = rt.format(&format, arguments)?;
        append(rt, this, tail.encode_utf16().collect())
    });
    class.method("insertString:atIndex:", |rt, this, (new, location): (Id, u64)| {
        replace(rt, this, (Range { location, length: 0 }, new))
    });
    class.method("replaceCharactersInRange:withString:", replace);
    class.method("deleteCharactersInRange:", |rt, this, range: Range| {
        let nothing = rt.new_string("");
        replace(rt, this, (range, nothing))
    });
}

fn fill(rt: &mut Runtime, this: Id, units: Vec<u16>) -> Result<Id> {
    rt.reserve(2 * units.len() as u64)?;
    *rt.state(this) = Text(units);
    Ok(this)
}

fn with_format(rt: &mut Runtime, this: Id, (format, arguments): (String, Variadic)) -> Result<Id> {
    with_local_format(rt, this, (format, Id::NIL, arguments))
}

fn with_local_format(
    rt: &mut Runtime,
    this: Id,
    (format, locale, arguments): (String, Id, Variadic),
) -> Result<Id> {
    let text = locales::format(rt, &format, arguments, locale.non_nil())?;
    fill(rt, this, text.encode_utf16().collect())
}

fn with_c_string(rt: &mut Runtime, this: Id, (start, encoding): (Address, u64)) -> Result<Id> {
    if start.is_null() {
        return Err(rt.raise("NSInvalidArgumentException", "NULL cString"));
    }
    let length = rt.memory.c_bytes(start)?.len() as u64;
    with_bytes(rt, this, (start, length, encoding))
}

fn with_bytes(
    rt: &mut Runtime,
    this: Id,
    (start, length, encoding): (Address, u64, u64),
) -> Result<Id> {
    let bytes = rt.memory.bytes(start, length)?.to_vec();
    with_encoded(rt, this, &bytes, encoding)
}

fn with_encoded(rt: &mut Runtime, this: Id, bytes: &[u8], encoding: u64) -> Result<Id> {
    decode(rt, bytes, encoding)?.map_or(Ok(Id::NIL), |units| fill(rt, this, units))
}

fn part(rt: &mut Runtime, this: Id, range: Range) -> Result<Vec<u16>> {
    let range = checked(rt, this, range)?;
    Ok(rt.units(this).unwrap_or_default()[range].to_vec())
}

fn substring(rt: &mut Runtime, this: Id, range: Range) -> Result<Id> {
    part(rt, this, range).map(|units| rt.new_string_of_units(units))
}

fn derive(rt: &mut Runtime, this: Id, change: impl FnOnce(&mut Vec<u16>)) -> Result<Id> {
    let mut units = units(rt, this);
    change(&mut units);
    let string = rt.make("NSString");
    fill(rt, string, units)
}

fn append(rt: &mut Runtime, this: Id, tail: Vec<u16>) -> Result<()> {
    rt.reserve(2 * tail.len() as u64)?;
    rt.state::<Text>(this).0.extend(tail);
    Ok(())
}

fn replace(rt: &mut Runtime, this: Id, (range, new): (Range, Id)) -> Result<()> {
    let range = checked(rt, this, range)?;
    let new = given(rt, new)?;
    rt.reserve(2 * new.len() as u64)?;
    rt.state::<Text>(this).0.splice(range, new);
    Ok(())
}

/// The longest start of `text` that is a number.
fn leading<T: std::str::FromStr + Default>(text: &str) -> T {
    let text = text.trim_start();
    let most = text.bytes().take(64).take_while(|byte| b"0123456789+-.eE".contains(byte)).count();
    (1..=most).rev().find_map(|length| text[..length].parse().ok()).unwrap_or_default()
}

fn integer(text: &str) -> i64 {
    leading::<i128>(text).clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

fn float(text: &str) -> f64 {
    leading(text)
}

fn log(rt: &mut Runtime, (format, arguments): (String, Variadic)) -> Result<()> {
    rt.format(&format, arguments).map(|line| rt.print((line + "\n").as_bytes()))
}
