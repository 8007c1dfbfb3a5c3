//! Recording what happens to a context's objects, and telling its observers.

use std::collections::BTreeMap;

use super::state::{self, Changes, Context, Key, Object};
use crate::objc::{Id, Result, Runtime, Weak};
use crate::system::ThreadId;

pub(super) const OBJECTS_DID_CHANGE: &str = "NSObjectsChangedInManagingContextNotification";
pub(super) const DID_SAVE_IDS: &str = "NSManagedObjectContextDidSaveObjectIDsNotification";

#[derive(Default)]
struct Performing(BTreeMap<ThreadId, Id>);

pub(super) fn perform(
    rt: &mut Runtime,
    context: Id,
    work: impl FnOnce(&mut Runtime) -> Result<()> + 'static,
) -> Result<()> {
    let owner = rt.strong(context);
    let queue = rt.state::<Context>(context).queue.id();
    rt.dispatch_async(queue, move |rt| {
        as_performing(rt, owner.id(), work).and_then(|()| announce(rt, owner.id()))
    })
}

/// The context whose block this thread is running, or nil.
pub(super) fn performing(rt: &mut Runtime) -> Id {
    let thread = rt.current_thread();
    rt.global::<Performing>().0.get(&thread).copied().unwrap_or_default()
}

pub(super) fn as_performing(
    rt: &mut Runtime,
    context: Id,
    work: impl FnOnce(&mut Runtime) -> Result<()>,
) -> Result<()> {
    let thread = rt.current_thread();
    let outer = rt.global::<Performing>().0.insert(thread, context);
    let outcome = work(rt);
    rt.global::<Performing>().0.insert(thread, outer.unwrap_or_default());
    outcome
}

pub(super) fn insert(rt: &mut Runtime, context: Id, object: Id) -> Result<()> {
    let key = state::key_of(rt, object);
    let owner = rt.strong(object);
    if context.is_nil() || rt.state::<Context>(context).objects.insert(key, owner).is_some() {
        return Ok(());
    }
    rt.state::<Object>(object).context = Weak::new(context);
    state::set_temporary(rt, object, true);
    note_change(rt, context, |changes| _ = changes.inserted.insert(key))?;
    rt.tell(object, "awakeFromInsert", ())
}

/// Records a change that is to be saved, and that observers are to hear of.
pub(super) fn note_change(
    rt: &mut Runtime,
    context: Id,
    change: impl Fn(&mut Changes),
) -> Result<()> {
    change(&mut rt.state::<Context>(context).unsaved);
    note_news(rt, context, change)
}

/// Observers are told at the end of the event, or when the context next saves or fetches.
pub(super) fn note_news(
    rt: &mut Runtime,
    context: Id,
    change: impl Fn(&mut Changes),
) -> Result<()> {
    let state = rt.state::<Context>(context);
    let is_first = state.unannounced.is_empty() && state.queue.is_nil() && !context.is_nil();
    change(&mut state.unannounced);
    if is_first { perform(rt, context, |_| Ok(())) } else { Ok(()) }
}

pub(super) fn announce(rt: &mut Runtime, context: Id) -> Result<()> {
    let changes = std::mem::take(&mut rt.state::<Context>(context).unannounced);
    if changes.is_empty() { Ok(()) } else { post(rt, context, OBJECTS_DID_CHANGE, &changes) }
}

pub(super) fn post(rt: &mut Runtime, context: Id, name: &str, changes: &Changes) -> Result<()> {
    let mut entries = Vec::new();
    for (kind, keys) in changes.kinds().into_iter().filter(|(_, keys)| !keys.is_empty()) {
        let objects = state::objects_of(rt, context, keys);
        entries.push((kind, rt.new_set(&objects)?));
    }
    let info = rt.new_dictionary(&entries);
    rt.post_notification(name, context, info)
}

/// A notification's `userInfo` with the objects' IDs in place of the objects.
pub(super) fn with_ids(
    rt: &mut Runtime,
    changes: &Changes,
    entity_of: &dyn Fn(&mut Runtime, Key) -> Option<Id>,
) -> Result<Id> {
    let info = rt.new_object("NSMutableDictionary")?;
    for (kind, keys) in changes.kinds().into_iter().filter(|(_, keys)| !keys.is_empty()) {
        let ids = keys
            .iter()
            .filter_map(|key| entity_of(rt, *key).map(|entity| state::object_id(rt, *key, entity)));
        let ids = Vec::from_iter(ids);
        let ids = rt.new_set(&ids)?;
        rt.tell(info, "setObject:forKey:", (ids, format!("{kind}_objectIDs")))?;
    }
    Ok(info)
}

pub(super) fn post_ids(rt: &mut Runtime, context: Id, name: &str, changes: &Changes) -> Result<()> {
    let info = with_ids(rt, changes, &|rt, key| {
        let object = state::objects_of(rt, context, [&key]).pop()?;
        Some(state::entity_of(rt, object))
    })?;
    rt.post_notification(name, context, info)
}
