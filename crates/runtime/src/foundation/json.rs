//! `NSJSONSerialization`.

use std::borrow::Cow;

use serde_json::Value;

use super::error::WRONG_FORMAT;
use super::number::Number;
use crate::objc::{Address, Id, Library, Result, Runtime};

// `NSJSONReadingOptions` and `NSJSONWritingOptions`
const MUTABLE_CONTAINERS: u64 = 1;
const PRETTY: u64 = 1;
const SORTED_KEYS: u64 = 2;
const FRAGMENTS: u64 = 4;
const PLAIN_SLASHES: u64 = 8;
/// `NSPropertyListReadCorruptError`
const CORRUPT: i64 = 3840;
const MAX_DEPTH: usize = 128;

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSJSONSerialization", "NSObject");
    class.class_method("JSONObjectWithStream:options:error:", read_stream);
    class.class_method("JSONObjectWithData:options:error:", read);
    class.class_method("dataWithJSONObject:options:error:", write);
    class.class_method("isValidJSONObject:", |rt, _, object: Id| {
        Ok(to_json(rt, object, 0)?.is_some_and(|value| is_container(&value)))
    });
}

fn read_stream(
    rt: &mut Runtime,
    class: Id,
    (stream, options, error): (Id, u64, Address),
) -> Result<Id> {
    let bytes = super::stream::read_to_end(rt, stream)?;
    let data = rt.new_data(bytes);
    read(rt, class, (data, options, error))
}

fn read(rt: &mut Runtime, _: Id, (data, options, error): (Id, u64, Address)) -> Result<Id> {
    if data.is_nil() {
        return Err(rt.raise("NSInvalidArgumentException", "data parameter is nil"));
    }
    let value = serde_json::from_str(&as_utf8(rt.data(data).unwrap_or_default())).ok();
    if let Some(value) = value.filter(|value| is_container(value) || options & FRAGMENTS != 0) {
        return from_json(rt, &value, options & MUTABLE_CONTAINERS != 0);
    }
    rt.fail_with(error, CORRUPT, WRONG_FORMAT)
}

fn write(rt: &mut Runtime, _: Id, (object, options): (Id, u64)) -> Result<Id> {
    let value =
        to_json(rt, object, 0)?.filter(|value| is_container(value) || options & FRAGMENTS != 0);
    let Some(mut value) = value else {
        return Err(rt.raise("NSInvalidArgumentException", "Invalid type in JSON write"));
    };
    if options & SORTED_KEYS != 0 {
        value.sort_all_objects();
    }
    let text = if options & PRETTY == 0 { value.to_string() } else { pretty(&value, 0) };
    let text = if options & PLAIN_SLASHES == 0 { text.replace('/', "\\/") } else { text };
    Ok(rt.new_data(text.into_bytes()))
}

/// Foundation puts a space before a colon too, and an empty line in an empty container.
fn pretty(value: &Value, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let line = |label: String, item| format!("{indent}  {label}{}", pretty(item, depth + 1));
    let (open, lines, close): (_, Vec<_>, _) = match value {
        Value::Array(items) => {
            ('[', items.iter().map(|item| line(String::new(), item)).collect(), ']')
        }
        Value::Object(entries) => {
            let entry =
                |(key, item): (&String, _)| line(format!("{} : ", Value::from(&**key)), item);
            ('{', entries.iter().map(entry).collect(), '}')
        }
        _ => return value.to_string(),
    };
    format!("{open}\n{}\n{indent}{close}", lines.join(",\n"))
}

/// JSON may have a byte-order mark, and may be in UTF-16, where ASCII has a zero beside each letter.
fn as_utf8(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match bytes {
        [0, _, ..] => encoding_rs::UTF_16BE,
        [_, 0, ..] => encoding_rs::UTF_16LE,
        _ => encoding_rs::UTF_8,
    };
    let (text, _, is_malformed) = encoding.decode(bytes);
    if is_malformed { Cow::default() } else { text }
}

fn is_container(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

fn from_json(rt: &mut Runtime, value: &Value, is_mutable: bool) -> Result<Id> {
    let container = match value {
        Value::Null => return rt.null(),
        Value::Bool(truth) => return Ok(rt.new_number(*truth)),
        Value::String(text) => return Ok(rt.new_string(text)),
        Value::Number(number) => {
            return Ok(match number.as_i128() {
                Some(whole) => rt.new_number(Number::Integer(whole)),
                None => rt.new_number(number.as_f64().unwrap_or_default()),
            });
        }
        Value::Array(items) => {
            let items = items.iter().map(|item| from_json(rt, item, is_mutable));
            let items = items.collect::<Result<Vec<_>>>()?;
            rt.new_array(&items)
        }
        Value::Object(entries) => {
            let entries =
                entries.iter().map(|(key, item)| Ok((&key[..], from_json(rt, item, is_mutable)?)));
            let entries = entries.collect::<Result<Vec<_>>>()?;
            rt.new_dictionary(&entries)
        }
    };
    if is_mutable { rt.get(container, "mutableCopy") } else { Ok(container) }
}

/// `None` for what JSON cannot hold.
fn to_json(rt: &mut Runtime, object: Id, depth: usize) -> Result<Option<Value>> {
    rt.reserve(size_of::<Value>() as u64)?;
    rt.reserve_copy_of(object)?;
    if let Some(text) = rt.string(object) {
        return Ok(Some(text.into()));
    }
    if let Some(Number::Integer(whole)) = rt.number(object) {
        return Ok(serde_json::Number::from_i128(whole).map(Value::Number));
    }
    if let Some(number) = rt.number(object) {
        return Ok(match number.as_f64() {
            _ if matches!(number, Number::Bool(_)) => Some(number.as_bool().into()),
            float if float == number.as_i64() as f64 => Some(number.as_i64().into()),
            float => float.is_finite().then(|| float.into()),
        });
    }
    if depth < MAX_DEPTH && rt.is_kind_of(object, "NSArray") {
        let items = rt.array(object)?.into_iter().map(|item| to_json(rt, item, depth + 1));
        return Ok(items.collect::<Result<Option<_>>>()?.map(Value::Array));
    }
    if depth < MAX_DEPTH && rt.is_kind_of(object, "NSDictionary") {
        let entries = rt.dictionary(object)?.into_iter();
        let entries = entries.map(|(key, item)| {
            rt.reserve_copy_of(key)?;
            Ok(rt.string(key).zip(to_json(rt, item, depth + 1)?))
        });
        return Ok(entries.collect::<Result<Option<_>>>()?.map(Value::Object));
    }
    Ok(rt.is_kind_of(object, "NSNull").then_some(Value::Null))
}
