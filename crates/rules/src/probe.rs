//! Puzzles to test a strategy or a game on.

use crate::model::game::Game;
use crate::model::instance::Instance;
use crate::model::kind::{BoardOrder, Kind};
use crate::model::play::walk;
use crate::model::random::Random;
use crate::model::switches::Switches;

/// A puzzle whose tree has more states than this is not small.
const MOST_STATES: usize = 2_000;
/// A series ends after so many draws in a row that gave no small puzzle.
const MOST_DRAWS: usize = 1_000;

/// A series of small puzzles of the game `K`, with about a third of the switches drawn at random.
///
/// Boards come from the game's generator, or else from its samples. The series is endless unless the game has no small
/// ones, and it may change between releases.
pub fn variations<K: Kind>(seed: u64) -> impl Iterator<Item = Instance<K>> + Send {
    let mut random = Random::new(seed);
    std::iter::from_fn(move || (0..MOST_DRAWS).find_map(|_| variation(&mut random)))
}

fn variation<K: Kind>(random: &mut Random) -> Option<Instance<K>> {
    let board = small_board::<K>(random)?;
    let mut rules = K::Rules::default();
    for switch in K::Rules::switches() {
        if random.below(3) == 0 {
            rules.set(switch.name, &switch.draw(5, K::size(&board).unwrap_or((1, 1)), random)).ok()?;
        }
    }
    let puzzle = Instance::<K>::new(board, rules).ok()?;
    if K::game(puzzle.board(), puzzle.rules()).has_cycles() {
        return Some(puzzle);
    }
    let mut has_choice = false;
    let is_small = walk(puzzle.play(), MOST_STATES, |play| has_choice |= play.move_count() > 1);
    // A puzzle with one plan tests little, so most of those are passed over.
    (is_small && (has_choice || random.below(8) == 0)).then_some(puzzle)
}

fn small_board<K: Kind>(random: &mut Random) -> Option<K::Board> {
    let sparse = BoardOrder::new(Some((random.between(2, 9), random.between(2, 9))), Some(random.between(0, 7)));
    let tiny = BoardOrder::new(Some((random.between(2, 4), random.between(2, 5))), None);
    let generated = [sparse, tiny].iter().find_map(|order| K::generate(order, random).ok());
    let sample = |random: &mut Random| K::read(K::SAMPLES.get(random.below(K::SAMPLES.len()))?.board).ok();
    generated.or_else(|| K::small_board(0, random)).or_else(|| sample(random))
}
