//! `NSFetchRequest`, and the requests that change a store without a context.

use super::state::{self, Context, Object};
use super::store::{self, Stores};
use super::{batch_insert, changes, context, faults, history, model, values};
use crate::objc::{Address, Block, Id, Library, Result, Runtime};

// `NSFetchRequestResultType`
const OBJECT_IDS: u64 = 1;
const DICTIONARIES: u64 = 2;
const COUNT: u64 = 4;

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSFetchRequest", "NSPersistentStoreRequest");
    class.initializer(
        "initWithEntityName:",
        "fetchRequestWithEntityName:",
        |rt, this, name: Id| Ok(rt.store_objects(this, &[("entityName", name)])),
    );
    class.stored_objects(&[
        "entity",
        "entityName",
        "predicate",
        "sortDescriptors",
        "propertiesToFetch",
        "propertiesToGroupBy",
        "havingPredicate",
        "relationshipKeyPathsForPrefetching",
        "affectedStores",
    ]);
    class.method("entityName", |rt, this, ()| Ok(entity_name(rt, this)));
    for name in ["fetchLimit", "fetchOffset", "fetchBatchSize", "resultType"] {
        class.stored(name, 0_u64);
    }
    for name in [
        "includesSubentities",
        "includesPendingChanges",
        "includesPropertyValues",
        "returnsObjectsAsFaults",
    ] {
        class.stored(name, true);
    }
    class.stored("returnsDistinctResults", false);
    class.stored("shouldRefreshRefetchedObjects", false);
    class.method("copyWithZone:", |rt, this, ()| Ok(rt.copy_stored(this, "NSFetchRequest")));
    library.extend("NSManagedObject").class_method("fetchRequest", |rt, class, ()| {
        let entity = rt.get(class, "entity")?;
        Ok(rt.make_storing("NSFetchRequest", &[("entity", entity)]))
    });

    let class = library.extend("NSManagedObjectContext");
    class.method("executeFetchRequest:error:", results);
    class.method("countForFetchRequest:error:", |rt, this, request: Id| {
        Ok(objects(rt, this, request)?.len())
    });
    class.method("executeRequest:error:", execute);
    library.extend("NSFetchRequest").method("execute:", |rt, this, error: Address| {
        match changes::performing(rt) {
            Id::NIL => rt.fail_with(
                error,
                134_060,
                "Cannot fetch without an NSManagedObjectContext in scope",
            ),
            context => rt.send::<Id>(context, "executeFetchRequest:error:", (this, error)),
        }
    });

    let class = library.class("NSBatchDeleteRequest", "NSPersistentStoreRequest");
    class.method("initWithFetchRequest:", |rt, this, request: Id| {
        Ok(rt.store_objects(this, &[("fetchRequest", request)]))
    });
    class.method("initWithObjectIDs:", |rt, this, ids: Id| {
        Ok(rt.store_objects(this, &[("objectIDs", ids)]))
    });
    class.stored_object("fetchRequest");
    class.stored("resultType", 0_u64);
    let class = library.class("NSBatchUpdateRequest", "NSPersistentStoreRequest");
    class.initializer(
        "initWithEntityName:",
        "batchUpdateRequestWithEntityName:",
        |rt, this, name: Id| Ok(rt.store_objects(this, &[("entityName", name)])),
    );
    class.method("initWithEntity:", |rt, this, entity: Id| {
        Ok(rt.store_objects(this, &[("entity", entity)]))
    });
    class.stored_objects(&["entity", "entityName", "predicate", "propertiesToUpdate"]);
    class.stored("resultType", 0_u64);
    let class = library.class("NSAsynchronousFetchRequest", "NSPersistentStoreRequest");
    class.method(
        "initWithFetchRequest:completionBlock:",
        |rt, this, (request, completion): (Id, Block)| {
            rt.store(this, "completionBlock", completion);
            Ok(rt.store_objects(this, &[("fetchRequest", request)]))
        },
    );
    class.stored_object("fetchRequest");
    for name in ["NSBatchDeleteResult", "NSBatchUpdateResult"] {
        library.class(name, "NSPersistentStoreResult").stored_object("result");
    }
    library
        .class("NSAsynchronousFetchResult", "NSPersistentStoreAsynchronousResult")
        .stored_object("finalResult");
}

