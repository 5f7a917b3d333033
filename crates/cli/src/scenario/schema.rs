//! The JSON Schema of scenario files, for editors.

use super::keys::{self, Form, Key};
use crate::catalog::{Catalog, GameType};
use serde_json::{Map, Value, json};
use sharklab_rules::{Domain, Switch};

/// The text that [`flags::count`](crate::flags::count) reads.
const COUNT_PATTERN: &str = r"^\+?[0-9_,]+$";
/// The text that [`flags::time`](crate::flags::time) reads: one or more numbers, each with its unit.
const TIME_PATTERN: &str = concat!(
    r"^\s*([0-9][0-9\s]*(\.[0-9][0-9\s]*)?",
    r"(nanos|millis|[num]sec|[nuµm]s|sec(ond)?s?|min(ute)?s?|(hour|hr|day|week|wk|month|year|yr)s?|[smhdwMy])\s*)+$",
);
/// The text that [`flags::memory`](crate::flags::memory) reads.
const SIZE_PATTERN: &str = r"^([0-9]+\.?[0-9]*|\.[0-9]+)\s*([kKmMgGtTpPeE][iI]?[bB]?|[bB])$";

pub(crate) fn schema(catalog: &Catalog) -> Value {
    let mut schema = table(keys::TOP, catalog);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "A sharklab scenario".into();
    schema["required"] = json!([keys::GAME.name, keys::BOARD.name]);
    schema["allOf"] = catalog.games().map(switches_if_chosen).collect();
    schema
}

fn table(declared: &[Key], catalog: &Catalog) -> Value {
    let mut properties = Map::new();
    for key in declared {
        let mut schema = form(key.form, catalog);
        schema["description"] = key.help.into();
        properties.insert(key.name.into(), schema);
    }
    closed_object(properties)
}

fn form(form: Form, catalog: &Catalog) -> Value {
    match form {
        Form::Game => json!({ "enum": Value::from_iter(catalog.games().map(|game| game.name())) }),
        Form::Board | Form::Text(_) => json!({ "type": "string" }),
        Form::Switches => json!({ "type": "object" }),
        Form::Table(inner) => table(inner, catalog),
        Form::Flag(_) => json!({ "type": "boolean" }),
        Form::Integer(_) => json!({ "type": "integer" }),
        Form::Count(_) => json!({ "anyOf": [integer_from(1), amount(COUNT_PATTERN)] }),
        Form::Time(_) => amount(TIME_PATTERN),
        Form::Size(_) => amount(SIZE_PATTERN),
        Form::Strategies(_) => {
            let names = Value::from_iter(catalog.strategies().map(|entry| entry.name));
            json!({ "type": "array", "items": { "type": "string", "examples": names } })
        }
    }
}

/// Text that fits `pattern` and is not zero.
fn amount(pattern: &str) -> Value {
    json!({ "type": "string", "allOf": [{ "pattern": pattern }, { "pattern": "[1-9]" }] })
}

/// What `[rules]` takes in a scenario of this game.
fn switches_if_chosen(game: GameType) -> Value {
    let mut properties = Map::new();
    for switch in game.switches() {
        properties.insert(switch.name.into(), setting(&switch));
    }
    json!({
        "if": { "properties": { keys::GAME.name: { "const": game.name() } } },
        "then": { "properties": { keys::RULES.name: closed_object(properties) } },
    })
}

fn setting(switch: &Switch) -> Value {
    let mut schema = match &switch.domain {
        Domain::Flag => json!({ "type": "boolean" }),
        Domain::Words(words) => json!({ "enum": words }),
        Domain::Numbers(numbers) => json!({ "enum": numbers }),
        Domain::Amount => integer_from(0),
        Domain::Count => integer_from(1),
        Domain::Limit => json!({ "anyOf": [integer_from(1), { "const": "unlimited" }] }),
        Domain::Cell => json!({ "type": "array", "items": integer_from(0), "minItems": 2, "maxItems": 2 }),
        _ => json!({}),
    };
    schema["description"] = switch.help.into();
    schema["default"] = json!(switch.default);
    schema
}

fn integer_from(least: u8) -> Value {
    json!({ "type": "integer", "minimum": least })
}

fn closed_object(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}
