//! A search as it is written on a blackboard.

use crate::words::estimate;
use sharklab_rules::{Total, Value};
use sharklab_search::{Estimate, Outcome};
use thousands::Separable;

/// The first expansions of one search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Expansions {
    /// The strategy, as it was written.
    pub strategy: String,
    /// What was searched, as in "Baby Shark, meal 2".
    pub subject: String,
    /// What a total is, as in "cost".
    pub total: &'static str,
    /// The result of the whole search.
    pub outcome: Outcome,
    /// One for each expansion, as far as there was room.
    pub rows: Vec<Expansion>,
}

impl Expansions {
    /// The g, h and f of a row, as pictures write them.
    pub fn figures(&self, row: &Expansion) -> [Option<String>; 3] {
        let decimals = self.outcome.decimals;
        let written = |part: fn(Estimate) -> f64| row.estimate.map(|guide| estimate(part(guide), decimals));
        [Some(Total::shown(row.g, decimals).to_string()), written(|guide| guide.h), written(|guide| guide.f)]
    }

    /// The same without rounding.
    pub fn exact_figures(&self, row: &Expansion) -> [Option<String>; 3] {
        let one = Total::units_in_one(self.outcome.decimals);
        let written = |part: fn(Estimate) -> f64| row.estimate.map(|guide| (part(guide) / one).to_string());
        [Some(self.outcome.total(row.g).to_string()), written(|guide| guide.h), written(|guide| guide.f)]
    }
}

/// One expansion, and how things stand after it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Expansion {
    /// The pass that it belongs to, from 1.
    pub pass: usize,
    /// The limit of that pass, as in "depth 3".
    pub limit: Option<String>,
    /// The state's name.
    pub state: String,
    /// A number that the same state has in the table of every strategy.
    pub identity: u64,
    /// The total so far.
    pub g: Value,
    /// The estimate of the rest, and what the state was ordered by, if the strategy goes by such a thing.
    pub estimate: Option<Estimate>,
    /// The first of the states that wait, in the order in which they will be taken. Each has its f, if it has one.
    pub frontier: Listed,
    /// The latest of the states that have been expanded in this pass, in order.
    pub explored: Listed,
}

impl Expansion {
    /// The frontier and the explored set, each as one text that counts what it leaves out.
    pub fn lists(&self, separator: &str) -> [String; 2] {
        let rest = |list: &Listed, word: &str| {
            Vec::from_iter((list.left_out > 0).then(|| format!("{} {word}", list.left_out.separate_with_commas())))
        };
        let frontier = [self.frontier.states.clone(), rest(&self.frontier, "more")];
        let explored = [rest(&self.explored, "earlier"), self.explored.states.clone()];
        [frontier, explored].map(|parts| parts.concat().join(separator))
    }
}

/// Some states of a list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listed {
    /// Their names.
    pub states: Vec<String>,
    /// How many others the list has.
    pub left_out: usize,
}
