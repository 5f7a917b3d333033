//! How well a set of mistakes predicts what a program did.

use crate::check::trials::{Trial, is_heavy};
use sharklab_engine::catalog::Puzzle;
use sharklab_rules::Value;
use sharklab_rules::checking::{Mistake, Prediction};

/// A prediction is given up on a tree with more states than this.
const PREDICTED_STATES: usize = 1_000;
/// An exact fit hits this many boards for each answer of which it says nothing.
const HITS_FOR_EACH_DODGE: usize = 5;
/// A theory has earned belief when it has hit so many [telling](is_telling) answers.
pub(super) const LEAST_ANSWERS: usize = 4;

/// Mistakes that a program may have together. With none, it is right.
pub(super) type Theory<'m> = Vec<&'m Mistake>;

pub(crate) fn predict(theory: &[&Mistake], puzzle: &Puzzle) -> Prediction {
    puzzle.examinee().predict(theory, PREDICTED_STATES)
}

/// The theory without one of its mistakes.
pub(super) fn without<'m>(theory: &[&'m Mistake], index: usize) -> Theory<'m> {
    [&theory[..index], &theory[index + 1..]].concat()
}

/// What one trial says of a theory.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bearing {
    /// The program printed what the theory predicts, or gave no answer where it predicts none.
    Hit,
    /// It printed something else.
    Miss,
    /// It gave no answer where the theory predicts one. That takes a further cause, but refutes nothing.
    Unforeseen,
    /// The theory predicts nothing here.
    Open,
}

pub(super) fn bearing(theory: &[&Mistake], trial: &Trial) -> Bearing {
    let prediction =
        if theory.is_empty() { Prediction::Answer(trial.expected) } else { predict(theory, &trial.puzzle) };
    match (prediction, trial.reply.answer()) {
        (Prediction::Answer(predicted), Some(printed)) if predicted == printed => Bearing::Hit,
        (Prediction::NoAnswer, None) => Bearing::Hit,
        (Prediction::Answer(_) | Prediction::NoAnswer, Some(_)) => Bearing::Miss,
        (Prediction::Answer(_), None) => Bearing::Unforeseen,
        _ => Bearing::Open,
    }
}

/// Whether it takes playing to give this answer. Any broken program may crash, print 0, or never make a move.
pub(super) fn is_telling(answer: Value, puzzle: &Puzzle) -> bool {
    answer != 0 && answer != puzzle.play().total()
}

fn has_telling_answer(trial: &Trial) -> bool {
    trial.reply.answer().is_some_and(|answer| is_telling(answer, &trial.puzzle))
}

/// A count of what many trials say of a theory.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Fit {
    pub(super) hits: usize,
    /// The hits on boards that the program did not pass.
    pub(super) failures_hit: usize,
    /// The hits on boards where it gave no answer.
    pub(super) silences_hit: usize,
    /// The hits on answers that [are not trivial](is_telling).
    pub(super) telling_hits: usize,
    pub(super) misses: usize,
    /// Heavy boards are not counted here, since plain slowness explains those.
    pub(super) unforeseen: usize,
    /// The boards without an answer on which the theory lets anything happen.
    excused: usize,
    /// The answers of which it says nothing.
    dodged: usize,
}

impl Fit {
    pub(super) fn of<'t>(theory: &[&Mistake], trials: impl IntoIterator<Item = &'t Trial>) -> Self {
        let mut fit = Fit::default();
        for trial in trials {
            fit.count(bearing(theory, trial), trial);
        }
        fit
    }

    pub(super) fn count(&mut self, bearing: Bearing, trial: &Trial) {
        let is_silent = usize::from(trial.reply.answer().is_none());
        match bearing {
            Bearing::Hit => {
                self.hits += 1;
                self.failures_hit += usize::from(!trial.passed());
                self.silences_hit += is_silent;
                self.telling_hits += usize::from(has_telling_answer(trial));
            }
            Bearing::Miss => self.misses += 1,
            Bearing::Unforeseen => self.unforeseen += usize::from(!is_heavy(&trial.puzzle)),
            Bearing::Open => {
                self.excused += is_silent;
                self.dodged += 1 - is_silent;
            }
        }
    }

    /// How many of the program's answers it did not predict.
    pub(super) fn answers_not_hit(&self) -> usize {
        self.misses + self.dodged
    }

    /// Whether it is never wrong, and leaves few answers unpredicted.
    pub(super) fn is_exact(&self) -> bool {
        self.misses == 0 && HITS_FOR_EACH_DODGE * self.dodged <= self.hits
    }

    /// Whether the crashes and hangs that it predicts are more than luck. A program that gives no answer for another
    /// reason does so on some of the predicted boards too.
    pub(super) fn explains_silences(&self) -> bool {
        self.silences_hit == 0 || self.silences_hit >= 4 * self.unforeseen
    }

    /// Whether nothing is left to explain.
    pub(super) fn is_perfect(&self) -> bool {
        self.is_exact() && self.unforeseen == 0
    }

    /// How likely a theory of this many mistakes is. Higher is better.
    ///
    /// An exact fit beats any other. Beyond that, some among thousands of theories match a board or two by luck, so a
    /// further mistake must mend three boards, or the last one that was unforeseen.
    pub(super) fn score(&self, mistakes: usize) -> (bool, isize) {
        // A theory that predicts no failure at all earns nothing by letting anything happen.
        let excused = if self.failures_hit > 0 { self.excused } else { 0 };
        let unexplained = self.unforeseen + self.excused - excused;
        let gains = 2 * self.hits + excused + 8 * usize::from(unexplained == 0);
        let losses = 2 * (self.answers_not_hit() + unexplained) + 9 * mistakes;
        (self.is_exact(), gains as isize - losses as isize)
    }
}

/// For the least useful mistake of a theory, the number of these trials that are only hit with it.
///
/// A trivial answer is no support. A crash or a hang is only if the theory also predicts real answers.
pub(super) fn least_support<'t>(theory: &[&Mistake], trials: impl IntoIterator<Item = &'t Trial>) -> usize {
    let mut hit: Vec<&Trial> = trials.into_iter().filter(|trial| bearing(theory, trial) == Bearing::Hit).collect();
    let counts_silences = hit.iter().filter(|trial| has_telling_answer(trial)).count() >= LEAST_ANSWERS;
    hit.retain(|trial| has_telling_answer(trial) || (counts_silences && trial.reply.answer().is_none()));
    let support = |index| {
        let others = without(theory, index);
        hit.iter().filter(|trial| bearing(&others, trial) != Bearing::Hit).count()
    };
    (0..theory.len()).map(support).min().unwrap_or(usize::MAX)
}
