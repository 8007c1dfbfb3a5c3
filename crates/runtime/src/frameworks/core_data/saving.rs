//! Saving a context into its parent or its store, and merging what was saved into other contexts.

use std::collections::BTreeMap;

use super::state::{self, Changes, Context, Field, Fields, Key, Object, ObjectId};
use super::store::{self, Stores};
use super::{changes, context, faults, history, model, values};
use crate::objc::{Address, Id, Library, Result, Runtime, Weak};

const WILL_SAVE: &str = "NSManagingContextWillSaveChangesNotification";
const DID_SAVE: &str = "NSManagingContextDidSaveChangesNotification";
const DID_MERGE_IDS: &str = "NSManagedObjectContextDidMergeChangesObjectIDsNotification";
// `NSMergePolicyType`
const ERROR: u64 = 0;
const STORE_TRUMPS: u64 = 1;
const OBJECT_TRUMPS: u64 = 2;
const OVERWRITE: u64 = 3;
const ROLLBACK: u64 = 4;
/// A code in `NSCocoaErrorDomain`.
const CONSTRAINT_CONFLICT: i64 = 133_021;

/// The contexts that merge, by themselves, what is saved into their parent or store.
#[derive(Default)]
struct Followers(Vec<Weak>);

pub(super) fn define(library: &mut Library) {
    library.string_constant("NSManagedObjectContextWillSaveNotification", WILL_SAVE);
    library.string_constant("NSManagedObjectContextDidSaveNotification", DID_SAVE);
    let class = library.extend("NSManagedObjectContext");
    class.method("save:", save);
    class.method("automaticallyMergesChangesFromParent", |rt, this, ()| {
        Ok(rt.global::<Followers>().0.contains(&Weak::new(this)))
    });
    class.method("setAutomaticallyMergesChangesFromParent:", |rt, this, follows: bool| {
        let mut followers = std::mem::take(&mut rt.global::<Followers>().0);
        followers.retain(|follower| ![Id::NIL, this].contains(&rt.upgrade(*follower)));
        followers.extend(follows.then_some(Weak::new(this)));
        rt.global::<Followers>().0 = followers;
        Ok(())
    });
    class.method("mergeChangesFromContextDidSaveNotification:", |rt, this, notification: Id| {
        let changes = rt.get(notification, "userInfo").and_then(|info| changes_in(rt, info))?;
        merge(rt, this, &changes)
    });
    class.class_method(
        "mergeChangesFromRemoteContextSave:intoContexts:",
        |rt, _, (info, contexts): (Id, Vec<Id>)| {
            let changes = changes_in(rt, info)?;
            contexts.into_iter().try_for_each(|context| merge(rt, context, &changes))
        },
    );

    let class = library.class("NSMergePolicy", "NSObject");
    class.stored("mergeType", ERROR);
    class.method("initWithMergeType:", |rt, this, kind: u64| {
        rt.store(this, "mergeType", kind);
        Ok(this)
    });
    class.class_method("errorMergePolicy", |rt, _, ()| policy::<ERROR>(rt));
    class.class_method("mergeByPropertyStoreTrumpMergePolicy", |rt, _, ()| {
        policy::<STORE_TRUMPS>(rt)
    });
    class.class_method("mergeByPropertyObjectTrumpMergePolicy", |rt, _, ()| {
        policy::<OBJECT_TRUMPS>(rt)
    });
    class.class_method("overwriteMergePolicy", |rt, _, ()| policy::<OVERWRITE>(rt));
    class.class_method("rollbackMergePolicy", |rt, _, ()| policy::<ROLLBACK>(rt));
    library.object_constant("NSErrorMergePolicy", policy::<ERROR>);
    library.object_constant("NSMergeByPropertyStoreTrumpMergePolicy", policy::<STORE_TRUMPS>);
    library.object_constant("NSMergeByPropertyObjectTrumpMergePolicy", policy::<OBJECT_TRUMPS>);
    library.object_constant("NSOverwriteMergePolicy", policy::<OVERWRITE>);
    library.object_constant("NSRollbackMergePolicy", policy::<ROLLBACK>);
}

