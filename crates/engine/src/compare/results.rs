//! The runs of a comparison in order, and whether they contradict each other.

use super::group::{Group, Grouping, groups, strategies};
use super::measurement::{BestKnown, Measurement};
use super::metric::Metric;
use super::plans::PlanStore;
use super::shortfall::Shortfall;
use crate::render::number::counted;
use crate::{Catalog, Engine, Expectation, Failure, Level, Note, Record, Status};
use sharklab_rules::Total;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

/// Runs in the order of their boards and strategies, each pair once. It serialises as the command's JSON.
pub struct Comparison {
    /// Whether the runs contradict each other or an expected answer.
    pub status: Status,
    /// How many inputs a front end could not read, which marks the tables as partial.
    pub unread: usize,
    /// Why a strategy could not search, as when its formula has no value. Its rows say `error`, and the others stand.
    pub failures: Vec<Failure>,
    pub(super) runs: Vec<Measurement>,
    pub(super) shortfalls: Vec<Shortfall>,
    pub(super) by: Option<Metric>,
    pub(super) grouping: Grouping,
    pub(super) plans: RefCell<PlanStore>,
}

impl Comparison {
    /// Of several measurements of one pair, the last counts.
    pub(super) fn new(
        mut runs: Vec<Measurement>,
        by: Option<Metric>,
        grouping: Grouping,
        plans: PlanStore,
        engine: &Engine,
    ) -> Self {
        for run in &mut runs {
            run.game = engine.catalog().game(&run.record.game).ok().cloned();
        }
        let board_of = |run: &Measurement| (run.record.scenario.clone(), run.puzzle.clone());
        let count = runs.len();
        let mut seen = HashSet::new();
        runs.reverse();
        runs.retain(|run| seen.insert((board_of(run), run.record.strategy.clone())));
        runs.reverse();
        if runs.len() < count {
            let left_out = counted(count - runs.len(), "run");
            engine.note(format!("left out {left_out} for which a later one has the same board and strategy"));
        }

        // A board may have another place in each sweep, and takes the first that it was seen in.
        let mut places = HashMap::new();
        for (order, run) in runs.iter().enumerate() {
            places.entry(board_of(run)).or_insert((run.place.0, order));
        }
        runs.sort_by_key(|run| (places[&board_of(run)], run.place.1));
        for board in runs.chunk_by_mut(|a, b| a.board() == b.board()) {
            let best_known = BestKnown::of(board);
            for run in board {
                run.best_known = best_known;
            }
        }
        Comparison {
            status: Status::Done,
            unread: 0,
            failures: Vec::new(),
            runs,
            shortfalls: Vec::new(),
            by,
            grouping,
            plans: plans.into(),
        }
    }

