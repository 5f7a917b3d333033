//! Wrong versions of the games that real programs play.

use crate::builtin::board::Board;
use crate::builtin::puzzle::{Puzzle, Rules};
use crate::builtin::with_kind;
use crate::games::story::Position;
use crate::model::checking::{self, Prediction};
use crate::model::game::Value;
use crate::model::kind::Kind;
use crate::model::switch::Setting;
use std::any::Any;
use std::collections::HashSet;

/// One way to get a game wrong, exact enough to predict a program's answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake(checking::Mistake);

impl Mistake {
    /// The known mistakes and single switches that change `rules`, the most often seen first.
    ///
    /// It leaves out those that have no [`position`](Mistake::position), such as a leak between branches. Of
    /// near variants that no switch reproduces, it has only the first.
    pub fn all(rules: &Rules) -> Vec<Mistake> {
        let game = rules.game();
        let mut all = with_kind!(game, K => K::examiner().mistakes());
        for (switch, (_, wanted)) in game.switches().iter().zip(rules.settings()) {
            if wanted != switch.default {
                checking::Mistake::adapt_all(&mut all, switch, &wanted);
            }
        }
        let sample = with_kind!(game, K => K::read(K::SAMPLES[0].board).map(Board::from));
        let sample = Puzzle::judge(sample.expect("a sample is a valid board"));
        let mut names = HashSet::new();
        let is_listed = |mistake: &Mistake| {
            let is_first = names.insert(mistake.name());
            mistake.switch().is_some() || (is_first && mistake.position(&sample).is_some())
        };
        all.into_iter().map(Mistake).filter(is_listed).collect()
    }

    /// A short name, such as `first-found`.
    pub fn name(&self) -> &'static str {
        self.0.name()
    }

    /// What the program does, to follow "your program answers as if".
    pub fn as_if(&self) -> &str {
        self.0.as_if()
    }

    /// The rule that it breaks, as a sentence.
    pub fn rule(&self) -> &str {
        self.0.rule()
    }

    /// The switch that reproduces it, if one does.
    pub fn switch(&self) -> Option<(&'static str, &Setting)> {
        self.0.switch()
    }

    /// The puzzle as the program has it, if a switch reproduces the mistake and fits the board.
    pub fn puzzle(&self, right: &Puzzle) -> Option<Puzzle> {
        let (name, value) = self.switch()?;
        let mut rules = right.rules().clone();
        rules.set(name, value).ok()?;
        Puzzle::new(right.board().clone(), rules).ok()
    }

    /// The start of the game as the program plays it.
    pub fn position(&self, right: &Puzzle) -> Option<Position> {
        let play: Box<dyn Any> = right.examinee().play_with(&[&self.0])?;
        play.downcast().ok().map(|position| *position)
    }

    /// What the program prints, if its tree has at most `budget` states.
    pub fn answer(&self, right: &Puzzle, budget: usize) -> Option<Value> {
        match right.examinee().predict(&[&self.0], budget) {
            Prediction::Answer(answer) => Some(answer),
            _ => None,
        }
    }
}
