//! A search as it is written on a blackboard.

use sharklab_search::Outcome;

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

/// One expansion, and how things stand after it. Its figures are written as pictures write them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Expansion {
    /// The pass that it belongs to, from 1.
    pub pass: usize,
    /// The limit of that pass, as in "depth 3".
    pub limit: Option<String>,
    /// The state's name.
    pub state: String,
    /// The total so far.
    pub g: String,
    /// The estimate of the rest, and what the state was ordered by, if the strategy goes by such a thing.
    pub h_and_f: Option<[String; 2]>,
    /// The first of the states that wait, in the order in which they will be taken. Each has its f, if it has one.
    pub frontier: Listed,
    /// The latest of the states that have been expanded in this pass, in order.
    pub explored: Listed,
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
