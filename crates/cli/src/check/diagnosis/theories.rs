//! The search for the sets of mistakes that best predict what a program did. It runs no program.
//!
//! Mistakes are added one at a time to the best few sets so far. Two mistakes that each change most answers give that
//! search nothing to climb, so it is backed by a sweep of all pairs and of the likelier triples.

use super::fit::{Fit, Theory, bearing};
use crate::check::trials::{Trial, is_heavy};
use crate::signals::interrupted;
use crate::threads::on_threads;
use sharklab_rules::checking::Mistake;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const MOST_MISTAKES: usize = 3;
/// How many of the best sets of one size get a further mistake.
const BEAM_WIDTH: usize = 5;
/// Such a set is dropped once it has missed this many more boards than it has hit.
const BEAM_SLACK: usize = 8;
/// The most trials of each sort that the search looks at.
const MOST_TRIALS: usize = 40;
/// Predictions on heavy boards are slow, so those only make the wrong answers up to this many. With fewer light
/// ones, there is too little to tell sets of several mistakes apart.
const LEAST_WRONG_ANSWERS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    Climb,
    Sweep,
}

/// The places of some mistakes in the list of known ones, in ascending order.
type Set = Vec<usize>;

pub(super) struct Search<'m, 't> {
    known: &'m [Mistake],
    /// The trials that are the quickest to refute a set come first.
    evidence: Vec<&'t Trial>,
    threads: usize,
    /// The sets that were not dropped, the best first.
    ranking: Vec<(Set, Fit)>,
}

impl<'m, 't> Search<'m, 't> {
    pub(super) fn new(known: &'m [Mistake], trials: &'t [Trial], threads: usize) -> Self {
        Search { known, evidence: evidence(trials), threads, ranking: Vec::new() }
    }

    /// The best theory, and after it those of the same size that fit equally well.
    pub(super) fn leaders(mut self, effort: Effort) -> Vec<Theory<'m>> {
        self.measure([Set::new()].into(), usize::MAX);
        for size in 1..=MOST_MISTAKES {
            if self.best().is_perfect() || !self.is_worth_trying(size) {
                break;
            }
            let slack = if size == 1 { usize::MAX } else { BEAM_SLACK };
            self.measure(self.best_with_one_more(size), slack);
            if size > 1 && effort == Effort::Sweep && !self.best().is_exact() {
                // A pair that nearly fits may lead to a triple. A triple leads nowhere.
                self.measure(self.sweep(size), MOST_MISTAKES - size);
            }
        }
        let Some((leader, best)) = self.ranking.first() else { return Vec::new() };
        let equals = self.ranking.iter().filter(|(set, fit)| set.len() == leader.len() && fit == best);
        equals.map(|(set, _)| self.theory(set)).collect()
    }

    /// Whether the evidence can tell sets of this size apart in good time.
    fn is_worth_trying(&self, size: usize) -> bool {
        let has_heavy = self.evidence.iter().any(|trial| is_heavy(&trial.puzzle));
        let has_answers = self.evidence.iter().any(|trial| trial.reply.answer().is_some());
        // Once only crashes and hangs are left, few sets are dropped, so each size must have brought a gain.
        let has_stopped_rising = self.ranking.first().is_some_and(|(set, fit)| fit.is_exact() && set.len() + 1 < size);
        size == 1 || (has_answers && !has_heavy && !has_stopped_rising)
    }

    fn best(&self) -> Fit {
        self.ranking.first().map(|&(_, fit)| fit).unwrap_or_default()
    }

    fn theory(&self, set: &[usize]) -> Theory<'m> {
        set.iter().map(|&place| &self.known[place]).collect()
    }

    /// Each of `sets` with each of `additions`. Near variants share a name, and are never combined.
    fn grow<'s>(&self, sets: impl IntoIterator<Item = &'s Set>, additions: &[usize]) -> BTreeSet<Set> {
        let mut grown = BTreeSet::new();
        for set in sets {
            for &addition in additions {
                if set.iter().all(|&place| self.known[place].name() != self.known[addition].name()) {
                    let mut larger = set.clone();
                    larger.insert(set.partition_point(|&place| place < addition), addition);
                    grown.insert(larger);
                }
            }
        }
        grown
    }

    fn best_with_one_more(&self, size: usize) -> BTreeSet<Set> {
        let smaller = self.ranking.iter().map(|(set, _)| set).filter(|set| set.len() + 1 == size);
        let width = if self.best().is_exact() { 1 } else { BEAM_WIDTH };
        self.grow(smaller.take(width), &Vec::from_iter(0..self.known.len()))
    }

    /// Every pair, or every triple of the mistakes that are the first of their name.
    fn sweep(&self, size: usize) -> BTreeSet<Set> {
        let mut names = BTreeSet::new();
        let places: Vec<usize> =
            (0..self.known.len()).filter(|&place| size == 2 || names.insert(self.known[place].name())).collect();
        (0..size).fold([Set::new()].into(), |sets, _| self.grow(&sets, &places))
    }

    /// Adds to the ranking those of `sets` that are not dropped.
    fn measure(&mut self, mut sets: BTreeSet<Set>, slack: usize) {
        for (measured, _) in &self.ranking {
            sets.remove(measured);
        }
        let sets = Vec::from_iter(sets);
        let next = AtomicUsize::new(0);
        let kept = Mutex::new(Vec::new());
        let work = || {
            while let Some(set) = sets.get(next.fetch_add(1, Relaxed)).filter(|_| !interrupted()) {
                if let Some(fit) = self.fit(set, slack) {
                    kept.lock().expect("no thread panics").push((set.clone(), fit));
                }
            }
        };
        on_threads(self.threads, work);
        self.ranking.extend(kept.into_inner().expect("no thread panics"));
        // Of equal scores, the mistakes that are seen more often win.
        self.ranking.sort_by_key(|(set, fit)| (Reverse(fit.score(set.len())), set.clone()));
    }

    fn fit(&self, set: &[usize], slack: usize) -> Option<Fit> {
        let theory = self.theory(set);
        let mut fit = Fit::default();
        // Only a set that hits more answers than the best so far is worth a further mistake.
        let most = if set.len() <= 1 { usize::MAX } else { self.best().answers_not_hit().saturating_sub(1) };
        for trial in &self.evidence {
            fit.count(bearing(&theory, trial), trial);
            if fit.answers_not_hit() > most.min(slack.saturating_add(fit.hits)) {
                return None;
            }
        }
        Some(fit)
    }
}

/// The latest trials of each sort, since those were chosen to tell theories apart.
fn evidence(trials: &[Trial]) -> Vec<&Trial> {
    let wrong = |trial: &Trial| !trial.passed() && trial.reply.answer().is_some();
    let silent = |trial: &Trial| trial.reply.answer().is_none();
    let latest = |is_of_sort: fn(&Trial) -> bool, heavy: bool, most: usize| {
        let of_sort = trials.iter().rev().filter(|trial| is_heavy(&trial.puzzle) == heavy && is_of_sort(trial));
        let mut latest: Vec<&Trial> = of_sort.take(most).collect();
        latest.sort_by_key(|trial| trial.puzzle.complexity());
        latest
    };
    let mut evidence = latest(wrong, false, MOST_TRIALS);
    evidence.extend(latest(wrong, true, LEAST_WRONG_ANSWERS.saturating_sub(evidence.len())));
    evidence.extend(latest(Trial::passed, false, MOST_TRIALS));
    evidence.extend(latest(silent, false, MOST_TRIALS));
    evidence
}
