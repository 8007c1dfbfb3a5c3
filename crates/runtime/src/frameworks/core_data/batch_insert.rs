//! `NSBatchInsertRequest`, which writes to the store and tells no context.

use super::state::{self, Changes};
use super::store::{self, Stores};
use super::{faults, history, model};
use crate::objc::{Block, Id, Library, Result, Runtime};

// `NSBatchInsertRequestResultType`
const STATUS: u64 = 0;
const OBJECT_IDS: u64 = 1;

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSBatchInsertRequest", "NSPersistentStoreRequest");
    class.stored_objects(&["entityName", "objectsToInsert"]);
    class.stored_block("dictionaryHandler");
    class.stored_block("managedObjectHandler");
    class.stored("resultType", STATUS);
    for source in ["objects", "dictionaryHandler", "managedObjectHandler"] {
        class.method(&format!("initWithEntity:{source}:"), init);
        class.method(&format!("initWithEntityName:{source}:"), init);
        class.class_method(
            &format!("batchInsertRequestWithEntityName:{source}:"),
            |rt, class, arguments| {
                let request = rt.instantiate(class);
                init(rt, request, arguments)
            },
        );
    }
    library.class("NSBatchInsertResult", "NSPersistentStoreResult").stored_object("result");
}

/// `entity` is an entity or its name, and `source` is an array or a block.
fn init(rt: &mut Runtime, this: Id, (entity, source): (Id, Id)) -> Result<Id> {
    let setter = match rt.current_selector().rsplit(':').nth(1) {
        Some("dictionaryHandler") => "setDictionaryHandler:",
        Some("managedObjectHandler") => "setManagedObjectHandler:",
        _ => "setObjectsToInsert:",
    };
    rt.tell(this, setter, source)?;
    let name = rt.string(entity).unwrap_or_else(|| model::name(rt, entity));
    rt.tell(this, "setEntityName:", name).map(|()| this)
}

pub(super) fn execute(rt: &mut Runtime, context: Id, request: Id) -> Result<Id> {
    let coordinator = state::coordinator_of(rt, context);
    let model = faults::model_of(rt, context);
    let name: String = rt.send(request, "entityName", ())?;
    let Some(entity) = model::entity_named(rt, model, &name) else {
        let reason = format!("the model has no entity named '{name}'");
        return Err(rt.raise("NSInternalInconsistencyException", reason));
    };
    let constraints = rt.array(rt.stored_object(entity, "uniquenessConstraints"))?;
    if !constraints.is_empty() {
        rt.note_gap("uniqueness constraints in a batch insert");
    }
    let scratch = rt.make("NSManagedObjectContext");
    rt.tell(scratch, "setPersistentStoreCoordinator:", coordinator)?;
    let mut rows = rt.array(rt.stored_object(request, "objectsToInsert"))?.into_iter();
    let mut ids = Vec::new();
    let mut changes = Changes::default();
    loop {
        let object = faults::new(rt, entity, scratch)?;
        if !fill(rt, request, object, rows.next())? {
            break;
        }
        let key = state::key_of(rt, object);
        let fields = faults::fields(rt, object)?.clone();
        store::write(rt, coordinator, key, entity, fields)?;
        state::set_temporary(rt, object, false);
        ids.push(state::id_of(rt, object));
        changes.inserted.insert(key);
    }
    history::record(rt, context, scratch, &changes)?;
    rt.kept::<Stores>().generation += 1;
    let result = match rt.stored(request, "resultType").unwrap_or(STATUS) {
        STATUS => rt.new_number(true),
        OBJECT_IDS => rt.new_array(&ids),
        _ => rt.new_number(ids.len()),
    };
    Ok(rt.make_storing("NSBatchInsertResult", &[("result", result)]))
}

/// False when there are no more. A handler says so by returning true.
fn fill(rt: &mut Runtime, request: Id, object: Id, row: Option<Id>) -> Result<bool> {
    let [by_object, by_dictionary] = ["managedObjectHandler", "dictionaryHandler"]
        .map(|name| rt.stored::<Block>(request, name).filter(|handler| !handler.is_nil()));
    if let Some(handler) = by_object {
        return Ok(!handler.call::<bool>(rt, object)?);
    }
    let values = match by_dictionary {
        Some(handler) => {
            let values = rt.new_object("NSMutableDictionary")?;
            (!handler.call::<bool>(rt, values)?).then_some(values)
        }
        None => row,
    };
    let Some(values) = values else { return Ok(false) };
    rt.tell(object, "setValuesForKeysWithDictionary:", values).map(|()| true)
}