fn policy<const KIND: u64>(rt: &mut Runtime) -> Result<Id> {
    let policy = rt.make("NSMergePolicy");
    rt.store(policy, "mergeType", KIND);
    Ok(policy)
}

fn save(rt: &mut Runtime, this: Id, error: Address) -> Result<bool> {
    changes::announce(rt, this)?;
    if rt.state::<Context>(this).unsaved.is_empty() {
        return Ok(true);
    }
    let parent = rt.state::<Context>(this).parent.id();
    let coordinator = state::coordinator_of(rt, this);
    if parent.is_nil() && store::stores(rt, coordinator).is_empty() {
        return Err(rt.raise("NSInternalInconsistencyException", "This NSPersistentStoreCoordinator has no persistent stores. It cannot perform a save operation."));
    }
    rt.post_notification(WILL_SAVE, this, Id::NIL)?;
    for (object, check) in to_save(rt, this) {
        rt.tell(object, "willSave", ())?;
        if !rt.send::<bool>(object, check, error)? {
            return Ok(false);
        }
    }
    if parent.is_nil() && !keep_unique(rt, this)? {
        return rt.fail_with(
            error,
            CONSTRAINT_CONFLICT,
            "The operation couldn\u{2019}t be completed. (Cocoa error 133021.)",
        );
    }
    changes::announce(rt, this)?;
    let saved = to_save(rt, this);
    let changes = rt.state::<Context>(this).unsaved.clone();
    if parent.is_nil() {
        history::record(rt, this, this, &changes)?;
    }
    for object in state::objects_of(rt, this, changes.inserted.iter().chain(&changes.updated)) {
        let key = state::key_of(rt, object);
        write(rt, this, object, changes.inserted.contains(&key))?;
    }
    for key in changes.deleted.iter().copied() {
        if parent.is_nil() {
            store::delete(rt, coordinator, key);
        } else if faults::object_for(rt, parent, key)?.is_some() {
            changes::note_change(rt, parent, |changes| changes.delete(key))?;
        }
    }
    rt.state::<Context>(this).unsaved = Changes::default();
    rt.kept::<Stores>().generation += 1;
    saved.into_iter().try_for_each(|(object, _)| rt.tell(object, "didSave", ()))?;
    changes::post(rt, this, DID_SAVE, &changes)?;
    changes::post_ids(rt, this, changes::DID_SAVE_IDS, &changes)?;
    changes.deleted.iter().for_each(|key| faults::forget(rt, this, *key));
    tell_followers(rt, this, &changes).map(|()| true)
}

/// Each object that has changed, with the method that validates it.
fn to_save(rt: &mut Runtime, context: Id) -> Vec<(Id, &'static str)> {
    let changes = rt.state::<Context>(context).unsaved.clone();
    let kinds = changes.kinds().into_iter().zip([
        "validateForInsert:",
        "validateForUpdate:",
        "validateForDelete:",
    ]);
    kinds
        .flat_map(|((_, keys), check)| {
            state::objects_of(rt, context, keys).into_iter().map(move |object| (object, check))
        })
        .collect()
}

