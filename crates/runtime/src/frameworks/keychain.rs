//! The keychain's items, which last until the app's data is reset.
//!
//! A key such as `kSecAttrAccount` is the string of its own name, as every key that is not declared is.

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
];

pub(super) fn define(library: &mut Library) {
    library.function("SecItemAdd", |rt, (attributes, result): (Id, Address)| {
        let Some(query) = read_query(rt, attributes)? else { return Ok(BAD_PARAMETER) };
        let mut item = query.clone();
        item.retain(|key, _| is_attribute(key) || key == DATA);
        let items = &mut rt.kept::<Keychain>().0;
        if items.iter().any(|old| IDENTITY.iter().all(|key| old.get(*key) == item.get(*key))) {
            return Ok(DUPLICATE_ITEM);
        }
        items.push(item.clone());
        answer(rt, &query, &[item], result)
    });
    library.function("SecItemUpdate", |rt, (query, changes): (Id, Id)| {
        let Some(query) = read_query(rt, query)? else { return Ok(BAD_PARAMETER) };
        let changes = read(rt, changes)?;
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
        self.kept::<Keychain>().0.hash(hasher);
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
        let entries: Vec<_> = shown.map(|(key, value)| (key.as_str(), object(rt, value))).collect();
        let data = entries.iter().find(|(key, _)| *key == DATA).map(|(_, data)| *data);
        found.extend(if wants("kSecReturnAttributes") {
            Some(rt.new_dictionary(&entries))
        } else {
            data
        });
    }
    let wants_all = query.get("kSecMatchLimit") == Some(&Value::Text("kSecMatchLimitAll".into()));
    if let Some(&first) = found.first().filter(|_| !result.is_null()) {
        let answer = if wants_all { rt.new_array(&found) } else { first };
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

fn fits(item: &Item, query: &Item) -> bool {
    let narrows = |key: &str| is_attribute(key) && key != "kSecAttrSynchronizable";
    query.iter().all(|(key, value)| !narrows(key) || item.get(key) == Some(value))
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
    Ok(entries.filter_map(|(key, object)| rt.string(key).zip(value(object))).collect())
}

fn object(rt: &mut Runtime, value: &Value) -> Id {
    match value {
        Value::Text(text) => rt.new_string(text),
        Value::Data(bytes) => rt.new_data(bytes.clone()),
        Value::Number(number) => rt.new_number(*number),
    }
}
