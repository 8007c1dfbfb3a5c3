//! Finding a context's objects, and reading their fields from its parents or its store.

use std::collections::BTreeSet;

use super::model;
use super::state::{self, Context, Fields, Key, Object};
use super::store::{self, Stores};
use crate::objc::{Id, Result, Runtime, Weak};

pub(super) fn model_of(rt: &mut Runtime, context: Id) -> Id {
    let coordinator = state::coordinator_of(rt, context);
    store::model_of(rt, coordinator)
}

/// The keys of the objects that are of these entities, as the context sees them.
pub(super) fn keys_of(rt: &mut Runtime, context: Id, entities: &[String]) -> BTreeSet<Key> {
    let coordinator = state::coordinator_of(rt, context);
    let mut keys: BTreeSet<Key> = store::keys_of(rt, coordinator, entities).into_iter().collect();
    for context in state::lineage(rt, context).into_iter().rev() {
        let changes = rt.state::<Context>(context).unsaved.clone();
        for object in state::objects_of(rt, context, &changes.inserted) {
            let entity = state::entity_of(rt, object);
            keys.extend(
                entities.contains(&model::name(rt, entity)).then(|| state::key_of(rt, object)),
            );
        }
        keys.retain(|key| !changes.deleted.contains(key));
    }
    keys
}

/// `None` if there is no such object.
pub(super) fn object_for(rt: &mut Runtime, context: Id, key: Key) -> Result<Option<Id>> {
    let known = state::lineage(rt, context)
        .into_iter()
        .find_map(|holder| Some((holder, rt.peek::<Context>(holder)?.objects.get(&key)?.id())));
    let coordinator = state::coordinator_of(rt, context);
    let entity = match known {
        Some((holder, object)) if holder == context => return Ok(Some(object)),
        Some((_, object)) => Some(state::entity_of(rt, object)),
        None => store::entity_of(rt, coordinator, key),
    };
    entity.map(|entity| register_fault(rt, context, key, entity)).transpose()
}

/// An object's fields, as they are in the nearest parent that has it, or else in the store.
pub(super) fn read_below(rt: &mut Runtime, context: Id, key: Key, entity: Id) -> Result<Fields> {
    if let Some(theirs) = state::lineage(rt, context)
        .into_iter()
        .skip(1)
        .find_map(|parent| Some(rt.peek::<Context>(parent)?.objects.get(&key)?.id()))
    {
        return fields(rt, theirs).cloned();
    }
    let coordinator = state::coordinator_of(rt, context);
    store::read(rt, coordinator, key, entity)
}

pub(super) fn register_fault(rt: &mut Runtime, context: Id, key: Key, entity: Id) -> Result<Id> {
    let object = new(rt, entity, Id::NIL)?;
    *rt.state(object) =
        Object { entity: rt.strong(entity), key, context: Weak::new(context), ..Object::default() };
    let owner = rt.strong(object);
    rt.state::<Context>(context).objects.insert(key, owner);
    Ok(object)
}

/// The object no longer has a context, or any values.
pub(super) fn forget(rt: &mut Runtime, context: Id, key: Key) {
    let object = rt.state::<Context>(context).objects.remove(&key).unwrap_or_default();
    let state = rt.state::<Object>(object.id());
    state.context = Weak::default();
    state.fields = Some(Fields::new());
    state.is_forgotten = true;
}

/// An object of the entity's class, in no context.
pub(super) fn new(rt: &mut Runtime, entity: Id, context: Id) -> Result<Id> {
    let class = model::class_of(rt, entity);
    let object = rt.alloc(class)?;
    rt.send(object, "initWithEntity:insertIntoManagedObjectContext:", (entity, context))
}

/// Fires the fault, if it is one.
pub(super) fn fields(rt: &mut Runtime, object: Id) -> Result<&mut Fields> {
    if rt.state::<Object>(object).fields.is_none() {
        let context = state::context_of(rt, object);
        let key = state::key_of(rt, object);
        let entity = state::entity_of(rt, object);
        let fields = read_below(rt, context, key, entity)?;
        let generation = rt.kept::<Stores>().generation;
        let state = rt.state::<Object>(object);
        state.fields = Some(fields);
        state.generation = generation;
        rt.tell(object, "awakeFromFetch", ())?;
    }
    Ok(rt.state::<Object>(object).fields.get_or_insert_default())
}

/// Reads an object afresh when it is next used, but for the fields that have changed.
pub(super) fn refresh(rt: &mut Runtime, object: Id) -> Result<()> {
    if state::is_among(rt, object, |context| &context.unsaved.inserted) {
        return Ok(());
    }
    let state = rt.state::<Object>(object);
    let mut changed = state.fields.take().unwrap_or_default();
    changed.retain(|name, _| state.committed.contains_key(name));
    if !changed.is_empty() {
        let fields = fields(rt, object)?;
        let below =
            changed.into_iter().map(|(name, field)| (name.clone(), fields.insert(name, field)));
        let below = Vec::from_iter(below);
        // What was there before is now what is below, so a merged change is no conflict.
        rt.state::<Object>(object).committed.extend(below);
    }
    Ok(())
}
