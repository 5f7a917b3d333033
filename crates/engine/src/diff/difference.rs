//! How the answer and the tree of one puzzle differ from those of another.

use crate::catalog::{Puzzle, Rules};
use crate::engine::carried_out;
use crate::{Engine, Failure, Scenario};
use serde::Serialize;
use sharklab_rules::{Divergence, Setting, Total};
use sharklab_search::{Limits, Outcome, Stop};
use std::fmt;

/// How many branches are walked in search of the first point at which two games differ.
const DIVERGENCE_BUDGET: usize = 5_000;

/// A scenario as it is now, and the puzzle that it had before.
pub(super) struct Pair {
    pub(super) before: Puzzle,
    pub(super) after: Scenario,
}

/// What is known of one puzzle.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Figures {
    /// The best total, if it is proved.
    pub answer: Option<Total>,
    /// Whether the answer is proved. With no `answer`, it is proved that no plan exists.
    pub proved: bool,
    /// The size of the tree, if it was counted to the end.
    pub tree: Option<u128>,
    /// The limit that left either of them unknown.
    #[serde(skip)]
    stop: Option<Stop>,
}

impl Figures {
    fn of_answer(label: &str, puzzle: &Puzzle, limits: Limits, engine: &Engine) -> Result<Self, Failure> {
        Ok(Figures::of_outcome(&engine.search(label, &engine.catalog().auto, puzzle, limits)?))
    }

    fn of_tree(label: &str, puzzle: &Puzzle, limits: Limits, engine: &Engine) -> Result<Self, Failure> {
        let census = engine.searching(label, limits, |control| puzzle.inner.census(limits, control));
        let outcome = carried_out(census.outcome)?;
        // A bound proves an answer long before every state is counted.
        let answer = if outcome.proved {
            Figures::of_outcome(&outcome)
        } else {
            Figures::of_answer(label, puzzle, limits, engine)?
        };
        Ok(Figures { tree: census.tree, stop: outcome.stop, ..answer })
    }

    fn of_outcome(outcome: &Outcome) -> Self {
        let Outcome { proved, stop, .. } = *outcome;
        Figures { answer: outcome.best_total().filter(|_| proved), proved, tree: None, stop }
    }

    pub(super) fn answer_differs(&self, other: &Figures) -> bool {
        self.proved && other.proved && self.answer != other.answer
    }
}

/// The rules of one game before and after a change. It displays as the switches that differ.
#[derive(Clone, PartialEq)]
pub(super) struct RuleChange {
    pub(super) before: Rules,
    pub(super) after: Rules,
}

/// One switch that differs.
#[derive(Serialize)]
pub(super) struct SwitchChange {
    pub(super) name: &'static str,
    before: Setting,
    pub(super) after: Setting,
}

impl RuleChange {
    /// There is none if the puzzles have the same rules, or are of different games.
    pub(super) fn between(before: &Puzzle, after: &Puzzle) -> Option<Self> {
        let is_change = before.game() == after.game() && before.rules() != after.rules();
        is_change.then(|| RuleChange { before: before.rules().clone(), after: after.rules().clone() })
    }

    pub(super) fn switches(&self) -> Vec<SwitchChange> {
        let mut switches = Vec::new();
        for ((name, before), (_, after)) in self.before.settings().iter().zip(self.after.settings()) {
            if before != after {
                switches.push(SwitchChange { name, before: before.clone(), after: after.clone() });
            }
        }
        switches
    }
}

impl fmt::Display for SwitchChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} → {}", self.name, self.before, self.after)
    }
}

impl fmt::Display for RuleChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.switches().iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
    }
}

/// Whether two puzzles differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// They have the same answer and tree.
    Same,
    /// The board, the answer or the tree differs.
    Changed,
    /// A limit left that open.
    Undecided,
}

/// One scenario before and after a change.
#[derive(Serialize)]
pub struct Difference {
    /// Its name.
    pub scenario: String,
    pub(super) title: Option<String>,
    /// Whether it changed.
    pub verdict: Verdict,
    /// What it was.
    pub before: Figures,
    /// What it is.
    pub after: Figures,
    /// The limit that stopped either side.
    pub(super) stop: Option<String>,
    pub(super) switches: Vec<SwitchChange>,
    pub(super) board_changed: bool,
    /// Where the two games first differ, if that was looked for.
    #[serde(skip)]
    pub divergence: Divergence,
}

impl Difference {
    /// Whether it is not even known that the answer stays.
    pub(super) fn leaves_the_answer_open(&self) -> bool {
        self.verdict == Verdict::Undecided && !(self.before.proved && self.after.proved)
    }

    /// Each count, each proof and the walk to the first difference have `limits` to themselves.
    pub(super) fn of(pair: &Pair, counts_trees: bool, limits: Limits, engine: &Engine) -> Result<Self, Failure> {
        let scenario = &pair.after;
        let board_changed = pair.before.board() != scenario.puzzle.board();
        let rule_change = RuleChange::between(&pair.before, &scenario.puzzle);
        let is_same_puzzle = !board_changed && rule_change.is_none();

        let figures = if counts_trees { Figures::of_tree } else { Figures::of_answer };
        let before = figures(&scenario.name, &pair.before, limits, engine)?;
        let after = if is_same_puzzle { before } else { figures(&scenario.name, &scenario.puzzle, limits, engine)? };
        let mut verdict = match (before.tree, after.tree) {
            _ if is_same_puzzle => Verdict::Same,
            _ if board_changed || before.answer_differs(&after) => Verdict::Changed,
            (Some(old), Some(new)) if old != new => Verdict::Changed,
            (Some(_), Some(_)) => Verdict::Same,
            _ => Verdict::Undecided,
        };
        // Games on two boards differ from the start, which is no news.
        let wants_walk = verdict != Verdict::Same && !board_changed;
        let divergence = if wants_walk { first_difference(pair, limits, engine)? } else { Divergence::Unknown };
        let stop = before.stop.or(after.stop);
        if verdict == Verdict::Undecided && stop.is_none() {
            // No limit struck, so the tree has no size to compare, as in a game with cycles. The moves decide instead.
            match divergence {
                Divergence::At(_) => verdict = Verdict::Changed,
                Divergence::None => verdict = Verdict::Same,
                _ => {}
            }
        }
        Ok(Difference {
            scenario: scenario.name.clone(),
            title: scenario.title.clone(),
            verdict,
            before,
            after,
            stop: stop.map(|stop| stop.to_string()),
            switches: rule_change.map_or(Vec::new(), |change| change.switches()),
            board_changed,
            divergence,
        })
    }
}

fn first_difference(pair: &Pair, limits: Limits, engine: &Engine) -> Result<Divergence, Failure> {
    let [before, after] = [&pair.before, &pair.after.puzzle].map(Puzzle::play);
    let divergence = engine.working(&pair.after.name, limits, |control| {
        Divergence::between(&*before, &*after, DIVERGENCE_BUDGET, || control.poll().is_none())
    });
    Failure::check_play(&*before).and(Failure::check_play(&*after)).and(Ok(divergence))
}
