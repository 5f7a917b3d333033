//! Playing either shark one meal at a time.

use super::meal::{Meal, some_cells};
use super::scene::{Event, Scene};
use super::typed_plan;
use crate::model::game::Value;
use crate::model::grid::Cell;
use crate::model::play::{Facts, Followed, Frame, Play};
use crate::model::sorting::Arrange;
use crate::text::ReadError;
use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// The caption of a picture whose numbers are distances, which could be taken for sizes of fish.
const DISTANCES: &str = "Seconds from the shark";

/// What a shark's game must tell of a state for a [`Position`] to be made of it.
pub(crate) trait SharkPlay: Any + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The score or the time so far.
    fn total(&self) -> Value;

    /// The legal moves, in order.
    fn moves(&self) -> &[Meal];

    /// Makes one of the legal moves.
    fn eat(&mut self, meal: Meal);

    /// A copy that can go on by itself.
    fn fork(&self) -> Box<dyn SharkPlay>;

    /// Why no move eats at `cell`.
    fn why_not(&self, cell: Cell) -> String;

    /// The board just after the last meal, or at the start.
    fn arrival(&self) -> Scene;

    /// Each single fish step between the last meal and the next.
    fn fish_steps(&self) -> Vec<Scene> {
        Vec::new()
    }

    /// What the shark can eat next, and why it goes to `chosen` if that is known.
    fn outlook(&self, chosen: Option<Meal>) -> Scene;

    /// Whether `other` is the same game, and stands as this does just after the last meal.
    fn same_arrival(&self, other: &dyn Any) -> bool;

    /// Whether the fish of `other` swim as these do before the next meal.
    fn same_swim(&self, _other: &dyn Any) -> bool {
        true
    }
}

/// Why the shark cannot eat at a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalMove(String);

/// A state of either shark with its total, which can list its moves, play them and tell what happens.
///
/// Moves have the same order as in search, so a plan of move indices replays here.
pub struct Position(Box<dyn SharkPlay>);

impl Clone for Position {
    fn clone(&self) -> Self {
        Position(self.0.fork())
    }
}

impl Position {
    pub(crate) fn new(play: impl SharkPlay) -> Self {
        Position(Box::new(play))
    }

    /// The score or the time so far.
    pub fn total(&self) -> Value {
        self.0.total()
    }

    /// The legal moves, in order. The game is over if there are none.
    pub fn moves(&self) -> &[Meal] {
        self.0.moves()
    }

    /// Plays the move at `index` of [`moves`](Position::moves) and returns it. Does nothing if there is no such move.
    pub fn play(&mut self, index: usize) -> Option<Meal> {
        let meal = *self.moves().get(index)?;
        self.0.eat(meal);
        Some(meal)
    }

    /// The index of the move that eats at `cell`, or the reason why there is none.
    pub fn find(&self, cell: Cell) -> Result<usize, IllegalMove> {
        if let Some(index) = self.moves().iter().position(|meal| meal.cell() == cell) {
            return Ok(index);
        }
        let reason = self.0.why_not(cell);
        Err(IllegalMove(match self.moves() {
            [] => format!("{reason}; the game is over"),
            moves => format!("{reason}; the shark can eat at {}", some_cells(moves, "or")),
        }))
    }

    /// The board just after the last meal, or at the start.
    pub fn arrival(&self) -> Scene {
        self.0.arrival()
    }

    /// Each single fish step between the last meal and the next. Baby Shark has none.
    pub fn fish_steps(&self) -> Vec<Scene> {
        self.0.fish_steps()
    }

    /// What the shark can eat next. Given the index of the move that it makes, Baby Shark adds the route and the reason.
    pub fn outlook(&self, chosen: Option<usize>) -> Scene {
        self.0.outlook(chosen.and_then(|index| self.moves().get(index).copied()))
    }

    /// The first pair of scenes that differ between one meal and the next.
    fn differing_scenes(&self, other: &Position) -> Option<(Scene, Scene)> {
        if !self.0.same_arrival(&*other.0) {
            return Some((self.arrival(), other.arrival()));
        }
        if !self.0.same_swim(&*other.0) {
            let mut steps = self.fish_steps().into_iter().zip(other.fish_steps());
            let first = steps.find(|(own, other)| own.numbers != other.numbers);
            return Some(first.unwrap_or_else(|| (self.outlook(None), other.outlook(None))));
        }
        if self.has_moves_of(other) {
            return None;
        }
        Some((self.outlook(self.only_move()), other.outlook(other.only_move())))
    }

    /// The same moves in another order are the same game.
    fn has_moves_of(&self, other: &Position) -> bool {
        let sorted = |position: &Position| {
            let mut moves = position.moves().to_vec();
            moves.arrange_by_key(Meal::cell);
            moves
        };
        self.moves() == other.moves() || sorted(self) == sorted(other)
    }

    fn only_move(&self) -> Option<usize> {
        (self.moves().len() == 1).then_some(0)
    }
}

impl Play for Position {
    fn total(&self) -> Value {
        self.0.total()
    }

    fn move_count(&self) -> usize {
        self.moves().len()
    }

    fn move_name(&self, index: usize) -> String {
        self.moves()[index].cell().to_string()
    }

    fn move_facts(&self, index: usize) -> Facts {
        Facts::new(self.moves()[index])
    }

    fn make_move(&mut self, index: usize) {
        self.play(index);
    }

    fn fork(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn frames(&self, chosen: Option<usize>, detailed: bool) -> Vec<Frame> {
        let outlook = self.outlook(chosen);
        let (before, after) = match outlook.event {
            Event::Search { .. } => ("The board", DISTANCES),
            _ => ("After the meal", "After the fish swim"),
        };
        let mut frames = vec![self.arrival().into_frame(before)];
        if detailed {
            frames.extend(self.fish_steps().into_iter().map(|step| step.into_frame("")));
        }
        frames.push(outlook.into_frame(after));
        frames
    }

    fn difference(&self, other: &dyn Play) -> Option<[Frame; 2]> {
        let other = (other as &dyn Any).downcast_ref().expect("a shark is only compared with a shark");
        let (own, other) = self.differing_scenes(other)?;
        let caption = if matches!(own.event, Event::Search { .. }) { DISTANCES } else { "" };
        Some([own.into_frame(caption), other.into_frame(caption)])
    }

    fn follow(&self, text: &str) -> Result<Followed, ReadError> {
        let mut position = self.clone();
        let mut followed = Followed::default();
        for typed in typed_plan::cells(text)? {
            match position.find(typed.cell) {
                Ok(index) => {
                    position.play(index);
                    followed.moves.push(index);
                }
                Err(why) => {
                    let message = format!("move {} is illegal: {why}", followed.moves.len() + 1);
                    followed.illegal = Some(ReadError::new(typed.span, message, ""));
                    break;
                }
            }
        }
        Ok(followed)
    }
}
