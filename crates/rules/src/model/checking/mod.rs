//! What a game can tell the `check` command about other people's solutions.
//!
//! A game that generates boards can be checked without any of this. An [`Examiner`] adds the judge's limits, and the means
//! to say why a solution fails: [`Mistake`]s that predict its answers, and [`Feature`]s that its failing boards may share.

mod feature;
mod mistake;

pub use feature::{Feature, Nature};
pub use mistake::{Mistake, Prediction};

use super::play::Play;
use super::switches::Switches;
use std::time::Duration;

/// What is known of solutions to a game that has these boards and rules. `()` knows nothing.
pub trait Examiner<Board, Rules: Switches>: Sync {
    /// The problem that the game is on an online judge.
    fn judge(&self) -> Option<Judge> {
        None
    }

    /// The limit of the judge's problem that `board` breaks, if it breaks one.
    fn broken_limit(&self, _board: &Board) -> Option<&'static str> {
        None
    }

    /// The mistakes that people make under the default rules, the most often seen first.
    fn mistakes(&self) -> Vec<Mistake> {
        Vec::new()
    }

    /// The features that can set off a fault. Of two that fit a program equally well, the earlier is blamed.
    fn features(&self) -> &'static [Feature] {
        &[]
    }

    /// What a mistaken program does, if its tree has at most `budget` states.
    fn predict(&self, _game: Misread<Board, Rules>, _budget: usize) -> Prediction {
        Prediction::Unknown
    }

    /// The features that turn up as a mistaken program plays.
    fn observe(&self, _game: Misread<Board, Rules>) -> Vec<Feature> {
        Vec::new()
    }

    /// The start of the game as a mistaken program plays it, if that can be shown move by move.
    fn play(&self, _game: Misread<Board, Rules>) -> Option<Box<dyn Play>> {
        None
    }
}

impl<Board, Rules: Switches> Examiner<Board, Rules> for () {}

/// A puzzle that can be put to its game's [`Examiner`]. Every [`Instance`](crate::Instance) is one.
pub trait Examinee {
    /// The limit of the judge's problem that its board breaks, if it breaks one.
    fn broken_limit(&self) -> Option<&'static str>;

    /// What a program with these mistakes does, if its tree has at most `budget` states.
    fn predict(&self, mistakes: &[&Mistake], budget: usize) -> Prediction;

    /// The features that turn up as a program with these mistakes plays.
    fn observe(&self, mistakes: &[&Mistake]) -> Vec<Feature>;

    /// The start of the game as a program with these mistakes plays it, if that can be shown move by move.
    fn play_with(&self, mistakes: &[&Mistake]) -> Option<Box<dyn Play>>;
}

/// A puzzle as a program with some mistakes has it. With none, it is the right puzzle.
pub struct Misread<'a, Board, Rules> {
    /// The board.
    pub board: &'a Board,
    /// The rules, with the switch of each mistake that has one already set.
    pub rules: Rules,
    mistakes: &'a [&'a Mistake],
}

impl<'a, Board, Rules: Switches> Misread<'a, Board, Rules> {
    /// Applies `mistakes` to the right `rules`, unless one of them names a switch or a value that the rules lack.
    pub(super) fn new(board: &'a Board, rules: &Rules, mistakes: &'a [&'a Mistake]) -> Option<Self> {
        let mut rules = rules.clone();
        for (name, value) in mistakes.iter().filter_map(|mistake| mistake.switch()) {
            rules.set(name, value).ok()?;
        }
        Some(Misread { board, rules, mistakes })
    }

    /// What was given to [`Mistake::of_quirk`], for each of the mistakes that came from there.
    pub fn quirks<Quirk: Clone + 'static>(&self) -> Vec<Quirk> {
        self.mistakes.iter().filter_map(|mistake| mistake.quirk()).cloned().collect()
    }
}

/// A problem of Baekjoon Online Judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judge {
    /// Its number, which names the game for `check`.
    pub problem: u32,
    /// How long a C++ program may take on one board.
    pub time: Duration,
    /// How many bytes a C++ program may hold.
    pub memory: u64,
}

impl Judge {
    /// The problem that has this number and these limits.
    pub const fn new(problem: u32, time: Duration, memory: u64) -> Self {
        Judge { problem, time, memory }
    }
}
