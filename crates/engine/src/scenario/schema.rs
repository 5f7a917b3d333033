//! The JSON Schema of scenario files, for editors.

use super::keys::{self, Form, Key};
use crate::catalog::{Catalog, GameType};
use serde_json::{Map, Value, json};
use sharklab_rules::{Domain, Switch};

/// The text that [`limits::count`](crate::limits::count) reads.
const COUNT_PATTERN: &str = r"^\+?[0-9_,]+$";
/// The text that [`limits::time`](crate::limits::time) reads: one or more numbers, each with its unit.
const TIME_PATTERN: &str = concat!(
    r"^\s*([0-9][0-9\s]*(\.[0-9][0-9\s]*)?",
    r"(nanos|millis|[num]sec|[nuµm]s|sec(ond)?s?|min(ute)?s?|(hour|hr|day|week|wk|month|year|yr)s?|[smhdwMy])\s*)+$",
);
/// The text that [`limits::memory`](crate::limits::memory) reads.
const SIZE_PATTERN: &str = r"^([0-9]+\.?[0-9]*|\.[0-9]+)\s*([kKmMgGtTpPeE][iI]?[bB]?|[bB])$";

/// The JSON Schema of scenario files.
pub fn schema(catalog: &Catalog) -> Value {
    let mut schema = table(keys::TOP, catalog);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "A sharklab scenario".into();
    schema["required"] = json!([keys::GAME.name, keys::BOARD.name]);
    // Each game's `if` is the `else` of the one before, since Taplo drops a schema whose root has an `allOf`.
    let mut branch = &mut schema;
    for game in catalog.games() {
        branch["if"] = json!({ "properties": { keys::GAME.name: { "const": game.name } } });
        branch["then"] = json!({ "properties": { keys::RULES.name: switches([game]) } });
        branch["else"] = json!({});
        branch = &mut branch["else"];
    }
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
        Form::Game => json!({ "enum": Value::from_iter(catalog.games().map(|game| game.name)) }),
        Form::Board | Form::Extends | Form::Text(_) => json!({ "type": "string" }),
        Form::Switches => switches(catalog.games()),
        Form::Table(inner) => table(inner, catalog),
        Form::Flag(_) => json!({ "type": "boolean" }),
        Form::Total(_) => json!({ "type": "number" }),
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
    json!({ "type": "string", "pattern": pattern, "not": { "pattern": "^[^1-9]*$" } })
}

/// What `[rules]` takes in any of `games`. Editors complete from the list for all games, since they ignore `if`.
fn switches<'g>(games: impl IntoIterator<Item = &'g GameType>) -> Value {
    let mut properties = Map::new();
    for switch in games.into_iter().flat_map(|game| &game.switches) {
        let schema = match properties.get(switch.name) {
            Some(namesake) => json!({ "anyOf": [namesake, setting(switch)] }),
            None => setting(switch),
        };
        properties.insert(switch.name.into(), schema);
    }
    closed_object(properties)
}

fn setting(switch: &Switch) -> Value {
    let mut schema = domain(&switch.domain);
    schema["description"] = switch.help.into();
    schema["default"] = json!(switch.default);
    schema
}

fn domain(values: &Domain) -> Value {
    match values {
        Domain::Flag => json!({ "type": "boolean" }),
        Domain::Words(words) => json!({ "enum": words }),
        Domain::Numbers(numbers) => json!({ "enum": numbers }),
        Domain::Amount => integer_from(0),
        Domain::Count => integer_from(1),
        Domain::Limit => json!({ "anyOf": [integer_from(1), { "const": "unlimited" }] }),
        Domain::Cell => json!({ "type": "array", "items": integer_from(0), "minItems": 2, "maxItems": 2 }),
        Domain::Name => json!({ "type": ["string", "integer"] }),
        Domain::OrAuto(inner) => json!({ "anyOf": [domain(inner), { "const": "auto" }] }),
        _ => json!({}),
    }
}

fn integer_from(least: u8) -> Value {
    json!({ "type": "integer", "minimum": least })
}

fn closed_object(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}
