//! One finished run, as JSON has it and as notes speak of it.

use crate::catalog::{Catalog, GameType, Puzzle, Search};
use crate::host::{Level, Note};
use crate::limits::option_for;
use crate::scenario::Scenario;
use serde::{Deserialize, Serialize};
use sharklab_rules::{Facts, Goal, Total};
use sharklab_search::{Outcome, SpecError, Stop};

/// The `stop` of a run that no limit ended.
const FINISHED: &str = "finished";

/// The fields of a run, apart from its [`Plan`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the manual's page on commands lists these fields of the JSON")]
pub struct Record {
    pub scenario: String,
    pub title: Option<String>,
    pub game: String,
    pub strategy: String,
    /// Whether the strategy found each move over finer steps.
    #[serde(default)]
    pub steps: bool,
    pub answer: Option<Total>,
    pub proved: bool,
    pub bound: Option<Total>,
    pub stop: String,
    pub generated: u64,
    pub merged: u64,
    pub expanded: u64,
    pub pruned: u64,
    pub peak_states: u64,
    pub seconds: f64,
    pub peak_bytes: u64,
    /// What the strategy did wrong, if anything.
    pub fault: Option<String>,
    /// Why the search could not be carried out, if it could not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

/// The fields of a run that take a replay, and that can be large.
#[derive(Serialize)]
pub struct Plan {
    /// Each move, as its game describes it.
    pub plan: Vec<Facts>,
    /// The label of each move.
    pub moves: Vec<String>,
}

impl Plan {
    pub(crate) fn replay(puzzle: &Puzzle, indices: &[usize]) -> Self {
        if let Some(mut steps) = puzzle.chosen_steps() {
            let (plan, moves) = steps.follow_all(indices).into_iter().map(|found| (found.facts, found.label)).unzip();
            return Plan { plan, moves };
        }
        let mut play = puzzle.play();
        let mut plan = Vec::with_capacity(indices.len());
        for &index in indices {
            // A script may have other moves than it had in the search.
            if index >= play.move_count() {
                break;
            }
            plan.push(play.move_facts(index));
            play.make_move(index);
        }
        Plan { plan, moves: puzzle.inner.labels(indices) }
    }

    /// Replays the plan of a game that a user added, and voids the outcome if the game now fails or plays otherwise.
    pub(crate) fn confirmed(outcome: Outcome, puzzle: &Puzzle, catalog: &Catalog) -> Outcome {
        if outcome.answer.is_none() || puzzle.is_in_steps() || !catalog.added_games.contains(&puzzle.game().name) {
            return outcome;
        }
        let mut play = puzzle.play();
        let mut moves = outcome.plan.iter().peekable();
        while let Some(&index) = moves.next_if(|&&index| index < play.move_count()) {
            play.make_move(index);
        }
        let total = Total::new(play.total(), play.decimals());
        let is_same = |answer| answer == total || differ_by_rounding(answer, total);
        let plays_the_same = moves.peek().is_none() && play.ends_plan() && outcome.best_total().is_some_and(is_same);
        let message = match play.error() {
            Some(message) => message,
            None if plays_the_same => return outcome,
            None => "its plan went otherwise in a replay; a state must have the same moves in the same order each time"
                .into(),
        };
        let mut void = Outcome::default();
        void.stop = Some(Stop::Error);
        void.error = Some(SpecError::of_game(message));
        void
    }
}

/// Whether two totals agree in nine digits, and one has decimals. Two runs may round a script's floats differently.
fn differ_by_rounding(total: Total, other: Total) -> bool {
    let has_decimals = total.decimals() + other.decimals() > 0;
    has_decimals && total.abs_diff(other).to_f64() <= 1e-9 * total.to_f64().abs()
}

impl Record {
    pub(crate) fn new(scenario: &Scenario, search: &Search, outcome: &Outcome) -> Self {
        Record {
            scenario: scenario.name.clone(),
            title: scenario.title.clone(),
            game: scenario.puzzle.game().name.into(),
            strategy: search.to_string(),
            steps: scenario.puzzle.is_in_steps(),
            answer: outcome.best_total(),
            proved: outcome.proved,
            bound: outcome.bound.map(|bound| outcome.total(bound)),
            stop: outcome.stop.map_or(FINISHED.into(), |stop| stop.to_string()),
            generated: outcome.counts.generated,
            merged: outcome.counts.merged,
            expanded: outcome.counts.expanded,
            pruned: outcome.counts.pruned,
            peak_states: outcome.counts.peak_states,
            seconds: outcome.elapsed.as_secs_f64(),
            peak_bytes: outcome.peak_bytes,
            fault: outcome.fault.clone(),
            error: outcome.error.as_ref().map(|error| error.message.clone()),
        }
    }

