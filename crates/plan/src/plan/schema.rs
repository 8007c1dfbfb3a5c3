//! The JSON Schema of YAML plans, made from the tables in [`keys`].

use cydios_core::ui::{DeviceModel, Role};
use serde_json::{Map, Value, json};

use super::keys::{self, Key, Shape, Subject, Verb};

pub fn schema() -> String {
    let text = reference("text");
    let locator = with(record(&[keys::LOCATOR]), json!({ "type": "object", "minProperties": 1 }));
    let definitions = json!({
        "text": {
            "description": "Read as typed, so 1.10 and YES are those texts.",
            "type": ["string", "number", "boolean"],
        },
        "secretOrText": { "anyOf": [text, record(&[keys::SECRET])] },
        "duration": { "type": "string", "pattern": "^[0-9.]+ ?(ms|s|m)$" },
        "role": { "enum": Role::ALL },
        "device": { "type": "string", "examples": DeviceModel::ALL.map(DeviceModel::name) },
        "skip": { "anyOf": [text, record(&[keys::SKIP])] },
        "locator": { "anyOf": [text, locator] },
        "step": step(),
        "test": with(
            record(&[keys::TEST, keys::SETTINGS]),
            json!({ "not": { "required": ["steps", "paths"] } }),
        ),
    });
    let head =
        json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": "cydios plan" });
    let plan = with(head, record(&[keys::PLAN, keys::SETTINGS]));
    format!("{:#}\n", with(plan, json!({ "definitions": definitions })))
}

/// One form for each verb, so that an editor offers only that verb's keys.
fn step() -> Value {
    let form = |verb: &Verb| {
        let mut form = record(&[std::slice::from_ref(&verb.key), verb.options, keys::STEP]);
        let options = verb.options.iter().filter(|option| option.is_required);
        form["required"] = options.chain([&verb.key]).map(|key| key.name).collect();
        form
    };
    let lone = keys::VERBS.iter().filter(|verb| verb.subject == Subject::Nothing);
    let lone = json!({ "enum": lone.map(|verb| verb.key.name).collect::<Value>() });
    let forms = keys::VERBS.iter().map(|verb| with(form(verb), json!({ "type": "object" })));
    json!({ "anyOf": forms.chain([lone]).collect::<Value>() })
}

fn record(tables: &[&[Key]]) -> Value {
    let keys = || tables.iter().copied().flatten();
    let property = |key: &Key| {
        // In this draft, nothing may stand beside a reference.
        let shape = match of(key.shape) {
            shape if shape.get("$ref").is_some() => json!({ "allOf": [shape] }),
            shape => shape,
        };
        (key.name.to_owned(), with(json!({ "description": key.about }), shape))
    };
    let properties: Map<_, _> = keys().map(property).collect();
    let record = json!({ "type": ["object", "null"], "properties": properties, "additionalProperties": false });
    match keys().filter(|key| key.is_required).map(|key| key.name).collect::<Vec<_>>() {
        required if required.is_empty() => record,
        required => with(record, json!({ "type": "object", "required": required })),
    }
}

fn of(shape: Shape) -> Value {
    match shape {
        Shape::Nothing => json!({ "enum": [null, true] }),
        Shape::Flag => json!({ "type": "boolean" }),
        Shape::Text => reference("text"),
        Shape::Integer(least, usize::MAX) => json!({ "type": "integer", "minimum": least }),
        Shape::Integer(least, most) => {
            json!({ "type": "integer", "minimum": least, "maximum": most })
        }
        Shape::Choice(words) => json!({ "enum": words }),
        Shape::List(item) => {
            json!({ "anyOf": [{ "type": ["array", "null"], "items": of(*item) }, of(*item)] })
        }
        Shape::Map(value) => {
            json!({ "type": ["object", "null"], "additionalProperties": of(*value) })
        }
        Shape::Record(keys) => record(&[keys]),
        Shape::Named(name) => reference(name),
    }
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn with(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}
