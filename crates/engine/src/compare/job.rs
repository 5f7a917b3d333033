//! One strategy to run on one board.

use super::extent::Extent;
use super::measurement::{BestKnown, ChangedSwitches, Measurement, digest};
use super::timing::{Repeats, Timings};
use crate::Engine;
use crate::catalog::Search;

use crate::record::{Plan, Record};
use crate::scenario::Scenario;
use sharklab_search::{Control, Limits};

pub(super) struct Job {
    pub(super) scenario: Scenario,
    /// The [`puzzle_digest`] of the scenario.
    pub(super) puzzle: String,
    pub(super) seed: Option<u64>,
    /// The side that a random board was asked to have.
    pub(super) side: Option<usize>,
    pub(super) search: Search,
    pub(super) limits: Limits,
    pub(super) repeats: Repeats,
    /// The places of the board and of the strategy in their sweep.
    pub(super) place: (usize, usize),
}

/// A digest of the board, its rules, and whether it is searched in steps.
pub(super) fn puzzle_digest(scenario: &Scenario) -> String {
    digest(format!("{}\n{}", scenario.describe(), scenario.puzzle.board().identity()))
}

impl Job {
    /// What a journal knows it by. Threads are left out, so that a sweep can go on on another machine.
    pub(super) fn digest(&self) -> String {
        let states = self.limits.states.unwrap_or(0);
        let time = self.limits.time.unwrap_or_default().as_nanos();
        let limits = format!("{states} {time} {} {}", self.limits.memory, self.repeats.fewest());
        digest(format!("{}\n{}\n{}\n{limits}", self.scenario.name, self.puzzle, self.search))
    }

    /// Runs it, with `label` in the line of progress.
    pub(super) fn time(&self, label: &str, engine: &Engine) -> Timings {
        let puzzle = &self.scenario.puzzle;
        Timings::take(self.repeats, &*engine.host, &|is_short| {
            if is_short {
                // Starting a thread to watch it would take longer than the run, and disturb its time.
                puzzle.run(&self.search, self.limits, &Control::default())
            } else {
                let outcome =
                    engine.searching(label, self.limits, |control| puzzle.run(&self.search, self.limits, control));
                Plan::confirmed(outcome, puzzle, engine.catalog())
            }
        })
    }

    pub(super) fn measurement(&self, timings: &Timings, sweep: &Extent) -> Measurement {
        let puzzle = &self.scenario.puzzle;
        let outcome = timings.typical();
        let (rows, cols) = puzzle.board().size().or(self.side.map(|side| (side, side))).unwrap_or_default();
        let made_only_its_plan = outcome.counts.generated == outcome.plan.len() as u64 + 1;
        Measurement {
            record: Record { seconds: timings.median_seconds(), ..Record::new(&self.scenario, &self.search, outcome) },
            spread: timings.spread(),
            noise: timings.noise(),
            runs: timings.count() as u64,
            rows,
            cols,
            expected: self.scenario.expected,
            rules: Some(ChangedSwitches::of(puzzle.rules())),
            limits: Some(self.limits.into()),
            version: Some(env!("CARGO_PKG_VERSION").into()),
            program: None,
            seed: self.seed,
            fish: puzzle.board().piece_count(),
            improvements: outcome
                .improvements
                .iter()
                .map(|(time, total)| (time.as_secs_f64(), outcome.total(*total)))
                .collect(),
            puzzle: self.puzzle.clone(),
            job: self.digest(),
            place: self.place,
            sweep: Some(sweep.clone()),
            game: Some(puzzle.game().clone()),
            plan: None,
            best_known: BestKnown::default(),
            had_no_choice: outcome.proved && outcome.answer.is_some() && made_only_its_plan && !puzzle.is_in_steps(),
        }
    }

    /// An earlier run of this job, with what that run's journal may not say or may say of another sweep.
    pub(super) fn take_over(&self, earlier: Measurement) -> Measurement {
        Measurement {
            expected: self.scenario.expected,
            rules: Some(ChangedSwitches::of(self.scenario.puzzle.rules())),
            seed: self.seed,
            fish: self.scenario.puzzle.board().piece_count(),
            place: self.place,
            ..earlier
        }
    }
}