fn write(rt: &mut Runtime, context: Id, object: Id, is_new: bool) -> Result<()> {
    let key = state::key_of(rt, object);
    let entity = state::entity_of(rt, object);
    let parent = rt.state::<Context>(context).parent.id();
    let mut fields = faults::fields(rt, object)?.clone();
    let committed = std::mem::take(&mut rt.state::<Object>(object).committed);
    if !is_new {
        fields.retain(|name, _| committed.contains_key(name));
        let theirs = faults::read_below(rt, context, key, entity)?;
        if parent.is_nil() {
            settle_conflicts(rt, context, &mut fields, &committed, &theirs)?;
            // The store has won some fields, which the object must now read from it.
            if fields.len() < committed.len() {
                rt.state::<Object>(object).fields = None;
            }
        }
        for (name, field) in &mut fields {
            // What another context has added to a relationship since this one read it stays.
            let is_to_many = model::property_named(rt, entity, name)
                .is_some_and(|property| model::is_to_many(rt, property));
            if let (Field::Links(ours), Some(Field::Links(theirs)), true) =
                (field, theirs.get(name), is_to_many)
            {
                let was_known = |key: &Key| matches!(committed.get(name), Some(Some(Field::Links(old))) if old.contains(key));
                let added: Vec<Key> = theirs
                    .iter()
                    .copied()
                    .filter(|key| !was_known(key) && !ours.contains(key))
                    .collect();
                ours.extend(added);
            }
        }
    }
    if parent.is_nil() {
        state::set_temporary(rt, object, false);
        let coordinator = state::coordinator_of(rt, context);
        return store::write(rt, coordinator, key, entity, fields);
    }
    let theirs = if is_new { None } else { faults::object_for(rt, parent, key)? };
    let theirs = theirs.map_or_else(|| faults::register_fault(rt, parent, key, entity), Ok)?;
    if is_new {
        rt.state::<Object>(theirs).fields = Some(Fields::new());
        changes::note_change(rt, parent, |changes| _ = changes.inserted.insert(key))?;
    }
    fields.into_iter().try_for_each(|(name, field)| {
        rt.tell(theirs, "willChangeValueForKey:", &name)?;
        values::set_field(rt, theirs, &name, field)?;
        rt.tell(theirs, "didChangeValueForKey:", &name)
    })
}

/// Where another context has saved an attribute since this one read it, the merge policy chooses.
fn settle_conflicts(
    rt: &mut Runtime,
    context: Id,
    ours: &mut Fields,
    committed: &BTreeMap<String, Option<Field>>,
    theirs: &Fields,
) -> Result<()> {
    let policy = policy_of(rt, context);
    if [OBJECT_TRUMPS, OVERWRITE].contains(&policy) {
        return Ok(());
    }
    for (name, old) in committed {
        // An archived value is a new object each time that it is read, and need not equal itself.
        let is_plain = |rt: &Runtime, value: Id| {
            ["NSString", "NSNumber", "NSDate"].iter().any(|class| rt.is_kind_of(value, class))
        };
        let Some(saved @ Field::Attribute(value)) = theirs.get(name) else { continue };
        if !is_plain(rt, value.id()) || state::are_equal(rt, old.as_ref(), Some(saved))? {
            continue;
        }
        // Core Data fails the save, unless it had let go of the object and read it again since.
        if policy == ERROR {
            rt.note_gap("a conflict between two saves in Core Data");
        } else {
            ours.remove(name);
        }
    }
    Ok(())
}

fn policy_of(rt: &Runtime, context: Id) -> u64 {
    rt.stored(rt.stored_object(context, "mergePolicy"), "mergeType").unwrap_or(ERROR)
}

/// Settles each new object that repeats another's unique values. Returns false if the policy is to fail.
fn keep_unique(rt: &mut Runtime, context: Id) -> Result<bool> {
    let policy = policy_of(rt, context);
    let inserted = rt.state::<Context>(context).unsaved.inserted.clone();
    for new in state::objects_of(rt, context, &inserted) {
        let Some(old) = twin_of(rt, context, new)? else { continue };
        if policy == ERROR {
            return Ok(false);
        }
        // The older object stays, and takes the newer one's values if they trump its own.
        let entity = state::entity_of(rt, new);
        for property in model::properties(rt, entity) {
            let name = model::name(rt, property);
            let theirs = values::value(rt, new, &name)?;
            let ours = values::value(rt, old, &name)?;
            let value = match model::is_to_many(rt, property) {
                true => [rt.array(ours)?, rt.array(theirs)?].concat(),
                false if [OBJECT_TRUMPS, OVERWRITE].contains(&policy) && !theirs.is_nil() => {
                    vec![theirs]
                }
                false => continue,
            };
            if model::is_relationship(rt, property) {
                values::change_value(rt, new, &name, Id::NIL)?;
            }
            let value = if model::is_to_many(rt, property) { rt.new_array(&value) } else { theirs };
            values::change_value(rt, old, &name, value)?;
        }
        context::delete(rt, context, new)?;
    }
    Ok(true)
}

