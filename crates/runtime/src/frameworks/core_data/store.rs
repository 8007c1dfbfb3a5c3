//! `NSPersistentStoreCoordinator`, and the rows that it keeps.
//!
//! A store's file only marks that it exists, so that an app that deletes the file starts afresh.
//! A coordinator with several stores keeps everything in the first.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use plist::Value;

use super::model::{self, InUse};
use super::state::{self, Changes, Field, Fields, Key};
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Strong, Weak};

/// Every store has the same.
pub(super) const IDENTIFIER: &str = "00000000-0000-4000-8000-000000000001";
const MARK: &[u8] = b"A Core Data store, whose rows the headless device keeps elsewhere\n";
// `NSAttributeType`
const DECIMAL: u64 = 400;
const DATE: u64 = 900;
const UUID: u64 = 1100;
const URI: u64 = 1200;
const TRANSFORMABLE: u64 = 1800;

/// They outlast a relaunch.
#[derive(Default)]
pub(super) struct Stores {
    /// By path.
    rows: BTreeMap<String, BTreeMap<Key, Row>>,
    /// Those of each store that tracks its history, by path and oldest first.
    history: BTreeMap<String, Vec<Transaction>>,
    pub transactions_made: u64,
    pub keys_made: Key,
    /// How many times anything has been saved, which tells an object that it may be stale.
    pub generation: u64,
}

#[derive(Clone, Default)]
struct Row {
    entity: String,
    attributes: BTreeMap<String, Value>,
    links: BTreeMap<String, Vec<Key>>,
}

/// One save, as a store's history keeps it.
#[derive(Clone, Default)]
pub(super) struct Transaction {
    pub number: u64,
    /// In seconds since 2001.
    pub time: f64,
    pub author: Option<String>,
    pub context_name: Option<String>,
    pub changes: Changes,
    /// The name of each changed object's entity.
    pub entities: BTreeMap<Key, String>,
}

/// Every coordinator that has had a store.
#[derive(Default)]
struct Coordinators(Vec<Weak>);

#[derive(Default)]
struct Coordinator {
    /// Each `NSPersistentStore`, with the path of its rows.
    stores: Vec<(Strong, String)>,
}

pub(super) fn define(library: &mut Library) {
    library.string_constant("NSSQLiteStoreType", "SQLite");
    library.string_constant("NSInMemoryStoreType", "InMemory");
    library.string_constant("NSBinaryStoreType", "Binary");
    for option in [
        "NSMigratePersistentStoresAutomaticallyOption",
        "NSInferMappingModelAutomaticallyOption",
        "NSSQLitePragmasOption",
        "NSReadOnlyPersistentStoreOption",
    ] {
        library.string_constant(option, option);
    }
    let class = library.class("NSPersistentStore", "NSObject");
    class.stored_objects(&[
        "URL",
        "type",
        "identifier",
        "options",
        "metadata",
        "configurationName",
    ]);
    class.stored_weak("persistentStoreCoordinator");
    class.stored("isReadOnly", false);

    let class = library.class("NSPersistentStoreCoordinator", "NSObject");
    class.method("initWithManagedObjectModel:", |rt, this, model: Strong| {
        if model.is_nil() {
            return Err(rt.raise(
                "NSInvalidArgumentException",
                "Cannot create an NSPersistentStoreCoordinator with a nil model",
            ));
        }
        rt.global::<InUse>().0.push(model.clone());
        Ok(rt.store_objects(this, &[("managedObjectModel", model.id())]))
    });
    class.stored_objects(&["managedObjectModel", "name"]);
    class.method("addPersistentStoreWithType:configuration:URL:options:error:", add);
    class.method(
        "addPersistentStoreWithDescription:completionHandler:",
        |rt, this, (description, handler): (Id, Block)| {
            let kind = rt.send(description, "type", ())?;
            let url = rt.get(description, "URL")?;
            let slot = rt.temporary(&[0; 8])?;
            let options = rt.get(description, "options")?;
            add(rt, this, (kind, Id::NIL, url, options, slot))?;
            let error: Id = rt.read(slot)?;
            handler.call::<()>(rt, (description, error))
        },
    );
    class.method("persistentStores", |rt, this, ()| Ok(stores(rt, this)));
    class.method("persistentStoreForURL:", |rt, this, url: Id| Ok(store_at(rt, this, url)));
    class.method("URLForPersistentStore:", |rt, _, store: Id| Ok(rt.stored_object(store, "URL")));
    class.method("removePersistentStore:error:", remove);
    class.method("destroyPersistentStoreAtURL:withType:options:error:", |rt, this, url: Id| {
        rt.remove_path(&rt.file_path(url).unwrap_or_default());
        let store = store_at(rt, this, url);
        remove(rt, this, store)
    });
    class.method("metadataForPersistentStore:", |rt, _, store: Id| {
        Ok(rt.stored_object(store, "metadata"))
    });
    class.class_methods(
        &[
            "metadataForPersistentStoreOfType:URL:error:",
            "metadataForPersistentStoreOfType:URL:options:error:",
        ],
        |rt, _, (kind, url): (Id, Id)| {
            let exists = rt.path_exists(&rt.file_path(url).unwrap_or_default());
            Ok(if exists { rt.new_dictionary(&[("NSStoreType", kind)]) } else { Id::NIL })
        },
    );
    class.methods(&["performBlock:", "performBlockAndWait:"], |rt, _, block: Block| {
        block.call::<()>(rt, ())
    });
    class.ignore(&["lock", "unlock"]);
    class.method("managedObjectIDForURIRepresentation:", |rt, this, url: Id| {
        let url = rt.url(url).unwrap_or_default();
        let mut parts = url.rsplit('/');
        let key = parts.next().and_then(|last| last.get(1..)?.parse().ok());
        let entity =
            parts.next().and_then(|name| model::entity_named(rt, model_of(rt, this), name));
        Ok(key.zip(entity).map_or(Id::NIL, |(key, entity)| state::object_id(rt, key, entity)))
    });
}

