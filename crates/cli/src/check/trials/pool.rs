//! Boards for a diagnosis to choose from. They are made as they are needed, and only once.

use sharklab_engine::catalog::{Puzzle, Rules};
use std::sync::{Mutex, PoisonError};

const MOST_BOARDS: usize = 1_500;
/// How many small boards follow each challenge. They are quick to make, to predict and to run.
const SMALL_BOARDS: usize = 2;

pub(super) struct Pool(Mutex<Stock>);

struct Stock {
    made: Vec<Puzzle>,
    to_come: Box<dyn Iterator<Item = Puzzle> + Send>,
}

impl Pool {
    pub(super) fn new(rules: Rules, seed: u64) -> Self {
        let mut small = rules.game().small_boards(seed);
        let boards = rules.game().challenges(seed).flat_map(move |challenge| {
            std::iter::once(challenge).chain(small.by_ref().take(SMALL_BOARDS)).collect::<Vec<_>>()
        });
        let to_come = boards.take(MOST_BOARDS).filter_map(move |board| Puzzle::new(board, rules.clone()).ok());
        Pool(Mutex::new(Stock { made: Vec::new(), to_come: Box::new(to_come) }))
    }

    /// Every board, always in the same order.
    pub(super) fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        (0..).map_while(|index| {
            let mut stock = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            if index == stock.made.len() {
                let next = stock.to_come.next()?;
                stock.made.push(next);
            }
            Some(stock.made[index].clone())
        })
    }
}