/// An older object with the same values for one of its entity's uniqueness constraints.
fn twin_of(rt: &mut Runtime, context: Id, object: Id) -> Result<Option<Id>> {
    let entity = state::entity_of(rt, object);
    let key = state::key_of(rt, object);
    for constraint in rt.array(rt.stored_object(entity, "uniquenessConstraints"))? {
        let names = rt.strings(constraint)?;
        for other in faults::keys_of(rt, context, &[model::name(rt, entity)]).range(..key) {
            let Some(other) = faults::object_for(rt, context, *other)? else { continue };
            let is_twin =
                names.iter().try_fold(!names.is_empty(), |so_far, name| -> Result<bool> {
                    let ours = values::value(rt, object, name)?;
                    let theirs = values::value(rt, other, name)?;
                    Ok(so_far && !ours.is_nil() && rt.is_equal(ours, theirs)?)
                })?;
            if is_twin {
                return Ok(Some(other));
            }
        }
    }
    Ok(None)
}

fn tell_followers(rt: &mut Runtime, saver: Id, changes: &Changes) -> Result<()> {
    let is_root = rt.state::<Context>(saver).parent.is_nil();
    let coordinator = state::coordinator_of(rt, saver);
    for follower in rt.global::<Followers>().0.clone() {
        let follower = rt.upgrade(follower);
        let parent = rt.state::<Context>(follower).parent.id();
        let shares_store =
            is_root && parent.is_nil() && state::coordinator_of(rt, follower) == coordinator;
        if follower != saver && (parent == saver || shares_store) {
            let changes = changes.clone();
            changes::perform(rt, follower, move |rt| merge(rt, follower, &changes))?;
        }
    }
    Ok(())
}

/// A notification's `userInfo` holds objects, or their IDs.
fn changes_in(rt: &mut Runtime, info: Id) -> Result<Changes> {
    let mut keys = |kind: &str| -> Result<_> {
        let members = match rt.lookup(info, kind)? {
            Id::NIL => rt.lookup(info, &format!("{kind}_objectIDs"))?,
            members => members,
        };
        let members = rt.array(members)?.into_iter();
        Ok(members
            .filter_map(|member| {
                rt.peek::<Object>(member)
                    .map(|held| held.key)
                    .or(rt.peek::<ObjectId>(member).map(|held| held.key))
            })
            .collect())
    };
    Ok(Changes {
        inserted: keys("inserted")?,
        updated: keys("updated")?,
        deleted: keys("deleted")?,
        ..Changes::default()
    })
}

fn merge(rt: &mut Runtime, context: Id, changes: &Changes) -> Result<()> {
    for key in changes.inserted.iter().copied() {
        faults::object_for(rt, context, key)?;
        changes::note_news(rt, context, |news| _ = news.inserted.insert(key))?;
    }
    for key in changes.updated.iter().copied() {
        let Some(object) = faults::object_for(rt, context, key)? else { continue };
        values::change_all(rt, object, |rt| faults::refresh(rt, object))?;
        changes::note_news(rt, context, |news| _ = news.refreshed.insert(key))?;
    }
    changes
        .deleted
        .iter()
        .try_for_each(|key| changes::note_news(rt, context, |news| news.delete(*key)))?;
    changes::announce(rt, context)?;
    changes::post_ids(rt, context, DID_MERGE_IDS, changes)?;
    changes.deleted.iter().for_each(|key| faults::forget(rt, context, *key));
    Ok(())
}
