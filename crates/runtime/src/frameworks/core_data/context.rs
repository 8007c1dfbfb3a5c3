//! `NSManagedObjectContext`: the objects that it has read, and what has happened to them.

use std::collections::BTreeSet;

use super::changes::{self, OBJECTS_DID_CHANGE};
use super::state::{self, Changes, Context, Key, Object, ObjectId};
use super::{faults, model, values};
use crate::objc::{Address, Block, Id, Library, Result, Runtime, Strong};

/// `NSPrivateQueueConcurrencyType`
pub(super) const PRIVATE_QUEUE: u64 = 1;
// `NSDeleteRule`
const NO_ACTION: u64 = 0;
const CASCADE: u64 = 2;
pub(super) const DENY: u64 = 3;

pub(super) fn define(library: &mut Library) {
    library
        .string_constant("NSManagedObjectContextObjectsDidChangeNotification", OBJECTS_DID_CHANGE);
    for (constant, key) in [
        ("NSInsertedObjectsKey", "inserted"),
        ("NSUpdatedObjectsKey", "updated"),
        ("NSDeletedObjectsKey", "deleted"),
        ("NSRefreshedObjectsKey", "refreshed"),
        ("NSInsertedObjectIDsKey", "inserted_objectIDs"),
        ("NSUpdatedObjectIDsKey", "updated_objectIDs"),
        ("NSDeletedObjectIDsKey", "deleted_objectIDs"),
        ("NSRefreshedObjectIDsKey", "refreshed_objectIDs"),
    ] {
        library.string_constant(constant, key);
    }
    let class = library.class("NSManagedObjectContext", "NSObject");
    class.method("initWithConcurrencyType:", |rt, this, concurrency: u64| {
        let queue = if concurrency == PRIVATE_QUEUE {
            rt.new_serial_queue("NSManagedObjectContext")
        } else {
            Id::NIL
        };
        *rt.state(this) = Context { queue: rt.strong(queue), concurrency, ..Context::default() };
        Ok(this)
    });
    class.getter("concurrencyType", |context: &mut Context| &mut context.concurrency);
    class.property("parentContext", |context: &mut Context| &mut context.parent);
    class.property("persistentStoreCoordinator", |context: &mut Context| &mut context.coordinator);
    class.method("persistentStoreCoordinator", |rt, this, ()| Ok(state::coordinator_of(rt, this)));
    class.stored_objects(&["name", "transactionAuthor", "undoManager", "mergePolicy"]);
    class.stored("stalenessInterval", -1.0);
    class.stored("retainsRegisteredObjects", false);
    class.stored("shouldDeleteInaccessibleFaults", true);
    class.stored("propagatesDeletesAtEndOfEvent", true);
    class.method("userInfo", |rt, this, ()| {
        if rt.stored_object(this, "userInfo").is_nil() {
            let info = rt.new_object("NSMutableDictionary")?;
            rt.store_object(this, "userInfo", info);
        }
        Ok(rt.stored_object(this, "userInfo"))
    });
    class.ignore(&["assignObject:toPersistentStore:", "lock", "unlock"]);
    class.method("setQueryGenerationFromToken:error:", |_, _, ()| Ok(true));
    class.method("performBlock:", |rt, this, block: Block| {
        changes::perform(rt, this, move |rt| block.call(rt, ()))
    });
    class.method("performBlockAndWait:", |rt, this, block: Block| {
        let queue =
            rt.state::<Context>(this).queue.id().non_nil().map_or_else(|| rt.main_queue(), Ok)?;
        let work =
            rt.new_block(move |rt, ()| changes::as_performing(rt, this, |rt| block.call(rt, ())));
        rt.dispatch_reentrant(queue, work)
    });
    class.method("insertObject:", changes::insert);
    class.method("deleteObject:", delete);
    class.method("processPendingChanges", |rt, this, ()| changes::announce(rt, this));
    class.method("hasChanges", |rt, this, ()| Ok(!rt.state::<Context>(this).unsaved.is_empty()));
    class.method("insertedObjects", |rt, this, ()| {
        set_of(rt, this, |context| context.unsaved.inserted.clone())
    });
    class.method("updatedObjects", |rt, this, ()| {
        set_of(rt, this, |context| context.unsaved.updated.clone())
    });
    class.method("deletedObjects", |rt, this, ()| {
        set_of(rt, this, |context| context.unsaved.deleted.clone())
    });
    class.method("registeredObjects", |rt, this, ()| {
        set_of(rt, this, |context| context.objects.keys().copied().collect())
    });
    define_finding(library);
    define_forgetting(library);
}

