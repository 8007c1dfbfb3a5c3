//! `NSUserDefaults`. A launch's `-key value` arguments come first, then what the app saved, then
//! what it registered.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use plist::{Dictionary, Value};

use super::launch::Settings;
use crate::objc::{Id, Library, Result, Runtime};

const CHANGED: &str = "NSUserDefaultsDidChangeNotification";

/// By suite.
#[derive(Default)]
struct Saved(BTreeMap<String, Dictionary>);

#[derive(Default)]
struct Registered(Dictionary);

#[derive(Default)]
struct Suite(String);

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSUserDefaults", "NSObject");
    class.class_method("standardUserDefaults", |rt, _, ()| {
        rt.singleton("NSUserDefaults", |rt| Ok(rt.make("NSUserDefaults")))
    });
    class.method("initWithSuiteName:", |rt, this, name: String| {
        let is_own = name == rt.bundle().info().identifier;
        *rt.state(this) = Suite(name);
        Ok(if is_own { Id::NIL } else { this })
    });
    class.method("URLForKey:", |rt, this, key: String| {
        let value = object(rt, this, key)?;
        match rt.string(value) {
            Some(path) => Ok(rt.new_file_url(&path)),
            None => rt.send_class("NSKeyedUnarchiver", "unarchiveObjectWithData:", value),
        }
    });
    class.method("setURL:forKey:", |rt, this, (url, key): (Id, Id)| {
        let value = match rt.file_path(url) {
            Some(path) => rt.new_string(&path),
            None if url.is_nil() => url,
            None => rt.send_class("NSKeyedArchiver", "archivedDataWithRootObject:", url)?,
        };
        rt.tell(this, "setObject:forKey:", (value, key))
    });
    class.method("persistentDomainForName:", |rt, _, name: String| {
        let values = domain(rt, name).clone();
        if values.is_empty() { Ok(Id::NIL) } else { rt.object_from_plist(&values.into()) }
    });
    class.method("setPersistentDomain:forName:", |rt, this, (values, name): (Id, String)| {
        *domain(rt, name) =
            rt.plist_of(values)?.and_then(Value::into_dictionary).unwrap_or_default();
        rt.post_notification(CHANGED, this, Id::NIL)
    });
    class.ignore_class_methods(&["resetStandardUserDefaults"]);
    class.ignore(&["objectIsForcedForKey:"]);
    class.methods(&["objectForKey:", "valueForKey:"], object);
    class.method("stringForKey:", |rt, this, key: String| {
        let value = object(rt, this, key)?;
        if rt.number(value).is_some() {
            rt.get(value, "stringValue")
        } else {
            Ok(if_kind(rt, value, "NSString"))
        }
    });
    class.method("arrayForKey:", |rt, this, key: String| of_kind(rt, this, key, "NSArray"));
    class.method("stringArrayForKey:", |rt, this, key: String| {
        let array = of_kind(rt, this, key, "NSArray")?;
        let has_only_strings = rt.array(array)?.iter().all(|item| rt.is_kind_of(*item, "NSString"));
        Ok(if has_only_strings { array } else { Id::NIL })
    });
    class.method("dictionaryForKey:", |rt, this, key: String| {
        of_kind(rt, this, key, "NSDictionary")
    });
    class.method("dataForKey:", |rt, this, key: String| of_kind(rt, this, key, "NSData"));
    class.method("boolForKey:", |rt, this, key: String| {
        scalar(rt, this, key).and_then(|value| rt.send::<bool>(value, "boolValue", ()))
    });
    class.method("integerForKey:", |rt, this, key: String| {
        scalar(rt, this, key).and_then(|value| rt.send::<i64>(value, "integerValue", ()))
    });
    class.method("floatForKey:", |rt, this, key: String| {
        scalar(rt, this, key).and_then(|value| rt.send::<f32>(value, "floatValue", ()))
    });
    class.method("doubleForKey:", |rt, this, key: String| {
        scalar(rt, this, key).and_then(|value| rt.send::<f64>(value, "doubleValue", ()))
    });

    class.methods(
        &["setObject:forKey:", "setValue:forKey:"],
        |rt, this, (object, key): (Id, String)| {
            let value = rt.plist_of(object)?;
            if value.is_none() && !object.is_nil() {
                let reason = format!("Attempt to insert non-property list object for key {key}");
                return Err(rt.raise("NSInvalidArgumentException", reason));
            }
            set(rt, this, key, value)
        },
    );
    class.method("setBool:forKey:", |rt, this, (value, key): (bool, String)| {
        set(rt, this, key, Some(value.into()))
    });
    class.method("setInteger:forKey:", |rt, this, (value, key): (i64, String)| {
        set(rt, this, key, Some(value.into()))
    });
    class.method("setFloat:forKey:", |rt, this, (value, key): (f32, String)| {
        set(rt, this, key, Some(value.into()))
    });
    class.method("setDouble:forKey:", |rt, this, (value, key): (f64, String)| {
        set(rt, this, key, Some(value.into()))
    });
    class.method("removeObjectForKey:", |rt, this, key: String| set(rt, this, key, None));
    class.method("removePersistentDomainForName:", |rt, this, name: String| {
        domain(rt, name).clear();
        rt.post_notification(CHANGED, this, Id::NIL)
    });
    class.method("registerDefaults:", |rt, _, defaults: Id| {
        let entries = rt.plist_of(defaults)?.and_then(Value::into_dictionary).unwrap_or_default();
        rt.global::<Registered>().0.extend(entries);
        Ok(())
    });
    class.method("dictionaryRepresentation", |rt, this, ()| {
        let mut all = rt.global::<Registered>().0.clone();
        all.extend(saved(rt, this).clone());
        rt.object_from_plist(&Value::Dictionary(all))
    });
    class.method("synchronize", |_, _, ()| Ok(true));

    // With nobody signed in to iCloud, its store is one more suite.
    let class = library.class("NSUbiquitousKeyValueStore", "NSUserDefaults");
    class.class_method("defaultStore", |rt, _, ()| {
        rt.singleton("NSUbiquitousKeyValueStore", |rt| {
            Ok(rt.make_with("NSUbiquitousKeyValueStore", Suite("iCloud".into())))
        })
    });
    class.methods(
        &["setString:forKey:", "setData:forKey:", "setArray:forKey:", "setDictionary:forKey:"],
        |rt, this, entry: (Id, Id)| rt.tell(this, "setObject:forKey:", entry),
    );
    class.method("setLongLong:forKey:", |rt, this, entry: (i64, Id)| {
        rt.tell(this, "setInteger:forKey:", entry)
    });
    class
        .method("longLongForKey:", |rt, this, key: Id| rt.send::<i64>(this, "integerForKey:", key));
}

