//! Strategies side by side.

use super::{Reply, reply};
use crate::input::{Input, limits};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sharklab_engine::{AskedLimits, Engine, Failure, Graph, Parting, Record, Scenario, Solve};
use sharklab_graph_export::{Expansion, Expansions, explorer_data};

const MOST_STRATEGIES: usize = 4;

/// A race, with all that it takes to play it back.
#[derive(Deserialize)]
pub(super) struct Race {
    pub(super) input: Input,
    pub(super) strategies: Vec<String>,
    /// In steps, the number of the move whose searches race.
    pub(super) meal: Option<u64>,
}

#[derive(Serialize)]
struct Raced<'a, R> {
    rows: Vec<Row<'a>>,
    runs: R,
    tables: Vec<Vec<Value>>,
    parting: Option<Parting>,
}

/// A row of a table of counts.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    record: &'a Record,
    standing: String,
}

impl<'a> Row<'a> {
    fn all(records: &'a [Record]) -> Vec<Self> {
        records.iter().map(|record| Row { record, standing: record.standing() }).collect()
    }
}

impl Race {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let scenario = self.input.scenario(engine)?;
        let race = engine.race(&scenario, &self.graph(&scenario)?)?;
        let rows_of = |table: &Expansions| table.rows.iter().map(|row| expansion(row, table)).collect();
        reply(&Raced {
            rows: Row::all(&race.records),
            runs: explorer_data(&race.explorations),
            tables: race.tables.iter().map(rows_of).collect(),
            parting: race.parting(),
        })
    }

    pub(super) fn graph(&self, scenario: &Scenario) -> Result<Graph, Failure> {
        check_count(self.strategies.len())?;
        Ok(Graph { strategies: self.strategies.clone(), meal: self.meal, limits: limits(scenario), ..Graph::default() })
    }
}

fn check_count(strategies: usize) -> Result<(), Failure> {
    if strategies <= MOST_STRATEGIES {
        return Ok(());
    }
    Err(Failure::new(format!("a race has at most {MOST_STRATEGIES} strategies")).help("take one out"))
}

fn expansion(row: &Expansion, table: &Expansions) -> Value {
    let [frontier, explored] = row.lists(", ");
    json!({
        "state": row.state,
        "limit": row.limit,
        "figures": table.figures(row),
        "frontier": frontier,
        "explored": explored,
    })
}

/// The counts of one more strategy beside those of a race, over the whole game.
#[derive(Deserialize)]
pub(super) struct Counts {
    input: Input,
    newcomer: String,
    strategies: Vec<String>,
}

impl Counts {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        check_count(self.strategies.len())?;
        let scenario = self.input.scenario(engine)?;
        let limits = AskedLimits { threads: Some(1), ..limits(&scenario) };
        let mut records = Vec::new();
        for search in engine.catalog().searches([&self.newcomer].into_iter().chain(&self.strategies))? {
            let request = Solve { strategy: Some(search.to_string()), steps: false, limits };
            records.push(engine.solve(&scenario, &request)?.record);
        }
        reply(&Row::all(&records))
    }
}
