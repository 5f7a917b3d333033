//! A puzzle with a goal and cycles, with the whole command line: sliding tiles.
//!
//! A board is 9 or 16 numbers, row by row, with 0 for the blank. The goal is `0 1 2 …`, in the fewest moves.
//!
//! ```text
//! cargo run --release --example tiles -- solve korf-55 -s ida-star
//! cargo run --release --example tiles -- compare hardest-8 -s bfs -s astar -s astar:h=misplaced
//! cargo run --release --example tiles -- audit hardest-8 --heuristic 'manhattan + 2 * conflicts'
//! ```

use sharklab::App;
use sharklab::rules::{
    BoardOrder, Bound, Game, GenerateError, Goal, Kind, Measure, Picture, Random, ReadError, Role, Sample, Shape, Tile,
    Value, Vocabulary,
};
use std::fmt;
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// The tile in each cell, row by row. Tile `n` belongs in cell `n`.
#[derive(Clone)]
pub(crate) struct Board(Vec<usize>);

const BLANK: usize = 0;

impl Board {
    fn side(&self) -> usize {
        self.0.len().isqrt()
    }

    fn blank(&self) -> usize {
        self.0.iter().position(|&tile| tile == BLANK).expect("a board has a blank")
    }

    /// A move swaps two cells and takes the blank one step, so those two counts keep the same parity as at the goal.
    fn is_solvable(&self) -> bool {
        let smaller_after = |cell: usize| self.0[cell..].iter().filter(|&&later| later < self.0[cell]).count();
        let inversions: usize = (0..self.0.len()).map(smaller_after).sum();
        (inversions + steps_between(self.blank(), 0, self.side())).is_multiple_of(2)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.0.chunks(self.side()) {
            let numbers: Vec<String> = row.iter().map(usize::to_string).collect();
            writeln!(f, "{}", numbers.join(" "))?;
        }
        Ok(())
    }
}

fn steps_between(cell: usize, other: usize, side: usize) -> usize {
    (cell / side).abs_diff(other / side) + (cell % side).abs_diff(other % side)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State {
    /// The tile in each cell, in four bits each.
    tiles: u64,
    /// The blank's cell.
    blank: u32,
    /// The sum of each tile's steps from where it belongs. A move changes it by one, so it is carried along.
    manhattan: u32,
}

impl State {
    fn tile(&self, cell: usize) -> usize {
        (self.tiles >> (4 * cell)) as usize % 16
    }
}

pub(crate) struct Tiles {
    board: Board,
    side: usize,
    /// The cells beside each cell, in reading order.
    neighbours: [Vec<usize>; 16],
    /// How many steps each tile is from where it belongs, when it is in each cell.
    steps: [[u8; 16]; 16],
    /// Whether searches are told that there is no solution. They can find that out for themselves on a 3×3 board, where
    /// moves reach 181,440 states, but not among the 10¹³ of a 4×4 one.
    is_known_unsolvable: bool,
}

impl Tiles {
    /// How many tiles must leave their row or column for the others in it to pass each other.
    fn conflicts(&self, state: &State) -> usize {
        let side = self.side;
        let mut conflicts = 0;
        for line in 0..side {
            let row = (0..side).map(|col| state.tile(line * side + col));
            let column = (0..side).map(|row| state.tile(row * side + line));
            conflicts += out_of_order(row.filter(|&tile| tile != BLANK && tile / side == line));
            conflicts += out_of_order(column.filter(|&tile| tile != BLANK && tile % side == line));
        }
        conflicts
    }
}

/// The fewest of some tiles to take out so that the others ascend.
fn out_of_order(tiles: impl Iterator<Item = usize>) -> usize {
    // This is patience sorting: there are as many piles as tiles that can stay.
    let mut pile_tops = Vec::new();
    let mut taken_out = 0;
    for tile in tiles {
        if let Some(top) = pile_tops.iter_mut().find(|top| **top > tile) {
            *top = tile;
            taken_out += 1;
        } else {
            pile_tops.push(tile);
        }
    }
    taken_out
}

const MEASURES: [Measure; 3] = [
    Measure::new("manhattan", "the sum of each tile's steps from where it belongs"),
    Measure::new("misplaced", "the tiles that are not where they belong"),
    Measure::new("conflicts", "the tiles that must leave their own row or column to let others pass"),
];

/// The moves from one board.
impl Game for Tiles {
    type State = State;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (State, Value) {
        let mut state = State { tiles: 0, blank: self.board.blank() as u32, manhattan: 0 };
        for (cell, &tile) in self.board.0.iter().enumerate() {
            state.tiles |= (tile as u64) << (4 * cell);
            state.manhattan += u32::from(self.steps[tile][cell]);
        }
        (state, 0)
    }

    #[inline]
    fn expand(&self, state: &State, _: &mut (), mut emit: impl FnMut(State, Value)) {
        let blank = state.blank as usize;
        for &cell in &self.neighbours[blank] {
            let tile = state.tile(cell);
            let tiles = state.tiles - ((tile as u64) << (4 * cell)) + ((tile as u64) << (4 * blank));
            let manhattan = state.manhattan - u32::from(self.steps[tile][cell]) + u32::from(self.steps[tile][blank]);
            emit(State { tiles, blank: cell as u32, manhattan }, 1);
        }
    }

    fn is_goal(&self, state: &State) -> Option<bool> {
        Some(state.manhattan == 0)
    }

    fn has_cycles(&self) -> bool {
        true
    }

    fn bound(&self, state: &State, _: &mut (), effort: Bound) -> Option<Value> {
        match effort {
            Bound::None => None,
            _ if self.is_known_unsolvable => Some(Goal::Minimise.worst()),
            _ => Some(state.manhattan.into()),
        }
    }

    /// All states of a 3×3 board fit in a table. For a 4×4 one, `auto` and `ida-star` should keep none.
    fn shape(&self) -> Shape {
        if self.side == 3 { Shape::Graph } else { Shape::Tree }
    }

    fn measures(&self) -> &'static [Measure] {
        &MEASURES
    }

    fn measure(&self, state: &State, _: &mut (), name: &str) -> Option<f64> {
        let is_misplaced = |&cell: &usize| state.tile(cell) != cell && state.tile(cell) != BLANK;
        match name {
            "manhattan" => Some(state.manhattan.into()),
            "misplaced" => Some((0..self.side * self.side).filter(is_misplaced).count() as f64),
            "conflicts" => Some(self.conflicts(state) as f64),
            _ => None,
        }
    }

    fn picture(&self, state: &State, _: &mut ()) -> Picture {
        Picture::from_fn(self.side, self.side, |place| {
            let cell = place.row * self.side + place.col;
            match state.tile(cell) {
                BLANK => Tile::new("", Role::Empty),
                tile if tile == cell => Tile::new(tile.to_string(), Role::Plain),
                tile => Tile::new(tile.to_string(), Role::Target),
            }
        })
    }

    fn move_labels(&self, state: &State, _: &mut ()) -> Vec<String> {
        self.neighbours[state.blank as usize].iter().map(|&cell| format!("slide {}", state.tile(cell))).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        let mut vocabulary = Vocabulary::new("Sliding tiles", "length");
        vocabulary.legend = &[(Role::Plain, "in place"), (Role::Target, "out of place"), (Role::Empty, "blank")];
        vocabulary
    }
}

