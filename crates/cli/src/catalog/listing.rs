//! What there is to choose from, as tables and as JSON. All of it comes from the declarations themselves.

use super::{Catalog, GameType, Puzzle};
use crate::render::table::Table;
use serde_json::{Value, json};
use sharklab_rules::{Game, Measure, Switch};
use sharklab_search::{Entry, Formula, Param};

pub(crate) fn games(catalog: &Catalog) -> Table {
    let row = |game: GameType| {
        let sides = game.sides().map_or("-".into(), |sides| format!("{} to {}", sides.start(), sides.end()));
        [game.to_string(), sides, game.summary().into()]
    };
    Table::of(["game", "sides", "what it is"], catalog.games().map(row))
}

pub(crate) fn samples(catalog: &Catalog) -> Table {
    let rows = catalog.samples().map(|(_, sample)| [sample.name.into(), sample.answer.to_string()]);
    Table::of(["sample", ">answer"], rows)
}

pub(crate) fn switches(game: GameType) -> Table {
    let row = |switch: Switch| {
        [switch.name.into(), switch.default.to_string(), switch.domain.to_string(), switch.help.into()]
    };
    Table::of(["switch", "default", "takes", "what it does"], game.switches().into_iter().map(row))
}

/// What formulas can name in one game.
#[derive(Default)]
pub(crate) struct Measures {
    pub(crate) of_moves: Vec<Measure>,
    /// It is empty if the game has no steps.
    pub(crate) of_steps: Vec<Measure>,
}

impl Measures {
    /// Only a game on some board can name its measures, so a game with no sample and no generator lists none.
    pub(crate) fn of(game: GameType, catalog: &Catalog) -> Self {
        let sample = game.samples().first().and_then(|sample| game.read(sample.board).ok());
        let board = sample.or_else(|| game.small_boards(0).next());
        let Some(Ok(puzzle)) = board.map(Puzzle::standard) else { return Measures::default() };
        let with_custom = |own| Formula::measures(own, catalog.measures());
        Measures {
            of_moves: with_custom(puzzle.measures_of_moves()),
            of_steps: puzzle.steps().map_or(Vec::new(), |steps| with_custom(steps.game().measures())),
        }
    }
}

pub(crate) fn measures(measures: &[Measure]) -> Table {
    Table::of(["measure", "what it is"], measures.iter().map(|measure| [measure.name.into(), measure.help.into()]))
}

pub(crate) fn strategies(catalog: &Catalog) -> Table {
    let row = |entry: &Entry| [entry.name.into(), entry.exactness.to_string(), entry.summary.into()];
    Table::of(["strategy", "exact", "what it is"], catalog.strategies().map(row))
}

pub(crate) fn parameters(catalog: &Catalog) -> Table {
    let mut rows = Vec::new();
    for entry in catalog.strategies() {
        for param in &entry.params {
            let default = param.default.clone().unwrap_or("none".into());
            rows.push([format!("{}:{}", entry.name, param.name), default, param.takes.into(), param.help.into()]);
        }
    }
    Table::of(["parameter", "default", "takes", "what it does"], rows)
}

pub(crate) fn to_json(catalog: &Catalog) -> Value {
    let samples = catalog.samples().map(
        |(game, sample)| json!({ "name": sample.name, "answer": sample.answer, "board": sample.board, "game": game.name() }),
    );
    json!({
        "games": Value::from_iter(catalog.games().map(|game| game_json(game, catalog))),
        "strategies": Value::from_iter(catalog.strategies().map(strategy_json)),
        "samples": Value::from_iter(samples),
    })
}

fn game_json(game: GameType, catalog: &Catalog) -> Value {
    let measures = Measures::of(game, catalog);
    let measure_json = |measure: &Measure| json!({ "name": measure.name, "help": measure.help });
    let switch_json = |switch: Switch| {
        let takes = switch.domain.to_string();
        json!({ "name": switch.name, "default": switch.default, "takes": takes, "help": switch.help })
    };
    json!({
        "name": game.name(),
        "summary": game.summary(),
        "switches": Value::from_iter(game.switches().into_iter().map(switch_json)),
        "measures": Value::from_iter(measures.of_moves.iter().map(measure_json)),
        "step_measures": Value::from_iter(measures.of_steps.iter().map(measure_json)),
    })
}

fn strategy_json(entry: &Entry) -> Value {
    let param_json = |param: &Param| json!({ "name": param.name, "default": param.default, "takes": param.takes, "help": param.help });
    json!({
        "name": entry.name,
        "summary": entry.summary,
        "exact": entry.exactness.to_string(),
        "parameters": Value::from_iter(entry.params.iter().map(param_json)),
    })
}
