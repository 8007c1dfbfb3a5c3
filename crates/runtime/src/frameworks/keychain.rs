//! The keychain's items, which last until the app's data is reset.
//!
//! A key such as `kSecClass` is the string of its own name, as every key that is not declared is. Items
//! are kept under those names, though the keys that libraries write out have their real values.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use crate::objc::{Address, Id, Library, Result, Runtime};

#[derive(Default)]
struct Keychain(Vec<Item>);

type Item = BTreeMap<String, Value>;

#[derive(Clone, PartialEq, Hash)]
enum Value {
    Text(String),
    Data(Vec<u8>),
    Number(i64),
}

const SUCCESS: i32 = 0;
const BAD_PARAMETER: i32 = -50;
const DUPLICATE_ITEM: i32 = -25299;
const ITEM_NOT_FOUND: i32 = -25300;
const DATA: &str = "kSecValueData";
/// Two items that agree on these are the same item.
const IDENTITY: &[&str] = &[
    "kSecClass",
    "kSecAttrAccount",
    "kSecAttrService",
    "kSecAttrServer",
    "kSecAttrAccessGroup",
    "kSecAttrApplicationTag",
    "kSecAttrProtocol",
    "kSecAttrPort",
    "kSecAttrPath",
    SYNCHRONIZABLE,
];
const SYNCHRONIZABLE: &str = "kSecAttrSynchronizable";
const GROUP: &str = "kSecAttrAccessGroup";
const CREATED: &str = "kSecAttrCreationDate";
const MODIFIED: &str = "kSecAttrModificationDate";
/// Each constant, and its value.
const SHORT_KEYS: [(&str, &str); 11] = [
    (DATA, "v_Data"),
    (GROUP, "agrp"),
    (CREATED, "cdat"),
    (MODIFIED, "mdat"),
    ("kSecAttrAccount", "acct"),
    ("kSecAttrService", "svce"),
    ("kSecAttrServer", "srvr"),
    ("kSecAttrLabel", "labl"),
    ("kSecAttrGeneric", "gena"),
    ("kSecAttrDescription", "desc"),
    ("kSecAttrComment", "icmt"),
];
/// Libraries learn the team's identifier from the access group of an item that they add.
const TEAM: &str = "ABCDE12345";

pub(super) fn define(library: &mut Library) {
    SHORT_KEYS.iter().for_each(|(name, value)| library.string_constant(name, value));
    library.function("SecItemAdd", |rt, (attributes, result): (Id, Address)| {
        let Some(query) = read_query(rt, attributes)? else { return Ok(BAD_PARAMETER) };
        let mut item = query.clone();
        item.retain(|key, _| is_attribute(key) || key == DATA);
        let group = format!("{TEAM}.{}", rt.bundle().info().identifier);
        let now = Value::Number(rt.current_date() as i64);
        let is_synchronized = item.get(SYNCHRONIZABLE) == Some(&Value::Number(1));
        item.entry(GROUP.to_owned()).or_insert(Value::Text(group));
        item.insert(SYNCHRONIZABLE.to_owned(), Value::Number(is_synchronized.into()));
        item.extend([CREATED, MODIFIED].map(|key| (key.to_owned(), now.clone())));
        let items = &mut rt.kept::<Keychain>().0;
        if items.iter().any(|old| IDENTITY.iter().all(|key| is_same(old.get(*key), item.get(*key))))
        {
            return Ok(DUPLICATE_ITEM);
        }
        items.push(item.clone());
        answer(rt, &query, &[item], result)
    });
    library.function("SecItemUpdate", |rt, (query, changes): (Id, Id)| {
        let Some(query) = read_query(rt, query)? else { return Ok(BAD_PARAMETER) };
        let mut changes = read(rt, changes)?;
        changes.retain(|key, value| key != SYNCHRONIZABLE || matches!(value, Value::Number(_)));
        changes.insert(MODIFIED.to_owned(), Value::Number(rt.current_date() as i64));
        let found = rt.kept::<Keychain>().0.iter_mut().filter(|item| fits(item, &query));
        Ok(status(found.map(|item| item.extend(changes.clone())).count()))
    });
    library.function("SecItemDelete", |rt, query: Id| {
        let Some(query) = read_query(rt, query)? else { return Ok(BAD_PARAMETER) };
        Ok(status(rt.kept::<Keychain>().0.extract_if(.., |item| fits(item, &query)).count()))
    });
    library.function("SecItemCopyMatching", find);
    library.function("SecRandomCopyBytes", |rt, (_, length, to): (u64, u64, Address)| {
        rt.fill_randomly(to, length).map(|()| SUCCESS)
    });
}

impl Runtime {
    pub(crate) fn hash_keychain(&mut self, hasher: &mut impl Hasher) {
        let attributes = self.kept::<Keychain>().0.iter().flatten();
        attributes.filter(|(key, _)| !is_date(key)).for_each(|attribute| attribute.hash(hasher));
    }
}