/// The objects that a request matches, in its order.
pub(super) fn objects(rt: &mut Runtime, context: Id, request: Id) -> Result<Vec<Id>> {
    let model = faults::model_of(rt, context);
    let name = entity_name(rt, request);
    let Some(entity) = name.as_ref().and_then(|name| model::entity_named(rt, model, name)) else {
        return Err(match name {
            Some(name) => rt.raise("NSInternalInconsistencyException", format!("NSFetchRequest could not locate an NSEntityDescription for entity name '{name}'")),
            None => rt.raise("NSInvalidArgumentException", "executeFetchRequest:error: A fetch request must have an entity."),
        });
    };
    let takes_subentities = rt.stored(request, "includesSubentities") != Some(false);
    let entities = rt.send::<Vec<Id>>(model, "entities", ())?.into_iter();
    let entities = entities.filter(|other| {
        *other == entity || (takes_subentities && model::lineage(rt, *other).contains(&entity))
    });
    let entities: Vec<Id> = entities.collect();
    let names: Vec<String> = entities.iter().map(|entity| model::name(rt, *entity)).collect();
    check_key_paths(rt, context, request, &entities)?;
    let predicate = rt.stored_object(request, "predicate");
    let generation = rt.kept::<Stores>().generation;
    let mut found = Vec::new();
    for key in faults::keys_of(rt, context, &names) {
        let Some(object) = faults::object_for(rt, context, key)? else { continue };
        // Core Data would have let go of an object that the app does not hold, and read it afresh.
        if rt.state::<Object>(object).generation != generation && rt.retain_count(object) == 1 {
            faults::refresh(rt, object)?;
        }
        found.extend(
            (predicate.is_nil() || rt.send(predicate, "evaluateWithObject:", object)?)
                .then_some(object),
        );
    }
    let found = rt.new_array(&found);
    let sorted: Vec<Id> = rt.send(
        found,
        "sortedArrayUsingDescriptors:",
        rt.stored_object(request, "sortDescriptors"),
    )?;
    let [offset, limit] = ["fetchOffset", "fetchLimit"]
        .map(|name| rt.stored::<u64>(request, name).unwrap_or(0) as usize);
    Ok(sorted.into_iter().skip(offset).take(if limit == 0 { usize::MAX } else { limit }).collect())
}

/// An SQLite store knows only the model's properties, and none that the object's class computes.
fn check_key_paths(rt: &mut Runtime, context: Id, request: Id, entities: &[Id]) -> Result<()> {
    const OF_EVERY_OBJECT: [&str; 4] = ["objectID", "entity", "self", "SELF"];
    let coordinator = state::coordinator_of(rt, context);
    let store = store::stores(rt, coordinator).first().copied().unwrap_or_default();
    if rt.string(rt.stored_object(store, "type")).as_deref() != Some("SQLite") {
        return Ok(());
    }
    let mut paths = rt.key_paths_of_predicate(rt.stored_object(request, "predicate"))?;
    for descriptor in rt.array(rt.stored_object(request, "sortDescriptors"))? {
        paths.extend(rt.send::<Option<String>>(descriptor, "key", ())?);
    }
    let is_known = |path: &String| {
        let key = path.split('.').next().unwrap_or_default();
        OF_EVERY_OBJECT.contains(&key)
            || key.starts_with(['@', '_'])
            || entities.iter().any(|entity| model::property_named(rt, *entity, key).is_some())
    };
    let Some(unknown) = paths.iter().find(|path| !is_known(path)) else { return Ok(()) };
    let entity = entity_name(rt, request).unwrap_or_default();
    let reason = format!("keypath {unknown} not found in entity {entity}");
    Err(rt.raise("NSInvalidArgumentException", reason))
}

fn entity_name(rt: &Runtime, request: Id) -> Option<String> {
    rt.string(rt.stored_object(request, "entityName")).or_else(|| {
        rt.stored_object(request, "entity").non_nil().map(|entity| model::name(rt, entity))
    })
}

fn results(rt: &mut Runtime, context: Id, request: Id) -> Result<Vec<Id>> {
    changes::announce(rt, context)?;
    let objects = objects(rt, context, request)?;
    match rt.stored(request, "resultType").unwrap_or(0) {
        OBJECT_IDS => Ok(objects.into_iter().map(|object| state::id_of(rt, object)).collect()),
        DICTIONARIES => dictionaries(rt, request, objects),
        COUNT => Ok(vec![rt.new_number(objects.len())]),
        _ => Ok(objects),
    }
}

/// An expression such as `sum:` is taken over a group: all the objects, unless the request groups them.
fn dictionaries(rt: &mut Runtime, request: Id, objects: Vec<Id>) -> Result<Vec<Id>> {
    let mut columns = rt.array(rt.stored_object(request, "propertiesToFetch"))?;
    let grouping = rt.array(rt.stored_object(request, "propertiesToGroupBy"))?;
    if let Some(first) = objects.first().filter(|_| columns.is_empty()) {
        let entity = state::entity_of(rt, *first);
        columns = model::properties(rt, entity)
            .into_iter()
            .filter(|property| !model::is_relationship(rt, *property))
            .collect();
    }
    let title =
        |rt: &Runtime, column: Id| rt.string(column).unwrap_or_else(|| model::name(rt, column));
    let expression = |rt: &Runtime, column: Id| rt.stored_object(column, "expression");
    let is_aggregate = !grouping.is_empty()
        || columns.iter().any(|column| rt.is_aggregate_expression(expression(rt, *column)));
    let grouping: Vec<String> = grouping.into_iter().map(|column| title(rt, column)).collect();
    let mut groups: indexmap::IndexMap<String, Vec<Id>> = indexmap::IndexMap::new();
    for object in objects {
        let values = grouping
            .iter()
            .map(|name| {
                rt.send(object, "valueForKeyPath:", name).and_then(|value| rt.describe(value))
            })
            .collect::<Result<Vec<_>>>()?;
        groups
            .entry(if is_aggregate { values.join("\0") } else { object.0.to_string() })
            .or_default()
            .push(object);
    }
    let titles = columns.iter().map(|column| title(rt, *column)).collect::<Vec<_>>();
    let mut rows = Vec::new();
    for group in groups.into_values() {
        let mut entries = Vec::new();
        for (column, title) in columns.iter().zip(&titles) {
            let value = match expression(rt, *column) {
                Id::NIL => rt.send(group[0], "valueForKeyPath:", title)?,
                expression => {
                    let subject = if rt.is_aggregate_expression(expression) {
                        rt.new_array(&group)
                    } else {
                        group[0]
                    };
                    rt.send(expression, "expressionValueWithObject:context:", (subject, Id::NIL))?
                }
            };
            entries.push((
                title.as_str(),
                if rt.is_kind_of(value, "NSManagedObject") {
                    state::id_of(rt, value)
                } else {
                    value
                },
            ));
        }
        rows.push(rt.new_dictionary(&entries));
    }
    if rt.stored(request, "returnsDistinctResults") == Some(true) {
        rows = rt.new_set(&rows).and_then(|distinct| rt.array(distinct))?;
    }
    match rt.stored_object(request, "havingPredicate") {
        Id::NIL => Ok(rows),
        predicate => {
            let rows = rt.new_array(&rows);
            rt.send(rows, "filteredArrayUsingPredicate:", predicate)
        }
    }
}