fn define_finding(library: &mut Library) {
    let class = library.extend("NSManagedObjectContext");
    class.method("objectRegisteredForID:", |rt, this, id: Id| {
        let key = rt.state::<ObjectId>(id).key;
        Ok(rt.state::<Context>(this).objects.get(&key).cloned().unwrap_or_default())
    });
    class.method("objectWithID:", |rt, this, id: Id| {
        let id = rt.state::<ObjectId>(id);
        let key = id.key;
        let entity = id.entity.id();
        faults::object_for(rt, this, key)?
            .map_or_else(|| faults::register_fault(rt, this, key, entity), Ok)
    });
    class.method("existingObjectWithID:error:", |rt, this, (id, error): (Id, Address)| {
        let key = rt.state::<ObjectId>(id).key;
        faults::object_for(rt, this, key)?.map_or_else(
            || rt.fail_with(error, 133_000, "Attempt to access an object not found in store."),
            Ok,
        )
    });
    class.method("obtainPermanentIDsForObjects:error:", |rt, _, objects: Vec<Id>| {
        objects.into_iter().for_each(|object| state::set_temporary(rt, object, false));
        Ok(true)
    });
    let class = library.extend("NSEntityDescription");
    class.class_method("entityForName:inManagedObjectContext:", |rt, _, (name, context): (String, Id)| {
        if state::coordinator_of(rt, context).is_nil() {
            return Err(rt.raise("NSInvalidArgumentException", format!("+entityForName: nil is not a legal NSManagedObjectContext parameter searching for entity name '{name}'")));
        }
        let model = faults::model_of(rt, context);
        Ok(model::entity_named(rt, model, &name).unwrap_or_default())
    });
    class.class_method(
        "insertNewObjectForEntityForName:inManagedObjectContext:",
        |rt, class, (name, context): (String, Id)| match rt.send(
            class,
            "entityForName:inManagedObjectContext:",
            (&name, context),
        )? {
            Id::NIL => Err(rt.raise(
                "NSInternalInconsistencyException",
                format!("+entityForName: could not locate an entity named '{name}' in this model."),
            )),
            entity => faults::new(rt, entity, context),
        },
    );
}

fn define_forgetting(library: &mut Library) {
    let class = library.extend("NSManagedObjectContext");
    class.method("refreshObject:mergeChanges:", |rt, this, (object, keeps_changes): (Id, bool)| {
        let key = state::key_of(rt, object);
        if !keeps_changes {
            rt.state::<Object>(object).committed.clear();
            rt.state::<Context>(this).unsaved.updated.remove(&key);
        }
        values::change_all(rt, object, |rt| faults::refresh(rt, object))?;
        changes::note_news(rt, this, |news| _ = news.refreshed.insert(key))
    });
    class.method("refreshAllObjects", |rt, this, ()| {
        let objects: Vec<Strong> = rt.state::<Context>(this).objects.values().cloned().collect();
        objects
            .into_iter()
            .try_for_each(|object| rt.tell(this, "refreshObject:mergeChanges:", (object, true)))
    });
    class.method("rollback", |rt, this, ()| {
        let Changes { inserted, updated, deleted, .. } =
            std::mem::take(&mut rt.state::<Context>(this).unsaved);
        for object in state::objects_of(rt, this, updated.iter().chain(&deleted)) {
            values::change_all(rt, object, |rt| {
                let state = rt.state::<Object>(object);
                state.fields = None;
                state.committed.clear();
                Ok(())
            })?;
        }
        changes::announce(rt, this)?;
        rt.state::<Context>(this).unannounced = Changes {
            inserted: deleted,
            refreshed: updated,
            deleted: inserted.clone(),
            ..Changes::default()
        };
        changes::announce(rt, this)?;
        inserted.into_iter().for_each(|key| faults::forget(rt, this, key));
        Ok(())
    });
    class.method("reset", |rt, this, ()| {
        let context = rt.state::<Context>(this);
        (context.unsaved, context.unannounced) = Default::default();
        context
            .objects
            .keys()
            .copied()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|key| faults::forget(rt, this, key));
        Ok(())
    });
}

/// Delete rules are followed at once, where Core Data waits for the end of the event.
pub(super) fn delete(rt: &mut Runtime, context: Id, object: Id) -> Result<()> {
    let key = state::key_of(rt, object);
    let entity = state::entity_of(rt, object);
    match state::context_of(rt, object) {
        Id::NIL => return Ok(()),
        _ if rt.state::<Context>(context).unsaved.deleted.contains(&key) => return Ok(()),
        own if own == context => {}
        _ => {
            return Err(rt.raise(
                "NSInvalidArgumentException",
                "An NSManagedObjectContext cannot delete objects in other contexts.",
            ));
        }
    }
    changes::note_change(rt, context, |changes| changes.delete(key))?;
    rt.tell(object, "prepareForDeletion", ())?;
    for relationship in model::properties(rt, entity) {
        let name = model::name(rt, relationship);
        let rule = rt.stored::<u64>(relationship, "deleteRule");
        // What is denied is left for validation to find.
        let is_left = matches!(rule, Some(NO_ACTION | DENY));
        let members = if is_left { Vec::new() } else { values::related(rt, object, &name)? };
        if members.is_empty() {
            continue;
        }
        values::change_value(rt, object, &name, Id::NIL)?;
        if rule == Some(CASCADE) {
            members.into_iter().try_for_each(|member| rt.tell(context, "deleteObject:", member))?;
        }
    }
    Ok(())
}

fn set_of(rt: &mut Runtime, context: Id, keys: fn(&Context) -> BTreeSet<Key>) -> Result<Id> {
    let keys = keys(rt.state(context));
    let objects = state::objects_of(rt, context, &keys);
    rt.new_set(&objects)
}