impl Runtime {
    pub(crate) fn hash_stores(&mut self, hasher: &mut impl Hasher) {
        self.kept::<Stores>().generation.hash(hasher);
    }
}

pub(super) fn model_of(rt: &Runtime, coordinator: Id) -> Id {
    rt.stored_object(coordinator, "managedObjectModel")
}

pub(super) fn stores(rt: &mut Runtime, coordinator: Id) -> Vec<Id> {
    rt.state::<Coordinator>(coordinator).stores.iter().map(|(store, _)| store.id()).collect()
}

/// The rows of these entities, oldest first.
pub(super) fn keys_of(rt: &mut Runtime, coordinator: Id, entities: &[String]) -> Vec<Key> {
    rows(rt, coordinator)
        .iter()
        .filter(|(_, row)| entities.contains(&row.entity))
        .map(|(key, _)| *key)
        .collect()
}

pub(super) fn entity_of(rt: &mut Runtime, coordinator: Id, key: Key) -> Option<Id> {
    let name = rows(rt, coordinator).get(&key)?.entity.clone();
    model::entity_named(rt, model_of(rt, coordinator), &name)
}

pub(super) fn read(rt: &mut Runtime, coordinator: Id, key: Key, entity: Id) -> Result<Fields> {
    let row = rows(rt, coordinator).get(&key).cloned().unwrap_or_default();
    let mut fields: Fields =
        row.links.into_iter().map(|(name, keys)| (name, Field::Links(keys))).collect();
    for (name, value) in row.attributes {
        let Some(attribute) = model::property_named(rt, entity, &name) else { continue };
        let object = decode(rt, attribute, &value)?;
        fields.insert(name, Field::Attribute(rt.strong(object)));
    }
    Ok(fields)
}

/// Adds a row, or changes some of its fields.
pub(super) fn write(
    rt: &mut Runtime,
    coordinator: Id,
    key: Key,
    entity: Id,
    fields: Fields,
) -> Result<()> {
    let mut row = Row {
        entity: model::name(rt, entity),
        ..rows(rt, coordinator).get(&key).cloned().unwrap_or_default()
    };
    for (name, field) in fields {
        let Some(property) = model::property_named(rt, entity, &name)
            .filter(|property| rt.stored(*property, "isTransient") != Some(true))
        else {
            continue;
        };
        match field {
            Field::Links(keys) => _ = row.links.insert(name, keys),
            Field::Attribute(object) => match encode(rt, property, object.id())? {
                Some(value) => _ = row.attributes.insert(name, value),
                None => _ = row.attributes.remove(&name),
            },
        }
    }
    rows(rt, coordinator).insert(key, row);
    Ok(())
}

pub(super) fn delete(rt: &mut Runtime, coordinator: Id, key: Key) {
    rows(rt, coordinator).remove(&key);
}

/// The `NSPersistentStore` that has a row, or nil.
pub(super) fn holder_of(rt: &mut Runtime, key: Key) -> Id {
    for coordinator in rt.global::<Coordinators>().0.clone() {
        let coordinator = rt.upgrade(coordinator);
        if !coordinator.is_nil() && rows(rt, coordinator).contains_key(&key) {
            return stores(rt, coordinator).first().copied().unwrap_or_default();
        }
    }
    Id::NIL
}

pub(super) fn history(rt: &mut Runtime, coordinator: Id) -> &mut Vec<Transaction> {
    let path = path_of(rt, coordinator);
    rt.kept::<Stores>().history.entry(path).or_default()
}