impl Runtime {
    pub(crate) fn hash_defaults(&mut self, hasher: &mut impl Hasher) {
        format!("{:?}", self.kept::<Saved>().0).hash(hasher);
    }
}

fn saved(rt: &mut Runtime, defaults: Id) -> &mut Dictionary {
    let suite = rt.state::<Suite>(defaults).0.clone();
    domain(rt, suite)
}

/// The standard defaults have no suite's name, and go by the app's identifier.
fn domain(rt: &mut Runtime, name: String) -> &mut Dictionary {
    let name = if name.is_empty() { rt.bundle().info().identifier.clone() } else { name };
    rt.kept::<Saved>().0.entry(name).or_default()
}

fn object(rt: &mut Runtime, this: Id, key: String) -> Result<Id> {
    if key == "AppleLanguages" && !saved(rt, this).contains_key(&key) {
        return rt.send_class("NSLocale", "preferredLanguages", ());
    }
    let mut pairs = rt.global::<Settings>().arguments.windows(2);
    let argument = pairs.rfind(|pair| pair[0].strip_prefix('-') == Some(&key));
    let value = (argument.map(|pair| Value::from(pair[1].clone())))
        .or_else(|| saved(rt, this).get(&key).cloned())
        .or_else(|| rt.global::<Registered>().0.get(&key).cloned());
    value.map_or(Ok(Id::NIL), |value| rt.object_from_plist(&value))
}

fn if_kind(rt: &Runtime, object: Id, class: &str) -> Id {
    if rt.is_kind_of(object, class) { object } else { Id::NIL }
}

fn of_kind(rt: &mut Runtime, this: Id, key: String, class: &str) -> Result<Id> {
    object(rt, this, key).map(|object| if_kind(rt, object, class))
}

/// A number or a string, either of which converts to any scalar.
fn scalar(rt: &mut Runtime, this: Id, key: String) -> Result<Id> {
    let object = object(rt, this, key)?;
    Ok(if_kind(rt, object, "NSNumber").non_nil().unwrap_or(if_kind(rt, object, "NSString")))
}

fn set(rt: &mut Runtime, this: Id, key: String, value: Option<Value>) -> Result<()> {
    if saved(rt, this).get(&key) != value.as_ref() {
        rt.tell(this, "willChangeValueForKey:", key.as_str())?;
        match value {
            Some(value) => saved(rt, this).insert(key.clone(), value),
            None => saved(rt, this).remove(&key),
        };
        rt.tell(this, "didChangeValueForKey:", key)?;
    }
    rt.post_notification(CHANGED, this, Id::NIL)
}
