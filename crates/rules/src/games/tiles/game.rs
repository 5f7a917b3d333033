//! The moves of sliding tiles.

use super::board::{BLANK, Board};
use super::patterns::Patterns;
use crate::model::game::{Bound, Game, Goal, Shape, Value};
use crate::model::measure::Measure;
use crate::model::picture::{Picture, Role, Tile};
use crate::model::vocabulary::Vocabulary;
use crate::{switches, words};
use std::sync::OnceLock;

words! {
    enum Blank {
        First = "first",
        Last = "last",
    }
}

switches! {
    /// The setting of each switch of sliding tiles.
    pub struct Rules {
        /// Where the blank is at the goal: before the tiles, as in `0 1 2 …`, or after them.
        blank: Blank = Blank::First,
    }
}

const MEASURES: &[Measure] = &[
    Measure::new("manhattan", "the sum of each tile's steps from where it belongs"),
    Measure::new("misplaced", "the tiles that are not where they belong"),
    Measure::new("conflicts", "the tiles that must leave their own row or column to let others pass"),
    Measure::new("patterns", "the moves that groups of tiles need each for themselves, from pattern databases"),
];

/// Where the tiles are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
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

/// The search for the moves that put one board in order.
pub struct Sliding {
    start: Board,
    goal: Board,
    side: usize,
    /// The cells beside each cell, in reading order.
    neighbours: [Vec<usize>; 16],
    /// How many steps each tile is from where it belongs, when it is in each cell.
    steps: [[u8; 16]; 16],
    /// Making it takes longer than solving an easy board.
    patterns: OnceLock<Patterns>,
    /// Whether searches are told that there is no solution. They can find that out for themselves on a 3×3 board, where
    /// moves reach 181,440 states, but not among the 10¹³ of a 4×4 one.
    is_known_unsolvable: bool,
}

impl Sliding {
    pub(super) fn new(start: &Board, rules: &Rules) -> Self {
        let cells = 0..start.0.len();
        let mut goal = Board(cells.clone().collect());
        if rules.blank == Blank::Last {
            goal.0.rotate_left(1);
        }
        let neighbours = |cell| cells.clone().filter(|&other| start.steps_between(cell, other) == 1).collect();
        let is_tile = |tile| tile != BLANK && cells.contains(&tile);
        let steps = |tile, cell| if is_tile(tile) { start.steps_between(goal.cell_of(tile), cell) as u8 } else { 0 };
        Sliding {
            start: start.clone(),
            side: start.side(),
            neighbours: std::array::from_fn(neighbours),
            steps: std::array::from_fn(|tile| std::array::from_fn(|cell| steps(tile, cell))),
            patterns: OnceLock::new(),
            is_known_unsolvable: start.side() == 4 && !start.has_parity_of(&goal),
            goal,
        }
    }

    fn state_of(&self, board: &Board) -> State {
        let mut state = State { tiles: 0, blank: board.cell_of(BLANK) as u32, manhattan: 0 };
        for (cell, &tile) in board.0.iter().enumerate() {
            state.tiles |= (tile as u64) << (4 * cell);
            state.manhattan += u32::from(self.steps[tile][cell]);
        }
        state
    }

    #[inline]
    fn patterns(&self) -> &Patterns {
        self.patterns.get_or_init(|| Patterns::new(&self.goal))
    }

    /// Inlined, it would slow a search by the Manhattan distance by a quarter.
    #[inline(never)]
    fn pattern_bound(&self, tiles: u64) -> u8 {
        self.patterns().bound(tiles)
    }

    fn is_misplaced(&self, state: &State, cell: usize) -> bool {
        self.steps[state.tile(cell)][cell] > 0
    }

    /// How many tiles must leave their row or column for the others in it to pass each other.
    fn conflicts(&self, state: &State) -> usize {
        let side = self.side;
        let home = |cell| Some(state.tile(cell)).filter(|&tile| tile != BLANK).map(|tile| self.goal.cell_of(tile));
        let mut conflicts = 0;
        for line in 0..side {
            let row = (0..side).filter_map(|col| home(line * side + col));
            let column = (0..side).filter_map(|row| home(row * side + line));
            conflicts += out_of_order(row.filter(|home| home / side == line));
            conflicts += out_of_order(column.filter(|home| home % side == line));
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

impl Game for Sliding {
    type State = State;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (State, Value) {
        (self.state_of(&self.start), 0)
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

    #[inline]
    fn is_goal(&self, state: &State) -> Option<bool> {
        Some(state.manhattan == 0)
    }

    fn has_cycles(&self) -> bool {
        true
    }

    #[inline]
    fn bound(&self, state: &State, _: &mut (), effort: Bound) -> Option<Value> {
        match effort {
            Bound::None => None,
            _ if self.is_known_unsolvable => Some(Goal::Minimise.worst()),
            Bound::Quick | Bound::Tight => Some(state.manhattan.into()),
            Bound::Patterns => Some(self.pattern_bound(state.tiles).into()),
        }
    }

    fn pattern_bytes(&self) -> Option<usize> {
        Some(self.patterns().bytes())
    }

    fn build_patterns(&self, keep_going: &mut dyn FnMut() -> bool) {
        self.patterns().tables(keep_going);
    }

    fn goals(&self) -> Option<Vec<State>> {
        Some(vec![self.state_of(&self.goal)])
    }

    /// Every move can be undone.
    fn expand_back(&self, state: &State, _: &mut (), emit: &mut dyn FnMut(State, Value)) {
        self.expand(state, &mut (), emit);
    }

    fn measures(&self) -> &'static [Measure] {
        MEASURES
    }

    fn measure(&self, state: &State, _: &mut (), name: &str) -> Option<f64> {
        match name {
            "manhattan" => Some(state.manhattan.into()),
            "misplaced" => {
                Some((0..self.side * self.side).filter(|&cell| self.is_misplaced(state, cell)).count() as f64)
            }
            "conflicts" => Some(self.conflicts(state) as f64),
            "patterns" => Some(self.pattern_bound(state.tiles).into()),
            _ => None,
        }
    }

    fn picture(&self, state: &State, _: &mut ()) -> Picture {
        Picture::from_fn(self.side, self.side, |place| {
            let cell = place.row * self.side + place.col;
            match state.tile(cell) {
                BLANK => Tile::new("", Role::Empty),
                tile if self.is_misplaced(state, cell) => Tile::new(tile.to_string(), Role::Target),
                tile => Tile::new(tile.to_string(), Role::Plain),
            }
        })
    }

    /// As in `1 4 2/3 7 0/6 8 5`.
    fn state_name(&self, state: &State) -> Option<String> {
        let board = Board((0..self.side * self.side).map(|cell| state.tile(cell)).collect());
        Some(board.to_string().trim_end().replace('\n', "/"))
    }

    fn move_labels(&self, state: &State, _: &mut ()) -> Vec<String> {
        self.neighbours[state.blank as usize].iter().map(|&cell| format!("slide {}", state.tile(cell))).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        let legend = &[(Role::Plain, "in place"), (Role::Target, "out of place"), (Role::Empty, "blank")];
        Vocabulary { legend, ..Vocabulary::new("Sliding tiles", "length") }
    }

    /// All states of a 3×3 board fit in a table. For a 4×4 one, `auto` and `ida-star` should keep none.
    fn shape(&self) -> Shape {
        if self.side == 3 { Shape::Graph } else { Shape::Tree }
    }
}
