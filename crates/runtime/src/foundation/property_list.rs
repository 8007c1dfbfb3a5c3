//! Property lists as objects, as data and as files.

use std::time::{Duration, SystemTime};

use cydios_app::bundle::parse_plist;
use plist::Value;

use super::date::REFERENCE_DATE;
use super::error::WRONG_FORMAT;
use super::file_contents::read_data;
use super::number::Number;
use crate::objc::{Address, Id, Library, Result, Runtime, Stop};

/// A collection may hold itself.
const MAX_DEPTH: usize = 256;
const XML_FORMAT: u64 = 100;
const BINARY_FORMAT: u64 = 200;

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSPropertyListSerialization", "NSObject");
    class.class_methods(
        &[
            "propertyListWithData:options:format:error:",
            "propertyListFromData:mutabilityOption:format:errorDescription:",
        ],
        |rt, _, (data, options, format, error): (Id, u64, Address, Address)| {
            let bytes = rt.data(data).unwrap_or_default();
            let is_binary = bytes.starts_with(b"bplist");
            let Ok(value) = parse_plist(bytes) else { return corrupt(rt, error) };
            rt.write(format, if is_binary { BINARY_FORMAT } else { XML_FORMAT })?;
            object(rt, &value, options != 0)
        },
    );
    class.class_method(
        "dataWithPropertyList:format:options:error:",
        |rt, _, (list, format, _, error): (Id, u64, u64, Address)| match serialized(
            rt, list, format,
        )? {
            Some(bytes) => Ok(rt.new_data(bytes)),
            None => corrupt(rt, error),
        },
    );
    class.class_method("propertyList:isValidForFormat:", |rt, _, list: Id| {
        Ok(rt.plist_of(list)?.is_some())
    });

    for (name, factories) in [
        (
            "NSArray",
            [
                "arrayWithContentsOfFile:",
                "arrayWithContentsOfURL:",
                "arrayWithContentsOfURL:error:",
            ],
        ),
        (
            "NSDictionary",
            [
                "dictionaryWithContentsOfFile:",
                "dictionaryWithContentsOfURL:",
                "dictionaryWithContentsOfURL:error:",
            ],
        ),
    ] {
        let class = library.extend(name);
        class.initializer("initWithContentsOfFile:", factories[0], read);
        class.initializer("initWithContentsOfURL:", factories[1], read);
        class.initializer("initWithContentsOfURL:error:", factories[2], read);
        class.methods(
            &["writeToFile:atomically:", "writeToURL:atomically:", "writeToURL:error:"],
            |rt, this, place: Id| {
                let both = rt.file_path(place).zip(serialized(rt, this, XML_FORMAT)?);
                Ok(both.is_some_and(|(path, bytes)| rt.write_file(&path, &bytes)))
            },
        );
    }
}

impl Runtime {
    pub fn object_from_plist(&mut self, value: &Value) -> Result<Id> {
        object(self, value, false)
    }

    /// `None` if it is not a property list.
    pub fn plist_of(&mut self, object: Id) -> Result<Option<Value>> {
        value(self, object, 0)
    }
}

fn object(rt: &mut Runtime, value: &Value, is_mutable: bool) -> Result<Id> {
    let container = match value {
        Value::Array(items) => {
            let items = items
                .iter()
                .map(|item| object(rt, item, is_mutable))
                .collect::<Result<Vec<_>>>()?;
            rt.new_array(&items)
        }
        Value::Dictionary(entries) => {
            let entries = entries
                .iter()
                .map(|(key, value)| Ok((key.as_str(), object(rt, value, is_mutable)?)));
            let entries = entries.collect::<Result<Vec<_>>>()?;
            rt.new_dictionary(&entries)
        }
        leaf => return Ok(scalar(rt, leaf)),
    };
    if is_mutable { rt.get(container, "mutableCopy") } else { Ok(container) }
}

