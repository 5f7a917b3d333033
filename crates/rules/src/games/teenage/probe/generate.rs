//! Random boards for Teenage Shark.

use crate::games::teenage::board::{Board, Fish};
use crate::games::teenage::direction::Direction;
use crate::games::teenage::play::TeenagePlay;
use crate::games::teenage::rules::Rules;
use crate::model::random::Random;

/// The side of the judge's boards.
pub(crate) const JUDGE_SIDE: usize = 4;

fn uniform(rows: usize, cols: usize, random: &mut Random) -> Board {
    let mut numbers: Vec<u8> = (1..=(rows * cols) as u8).collect();
    random.shuffle(&mut numbers);
    let any_fish = |number| Fish { number, direction: Direction::from_turns(random.below(8)) };
    Board { rows, cols, fish: numbers.into_iter().map(any_fish).collect() }
}

/// A board whose first fish faces into the board. On five of eight uniform boards it faces a wall, and nothing happens.
pub(crate) fn lively(rows: usize, cols: usize, random: &mut Random) -> Board {
    let mut board = uniform(rows, cols, random);
    board.fish[0].direction = Direction::from_turns(random.between(4, 6));
    board
}

/// A board on which some plan eats a third of the fish. Many lively boards still end after a meal or two.
pub(crate) fn lasting(rows: usize, cols: usize, random: &mut Random) -> Board {
    // On a very thin board the shark may never get so far.
    const ATTEMPTS: usize = 100;
    for _ in 0..ATTEMPTS {
        let board = lively(rows, cols, random);
        if lasts(&board) {
            return board;
        }
    }
    lively(rows, cols, random)
}

/// Whether a short depth-first search, farthest meal first, finds a plan that eats a third of the fish.
fn lasts(board: &Board) -> bool {
    const STATES: usize = 1_000;
    let mut waiting = vec![(TeenagePlay::start(board, &Rules::DEFAULT), 1)];
    for _ in 0..STATES {
        let Some((play, eaten)) = waiting.pop() else { break };
        if 3 * eaten >= board.fish.len() {
            return true;
        }
        waiting.extend(play.moves.iter().map(|&meal| (play.child(meal), eaten + 1)));
    }
    false
}

/// A board for the judge that is likely to expose a faulty program. Eight styles take turns as `index` counts up.
pub(crate) fn challenge(index: usize, random: &mut Random) -> Board {
    match index % 8 {
        0 => best_of(12, random, |outline| outline.states),
        1 => best_of(12, random, |outline| outline.depth),
        2 | 3 => best_of(8, random, |outline| outline.gaps),
        4 => lively(JUDGE_SIDE, JUDGE_SIDE, random),
        5 => best_of(3, random, |outline| outline.states),
        6 => best_of(3, random, |outline| -outline.states),
        _ => uniform(JUDGE_SIDE, JUDGE_SIDE, random),
    }
}

/// Draws some lively boards for the judge, and gives the one whose tree has the most merit.
fn best_of(tries: usize, random: &mut Random, merit: fn(Outline) -> i64) -> Board {
    let boards = (0..tries).map(|_| lively(JUDGE_SIDE, JUDGE_SIDE, random));
    boards.max_by_key(|board| merit(Outline::of(board))).expect("there is at least one try")
}

/// The form of a board's tree under the judge's rules.
struct Outline {
    states: i64,
    depth: i64,
    /// How many states have a move that passes over an empty cell.
    gaps: i64,
}

impl Outline {
    fn of(board: &Board) -> Self {
        let mut outline = Outline { states: 0, depth: 0, gaps: 0 };
        let mut waiting = vec![(TeenagePlay::start(board, &Rules::DEFAULT), 0)];
        while let Some((play, depth)) = waiting.pop() {
            outline.states += 1;
            outline.depth = outline.depth.max(depth);
            let line = Rules::DEFAULT.line(&play.after_swim);
            if line.zip(&play.moves).any(|(cell, meal)| cell != meal.cell()) {
                outline.gaps += 1;
            }
            waiting.extend(play.moves.iter().map(|&meal| (play.child(meal), depth + 1)));
        }
        outline
    }
}