fn rows(rt: &mut Runtime, coordinator: Id) -> &mut BTreeMap<Key, Row> {
    let path = path_of(rt, coordinator);
    rt.kept::<Stores>().rows.entry(path).or_default()
}

fn path_of(rt: &mut Runtime, coordinator: Id) -> String {
    let first = rt.state::<Coordinator>(coordinator).stores.first();
    first.map(|(_, path)| path.clone()).unwrap_or_default()
}

fn store_at(rt: &mut Runtime, coordinator: Id, url: Id) -> Id {
    stores(rt, coordinator)
        .into_iter()
        .find(|store| rt.url(rt.stored_object(*store, "URL")) == rt.url(url))
        .unwrap_or_default()
}

fn remove(rt: &mut Runtime, coordinator: Id, store: Id) -> Result<bool> {
    rt.state::<Coordinator>(coordinator).stores.retain(|(other, _)| other.id() != store);
    rt.kept::<Stores>().generation += 1;
    Ok(true)
}

fn add(
    rt: &mut Runtime,
    this: Id,
    (kind, _, url, options, error): (String, Id, Id, Id, Address),
) -> Result<Id> {
    let file =
        rt.file_path(url).filter(|path| kind != "InMemory" && !path.starts_with("/dev/null"));
    let contents = file.as_ref().and_then(|path| rt.read_file(path));
    if contents.as_ref().is_some_and(|contents| !contents.is_empty() && contents != MARK) {
        rt.note_gap("a Core Data store that came with the app");
    } else if file.as_ref().is_some_and(|path| !rt.write_file(path, MARK)) {
        return rt.fail_with(error, 512, "The file couldn\u{2019}t be saved.");
    }
    let store = rt.make("NSPersistentStore");
    let path = file.unwrap_or(format!("memory {}", store.0));
    if contents.as_deref() != Some(MARK) {
        rt.kept::<Stores>().rows.remove(&path);
        rt.kept::<Stores>().history.remove(&path);
    }
    let kind = rt.new_string(&kind);
    let identifier = rt.new_string(IDENTIFIER);
    let metadata = rt.new_dictionary(&[("NSStoreType", kind), ("NSStoreUUID", identifier)]);
    rt.store_objects(
        store,
        &[
            ("URL", url),
            ("type", kind),
            ("options", options),
            ("identifier", identifier),
            ("metadata", metadata),
        ],
    );
    rt.store(store, "persistentStoreCoordinator", Weak::new(this));
    rt.global::<Coordinators>().0.push(Weak::new(this));
    let owner = rt.strong(store);
    rt.state::<Coordinator>(this).stores.push((owner, path));
    Ok(store)
}

/// Nil, for the default one, which archives.
fn transformer(rt: &mut Runtime, attribute: Id) -> Result<Id> {
    let name = rt.stored_object(attribute, "valueTransformerName");
    let transformer = rt.send_class("NSValueTransformer", "valueTransformerForName:", name)?;
    // Those that Apple provides run the other way, from data to objects.
    Ok(
        if rt.is_overridden(transformer, "transformedValue:")
            && !rt.is_kind_of(transformer, "NSSecureUnarchiveFromDataTransformer")
        {
            transformer
        } else {
            Id::NIL
        },
    )
}

fn encode(rt: &mut Runtime, attribute: Id, object: Id) -> Result<Option<Value>> {
    let plain = match rt.stored(attribute, "attributeType").unwrap_or(0) {
        _ if object.is_nil() => object,
        DATE => return Ok(rt.date(object).map(Value::Real)),
        DECIMAL | UUID | URI => rt.get(object, "description")?,
        TRANSFORMABLE => match transformer(rt, attribute)? {
            Id::NIL => rt.send_class("NSKeyedArchiver", "archivedDataWithRootObject:", object)?,
            transformer => rt.send(transformer, "transformedValue:", object)?,
        },
        _ => object,
    };
    rt.plist_of(plain)
}

fn decode(rt: &mut Runtime, attribute: Id, value: &Value) -> Result<Id> {
    let plain = rt.object_from_plist(value)?;
    match rt.stored(attribute, "attributeType").unwrap_or(0) {
        DATE => Ok(rt.new_date(value.as_real().unwrap_or_default())),
        DECIMAL => rt.send_class("NSDecimalNumber", "decimalNumberWithString:", plain),
        URI => rt.send_class("NSURL", "URLWithString:", plain),
        UUID => {
            let uuid = rt.make("NSUUID");
            rt.send(uuid, "initWithUUIDString:", plain)
        }
        TRANSFORMABLE => match transformer(rt, attribute)? {
            Id::NIL => rt.send_class("NSKeyedUnarchiver", "unarchiveObjectWithData:", plain),
            transformer => rt.send(transformer, "reverseTransformedValue:", plain),
        },
        _ => Ok(plain),
    }
}
