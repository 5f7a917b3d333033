//! What `check` is told of Baby Shark.

use super::generate::{LARGEST, LARGEST_SIDE};
use super::mistaken::Mistaken;
use super::quirk::{Clock, Quirk};
use super::{features, mistakes};
use crate::games::baby::board::{Board, SHARK};
use crate::games::baby::play::BabyPlay;
use crate::games::baby::rules::Rules;
use crate::model::checking::{Examiner, Feature, Judge, Misread, Mistake, Prediction};
use crate::model::game::Value;
use crate::model::play;
use std::time::Duration;

/// Features are looked for in this many states of a tree.
const OBSERVED_STATES: usize = 1_000;

pub(crate) struct BabyExaminer;

impl Examiner<Board, Rules> for BabyExaminer {
    fn judge(&self) -> Option<Judge> {
        Some(Judge::new(16236, Duration::from_secs(2), 512 << 20))
    }

    fn broken_limit(&self, board: &Board) -> Option<&'static str> {
        if board.rows != board.cols || !(2..=LARGEST_SIDE).contains(&board.rows) {
            return Some("its boards are square, from 2×2 to 20×20");
        }
        board.cells.iter().any(|&fish| usize::from(fish) > LARGEST).then_some("its fish have sizes from 1 to 6")
    }

    fn mistakes(&self) -> Vec<Mistake> {
        mistakes::all()
    }

    fn features(&self) -> &'static [Feature] {
        features::ALL
    }

    fn predict(&self, game: Misread<Board, Rules>, budget: usize) -> Prediction {
        let quirks: Vec<Quirk> = game.quirks();
        let eats_its_mark = quirks.iter().any(Quirk::eats_its_mark_for_ever);
        let mut least: Option<Value> = None;
        for (earlier_states, play) in states(&game).enumerate() {
            if earlier_states == budget {
                return Prediction::Unknown;
            }
            if eats_its_mark && play.state.shark.size > SHARK.into() {
                return Prediction::NoAnswer;
            }
            if play.moves().is_empty() {
                let total = printed_total(&play, &quirks);
                least = Some(least.map_or(total, |least| least.min(total)));
            }
        }
        least.map_or(Prediction::Unknown, Prediction::Answer)
    }

    fn observe(&self, game: Misread<Board, Rules>) -> Vec<Feature> {
        let mut seen = Vec::new();
        for play in states(&game).take(OBSERVED_STATES) {
            features::add_those_of(&play, &mut seen);
        }
        seen
    }

    fn play(&self, game: Misread<Board, Rules>) -> Option<Box<dyn play::Play>> {
        if !game.quirks().iter().all(Quirk::can_be_traced) {
            return None;
        }
        Some(Box::new(start(&game)))
    }
}

/// What a program prints when its game has ended as `play`.
fn printed_total(play: &BabyPlay, quirks: &[Quirk]) -> Value {
    let mut total = play.total;
    for quirk in quirks {
        if let Quirk::Clock(Clock::CountsLastSearch(extra)) = quirk {
            let farthest = play.version.search(&play.state).visits.last().map_or(0, |visit| visit.distance);
            total += Value::from(farthest) + extra;
        }
    }
    total
}

fn start(game: &Misread<Board, Rules>) -> BabyPlay {
    BabyPlay::of(Mistaken::new(game.board, &game.rules, game.quirks()))
}

/// Every state of the game's tree, depth first. A state is only made when its turn comes.
fn states(game: &Misread<Board, Rules>) -> impl Iterator<Item = BabyPlay> {
    let mut waiting = vec![(start(game), None)];
    std::iter::from_fn(move || {
        let (mut play, meal) = waiting.pop()?;
        if let Some(meal) = meal {
            play.eat(meal);
        }
        waiting.extend(play.moves().iter().map(|&meal| (play.clone(), Some(meal))));
        Some(play)
    })
}