fn scalar(rt: &mut Runtime, value: &Value) -> Id {
    match value {
        Value::String(text) => rt.new_string(text),
        Value::Boolean(flag) => rt.new_number(*flag),
        Value::Real(number) => rt.new_number(*number),
        Value::Integer(number) => {
            let number = number
                .as_signed()
                .map_or_else(|| number.as_unsigned().unwrap_or(0).into(), i128::from);
            rt.new_number(Number::Integer(number))
        }
        Value::Data(bytes) => rt.new_data(bytes.clone()),
        Value::Date(date) => {
            let since = SystemTime::from(*date).duration_since(SystemTime::UNIX_EPOCH);
            let seconds = since.map_or_else(
                |before| -before.duration().as_secs_f64(),
                |since| since.as_secs_f64(),
            );
            rt.new_date(seconds - REFERENCE_DATE)
        }
        other => rt.new_number(other.as_uid().map_or(0, |uid| uid.get() as i64)),
    }
}

fn value(rt: &mut Runtime, object: Id, depth: usize) -> Result<Option<Value>> {
    if depth > MAX_DEPTH {
        return Err(Stop::Unsupported(format!("a property list nests over {MAX_DEPTH} deep")));
    }
    rt.spend(100)?;
    rt.reserve_copy_of(object)?;
    if rt.is_kind_of(object, "NSArray") {
        let items = rt.array(object)?.into_iter().map(|item| value(rt, item, depth + 1));
        return Ok(items.collect::<Result<Option<Vec<_>>>>()?.map(Value::Array));
    }
    if rt.is_kind_of(object, "NSDictionary") {
        let entries = rt.dictionary(object)?.into_iter().map(|(key, other)| {
            rt.reserve_copy_of(key)?;
            Ok(rt.string(key).zip(value(rt, other, depth + 1)?))
        });
        let entries = entries.collect::<Result<Option<Vec<_>>>>()?;
        return Ok(entries.map(|entries| Value::Dictionary(entries.into_iter().collect())));
    }
    let number = rt.number(object).map(|number| match number {
        Number::Bool(flag) => Value::from(flag),
        Number::Integer(whole) => {
            i64::try_from(whole).map_or_else(|_| Value::from(whole as u64), Value::from)
        }
        Number::Float(_) | Number::Double(_) => Value::from(number.as_f64()),
    });
    let date = || {
        // XML holds the years 0 to 9999.
        let seconds = (rt.date(object)? + REFERENCE_DATE).clamp(-62e9, 253e9);
        let epoch = SystemTime::UNIX_EPOCH;
        let span = Duration::try_from_secs_f64(seconds.abs()).ok()?;
        Some(Value::Date(
            if seconds < 0.0 { epoch.checked_sub(span) } else { epoch.checked_add(span) }?.into(),
        ))
    };
    let data = || rt.data(object).map(|bytes| Value::Data(bytes.to_vec()));
    Ok(number.or_else(|| rt.string(object).map(Value::String)).or_else(data).or_else(date))
}

fn serialized(rt: &mut Runtime, list: Id, format: u64) -> Result<Option<Vec<u8>>> {
    Ok(rt.plist_of(list)?.and_then(|value| {
        let mut bytes = Vec::new();
        let written = if format == BINARY_FORMAT {
            value.to_writer_binary(&mut bytes)
        } else {
            value.to_writer_xml(&mut bytes)
        };
        written.ok().map(|()| bytes)
    }))
}

fn read(rt: &mut Runtime, this: Id, place: Id) -> Result<Id> {
    let data = read_data(rt, place, Address::NULL)?;
    let value = rt.data(data).and_then(|bytes| parse_plist(bytes).ok());
    let (initializer, value) = match (value, rt.is_kind_of(this, "NSArray")) {
        (Some(value @ Value::Array(_)), true) => ("initWithArray:", value),
        (Some(value @ Value::Dictionary(_)), false) => ("initWithDictionary:", value),
        _ => return Ok(Id::NIL),
    };
    // Apps rely on the inner collections being mutable, as they are on iOS.
    let contents = object(rt, &value, true)?;
    rt.send(this, initializer, contents)
}

fn corrupt(rt: &mut Runtime, error: Address) -> Result<Id> {
    rt.fail_with(error, 3840, WRONG_FORMAT)
}
