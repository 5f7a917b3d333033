//! What `check` is told of Teenage Shark.

use super::generate::JUDGE_SIDE;
use super::mistaken::Mistaken;
use super::quirk::Quirk;
use super::search::Search;
use super::{features, mistakes};
use crate::games::teenage::board::Board;
use crate::games::teenage::play::TeenagePlay;
use crate::games::teenage::rules::Rules;
use crate::model::checking::{Examiner, Feature, Judge, Misread, Mistake, Prediction};
use crate::model::play;
use std::time::Duration;

/// Features are looked for in this many states of a tree.
const OBSERVED_STATES: usize = 1_000;

pub(crate) struct TeenageExaminer;

impl Examiner<Board, Rules> for TeenageExaminer {
    fn judge(&self) -> Option<Judge> {
        Some(Judge::new(19236, Duration::from_secs(1), 512 << 20))
    }

    fn broken_limit(&self, board: &Board) -> Option<&'static str> {
        (board.rows != JUDGE_SIDE || board.cols != JUDGE_SIDE).then_some("its boards are 4×4")
    }

    fn mistakes(&self) -> Vec<Mistake> {
        mistakes::all()
    }

    fn features(&self) -> &'static [Feature] {
        features::ALL
    }

    fn predict(&self, game: Misread<Board, Rules>, budget: usize) -> Prediction {
        Search::new(&Mistaken::new(game.rules, game.quirks()), budget).answer(game.board)
    }

    fn observe(&self, game: Misread<Board, Rules>) -> Vec<Feature> {
        Search::new(&Mistaken::new(game.rules, game.quirks()), OBSERVED_STATES).features(game.board)
    }

    fn play(&self, game: Misread<Board, Rules>) -> Option<Box<dyn play::Play>> {
        let quirks: Vec<Quirk> = game.quirks();
        if !quirks.iter().all(Quirk::can_be_traced) {
            return None;
        }
        Some(Box::new(TeenagePlay::start_version(game.board, Mistaken::new(game.rules, quirks))))
    }
}
