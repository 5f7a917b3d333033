//! Teenage Shark, one move at a time.

use super::board::Board;
use super::narrate;
use super::plain::Version;
use super::rules::Rules;
use super::sea::Sea;
use crate::games::story::{Meal, are_the_same_meals, follow};
use crate::model::game::Value;
use crate::model::play::{Facts, Followed, Frame, Play};
use crate::text::ReadError;
use std::any::Any;
use std::sync::Arc;

/// A game in progress, under the right rules or a mistaken version of them.
#[derive(Clone)]
pub(crate) struct TeenagePlay {
    version: Arc<dyn Version>,
    last_meal: Meal,
    total: Value,
    /// The sea just after the last meal.
    after_meal: Sea,
    /// The sea after the swim that follows that meal.
    pub(super) after_swim: Sea,
    pub(super) moves: Vec<Meal>,
}

impl TeenagePlay {
    /// The right game, just after its first meal.
    pub(crate) fn start(board: &Board, rules: &Rules) -> Self {
        Self::start_version(board, *rules)
    }

    /// Any version of the game, just after its first meal.
    pub(super) fn start_version(board: &Board, version: impl Version) -> Self {
        let (sea, first_meal) = version.start(board);
        Self::after(first_meal, first_meal.value, sea, Arc::new(version))
    }

    /// The game in which `last_meal` has just left this total and this sea.
    fn after(last_meal: Meal, total: Value, after_meal: Sea, version: Arc<dyn Version>) -> Self {
        let mut after_swim = after_meal.clone();
        version.swim(&mut after_swim, &mut |_, _| {});
        let moves = version.meals(&after_swim);
        TeenagePlay { version, last_meal, total, after_meal, after_swim, moves }
    }

    /// The game after one of its moves.
    pub(super) fn child(&self, meal: Meal) -> Self {
        let mut sea = self.after_swim.clone();
        self.version.rules().eat(&mut sea, meal.cell());
        Self::after(meal, self.total + meal.value, sea, self.version.clone())
    }

    fn arrival(&self) -> Frame {
        narrate::arrival(&self.after_meal, self.last_meal.fish, self.total)
    }

    fn fish_steps(&self) -> Vec<Frame> {
        let mut frames = Vec::new();
        self.version.swim(&mut self.after_meal.clone(), &mut |sea, step| frames.push(narrate::fish_step(sea, step)));
        frames
    }

    fn outlook(&self) -> Frame {
        narrate::outlook(self.version.rules(), &self.after_swim, &self.moves)
    }
}

impl Play for TeenagePlay {
    fn total(&self) -> Value {
        self.total
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn move_name(&self, index: usize) -> String {
        self.moves[index].cell().to_string()
    }

    fn move_facts(&self, index: usize) -> Facts {
        Facts::new(self.moves[index])
    }

    fn make_move(&mut self, index: usize) {
        *self = self.child(self.moves[index]);
    }

    fn fork(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn frames(&self, _chosen: Option<usize>, detailed: bool) -> Vec<Frame> {
        let mut frames = vec![Frame { caption: "After the meal", ..self.arrival() }];
        if detailed {
            frames.extend(self.fish_steps());
        }
        frames.push(Frame { caption: "After the fish swim", ..self.outlook() });
        frames
    }

    fn difference(&self, other: &dyn Play) -> Option<[Frame; 2]> {
        let other: &Self = (other as &dyn Any).downcast_ref().expect("a game is only compared with itself");
        if self.total != other.total || self.after_meal != other.after_meal {
            return Some([self.arrival(), other.arrival()]);
        }
        // A swim that no meal follows changes nothing, so it is no difference.
        let both_end = self.moves.is_empty() && other.moves.is_empty();
        if !both_end && self.after_swim != other.after_swim {
            let mut steps = self.fish_steps().into_iter().zip(other.fish_steps());
            let first = steps.find(|(own, other)| own.numbers != other.numbers);
            return Some(first.map_or_else(|| [self.outlook(), other.outlook()], Into::into));
        }
        (!are_the_same_meals(&self.moves, &other.moves)).then(|| [self.outlook(), other.outlook()])
    }

    fn follow(&self, text: &str) -> Result<Followed, ReadError> {
        let why_not = |play: &Self, cell| narrate::why_not(play.version.rules(), &play.after_swim, &play.moves, cell);
        follow(self.clone(), text, |play| &play.moves, why_not)
    }
}
