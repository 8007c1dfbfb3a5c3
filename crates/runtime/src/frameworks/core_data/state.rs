//! What contexts, objects and their IDs hold, as plain data.

use std::collections::{BTreeMap, BTreeSet};

use crate::objc::{Id, Result, Runtime, Strong, Weak};

pub(super) type Key = u64;

/// By property. One that is missing is nil, or empty.
pub(super) type Fields = BTreeMap<String, Field>;

#[derive(Clone, PartialEq)]
pub(super) enum Field {
    Attribute(Strong),
    /// A relationship, whether to one or to many.
    Links(Vec<Key>),
}

#[derive(Default)]
pub(super) struct Object {
    pub entity: Strong,
    pub key: Key,
    pub context: Weak,
    /// `None` while it is a fault.
    pub fields: Option<Fields>,
    /// The generation of the stores in which they were read.
    pub generation: u64,
    /// What each field that has changed was before.
    pub committed: BTreeMap<String, Option<Field>>,
    /// Whether its context has let go of it, as it does once its deletion is saved.
    pub is_forgotten: bool,
}

#[derive(Default)]
pub(super) struct ObjectId {
    pub key: Key,
    pub entity: Strong,
    pub is_temporary: bool,
}

/// There is one for each key, so they are equal only if identical.
#[derive(Default)]
struct ObjectIds(BTreeMap<Key, Strong>);

#[derive(Default)]
pub(super) struct Context {
    pub parent: Strong,
    pub coordinator: Strong,
    /// Nil for the main queue.
    pub queue: Strong,
    pub concurrency: u64,
    /// It keeps them all, where Core Data keeps only those with changes.
    pub objects: BTreeMap<Key, Strong>,
    pub unsaved: Changes,
    /// Since observers were last told.
    pub unannounced: Changes,
}

#[derive(Clone, Default)]
pub(super) struct Changes {
    pub inserted: BTreeSet<Key>,
    pub updated: BTreeSet<Key>,
    pub deleted: BTreeSet<Key>,
    /// Read afresh, as after a merge. That is news for observers, but nothing to save.
    pub refreshed: BTreeSet<Key>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.kinds().iter().all(|(_, keys)| keys.is_empty())
    }

    pub fn contains(&self, key: Key) -> bool {
        self.inserted.contains(&key) || self.updated.contains(&key) || self.deleted.contains(&key)
    }

    pub fn update(&mut self, key: Key) {
        if !self.contains(key) {
            self.updated.insert(key);
        }
    }

    pub fn delete(&mut self, key: Key) {
        self.inserted.remove(&key);
        self.updated.remove(&key);
        self.refreshed.remove(&key);
        self.deleted.insert(key);
    }

    /// By the keys of a notification's `userInfo`.
    pub fn kinds(&self) -> [(&'static str, &BTreeSet<Key>); 4] {
        [
            ("inserted", &self.inserted),
            ("updated", &self.updated),
            ("deleted", &self.deleted),
            ("refreshed", &self.refreshed),
        ]
    }
}

pub(super) fn object_id(rt: &mut Runtime, key: Key, entity: Id) -> Id {
    if let Some(known) = rt.global::<ObjectIds>().0.get(&key) {
        return known.id();
    }
    let entity = rt.strong(entity);
    let id = rt.make_with("NSManagedObjectID", ObjectId { key, entity, is_temporary: false });
    let owner = rt.strong(id);
    rt.global::<ObjectIds>().0.insert(key, owner);
    id
}

pub(super) fn id_of(rt: &mut Runtime, object: Id) -> Id {
    let key = key_of(rt, object);
    let entity = entity_of(rt, object);
    object_id(rt, key, entity)
}

pub(super) fn key_of(rt: &mut Runtime, object: Id) -> Key {
    rt.state::<Object>(object).key
}

pub(super) fn entity_of(rt: &mut Runtime, object: Id) -> Id {
    rt.state::<Object>(object).entity.id()
}

pub(super) fn context_of(rt: &mut Runtime, object: Id) -> Id {
    let context = rt.state::<Object>(object).context;
    rt.upgrade(context)
}

pub(super) fn is_among(rt: &mut Runtime, object: Id, set: fn(&Context) -> &BTreeSet<Key>) -> bool {
    let key = key_of(rt, object);
    let context = context_of(rt, object);
    set(rt.state(context)).contains(&key)
}

/// A context, and then its parents.
pub(super) fn lineage(rt: &Runtime, context: Id) -> Vec<Id> {
    /// Ends a ring of parents.
    const DEEPEST: usize = 16;
    std::iter::successors(Some(context), |context| {
        rt.peek::<Context>(*context)?.parent.id().non_nil()
    })
    .take(DEEPEST)
    .collect()
}

pub(super) fn coordinator_of(rt: &mut Runtime, context: Id) -> Id {
    let root = lineage(rt, context).pop().unwrap_or_default();
    rt.state::<Context>(root).coordinator.id()
}

pub(super) fn objects_of<'a>(
    rt: &mut Runtime,
    context: Id,
    keys: impl IntoIterator<Item = &'a Key>,
) -> Vec<Id> {
    let objects = &rt.state::<Context>(context).objects;
    keys.into_iter().filter_map(|key| Some(objects.get(key)?.id())).collect()
}

pub(super) fn set_temporary(rt: &mut Runtime, object: Id, is_temporary: bool) {
    let id = id_of(rt, object);
    rt.state::<ObjectId>(id).is_temporary = is_temporary;
}

/// A field that is missing equals one that is nil or empty.
pub(super) fn are_equal(
    rt: &mut Runtime,
    one: Option<&Field>,
    other: Option<&Field>,
) -> Result<bool> {
    let [one, other] = [one, other].map(|field| match field {
        Some(Field::Attribute(value)) => (value.id(), &[][..]),
        Some(Field::Links(keys)) => (Id::NIL, &keys[..]),
        None => (Id::NIL, &[][..]),
    });
    Ok(one.1 == other.1 && (one.0 == other.0 || rt.is_equal(one.0, other.0)?))
}
