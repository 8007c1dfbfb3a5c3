//! `NSUserDefaults`. A launch's `-key value` arguments come first, then what the app saved, then
//! what it registered.

use std::collections::BTreeMap;

use plist::{Dictionary, Value};

use super::launch::Settings;
use crate::objc::{Id, Library, Result, Runtime};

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
        *rt.state(this) = Suite(name);
        Ok(this)
    });
    class.methods(&["objectForKey:", "valueForKey:"], object);
    class.method("stringForKey:", |rt, this, key: String| {
        let value = object(rt, this, key)?;
        if rt.number(value).is_some() {
            rt.get(value, "stringValue")
        } else {
            Ok(if_kind(rt, value, "NSString"))
        }
    });
    class.methods(&["arrayForKey:", "stringArrayForKey:"], |rt, this, key: String| {
        of_kind(rt, this, key, "NSArray")
    });
    class.method("dictionaryForKey:", |rt, this, key: String| {
        of_kind(rt, this, key, "NSDictionary")
    });
    class.method("dataForKey:", |rt, this, key: String| of_kind(rt, this, key, "NSData"));
    class.method("boolForKey:", |rt, this, key: String| {
        scalar(rt, this, key).and_then(|it| rt.send::<bool>(it, "boolValue", ()))
    });
    class.method("integerForKey:", |rt, this, key: String| {
        scalar(rt, this, key).and_then(|it| rt.send::<i64>(it, "integerValue", ()))
    });
    class.method("floatForKey:", |rt, this, key: String| {
        scalar(rt, this, key).and_then(|it| rt.send::<f32>(it, "floatValue", ()))
    });
    class.method("doubleForKey:", |rt, this, key: String| {
        scalar(rt, this, key).and_then(|it| rt.send::<f64>(it, "doubleValue", ()))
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
    class.method("removePersistentDomainForName:", |rt, this, ()| {
        saved(rt, this).clear();
        Ok(())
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
}

fn saved(rt: &mut Runtime, defaults: Id) -> &mut Dictionary {
    let suite = rt.state::<Suite>(defaults).0.clone();
    rt.kept::<Saved>().0.entry(suite).or_default()
}

fn object(rt: &mut Runtime, this: Id, key: String) -> Result<Id> {
    if key == "AppleLanguages" {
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
    match value {
        Some(value) => saved(rt, this).insert(key, value),
        None => saved(rt, this).remove(&key),
    };
    rt.post_notification("NSUserDefaultsDidChangeNotification", this, Id::NIL)
}
