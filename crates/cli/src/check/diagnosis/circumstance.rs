//! What the failing boards share and the passing ones lack, where no rule fits.

use super::fit::{Bearing, Fit, bearing, predict};
use crate::check::trials::{Bench, Trial, Verdict, is_heavy};
use sharklab_engine::Failure;
use sharklab_engine::catalog::Puzzle;
use sharklab_rules::checking::{Feature, Mistake, Nature, Prediction};
use sharklab_rules::{Play, Value};
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// How many boards with a feature and without it are run in one round of testing it.
const BOARDS_WITH: usize = 12;
const BOARDS_WITHOUT: usize = 24;
/// Heavy boards are slow to play through, so only this many are looked at to choose from.
const HEAVY_CANDIDATES: usize = 40;
/// A further round is run only while the chance of luck is under this, and there are at most so many.
const PROMISING: f64 = 0.3;
const MOST_ROUNDS: usize = 3;
/// How many boards are run whose first branch is the best, and how many moves that branch has at least.
const BRANCH_BOARDS: RangeInclusive<usize> = 32..=64;
const BRANCH_MOVES: usize = 3;
/// The chance, at most, that a program with a fault in its moves never falls short on those.
const BRANCH_LUCK: f64 = 0.005;
/// The chance, at most, that the boards without a feature would all pass by luck.
const LUCK: f64 = 0.002;
/// A fault that hangs on a threshold strikes on at least this share of the boards that reach it.
const THRESHOLD_RATE: f64 = 0.8;
const LEAST_FAILURES: usize = 3;
const LEAST_OTHERS: usize = 10;
/// The length of a game is taken from this many of its states.
const MEASURED_STATES: usize = 60;

/// What is to be explained.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symptom {
    /// A wrong answer, a crash, or no answer.
    Fault,
    Hang,
}

/// A feature that goes with a symptom, and the counts that show it.
pub(super) struct Circumstance {
    pub(super) feature: Feature,
    pub(super) failures: usize,
    /// How many boards have the feature, and how many lack it.
    pub(super) with: usize,
    pub(super) without: usize,
}

/// The question of when a program shows a symptom that a theory does not explain.
pub(super) struct Inquiry<'a> {
    pub(super) theory: &'a [&'a Mistake],
    pub(super) symptom: Symptom,
}

/// A trial, as an inquiry sees it.
struct Case {
    has_symptom: bool,
    /// A stall may be the machine's doing.
    is_doubtful: bool,
    features: Vec<Feature>,
    length: usize,
}

/// Fresh boards on which to test a feature, each with the length of its game, the longest first.
struct Candidates {
    with: Vec<(usize, Puzzle)>,
    without: Vec<(usize, Puzzle)>,
}