fn find(rt: &mut Runtime, (query, result): (Id, Address)) -> Result<i32> {
    let Some(query) = read_query(rt, query)? else { return Ok(BAD_PARAMETER) };
    let items: Vec<Item> =
        rt.kept::<Keychain>().0.iter().filter(|item| fits(item, &query)).cloned().collect();
    answer(rt, &query, &items, result)
}

/// Writes what `query` asks to have back of `items`.
fn answer(rt: &mut Runtime, query: &Item, items: &[Item], result: Address) -> Result<i32> {
    let wants = |key: &str| query.get(key).is_some_and(|value| *value != Value::Number(0));
    if wants("kSecReturnRef") || wants("kSecReturnPersistentRef") {
        rt.note_gap("a keychain query for a reference");
    }
    let mut found = Vec::new();
    for item in items {
        let shown = item.iter().filter(|(key, _)| *key != DATA || wants("kSecReturnData"));
        let entries: Vec<_> =
            shown.map(|(key, value)| (short_key(key), object(rt, key, value))).collect();
        let data = entries.iter().find(|(key, _)| *key == short_key(DATA)).map(|(_, data)| *data);
        found.extend(if wants("kSecReturnAttributes") {
            Some(rt.new_dictionary(&entries))
        } else {
            data
        });
    }
    let limit = match query.get("kSecMatchLimit") {
        Some(Value::Text(name)) if name == "kSecMatchLimitAll" => usize::MAX,
        Some(Value::Number(count)) => (*count).max(1) as usize,
        _ => 1,
    };
    found.truncate(limit);
    if let Some(&first) = found.first().filter(|_| !result.is_null()) {
        let answer = if limit > 1 { rt.new_array(&found) } else { first };
        // The caller owns it.
        let answer = rt.retain(answer);
        rt.write(result, answer)?;
    }
    Ok(status(items.len()))
}

fn status(count: usize) -> i32 {
    if count == 0 { ITEM_NOT_FOUND } else { SUCCESS }
}

fn is_attribute(key: &str) -> bool {
    key == "kSecClass" || key.starts_with("kSecAttr")
}

fn is_date(key: &str) -> bool {
    [CREATED, MODIFIED].contains(&key)
}

fn short_key(name: &str) -> &str {
    SHORT_KEYS.iter().find(|(known, _)| *known == name).map_or(name, |(_, short)| short)
}

fn long_key(key: String) -> String {
    SHORT_KEYS.iter().find(|(_, short)| *short == key).map_or(key, |(name, _)| (*name).to_owned())
}

/// A query finds only what is not synchronised, unless it says otherwise.
fn fits(item: &Item, query: &Item) -> bool {
    let is_synchronized = match query.get(SYNCHRONIZABLE) {
        // `kSecAttrSynchronizableAny`
        Some(Value::Text(_)) => None,
        wanted => Some(wanted.cloned().unwrap_or(Value::Number(0))),
    };
    let narrows = |key: &str| is_attribute(key) && key != SYNCHRONIZABLE;
    is_synchronized.is_none_or(|wanted| item.get(SYNCHRONIZABLE) == Some(&wanted))
        && query.iter().all(|(key, value)| !narrows(key) || is_same(item.get(key), Some(value)))
}

/// The keychain keeps a text as its bytes, and libraries give an account as either.
fn is_same(one: Option<&Value>, other: Option<&Value>) -> bool {
    match (one, other) {
        (Some(Value::Text(text)), Some(Value::Data(bytes)))
        | (Some(Value::Data(bytes)), Some(Value::Text(text))) => text.as_bytes() == bytes,
        _ => one == other,
    }
}

/// `None` if it does not say what class of item it is about.
fn read_query(rt: &mut Runtime, dictionary: Id) -> Result<Option<Item>> {
    let count = rt.kept::<Keychain>().0.len() as u64;
    rt.spend(100 * count)?;
    let query = read(rt, dictionary)?;
    if !rt.lookup(dictionary, "kSecValueRef")?.is_nil()
        || query.contains_key("kSecValuePersistentRef")
    {
        rt.note_gap("a keychain item given by reference");
    }
    Ok(query.contains_key("kSecClass").then_some(query))
}

fn read(rt: &mut Runtime, dictionary: Id) -> Result<Item> {
    let entries = rt.dictionary(dictionary)?;
    entries.iter().try_for_each(|(_, value)| rt.reserve_copy_of(*value))?;
    let entries = entries.into_iter();
    let value = |object| {
        let data = || rt.data(object).map(|bytes| Value::Data(bytes.to_vec()));
        let number = || rt.number(object).map(|number| Value::Number(number.as_i64()));
        rt.string(object).map(Value::Text).or_else(data).or_else(number)
    };
    Ok(entries
        .filter_map(|(key, object)| rt.string(key).map(long_key).zip(value(object)))
        .collect())
}

fn object(rt: &mut Runtime, key: &str, value: &Value) -> Id {
    match value {
        Value::Number(time) if is_date(key) => rt.new_date(*time as f64),
        Value::Text(text) => rt.new_string(text),
        Value::Data(bytes) => rt.new_data(bytes.clone()),
        Value::Number(number) => rt.new_number(*number),
    }
}