fn execute(rt: &mut Runtime, context: Id, (request, error): (Id, Address)) -> Result<Id> {
    if rt.is_kind_of(request, "NSBatchDeleteRequest")
        || rt.is_kind_of(request, "NSBatchUpdateRequest")
    {
        return change_in_batch(rt, context, request);
    }
    if rt.is_kind_of(request, "NSBatchInsertRequest") {
        return batch_insert::execute(rt, context, request);
    }
    if rt.is_kind_of(request, "NSPersistentHistoryChangeRequest") {
        return history::execute(rt, context, request);
    }
    let fetch = if rt.is_kind_of(request, "NSFetchRequest") {
        request
    } else {
        rt.stored_object(request, "fetchRequest")
    };
    if fetch.is_nil() {
        rt.note_gap(&format!(
            "-[NSManagedObjectContext executeRequest:error:] with {}",
            rt.class_name_of(request)
        ));
        return rt.fail_with(error, 134_091, "The request is not supported.");
    }
    let found = results(rt, context, fetch).map(|found| rt.new_array(&found))?;
    let result = rt.make_storing("NSAsynchronousFetchResult", &[("finalResult", found)]);
    let owner = rt.strong(result);
    let completion = rt.stored::<Block>(request, "completionBlock").unwrap_or_default();
    changes::perform(rt, context, move |rt| completion.call(rt, owner)).map(|()| result)
}

/// It works in a context of its own, which tells no one.
fn change_in_batch(rt: &mut Runtime, context: Id, request: Id) -> Result<Id> {
    let coordinator = state::coordinator_of(rt, context);
    let scratch = rt.make("NSManagedObjectContext");
    rt.tell(scratch, "setPersistentStoreCoordinator:", coordinator)?;
    let deletes = rt.is_kind_of(request, "NSBatchDeleteRequest");
    let targets = match rt.stored_object(request, "objectIDs").non_nil() {
        Some(ids) => rt
            .array(ids)?
            .into_iter()
            .map(|id| rt.send(scratch, "objectWithID:", id))
            .collect::<Result<_>>()?,
        None => objects(
            rt,
            scratch,
            if deletes { rt.stored_object(request, "fetchRequest") } else { request },
        )?,
    };
    let ids: Vec<Id> = targets.iter().map(|object| state::id_of(rt, *object)).collect();
    for object in targets {
        if deletes {
            context::delete(rt, scratch, object)?;
        }
        for (name, value) in rt.dictionary(rt.stored_object(request, "propertiesToUpdate"))? {
            let value = if rt.is_kind_of(value, "NSExpression") {
                rt.send(value, "expressionValueWithObject:context:", (object, Id::NIL))?
            } else {
                value
            };
            values::set_value(
                rt,
                object,
                &rt.string(name).unwrap_or_else(|| model::name(rt, name)),
                value,
            )?;
        }
    }
    let changes = rt.state::<Context>(scratch).unsaved.clone();
    history::record(rt, context, scratch, &changes)?;
    for object in state::objects_of(rt, scratch, &changes.updated) {
        let key = state::key_of(rt, object);
        let entity = state::entity_of(rt, object);
        let fields = faults::fields(rt, object)?.clone();
        store::write(rt, coordinator, key, entity, fields)?;
    }
    changes.deleted.iter().for_each(|key| store::delete(rt, coordinator, *key));
    rt.kept::<Stores>().generation += 1;
    let result = match rt.stored(request, "resultType").unwrap_or(0) {
        OBJECT_IDS => rt.new_array(&ids),
        0 => rt.new_number(true),
        _ => rt.new_number(ids.len()),
    };
    Ok(rt.make_storing(
        if deletes { "NSBatchDeleteResult" } else { "NSBatchUpdateResult" },
        &[("result", result)],
    ))
}
