//! `NSManagedObject` and `NSManagedObjectID`.

use super::state::{self, Context, Field, Object, ObjectId};
use super::store::{self, Stores};
use super::{accessors, changes, faults, model, values};
use crate::objc::{Id, Library, Result, Runtime, Strong};

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSManagedObjectID", "NSObject");
    class.getter("entity", |id: &mut ObjectId| &mut id.entity);
    class.getter("isTemporaryID", |id: &mut ObjectId| &mut id.is_temporary);
    class.method("copyWithZone:", |_, this, ()| Ok(this));
    class.method("persistentStore", |rt, this, ()| {
        let key = rt.state::<ObjectId>(this).key;
        Ok(store::holder_of(rt, key))
    });
    class.method("URIRepresentation", |rt, this, ()| {
        let id = rt.state::<ObjectId>(this);
        let key = id.key;
        let entity = id.entity.id();
        Ok(rt.new_url(&format!(
            "x-coredata://{}/{}/p{key}",
            store::IDENTIFIER,
            model::name(rt, entity)
        )))
    });

    let class = library.class("NSManagedObject", "NSObject");
    class.method("initWithEntity:insertIntoManagedObjectContext:", initialise);
    class.method("initWithContext:", |rt, this, context: Id| {
        let class = rt.class_of(this);
        let model = faults::model_of(rt, context);
        let entity = model::entity_of_class(rt, class, model);
        rt.send::<Id>(this, "initWithEntity:insertIntoManagedObjectContext:", (entity, context))
    });
    class.class_method("entity", |rt, class, ()| Ok(model::entity_of_class(rt, class, Id::NIL)));
    class.getter("entity", |object: &mut Object| &mut object.entity);
    class.getter("managedObjectContext", |object: &mut Object| &mut object.context);
    class.method("objectID", |rt, this, ()| Ok(state::id_of(rt, this)));
    class.method("isInserted", |rt, this, ()| {
        Ok(state::is_among(rt, this, |context| &context.unsaved.inserted))
    });
    class.method("isUpdated", |rt, this, ()| {
        Ok(state::is_among(rt, this, |context| &context.unsaved.updated))
    });
    class.method("isDeleted", |rt, this, ()| {
        Ok(state::is_among(rt, this, |context| &context.unsaved.deleted))
    });
    class.method("hasChanges", |rt, this, ()| {
        let key = state::key_of(rt, this);
        let context = state::context_of(rt, this);
        Ok(rt.state::<Context>(context).unsaved.contains(key))
    });
    class.method("hasPersistentChangedValues", |rt, this, ()| {
        for (name, old) in rt.state::<Object>(this).committed.clone() {
            let new = faults::fields(rt, this)?.get(&name).cloned();
            if !state::are_equal(rt, old.as_ref(), new.as_ref())? {
                return Ok(true);
            }
        }
        Ok(false)
    });
    class.method("isFault", |rt, this, ()| {
        let object = rt.state::<Object>(this);
        Ok(object.fields.is_none() || object.is_forgotten)
    });
    class.methods(&["changedValues", "changedValuesForCurrentEvent"], |rt, this, ()| {
        let names: Vec<String> = rt.state::<Object>(this).committed.keys().cloned().collect();
        rt.send::<Id>(this, "dictionaryWithValuesForKeys:", names)
    });
    class.method("committedValuesForKeys:", committed_values);
    class.ignore(&[
        "awakeFromInsert",
        "awakeFromFetch",
        "willSave",
        "didSave",
        "prepareForDeletion",
        "willTurnIntoFault",
        "didTurnIntoFault",
        "willAccessValueForKey:",
        "didAccessValueForKey:",
        "hasFaultForRelationshipNamed:",
    ]);
    class.method("primitiveValueForKey:", |rt, this, name: String| values::value(rt, this, &name));
    class.method("setPrimitiveValue:forKey:", |rt, this, (new, name): (Id, String)| {
        values::set_value(rt, this, &name, new)
    });
    // An accessor that the app wrote comes first, as for any object.
    class.method("valueForKey:", |rt, this, name: String| {
        match values::property(rt, this, &name) {
            Some(_) if !rt.is_overridden(this, &name) => values::value(rt, this, &name),
            _ => rt.send_super(this, "NSManagedObject", "valueForKey:", name),
        }
    });
    class.method("setValue:forKey:", |rt, this, (new, name): (Id, String)| match values::property(
        rt, this, &name,
    ) {
        Some(property) if !rt.is_overridden(this, &accessors::setter(&name)) => {
            check_type(rt, property, new)?;
            values::change_value(rt, this, &name, new)
        }
        _ => rt.send_super(this, "NSManagedObject", "setValue:forKey:", (new, name)),
    });
}

fn initialise(rt: &mut Runtime, this: Id, (entity, context): (Strong, Id)) -> Result<Id> {
    if entity.is_nil() {
        let reason = format!(
            "An NSManagedObject of class '{}' must have a valid NSEntityDescription.",
            rt.class_name_of(this)
        );
        return Err(rt.raise("NSInvalidArgumentException", reason));
    }
    // Asked for a plain managed object, Core Data makes one of the entity's class.
    if &*rt.class_name_of(this) == "NSManagedObject"
        && model::class_of(rt, entity.id()) != rt.class_of(this)
    {
        return faults::new(rt, entity.id(), context);
    }
    accessors::install(rt, rt.class_of(this), entity.id());
    let defaults = model::properties(rt, entity.id()).into_iter().filter_map(|property| {
        Some((model::name(rt, property), Field::Attribute(rt.stored(property, "defaultValue")?)))
    });
    let fields =
        Some(defaults.filter(|(_, field)| *field != Field::Attribute(Strong::default())).collect());
    let stores = rt.kept::<Stores>();
    stores.keys_made += 1;
    let key = stores.keys_made;
    *rt.state(this) = Object { entity, key, fields, ..Object::default() };
    changes::insert(rt, context, this).map(|()| this)
}

fn committed_values(rt: &mut Runtime, this: Id, names: Id) -> Result<Id> {
    let entity = state::entity_of(rt, this);
    let names = if names.is_nil() {
        model::properties(rt, entity)
            .into_iter()
            .map(|property| model::name(rt, property))
            .collect()
    } else {
        rt.strings(names)?
    };
    let mut entries = Vec::new();
    for name in &names {
        let current = faults::fields(rt, this)?.get(name).cloned();
        let field = rt.state::<Object>(this).committed.get(name).cloned().unwrap_or(current);
        entries.push((name.as_str(), values::shown(rt, this, name, field)?));
    }
    Ok(rt.new_dictionary(&entries))
}

fn check_type(rt: &mut Runtime, property: Id, value: Id) -> Result<()> {
    // By `NSAttributeType`.
    let class = match rt.stored::<u64>(property, "attributeType").unwrap_or(0) {
        100..=600 | 800 => "NSNumber",
        700 => "NSString",
        900 => "NSDate",
        1000 => "NSData",
        1100 => "NSUUID",
        1200 => "NSURL",
        _ => return Ok(()),
    };
    if value.is_nil() || rt.is_kind_of(value, class) || rt.is_kind_of(value, "NSNull") {
        return Ok(());
    }
    let reason = format!(
        "Unacceptable type of value for attribute: property = \"{}\"; desired type = {class}; given type = {}.",
        model::name(rt, property),
        rt.class_name_of(value)
    );
    Err(rt.raise("NSInvalidArgumentException", reason))
}