impl Inquiry<'_> {
    /// Whether the trial shows the symptom, if it says anything about that.
    pub(super) fn shows_symptom(&self, trial: &Trial) -> Option<bool> {
        let was_stopped = trial.reply.was_stopped();
        match (bearing(self.theory, trial), self.symptom) {
            (Bearing::Open, _) => None,
            (Bearing::Hit, _) => Some(false),
            (_, Symptom::Fault) => (!was_stopped).then_some(true),
            (_, Symptom::Hang) => Some(was_stopped),
        }
    }

    pub(super) fn has_feature(&self, puzzle: &Puzzle, feature: &Feature) -> bool {
        puzzle.examinee().observe(self.theory).contains(feature)
    }

    /// The feature that best explains the symptom, once it has been tested on fresh boards.
    pub(super) fn answer(&self, bench: &mut Bench) -> Result<Option<Circumstance>, Failure> {
        let mut cases = self.cases(&bench.trials);
        let features = bench.rules.game().features.iter().filter(|feature| feature.nature != Nature::Scale);
        let mut suspects: Vec<Circumstance> = features.filter_map(|feature| suspect(feature, &cases)).collect();
        suspects.sort_by(|a, b| b.rate().total_cmp(&a.rate()));

        for Circumstance { feature, .. } in suspects {
            if self.withstands_tests(&feature, &mut cases, bench)? {
                return Ok(suspect(&feature, &cases));
            }
        }
        Ok(None)
    }

    /// Runs boards that could clear the feature, and adds them to `cases`.
    fn withstands_tests(&self, feature: &Feature, cases: &mut Vec<Case>, bench: &mut Bench) -> Result<bool, Failure> {
        // The boards that were run for an earlier suspect may have cleared this one.
        let Some(found) = suspect(feature, cases) else { return Ok(false) };
        if feature.nature == Nature::Branching {
            let earlier_trials = bench.trials.len();
            // The games without a choice are trivial, so there is no use in running more of them.
            let is_sound = found.failures >= LEAST_FAILURES
                && found.without > 0
                && self.first_branch_is_sound(found.rate(), bench)?;
            cases.extend(self.cases(&bench.trials[earlier_trials..]));
            return Ok(is_sound);
        }
        let mut candidates = self.candidates(feature, bench);
        for _ in 0..MOST_ROUNDS {
            let earlier_trials = bench.trials.len();
            self.run_round(&mut candidates, bench)?;
            cases.extend(self.cases(&bench.trials[earlier_trials..]));
            let Some(found) = suspect(feature, cases) else { return Ok(false) };
            let is_threshold = feature.nature == Nature::Threshold;
            if is_threshold && found.rate() < THRESHOLD_RATE {
                return Ok(false);
            }

            let luck = chance_of_luck(feature, cases, !is_threshold);
            if found.failures >= LEAST_FAILURES && found.without >= LEAST_OTHERS && luck < LUCK {
                return Ok(true);
            }
            if luck >= PROMISING {
                break;
            }
        }
        Ok(false)
    }

    fn cases(&self, trials: &[Trial]) -> Vec<Case> {
        let case = |trial: &Trial| {
            Some(Case {
                has_symptom: self.shows_symptom(trial)?,
                is_doubtful: trial.verdict == Verdict::Stalled,
                features: trial.puzzle.examinee().observe(self.theory),
                length: self.length(&trial.puzzle),
            })
        };
        trials.iter().filter_map(case).collect()
    }

    fn candidates(&self, feature: &Feature, bench: &Bench) -> Candidates {
        let shows_on_light_board = |trial: &Trial| !is_heavy(&trial.puzzle) && self.shows_symptom(trial) == Some(true);
        let wants_heavy = !bench.trials.iter().any(shows_on_light_board);
        let puzzles = bench.fresh().filter(|puzzle| is_heavy(puzzle) == wants_heavy);
        let puzzles = puzzles.take(if wants_heavy { HEAVY_CANDIDATES } else { usize::MAX });
        let mut measured: Vec<(usize, Puzzle)> = puzzles.map(|puzzle| (self.length(&puzzle), puzzle)).collect();
        measured.sort_by_key(|(length, _)| Reverse(*length));
        let (with, without) = measured.into_iter().partition(|(_, puzzle)| self.has_feature(puzzle, feature));
        Candidates { with, without }
    }

    /// Runs the longest games that lack the feature, and then games that have it and are no longer.
    fn run_round(&self, candidates: &mut Candidates, bench: &mut Bench) -> Result<(), Failure> {
        let Candidates { with, without } = candidates;
        let without: Vec<_> = without.drain(..BOARDS_WITHOUT.min(without.len())).collect();
        let usual_length = without.get(without.len() / 2).map_or(0, |(length, _)| *length);
        let longer = with.partition_point(|(length, _)| *length > usual_length);
        let first = longer.min(with.len().saturating_sub(BOARDS_WITH));
        let with = with.drain(first..with.len().min(first + BOARDS_WITH)).map(|(_, puzzle)| puzzle);

        let clears_feature = |trial: &Trial| trial.failed() && self.shows_symptom(trial) == Some(true);
        let mut without = without.into_iter().map(|(_, puzzle)| puzzle);
        if bench.try_until("diagnosing", &mut without, &clears_feature)?.is_none() {
            bench.gather(with.collect())?;
        }
        Ok(())
    }

    fn play(&self, puzzle: &Puzzle) -> Box<dyn Play> {
        puzzle.examinee().play_with(self.theory).unwrap_or_else(|| puzzle.play())
    }

    /// The moves of the longest plan, each of which is a chance to go wrong.
    fn length(&self, puzzle: &Puzzle) -> usize {
        let mut waiting = vec![(self.play(puzzle), 0)];
        let mut longest = 0;
        for _ in 0..MEASURED_STATES {
            let Some((play, moves)) = waiting.pop() else { break };
            longest = longest.max(moves);
            for index in 0..play.move_count() {
                let mut child = play.fork();
                child.make_move(index);
                waiting.push((child, moves + 1));
            }
        }
        longest
    }

    /// Whether the program is right along its first branch, whichever end of the moves that starts from.
    ///
    /// Where that branch is long and the best, a program that only spoils later branches never reports less. One with a
    /// fault in its moves does so on about half of the boards that it fails, which is a share `failure_rate` of all.
    fn first_branch_is_sound(&self, failure_rate: f64, bench: &mut Bench) -> Result<bool, Failure> {
        // A crash hides what the first branch gave, so only answers can make the case.
        let is_wrong_answer = |trial: &Trial| bearing(self.theory, trial) == Bearing::Miss;
        let answers_needed = (BRANCH_LUCK.ln() / (1.0 - failure_rate / 2.0).ln()).ceil() as usize;
        if !bench.trials.iter().any(is_wrong_answer) || answers_needed > *BRANCH_BOARDS.end() {
            return Ok(false);
        }
        let goal = bench.rules.game().goal;
        for from_last in [false, true] {
            let falls_short = |trial: &Trial| {
                let (_, total) = self.outer_plan(&trial.puzzle, from_last);
                self.shows_symptom(trial) == Some(true)
                    && trial.reply.answer().is_some_and(|answer| goal.prefers(total, answer))
            };
            if bench.trials.iter().any(falls_short) {
                continue;
            }
            let tells = |puzzle: &Puzzle| {
                let (moves, total) = self.outer_plan(puzzle, from_last);
                moves >= BRANCH_MOVES && predict(self.theory, puzzle) == Prediction::Answer(total)
            };
            let mut puzzles: Vec<Puzzle> = bench.fresh().filter(tells).collect();
            // In a small tree the later branches have the least chance to report too much.
            puzzles.sort_by_key(|puzzle| puzzle.complexity());
            puzzles.truncate((2 * answers_needed).clamp(*BRANCH_BOARDS.start(), *BRANCH_BOARDS.end()));

            let earlier_trials = bench.trials.len();
            let is_refuted = bench.try_until("diagnosing", &mut puzzles.into_iter(), &falls_short)?.is_some();
            let fit = Fit::of(self.theory, &bench.trials[earlier_trials..]);
            // A program that always counts too much never falls short either, but it is never right.
            if !is_refuted && fit.hits > 0 && fit.hits + fit.misses >= answers_needed {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The moves and the total of the plan that always takes the first move, or always the last.
    fn outer_plan(&self, puzzle: &Puzzle, from_last: bool) -> (usize, Value) {
        let mut play = self.play(puzzle);
        let mut moves = 0;
        while play.move_count() > 0 && moves < MEASURED_STATES {
            play.make_move(if from_last { play.move_count() - 1 } else { 0 });
            moves += 1;
        }
        (moves, play.total())
    }
}

impl Circumstance {
    fn rate(&self) -> f64 {
        self.failures as f64 / self.with as f64
    }
}

/// The counts for a feature, if the symptom shows with it and never without it. One stall is let off.
fn suspect(feature: &Feature, cases: &[Case]) -> Option<Circumstance> {
    let (with, without): (Vec<&Case>, Vec<&Case>) = cases.iter().partition(|case| case.features.contains(feature));
    let failures = with.iter().filter(|case| case.has_symptom).count();
    let exceptions: Vec<&&Case> = without.iter().filter(|case| case.has_symptom).collect();
    let stands = failures > 0 && exceptions.len() <= 1 && exceptions.iter().all(|case| case.is_doubtful);
    stands.then_some(Circumstance {
        feature: *feature,
        failures,
        with: with.len(),
        without: without.len() - exceptions.len(),
    })
}

/// The chance that the boards without the feature would all have passed if it did not matter.
///
/// Most faults show more often in long games, and so do most features. With `by_length`, a board without the feature is
/// therefore held only against boards with it whose games are no longer.
fn chance_of_luck(feature: &Feature, cases: &[Case], by_length: bool) -> f64 {
    let (with, without): (Vec<&Case>, Vec<&Case>) = cases.iter().partition(|case| case.features.contains(feature));
    let chance_to_pass = |other: &&Case| {
        let peers = || with.iter().filter(|case| !by_length || case.length <= other.length);
        // One pass is added, so that a few peers cannot make the chance 0.
        (1 + peers().filter(|case| !case.has_symptom).count()) as f64 / (1 + peers().count()) as f64
    };
    without.iter().map(chance_to_pass).product()
}
