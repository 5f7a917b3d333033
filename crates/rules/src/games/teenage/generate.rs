//! Random boards for Teenage Shark.

use super::board::{Board, Direction, Fish};
use super::{Play, Rules};
use crate::model::random::Random;

fn uniform(rows: usize, cols: usize, random: &mut Random) -> Board {
    let mut numbers: Vec<u8> = (1..=(rows * cols) as u8).collect();
    random.shuffle(&mut numbers);
    let fish =
        numbers.into_iter().map(|number| Fish { number, direction: Direction::from_turns(random.below(8)) }).collect();
    Board { rows, cols, fish }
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
    let lasts = |board: &Board| {
        let mut waiting = vec![(Play::start(board, &Rules::JUDGE, None), 1)];
        for _ in 0..1_000 {
            match waiting.pop() {
                Some((_, eaten)) if 3 * eaten >= rows * cols => return true,
                Some((play, eaten)) => waiting.extend(successors(&play).map(|next| (next, eaten + 1))),
                None => break,
            }
        }
        false
    };
    (0..ATTEMPTS).map(|_| lively(rows, cols, random)).find(lasts).unwrap_or_else(|| lively(rows, cols, random))
}

fn successors(play: &Play) -> impl Iterator<Item = Play> {
    play.moves.iter().map(|&meal| {
        let mut next = play.clone();
        next.eat(meal);
        next
    })
}

/// A board for the judge that is likely to expose a faulty program.
pub(crate) fn challenge(index: usize, random: &mut Random) -> Board {
    let mut pick = |tries: usize, merit: &dyn Fn(&Outline) -> i64| {
        let boards = (0..tries).map(|_| lively(4, 4, random));
        boards.map(|board| (merit(&Outline::of(&board)), board)).max_by_key(|(merit, _)| *merit).map(|(_, board)| board)
    };
    let picked = match index % 8 {
        0 => pick(12, &|outline| outline.states),
        1 => pick(12, &|outline| outline.depth),
        2 | 3 => pick(8, &|outline| outline.gaps),
        4 => pick(1, &|_| 0),
        5 => pick(3, &|outline| outline.states),
        6 => pick(3, &|outline| -outline.states),
        _ => None,
    };
    picked.unwrap_or_else(|| uniform(4, 4, random))
}

/// The form of a board's tree under the judge's rules.
struct Outline {
    states: i64,
    depth: i64,
    /// Moves that pass over an empty cell.
    gaps: i64,
}

impl Outline {
    fn of(board: &Board) -> Self {
        let mut outline = Outline { states: 0, depth: 0, gaps: 0 };
        let mut waiting = vec![(Play::start(board, &Rules::JUDGE, None), 0)];
        while let Some((play, depth)) = waiting.pop() {
            outline.states += 1;
            outline.depth = outline.depth.max(depth);
            let line = play.tables.line(play.state.shark, play.state.facing).map(super::state::cell_of);
            outline.gaps += i64::from(line.zip(&play.moves).any(|(cell, meal)| cell != meal.cell()));
            waiting.extend(successors(&play).map(|next| (next, depth + 1)));
        }
        outline
    }
}
