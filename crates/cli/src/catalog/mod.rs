//! What there is to choose from, as tables and as a schema. All of it comes from the declarations themselves.

mod samples;
mod schema;

pub(crate) use samples::SAMPLES;
pub(crate) use schema::schema;

use crate::Registry;
use crate::render::table::Table;
use serde_json::{Value, json};
use sharklab_rules::GameKind;

pub(crate) fn games() -> Table {
    let row = |game: &GameKind| {
        [game.to_string(), format!("{} to {}", game.sides().start(), game.sides().end()), game.summary().into()]
    };
    Table::of(["game", "sides", "what it is"], GameKind::ALL.iter().map(row))
}

pub(crate) fn samples() -> Table {
    Table::of(["sample", ">answer"], SAMPLES.iter().map(|sample| [sample.name.into(), sample.answer.to_string()]))
}

pub(crate) fn switches(game: GameKind) -> Table {
    let rows = game
        .switches()
        .into_iter()
        .map(|switch| [switch.name.into(), switch.default.to_string(), switch.domain.to_string(), switch.help.into()]);
    Table::of(["switch", "default", "takes", "what it does"], rows)
}

pub(crate) fn strategies(registry: &Registry) -> Table {
    let rows = registry.entries().map(|entry| [entry.name.into(), entry.exactness.to_string(), entry.summary.into()]);
    Table::of(["strategy", "exact", "what it is"], rows)
}

pub(crate) fn parameters(registry: &Registry) -> Table {
    let rows = registry.entries().flat_map(|entry| {
        entry.params.iter().map(|param| {
            let default = param.default.clone().unwrap_or("none".into());
            [format!("{}:{}", entry.name, param.name), default, param.takes.into(), param.help.into()]
        })
    });
    Table::of(["parameter", "default", "takes", "what it does"], rows)
}

pub(crate) fn to_json(registry: &Registry) -> Value {
    let games = GameKind::ALL.iter().map(|game| {
        let switches = game.switches().into_iter().map(|switch| {
            json!({ "name": switch.name, "default": switch.default, "takes": switch.domain.to_string(), "help": switch.help })
        });
        json!({ "name": game.name(), "summary": game.summary(), "switches": Value::from_iter(switches) })
    });
    let strategies = registry.entries().map(|entry| {
        let params = entry.params.iter().map(
            |param| json!({ "name": param.name, "default": param.default, "takes": param.takes, "help": param.help }),
        );
        let exact = entry.exactness.to_string();
        json!({ "name": entry.name, "summary": entry.summary, "exact": exact, "parameters": Value::from_iter(params) })
    });
    let samples =
        SAMPLES.iter().map(|sample| json!({ "name": sample.name, "answer": sample.answer, "board": sample.board }));
    json!({ "games": Value::from_iter(games), "strategies": Value::from_iter(strategies), "samples": Value::from_iter(samples) })
}
