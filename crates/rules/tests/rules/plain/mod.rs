//! Both games written the obvious way, from the wording of the rules and with none of the crate's code.

mod baby;
mod teenage;

use sharklab_rules::{Instance, Kind, Switches as _};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub(crate) struct Meal {
    row: usize,
    col: usize,
    fish: usize,
    /// The score, or the seconds.
    pub(crate) value: i64,
}

/// A game in progress.
pub(crate) trait Plain {
    /// What the shark may eat next, in order.
    fn meals(&self) -> Vec<Meal>;

    fn eat(&mut self, meal: Meal);
}

/// The switches, as text.
struct Switches(HashMap<&'static str, String>);

impl Switches {
    fn is(&self, name: &str, value: &str) -> bool {
        self.0[name].trim_matches('"') == value
    }

    fn on(&self, name: &str) -> bool {
        self.is(name, "true")
    }

    /// "unlimited" is a large number.
    fn number(&self, name: &str) -> usize {
        self.0[name].parse().unwrap_or(1_000_000)
    }
}

/// The start state and its total.
pub(crate) fn start<K: Kind>(puzzle: &Instance<K>) -> (Box<dyn Plain>, i64) {
    let settings = puzzle.rules().settings().into_iter().map(|(name, value)| (name, value.to_string()));
    let switches = Switches(settings.collect());
    let rows: Vec<Vec<usize>> = (puzzle.board().to_string().lines())
        .map(|line| line.split_whitespace().map(|number| number.parse().unwrap()).collect::<Vec<_>>())
        .filter(|row| row.len() > 1)
        .collect();
    match K::NAME {
        "teenage-shark" => teenage::start(&rows, switches),
        _ => baby::start(rows, switches),
    }
}
