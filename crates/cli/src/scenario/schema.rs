//! The JSON Schema of scenario files, for editors.

use super::file::KEYS;
use crate::catalog::Catalog;
use serde_json::{Map, Value, json};
use sharklab_rules::{Domain, Switch};

fn switch(switch: Switch) -> (String, Value) {
    let count = json!({ "type": "integer", "minimum": 1 });
    let mut schema = match switch.domain {
        Domain::Flag => json!({ "type": "boolean" }),
        Domain::Words(words) => json!({ "enum": words }),
        Domain::Numbers(numbers) => json!({ "enum": numbers }),
        Domain::Count => count,
        Domain::Limit => json!({ "anyOf": [count, { "const": "unlimited" }] }),
        Domain::Cell => {
            json!({ "type": "array", "items": { "type": "integer", "minimum": 0 }, "minItems": 2, "maxItems": 2 })
        }
        _ => json!({}),
    };
    (schema["description"], schema["default"]) = (switch.help.into(), json!(switch.default));
    (switch.name.into(), schema)
}

fn object(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// One of the tables that the reader knows, so that the two cannot differ in their keys.
fn table(name: &str, catalog: &Catalog) -> Value {
    let keys = KEYS.iter().filter(|(table, _)| *table == name).flat_map(|(_, keys)| keys.iter());
    object(keys.map(|&key| (key.into(), entry(key, catalog))).collect())
}

fn entry(key: &str, catalog: &Catalog) -> Value {
    let text = |description: &str| json!({ "type": "string", "description": description });
    match key {
        "title" => text("Shown in tables and pictures"),
        "game" => json!({ "enum": Value::from_iter(catalog.games().map(|game| game.name())) }),
        "board" => text("The board, in the judge's text"),
        "steps" => json!({ "type": "boolean", "description": "Find each next move by a search over finer steps" }),
        "strategies" => json!({
            "type": "array",
            "description": "What compare and snapshot run, each as name or name:key=value,key=value",
            "items": { "type": "string", "examples": Value::from_iter(catalog.strategies().map(|entry| entry.name)) },
        }),
        "rules" => json!({ "type": "object", "description": "Switches that differ from the judge's rules" }),
        "states" => json!({ "type": "integer", "minimum": 1, "description": "The most states to generate" }),
        "time" => text("The longest that a search may take, as in \"10s\""),
        "memory" => text("The most memory that a search may use, as in \"256MiB\""),
        "answer" => json!({ "type": "integer", "description": "The best total; solve and compare fail on another" }),
        name => table(name, catalog),
    }
}

pub(crate) fn schema(catalog: &Catalog) -> Value {
    let rules = catalog.games().map(|game| {
        json!({
            "if": { "properties": { "game": { "const": game.name() } } },
            "then": { "properties": { "rules": object(game.switches().into_iter().map(switch).collect()) } },
        })
    });
    let mut schema = table("", catalog);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "A sharklab scenario".into();
    schema["required"] = json!(["game", "board"]);
    schema["allOf"] = rules.collect();
    schema
}
