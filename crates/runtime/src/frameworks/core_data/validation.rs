//! What an object must satisfy to be saved.

use super::context::DENY;
use super::{model, state, values};
use crate::foundation::capitalized;
use crate::objc::{Address, Id, Library, Result, Runtime};

// Codes in `NSCocoaErrorDomain`.
const SEVERAL_ERRORS: i64 = 1560;
const MISSING_PROPERTY: i64 = 1570;
const DENIED_DELETION: i64 = 1600;

const OBJECT_KEY: &str = "NSValidationErrorObject";
const PROPERTY_KEY: &str = "NSValidationErrorKey";
const DETAILS_KEY: &str = "NSDetailedErrors";

pub(super) fn define(library: &mut Library) {
    library.string_constant("NSValidationObjectErrorKey", OBJECT_KEY);
    library.string_constant("NSValidationKeyErrorKey", PROPERTY_KEY);
    library.string_constant("NSDetailedErrorsKey", DETAILS_KEY);
    let class = library.extend("NSManagedObject");
    class.methods(&["validateForInsert:", "validateForUpdate:"], |rt, this, error: Address| {
        validate(rt, this, check_value, error)
    });
    class.method("validateForDelete:", |rt, this, error: Address| {
        validate(rt, this, check_deletion, error)
    });
}

/// `check` gives a property's error, or nil.
fn validate(
    rt: &mut Runtime,
    object: Id,
    check: fn(&mut Runtime, Id, Id) -> Result<Id>,
    slot: Address,
) -> Result<bool> {
    let entity = state::entity_of(rt, object);
    let mut errors = Vec::new();
    for property in model::properties(rt, entity) {
        errors.extend(check(rt, object, property)?.non_nil());
    }
    let error = match errors[..] {
        [] => return Ok(true),
        [only] => only,
        _ => {
            let details = [(DETAILS_KEY, rt.new_array(&errors))];
            new_error(rt, SEVERAL_ERRORS, "Multiple validation errors occurred.", &details)
        }
    };
    rt.write(slot, error).map(|()| false)
}

fn check_value(rt: &mut Runtime, object: Id, property: Id) -> Result<Id> {
    if let Some(what) = rt.stored::<&str>(property, "unmodelled") {
        rt.note_gap(&format!("{what} of Core Data"));
    }
    let name = model::name(rt, property);
    if rt.stored(property, "isOptional") == Some(false)
        && values::value(rt, object, &name)?.is_nil()
    {
        let description = format!("{name} is a required value.");
        return Ok(property_error(rt, MISSING_PROPERTY, &description, object, &name));
    }
    let own_check = format!("validate{}:error:", capitalized(&name));
    if !rt.is_overridden(object, &own_check) {
        return Ok(Id::NIL);
    }
    let value = values::value(rt, object, &name)?;
    let value = rt.temporary(&value.0.to_le_bytes())?;
    let error = rt.temporary(&[0; 8])?;
    if rt.send(object, &own_check, (value, error))? { Ok(Id::NIL) } else { rt.read(error) }
}

fn check_deletion(rt: &mut Runtime, object: Id, property: Id) -> Result<Id> {
    if rt.stored(property, "deleteRule") != Some(DENY) {
        return Ok(Id::NIL);
    }
    let name = model::name(rt, property);
    for member in values::related(rt, object, &name)? {
        if !state::is_among(rt, member, |context| &context.unsaved.deleted) {
            let description = format!("Items cannot be deleted from {name}.");
            return Ok(property_error(rt, DENIED_DELETION, &description, object, &name));
        }
    }
    Ok(Id::NIL)
}

fn property_error(rt: &mut Runtime, code: i64, description: &str, object: Id, name: &str) -> Id {
    let details = [(OBJECT_KEY, object), (PROPERTY_KEY, rt.new_string(name))];
    new_error(rt, code, description, &details)
}

fn new_error(rt: &mut Runtime, code: i64, description: &str, details: &[(&str, Id)]) -> Id {
    let description = [("NSLocalizedDescription", rt.new_string(description))];
    let info = rt.new_dictionary(&[&description, details].concat());
    rt.new_error_with("NSCocoaErrorDomain", code, info)
}
