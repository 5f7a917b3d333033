//! Finding a small board on which someone's program is wrong, and saying why.

mod bench;
mod circumstance;
mod misreading;
mod program;
pub(crate) mod report;
mod shrink;

pub(crate) use program::Program;
use program::Verdict;

use crate::failure::Failure;
use crate::signals::Listener;
use bench::{Bench, Trial};
use sharklab_rules::probe::{self, Complexity, Feature, Mistake, Nature};
use sharklab_rules::{Board, Puzzle, Rules, Value};
use sharklab_search::{Limits, Outcome, Registry, Search};
use shrink::{fresh_starts, shrink, shrink_while};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// The most boards that shrinking tries, and the longest that it goes on.
const SHRINK_RUNS: usize = 400;
const SHRINK_TIME: Duration = Duration::from_secs(4);

/// Whether a slow program is likely to take long on `puzzle`.
fn is_large(puzzle: &Puzzle) -> bool {
    Feature::all(puzzle.game()).iter().any(|feature| feature.nature() == Nature::Scale && feature.holds(puzzle))
}

/// Right answers, where they are quick to prove.
pub(crate) struct Oracle(Search<Puzzle>);

impl Oracle {
    /// The built-in `auto`, whatever a plugin has put in its place.
    pub(crate) fn new() -> Result<Self, Failure> {
        Registry::builtin().parse("auto").map(Oracle).map_err(Failure::new)
    }

    pub(crate) fn solve(&self, puzzle: &Puzzle) -> Option<Outcome> {
        // A bound takes a walk over the board, so large boards get fewer states.
        let (rows, cols) = puzzle.board().size();
        let states = (1_500_000 / (rows * cols)).min(100_000) as u64;
        Some(self.0.run(puzzle, Limits::default().with_states(states))).filter(|outcome| outcome.proved)
    }

    pub(crate) fn answer(&self, puzzle: &Puzzle) -> Option<Value> {
        self.solve(puzzle)?.answer
    }
}

pub(crate) struct Settings {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) boards: usize,
    pub(crate) threads: usize,
}

enum Cause {
    /// It always prints the same.
    Constant,
    Misreading(Mistake),
    Circumstance(Feature),
}

struct Diagnosis {
    cause: Cause,
    explanation: String,
}

pub(crate) struct Findings {
    seed: u64,
    /// Boards that passed before the first failure, and boards that were skipped.
    passed: usize,
    skipped: usize,
    noisy: bool,
    /// Whether it gave a number on any board.
    answered: bool,
    /// The simplest failure.
    pub(crate) failure: Option<Trial>,
    /// The best plan on that board.
    plan: Vec<usize>,
    diagnoses: Vec<Diagnosis>,
}

pub(crate) fn check(
    program: &Program,
    settings: &Settings,
    samples: &[sharklab_rules::Sample],
) -> Result<Findings, Failure> {
    let (oracle, _listener) = (Oracle::new()?, Listener::new());
    let (game, seed) = (settings.rules.game(), settings.seed);
    let mut bench = Bench::new(program, &settings.rules, &oracle, settings.threads);
    let samples = samples.iter().filter_map(|sample| Board::read(sample.board, None).ok()).map(|reading| reading.board);
    let boards =
        samples.filter(|board| board.game() == game).chain(probe::challenges(game, seed).take(settings.boards));
    let first = bench.try_until("checking", boards, Trial::failed)?;

    let (passed, skipped) = (bench.trials.len() - usize::from(first.is_some()), bench.skipped);
    if bench.trials.is_empty() {
        return Err(
            Failure::new("no board's answer could be proved quickly under these rules").help("try more with --boards")
        );
    }
    let (mut diagnoses, mut failure) = (Vec::new(), None);
    if let Some(first) = first {
        diagnoses = diagnose(&mut bench, seed)?;
        failure = Some(simplest(&mut bench, first, diagnoses.first().map(|diagnosis| &diagnosis.cause), seed)?);
    }
    let plan =
        failure.as_ref().and_then(|trial| oracle.solve(&trial.puzzle)).map(|outcome| outcome.plan).unwrap_or_default();
    let noisy = bench.trials.iter().any(|trial| trial.reply.is_noisy());
    let answered = bench.trials.iter().any(|trial| trial.reply.answer().is_some());
    Ok(Findings { seed, passed, skipped, noisy, answered, failure, plan, diagnoses })
}

fn diagnose(bench: &mut Bench, seed: u64) -> Result<Vec<Diagnosis>, Failure> {
    circumstance::survey(bench, seed)?;
    if let Some(constant) = constant(&bench.trials) {
        return Ok(vec![constant]);
    }
    let misreadings = misreading::diagnose(bench, seed)?;
    if misreadings.is_empty() { circumstance::diagnose(bench, seed) } else { Ok(misreadings) }
}

fn constant(trials: &[Trial]) -> Option<Diagnosis> {
    let answer = trials.first()?.reply.answer()?;
    let varied = trials.iter().map(|trial| trial.expected).collect::<HashSet<_>>().len() >= 5;
    let hint = match (answer, trials[0].puzzle.game()) {
        (0, sharklab_rules::GameKind::BabyShark) => {
            "So would a shark that starts at size 1, and so never eats: it starts at size 2. Otherwise, is the input read?"
        }
        _ => "Is the input read, and is the best total the one that is printed?",
    };
    let explanation =
        format!("Your program always prints the same thing: {answer}, on all {} boards. {hint}", trials.len());
    (varied && trials.iter().all(|trial| trial.reply.answer() == Some(answer)))
        .then_some(Diagnosis { cause: Cause::Constant, explanation })
}

/// The simplest board that fails in the same way as `first`.
fn simplest(bench: &mut Bench, first: Trial, cause: Option<&Cause>, seed: u64) -> Result<Trial, Failure> {
    let verdict = first.verdict;
    let same = |trial: &Trial| trial.verdict == verdict;
    let best = |bench: &Bench| {
        let failures = bench.trials.iter().filter(|trial| same(trial));
        failures.min_by_key(|trial| Complexity::of(&trial.puzzle)).unwrap_or(&first).clone()
    };
    // A known cause predicts the program, so thousands of boards can be tried without running it.
    let predicted = |puzzle: &Puzzle| match cause {
        Some(Cause::Misreading(mistake)) => {
            misreading::predict(mistake, puzzle).zip(bench.oracle.answer(puzzle)).is_some_and(|(a, b)| a != b)
        }
        Some(Cause::Circumstance(feature)) => feature.nature() == probe::Nature::Threshold && feature.holds(puzzle),
        _ => false,
    };
    if predicted(&best(bench).puzzle) {
        let guess = shrink_while(best(bench).puzzle, seed, predicted);
        bench.try_until("shrinking", [guess.board().clone()].into_iter(), same)?;
        if best(bench).puzzle == guess {
            return Ok(best(bench));
        }
    }

    let (deadline, start) = (Instant::now() + SHRINK_TIME, best(bench).puzzle);
    let (most_runs, mut failure) = (bench.trials.len() + SHRINK_RUNS, None);
    let starts = fresh_starts(&start, seed, SHRINK_RUNS / 4);
    shrink(start, starts, deadline, |offered| {
        let boards =
            offered.iter().map(|puzzle| puzzle.board().clone()).take(most_runs.saturating_sub(bench.trials.len()));
        let found = bench.try_until("shrinking", boards.take_while(|_| Instant::now() < deadline), same);
        found.unwrap_or_else(|error| failure.replace(error).and(None)).map(|trial| trial.puzzle)
    });
    failure.map_or_else(|| Ok(best(bench)), Err)
}
