//! The Core Foundation functions whose objects are Foundation's own, each as the message it equals.
//!
//! An allocator, where there is one, is the first argument and is ignored.

use crate::objc::{Address, Id, Library, Range, Result, Runtime};

const UTF8: u32 = 0x0800_0100;
/// `CFStringEncoding`, `NSStringEncoding` and the IANA name.
const ENCODINGS: &[(u32, u64, &str)] = &[
    (UTF8, 4, "utf-8"),
    (0x0600, 1, "us-ascii"),
    (0x0201, 5, "iso-8859-1"),
    (0x0100, 10, "utf-16"),
    (0x0500, 12, "windows-1252"),
    (0, 30, "macintosh"),
];

pub(super) fn define(library: &mut Library) {
    library.function("CFGetRetainCount", |rt, object: Id| Ok(rt.retain_count(object)));
    library
        .function("CFEqual", |rt, (one, other): (Id, Id)| rt.send::<bool>(one, "isEqual:", other));
    library.function("CFHash", |rt, object: Id| rt.send::<u64>(object, "hash", ()));
    library.constant("kCFAllocatorDefault", || Address::NULL);
    library.function("CFBooleanGetValue", |rt, value: Id| rt.send::<bool>(value, "boolValue", ()));
    library.function("CFUUIDCreate", |rt, ()| rt.send_class::<Id>("NSUUID", "UUID", ()));
    library.function("CFUUIDCreateString", |rt, (_, id): (u64, Id)| rt.get(id, "UUIDString"));
    library.function("CFLocaleCopyCurrent", |rt, ()| {
        rt.send_class::<Id>("NSLocale", "currentLocale", ())
    });
    library.function("CFBundleGetMainBundle", |rt, ()| {
        rt.send_class::<Id>("NSBundle", "mainBundle", ())
    });
    library.function("CFBundleGetValueForInfoDictionaryKey", |rt, (bundle, key): (Id, Id)| {
        rt.send::<Id>(bundle, "objectForInfoDictionaryKey:", key)
    });
    define_collections(library);
    define_strings(library);
}

fn define_collections(library: &mut Library) {
    library
        .function("CFArrayGetCount", |rt, collection: Id| rt.send::<u64>(collection, "count", ()));
    library.alias("CFArrayGetCount", &["CFDictionaryGetCount", "CFSetGetCount"]);
    library.function("CFArrayGetValueAtIndex", |rt, (array, at): (Id, u64)| {
        rt.send::<Id>(array, "objectAtIndex:", at)
    });
    library.function("CFDictionaryGetValue", |rt, (map, key): (Id, Id)| {
        rt.send::<Id>(map, "objectForKey:", key)
    });
    library.function("CFDataGetBytePtr", |rt, data: Id| rt.send::<Address>(data, "bytes", ()));
    library.function("CFDataGetLength", |rt, data: Id| rt.send::<u64>(data, "length", ()));
    library.alias("CFDataGetLength", &["CFStringGetLength"]);
    library.function("CFDataCreate", |rt, (_, bytes, length): (u64, Address, u64)| {
        rt.send_class::<Id>("NSData", "dataWithBytes:length:", (bytes, length))
    });
}

fn define_strings(library: &mut Library) {
    // Null is always a lawful answer, and callers then copy the string out.
    library.ignore_functions(&["CFStringGetCStringPtr", "CFStringGetCharactersPtr"]);
    library.function(
        "CFStringGetCString",
        |rt, (string, to, room, encoding): (Id, Address, u64, u32)| {
            rt.send::<bool>(
                string,
                "getCString:maxLength:encoding:",
                (to, room, foundation_encoding(encoding)),
            )
        },
    );
    library.function(
        "CFStringCreateWithCString",
        |rt, (_, text, encoding): (u64, Address, u32)| {
            rt.send_class::<Id>(
                "NSString",
                "stringWithCString:encoding:",
                (text, foundation_encoding(encoding)),
            )
        },
    );
    library.function("CFStringCreateWithSubstring", |rt, (_, string, range): (u64, Id, Range)| {
        rt.send::<Id>(string, "substringWithRange:", range)
    });
    library.function("CFStringCreateMutable", |rt, ()| rt.new_object("NSMutableString"));
    library.function("CFStringAppend", |rt, (string, more): (Id, Id)| {
        rt.tell(string, "appendString:", more)
    });
    library.function("CFStringTrimWhitespace", |rt, string: Id| {
        let text = rt.string(string).unwrap_or_default();
        rt.tell(string, "setString:", text.trim())
    });
    library.function("CFStringConvertEncodingToNSStringEncoding", |_, encoding| {
        Ok(foundation_encoding(encoding))
    });
    library.function("CFStringConvertNSStringEncodingToEncoding", |_, encoding: u64| {
        Ok(ENCODINGS.iter().find(|it| it.1 == encoding).map_or(u32::MAX, |it| it.0))
    });
    library.function("CFStringConvertIANACharSetNameToEncoding", |_, name: String| {
        Ok(ENCODINGS.iter().find(|it| it.2.eq_ignore_ascii_case(&name)).map_or(u32::MAX, |it| it.0))
    });
    library.function("CFStringConvertEncodingToIANACharSetName", |_, encoding: u32| {
        Ok(ENCODINGS.iter().find(|it| it.0 == encoding).map(|it| it.2.to_owned()))
    });
    library.function("CFURLCreateStringByAddingPercentEscapes", escape);
    library.function("CFURLCreateStringByReplacingPercentEscapes", |rt, (_, string): (u64, Id)| {
        rt.get(string, "stringByRemovingPercentEncoding")
    });
}

fn foundation_encoding(encoding: u32) -> u64 {
    ENCODINGS.iter().find(|it| it.0 == encoding).map_or(u32::MAX.into(), |it| it.1)
}

fn escape(
    rt: &mut Runtime,
    (_, text, kept, also): (u64, String, String, String),
) -> Result<String> {
    rt.reserve(3 * text.len() as u64)?;
    let is_legal = |it: char| it.is_ascii_alphanumeric() || "!$&'()*+,-./:;=?@_~".contains(it);
    let escaped = |it: char| match kept.contains(it) || (is_legal(it) && !also.contains(it)) {
        true => it.to_string(),
        false => it.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    Ok(text.chars().map(escaped).collect())
}
