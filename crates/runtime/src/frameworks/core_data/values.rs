//! Getting and setting an object's properties, and keeping inverse relationships true.

use super::state::{self, Field, Key, Object};
use super::{changes, faults, model};
use crate::objc::{Id, Result, Runtime};

pub(super) fn value(rt: &mut Runtime, object: Id, name: &str) -> Result<Id> {
    let field = faults::fields(rt, object)?.get(name).cloned();
    shown(rt, object, name, field)
}

/// The objects at the other end of a relationship.
pub(super) fn related(rt: &mut Runtime, object: Id, name: &str) -> Result<Vec<Id>> {
    let keys = links(rt, object, name)?;
    objects(rt, object, &keys)
}

/// With the notices of key-value observing.
pub(super) fn change_value(rt: &mut Runtime, object: Id, name: &str, new: Id) -> Result<()> {
    rt.tell(object, "willChangeValueForKey:", name)?;
    set_value(rt, object, name, new)?;
    rt.tell(object, "didChangeValueForKey:", name)
}

pub(super) fn set_value(rt: &mut Runtime, object: Id, name: &str, new: Id) -> Result<()> {
    let Some(relationship) =
        property(rt, object, name).filter(|property| model::is_relationship(rt, *property))
    else {
        let new =
            if rt.is_kind_of(new, "NSString") { rt.send(new, "copy", ())? } else { rt.strong(new) };
        return set_field(rt, object, name, Field::Attribute(new));
    };
    let members = if model::is_to_many(rt, relationship) {
        rt.array(new)?
    } else {
        new.non_nil().into_iter().collect()
    };
    let context = state::context_of(rt, object);
    let mut keys = Vec::new();
    for member in &members {
        if state::context_of(rt, *member) != context {
            return Err(rt.raise("NSInvalidArgumentException", format!("Illegal attempt to establish a relationship '{name}' between objects in different contexts")));
        }
        let key = state::key_of(rt, *member);
        keys.extend((!keys.contains(&key)).then_some(key));
    }
    let old = related(rt, object, name)?;
    let key = state::key_of(rt, object);
    set_field(rt, object, name, Field::Links(keys))?;
    let Some(inverse) = rt.stored_weak(relationship, "inverseRelationship").non_nil() else {
        return Ok(());
    };
    let back = model::name(rt, inverse);
    for dropped in old.iter().filter(|old| !members.contains(old)) {
        change_links(rt, *dropped, &back, &|links| links.retain(|other| *other != key))?;
    }
    for added in members.iter().copied().filter(|member| !old.contains(member)) {
        let is_single = !model::is_to_many(rt, inverse);
        let member = state::key_of(rt, added);
        // What belonged to another no longer does.
        for owner in if is_single { related(rt, added, &back)? } else { Vec::new() } {
            change_links(rt, owner, name, &|links| links.retain(|other| *other != member))?;
        }
        change_links(rt, added, &back, &|links| {
            links.retain(|other| !is_single && *other != key);
            links.push(key);
        })?;
    }
    Ok(())
}

pub(super) fn set_field(rt: &mut Runtime, object: Id, name: &str, field: Field) -> Result<()> {
    let old = faults::fields(rt, object)?.insert(name.to_owned(), field);
    rt.state::<Object>(object).committed.entry(name.to_owned()).or_insert(old);
    let context = state::context_of(rt, object);
    let key = state::key_of(rt, object);
    changes::note_change(rt, context, |changes| changes.update(key))
}

pub(super) fn property(rt: &mut Runtime, object: Id, name: &str) -> Option<Id> {
    let entity = state::entity_of(rt, object);
    model::property_named(rt, entity, name)
}

fn links(rt: &mut Runtime, object: Id, name: &str) -> Result<Vec<Key>> {
    Ok(if let Some(Field::Links(keys)) = faults::fields(rt, object)?.get(name) {
        keys.clone()
    } else {
        Vec::new()
    })
}

fn objects(rt: &mut Runtime, neighbour: Id, keys: &[Key]) -> Result<Vec<Id>> {
    let context = state::context_of(rt, neighbour);
    keys.iter().filter_map(|key| faults::object_for(rt, context, *key).transpose()).collect()
}

fn change_links(
    rt: &mut Runtime,
    object: Id,
    name: &str,
    change: &dyn Fn(&mut Vec<Key>),
) -> Result<()> {
    let mut keys = links(rt, object, name)?;
    change(&mut keys);
    rt.tell(object, "willChangeValueForKey:", name)?;
    set_field(rt, object, name, Field::Links(keys))?;
    rt.tell(object, "didChangeValueForKey:", name)
}

/// A field, as the app sees it.
pub(super) fn shown(rt: &mut Runtime, object: Id, name: &str, field: Option<Field>) -> Result<Id> {
    let members = match field {
        Some(Field::Attribute(value)) => return Ok(value.id()),
        Some(Field::Links(keys)) => objects(rt, object, &keys)?,
        None => Vec::new(),
    };
    match property(rt, object, name).filter(|property| model::is_to_many(rt, *property)) {
        Some(many) if rt.stored(many, "isOrdered") == Some(true) => {
            rt.send_class("NSOrderedSet", "orderedSetWithArray:", members)
        }
        Some(_) => rt.new_set(&members),
        None => Ok(members.first().copied().unwrap_or_default()),
    }
}

/// Tells key-value observers, and so SwiftUI, that `change` may change any of the properties.
pub(super) fn change_all(
    rt: &mut Runtime,
    object: Id,
    change: impl FnOnce(&mut Runtime) -> Result<()>,
) -> Result<()> {
    let entity = state::entity_of(rt, object);
    let properties = model::properties(rt, entity).into_iter();
    let names: Vec<String> = properties.map(|property| model::name(rt, property)).collect();
    names.iter().try_for_each(|name| rt.tell(object, "willChangeValueForKey:", name))?;
    change(rt)?;
    names.iter().rev().try_for_each(|name| rt.tell(object, "didChangeValueForKey:", name))
}