    /// Whether no limit ended it.
    pub fn finished(&self) -> bool {
        self.stop == FINISHED
    }

    pub(crate) fn interrupted(&self) -> bool {
        self.stop == Stop::Interrupted.to_string()
    }

    /// Whether it found a plan, or proved that there is none.
    pub fn has_result(&self) -> bool {
        self.answer.is_some() || self.proved
    }

    /// Whether this run shows that the best total is not `answer`.
    pub(crate) fn contradicts(&self, answer: Total, goal: Goal) -> bool {
        if self.steps && !self.proved {
            // It may have made a move that the rules do not, and so played another game.
            return false;
        }
        let beats = |total: Total, other: Total| goal.prefers(total, other) && !differ_by_rounding(total, other);
        let found_better = self.answer.is_some_and(|own| beats(own, answer));
        let out_of_reach = self.bound.is_some_and(|bound| beats(answer, bound));
        let no_plan_exists = self.proved && self.answer.is_none();
        found_better || out_of_reach || no_plan_exists
    }

    /// Whether this run shows that the best total is not the one that is `expected`, which a game may allow to be rounded.
    pub(crate) fn rules_out(&self, expected: Total, game: Option<&GameType>) -> bool {
        let agrees = |own: Total| game.is_some_and(|game| game.agrees(own, expected));
        let as_expected = |own: Option<Total>| own.map(|own| if agrees(own) { expected } else { own });
        let rounded = Record { answer: as_expected(self.answer), bound: as_expected(self.bound), ..self.clone() };
        rounded.contradicts(expected, game.map_or(Goal::Maximise, |game| game.goal))
    }

    /// If this run rules out the answer that a scenario expects: that, in words.
    pub(crate) fn surprise(&self, expected: Option<Total>, game: Option<&GameType>) -> Option<String> {
        let expected = expected.filter(|&expected| self.rules_out(expected, game))?;
        let found = self.answer.map_or("no plan".into(), |answer| answer.to_string());
        Some(format!("{}: expected {expected}, but {} has {found} ({})", self.scenario, self.strategy, self.standing()))
    }

    /// "proved", or what is missing and why.
    pub fn standing(&self) -> String {
        let standing = match (self.answer, self.bound) {
            _ if self.error.is_some() => return "error".into(),
            _ if self.fault.is_some() => "fault".into(),
            _ if self.proved => "proved".into(),
            (Some(answer), Some(bound)) => format!("gap {}", answer.abs_diff(bound).brief()),
            (Some(_), None) => "unproved".into(),
            (None, _) => "no plan".into(),
        };
        if self.finished() { standing } else { format!("{standing}, {}", self.stop) }
    }

    /// For a run that is not simply finished and proved: what happened, as a sentence.
    pub(crate) fn caveat(&self) -> Option<Note> {
        let limit = [Stop::States, Stop::Time, Stop::Memory].into_iter().find(|stop| stop.to_string() == self.stop);
        let option = limit.and_then(option_for);
        let ending = if let Some(fault) = &self.fault {
            format!("is at fault: {fault}")
        } else if self.finished() && self.proved {
            return None;
        } else if self.finished() {
            "finished".into()
        } else if let Some(option) = option {
            format!("stopped at the limit on {} (raise it with `{option}`)", self.stop)
        } else {
            "was interrupted".into()
        };
        let bound = self.bound.map_or(String::new(), |bound| format!("; no plan beats {bound}"));
        let result = match self.answer {
            Some(answer) if self.proved => format!("{answer} is proved all the same"),
            Some(answer) if self.steps => {
                format!("{answer} is not proved: some of its moves may not be those of the rules")
            }
            Some(answer) if self.bound == Some(answer) => {
                format!("No plan beats {answer}, but it is not proved that this one wins a tie")
            }
            Some(answer) => format!("{answer} is the best that it found, and is not proved{bound}"),
            None => format!("It found no plan{bound}"),
        };
        Some(Note {
            option,
            ..Note::new(Level::Note, format!("{}: {} {ending}. {result}", self.scenario, self.strategy))
        })
    }
}
