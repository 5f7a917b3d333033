//! What there is to choose from, as tables and as JSON. All of it comes from the declarations themselves.

use crate::catalog::{Catalog, GameType, Puzzle};
use crate::render::Look;
use crate::render::table::Table;
use serde_json::{Value, json};
use sharklab_rules::{Game, Measure, Switch};
use sharklab_search::{Entry, Formula, Param};

/// One table of what there is to choose from.
pub struct Section {
    /// It is `games`, `switches`, `strategies`, `measures` or `samples`.
    pub topic: &'static str,
    heading: String,
    table: Table,
    /// Whether each row is a setting, whose help is too long for a column on a terminal.
    is_glossary: bool,
}

impl Section {
    fn table(topic: &'static str, heading: impl Into<String>, table: Table) -> Self {
        Section { topic, heading: heading.into(), table, is_glossary: false }
    }

    fn glossary(topic: &'static str, heading: impl Into<String>, table: Table) -> Self {
        Section { is_glossary: true, ..Section::table(topic, heading, table) }
    }

    /// The table under its heading, for a document.
    pub fn markdown(&self) -> String {
        format!("### {}\n\n{}", self.heading, self.table.markdown())
    }

    /// The same for a terminal.
    pub fn text(&self, look: Look) -> String {
        let body = if self.is_glossary { self.table.glossary(look) } else { self.table.text(look) };
        format!("{}\n\n{body}", look.bold(&self.heading))
    }
}

/// Every table that has a row.
pub fn sections(catalog: &Catalog) -> Vec<Section> {
    let mut sections = vec![Section::table("games", "Games", games(catalog))];
    for game in catalog.games() {
        sections.push(Section::glossary("switches", format!("Switches of {game}"), switches(game)));
    }
    sections.extend([
        Section::table("strategies", "Strategies", strategies(catalog)),
        Section::glossary("strategies", "Parameters, as in beam:width=4,bound=quick", parameters(catalog)),
    ]);
    for game in catalog.games() {
        for (suffix, list) in ["", " in steps"].into_iter().zip(measures_of(game, catalog)) {
            sections.push(Section::table("measures", format!("Measures of {game}{suffix}"), measures(&list)));
        }
    }
    sections.push(Section::table("samples", "Built-in samples", samples(catalog)));
    sections.retain(|section| !section.table.is_empty());
    sections
}

fn games(catalog: &Catalog) -> Table {
    let row = |game: &GameType| {
        let sides = game.sides.as_ref().map_or("-".into(), |sides| format!("{} to {}", sides.start(), sides.end()));
        [game.to_string(), sides, game.summary.into()]
    };
    Table::of(["game", "sides", "what it is"], catalog.games().map(row))
}

fn samples(catalog: &Catalog) -> Table {
    let rows = catalog.samples().map(|(_, sample)| [sample.name.into(), sample.answer.to_string()]);
    Table::of(["sample", ">answer"], rows)
}

fn switches(game: &GameType) -> Table {
    let row = |switch: &Switch| {
        [switch.name.into(), switch.default.to_string(), switch.domain.to_string(), switch.help.into()]
    };
    Table::of(["switch", "default", "takes", "what it does"], game.switches.iter().map(row))
}

/// What formulas can name in a game over its moves, and in steps.
///
/// Only a game on some board can name its measures, so a game with no sample and no generator lists none.
fn measures_of(game: &GameType, catalog: &Catalog) -> [Vec<Measure>; 2] {
    let sample = game.samples.first().and_then(|sample| game.read(sample.board).ok());
    let puzzle = sample.or_else(|| game.small_boards(0).next()).and_then(|board| Puzzle::standard(board).ok());
    let in_steps = puzzle.clone().and_then(|puzzle| puzzle.in_steps().ok());
    let named =
        |puzzle: Puzzle| Formula::measures(puzzle.first_search().inner.plain_game().measures(), &catalog.measures);
    [puzzle, in_steps].map(|puzzle| puzzle.map(named).unwrap_or_default())
}

fn measures(measures: &[Measure]) -> Table {
    Table::of(["measure", "what it is"], measures.iter().map(|measure| [measure.name.into(), measure.help.into()]))
}

fn strategies(catalog: &Catalog) -> Table {
    let row = |entry: &Entry| [entry.name.into(), entry.exactness.to_string(), entry.summary.into()];
    Table::of(["strategy", "exact", "what it is"], catalog.strategies().map(row))
}

fn parameters(catalog: &Catalog) -> Table {
    let mut rows = Vec::new();
    for entry in catalog.strategies() {
        for param in &entry.params {
            let default = param.default.clone().unwrap_or("none".into());
            rows.push([format!("{}:{}", entry.name, param.name), default, param.takes.into(), param.help.into()]);
        }
    }
    Table::of(["parameter", "default", "takes", "what it does"], rows)
}

/// Every topic but the schema.
pub fn to_json(catalog: &Catalog) -> Value {
    let samples = catalog.samples().map(
        |(game, sample)| json!({ "name": sample.name, "answer": sample.answer, "board": sample.board, "game": game.name }),
    );
    json!({
        "games": Value::from_iter(catalog.games().map(|game| game_json(game, catalog))),
        "strategies": Value::from_iter(catalog.strategies().map(strategy_json)),
        "samples": Value::from_iter(samples),
    })
}

fn game_json(game: &GameType, catalog: &Catalog) -> Value {
    let [of_moves, of_steps] = measures_of(game, catalog);
    let measure_json = |measure: &Measure| json!({ "name": measure.name, "help": measure.help });
    let switch_json = |switch: &Switch| {
        let takes = switch.domain.to_string();
        json!({ "name": switch.name, "default": switch.default, "takes": takes, "choices": switch.domain.choices(), "help": switch.help })
    };
    json!({
        "name": game.name,
        "summary": game.summary,
        "switches": Value::from_iter(game.switches.iter().map(switch_json)),
        "measures": Value::from_iter(of_moves.iter().map(measure_json)),
        "step_measures": Value::from_iter(of_steps.iter().map(measure_json)),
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