/// All boards, as the command line needs to know them.
impl Kind for Tiles {
    const NAME: &'static str = "tiles";
    const SUMMARY: &'static str = "slide 8 or 15 tiles into order, in the fewest moves";
    const GOAL: Goal = Goal::Minimise;
    const SIDES: Option<RangeInclusive<usize>> = Some(3..=4);
    /// The `korf` boards are from Richard Korf's 100 instances of 1985, and are named for their lengths.
    const SAMPLES: &'static [Sample] = &[
        Sample::new("easy-8", 5, "1 4 2\n3 7 0\n6 8 5\n"),
        Sample::new("hardest-8", 31, "8 0 6\n5 4 7\n2 3 1\n"),
        Sample::new("korf-45", 45, "14 1 9 6\n4 8 12 5\n7 2 3 0\n10 11 13 15\n"),
        Sample::new("korf-55", 55, "13 5 4 10\n9 12 8 14\n2 3 7 1\n0 15 11 6\n"),
        Sample::new("korf-57", 57, "14 13 15 7\n11 12 9 5\n6 0 2 1\n4 8 10 3\n"),
    ];

    type Board = Board;
    type Rules = ();
    type Game = Tiles;

    fn read(text: &str) -> Result<Board, ReadError> {
        const HELP: &str = "write 0 to 8 or 0 to 15, each once and row by row, with 0 for the blank";
        let is_separator = |letter: char| letter.is_whitespace() || ",[]".contains(letter);
        let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        if words.len() != 9 && words.len() != 16 {
            let message = format!("a board has 9 or 16 numbers, and this has {}", words.len());
            return Err(ReadError::new(0..text.trim_end().len(), message, HELP));
        }

        let mut tiles = Vec::new();
        for word in &words {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            let error = |message: String| ReadError::new(start..start + word.len(), message, HELP);
            match word.parse() {
                Ok(tile) if tiles.contains(&tile) => return Err(error(format!("{tile} is here a second time"))),
                Ok(tile) if tile < words.len() => tiles.push(tile),
                _ => return Err(error(format!("a tile is a number from 0 to {}", words.len() - 1))),
            }
        }
        Ok(Board(tiles))
    }

    fn game(board: &Board, (): &()) -> Tiles {
        let side = board.side();
        let cells = 0..side * side;
        let neighbours = |cell| cells.clone().filter(|&other| steps_between(cell, other, side) == 1).collect();
        let steps = |tile, cell| if tile == BLANK { 0 } else { steps_between(tile, cell, side) as u8 };
        Tiles {
            board: board.clone(),
            side,
            neighbours: std::array::from_fn(neighbours),
            steps: std::array::from_fn(|tile| std::array::from_fn(|cell| steps(tile, cell))),
            is_known_unsolvable: side == 4 && !board.is_solvable(),
        }
    }

    fn size(board: &Board) -> Option<(usize, usize)> {
        Some((board.side(), board.side()))
    }

    /// Every solvable board is equally likely.
    fn generate(order: &BoardOrder, random: &mut Random) -> Result<Board, GenerateError> {
        let cells = match (order.size, order.pieces) {
            (None | Some((3, 3)), None) => 9,
            (Some((4, 4)), None) => 16,
            _ => return Err(GenerateError::new("a board of tiles is 3×3 or 4×4, and has a tile in all cells but one")),
        };
        let mut board = Board((0..cells).collect());
        loop {
            for last in 1..cells {
                board.0.swap(last, random.below(last + 1));
            }
            if board.is_solvable() {
                return Ok(board);
            }
        }
    }
}

fn main() -> ExitCode {
    App::new().with_game::<Tiles>().main()
}