    /// The answer and the counts of each run.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.runs.iter().map(|run| &run.record)
    }

    /// The expected answers that no run proves or rules out.
    pub(super) fn open_expectations(&self) -> Vec<Expectation> {
        let undecided = |runs: &[Measurement]| {
            let (name, expected) = (&runs[0].record.scenario, open_expectation(runs)?);
            let message =
                format!("{name}: no run in the journals settles whether the answer is {expected}, as expected");
            Some(Expectation::Undecided(message))
        };
        self.boards().filter_map(undecided).collect()
    }

    /// Keeps only the strategies that `specs` name, in that order. A strategy need not be registered.
    pub(crate) fn select(&mut self, specs: &[String], catalog: &Catalog) -> Result<(), Failure> {
        let known = strategies(&self.runs);
        let mut chosen = Vec::new();
        for spec in specs {
            let usual_spelling = catalog.search(spec).map(|search| search.to_string()).unwrap_or_default();
            let Some(&name) = known.iter().find(|&&name| name == spec || name == usual_spelling) else {
                let help = format!("they have {}", known.join(", "));
                return Err(Failure::new(format!("the journals have no run of `{spec}`")).help(help));
            };
            chosen.push(name.to_string());
        }
        let rank = |run: &Measurement| chosen.iter().position(|name| *name == run.record.strategy);
        self.runs.retain(|run| rank(run).is_some());
        for run in &mut self.runs {
            run.place.1 = rank(run).unwrap_or_default();
        }
        for runs in self.runs.chunk_by_mut(|a, b| a.board() == b.board()) {
            runs.sort_by_key(|run| run.place.1);
        }
        Ok(())
    }

    /// Whether there is no run, or none that could be carried out.
    pub fn is_empty(&self) -> bool {
        self.records().all(|record| record.error.is_some())
    }

    /// The runs of each board.
    pub(super) fn boards(&self) -> impl Iterator<Item = &[Measurement]> {
        self.runs.chunk_by(|a, b| a.board() == b.board())
    }

    /// The runs that are summed up together.
    pub(super) fn groups(&self) -> Vec<Group<'_>> {
        groups(self.boards(), self.grouping)
    }

    /// Whether a table pools boards of one name, whose rules or contents must differ.
    fn pools_namesakes(&self) -> bool {
        self.groups().iter().any(|group| {
            let mut names = HashSet::new();
            !group.boards.iter().all(|runs| names.insert(&runs[0].record.scenario))
        })
    }

    /// Each reason why these are not all the runs that were meant, as a sentence without its full stop.
    pub(super) fn omissions(&self) -> Vec<String> {
        let mut omissions: Vec<String> = self.shortfalls.iter().map(|shortfall| shortfall.text.clone()).collect();
        if self.unread > 0 {
            omissions.push(format!("{} could not be read", counted(self.unread, "input")));
        }
        omissions
    }

    /// Whether several strategies ran, and no board gave them a choice between two moves.
    pub fn had_no_choice(&self) -> bool {
        !self.is_empty() && self.boards().all(|runs| runs.len() > 1 && runs.iter().any(|run| run.had_no_choice))
    }

    /// Warns of runs that are missing or at fault, tells of each mismatch, and sets the status.
    pub(super) fn judged(mut self, expectations: &[Expectation], engine: &Engine) -> Self {
        let warn = |text: &str| engine.host.note(Note::new(Level::Warning, text));
        self.shortfalls.iter().for_each(|shortfall| warn(&shortfall.text));
        let at_fault = self.records().filter(|record| record.fault.is_some());
        at_fault.filter_map(Record::caveat).for_each(|caveat| warn(&caveat.text));
        if self.pools_namesakes() {
            warn("some inputs occur under more than one board or set of rules, and the summary pools them");
        }
        let mismatches = engine.mismatches([self.disagreements(), self.surprises()].concat());
        self.status = expectations.iter().map(|expectation| expectation.report(engine)).fold(mismatches, Status::max);
        self
    }

    /// Each run that contradicts a proof, in words.
    pub(crate) fn disagreements(&self) -> Vec<String> {
        let mut found = Vec::new();
        for runs in self.boards() {
            let Some(prover) = runs.iter().find(|run| run.record.proved) else { continue };
            for other in runs.iter().map(|run| &run.record) {
                let contradicts = match prover.record.answer {
                    Some(answer) => other.contradicts(answer, prover.goal()),
                    None => other.answer.is_some() && (other.proved || !other.steps),
                };
                if contradicts {
                    found.push(disagreement(&prover.record, other));
                }
            }
        }
        found
    }

    /// Each board whose scenario expects an answer that a run rules out, in words.
    pub(crate) fn surprises(&self) -> Vec<String> {
        let surprise = |run: &Measurement| run.record.surprise(run.expected, run.game.as_ref());
        self.boards().filter_map(|runs| runs.iter().find_map(surprise)).collect()
    }
}

/// The answer that a board is expected to have, if its runs neither prove it nor rule it out.
pub(super) fn open_expectation(runs: &[Measurement]) -> Option<Total> {
    let expected = runs.last()?.expected?;
    let settles = |run: &Measurement| run.record.proved || run.record.rules_out(expected, run.game.as_ref());
    (!runs.iter().any(settles)).then_some(expected)
}

fn disagreement(prover: &Record, other: &Record) -> String {
    let proof = prover.answer.map_or("that no plan exists".into(), |answer| answer.to_string());
    let claim = other.answer.map_or("nothing".into(), |answer| answer.to_string());
    let standing = other.standing();
    format!("{}: {} proves {proof}, but {} has {claim} ({standing})", other.scenario, prover.strategy, other.strategy)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    fn disagreements(dfs: Value, bfs: Value) -> Vec<String> {
        let runs = vec![Measurement::example("pond", "dfs", dfs), Measurement::example("pond", "bfs", bfs)];
        Comparison::new(runs, None, Grouping::Game, PlanStore::default(), &Engine::builtin()).disagreements()
    }

    #[test]
    fn a_proved_answer_that_differs_or_is_beaten_is_a_disagreement() {
        let with = |answer, proved, bound| {
            disagreements(json!({}), json!({"answer": answer, "proved": proved, "bound": bound}))
        };
        assert_eq!(with(34, true, 34), ["pond: dfs proves 33, but bfs has 34 (proved)"]);
        assert_eq!(with(32, false, 31), ["pond: dfs proves 33, but bfs has 32 (gap 1)"]);
        assert!(with(33, true, 33).is_empty());
        assert!(with(40, false, 20).is_empty());
    }

    #[test]
    fn a_plan_disagrees_with_a_proof_that_none_exists() {
        let none = || json!({"answer": null, "bound": null});
        let plan = json!({"proved": false, "bound": null});
        assert_eq!(disagreements(none(), plan), ["pond: dfs proves that no plan exists, but bfs has 33 (unproved)"]);
        assert_eq!(disagreements(json!({}), none()), ["pond: dfs proves 33, but bfs has nothing (proved)"]);
        assert!(disagreements(none(), none()).is_empty());
    }
}
