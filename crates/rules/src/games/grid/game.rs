//! The moves across a grid: a state is a cell, and a move is a step to a neighbour.

use super::board::{Board, Map, SWAMP, WALL, WATER, tile_of};
use crate::games::plane::{Metric, Neighbours, Window};
use crate::model::game::{Bound, Game, Goal, Value};
use crate::model::grid::Cell;
use crate::model::kind::Misfit;
use crate::model::measure::{Measure, Piece};
use crate::model::picture::{Picture, Role, Tile};
use crate::model::switch::OrAuto;
use crate::model::terrain::Terrain;
use crate::model::vocabulary::Vocabulary;
use crate::switches;
use std::sync::Arc;

switches! {
    /// The setting of each switch of a grid.
    pub struct Rules {
        /// With 8, a diagonal step costs √2 times as much. A typed maze has 4, and a map of Moving AI's has 8.
        neighbours: OrAuto<Neighbours> = OrAuto(None),
        /// Whether a diagonal step may brush past a wall on one side. Otherwise both cells beside it must be open.
        cut_corners: bool = false,
        /// The cell to start from, in place of the file's.
        start: OrAuto<Cell> = OrAuto(None),
        /// The cell to reach, in place of the file's.
        goal: OrAuto<Cell> = OrAuto(None),
    }
}

const MEASURES: &[Measure] = &[
    Measure::new("row", "the cell's row, from 0 at the top"),
    Measure::new("col", "its column, from 0 at the left"),
    Measure::new("goal_row", "the row of the goal, or of the nearest if there are several"),
    Measure::new("goal_col", "its column"),
    Measure::new("manhattan", "the rows plus the columns to that goal"),
    Measure::new("chebyshev", "the rows or the columns to it, whichever are more"),
    Measure::new("euclidean", "the straight line to it"),
    Measure::new("octile", "the way to it by straight and diagonal steps over open floor"),
];

/// With diagonals, values have ten decimals. That orders any two ways rightly up to 100,000 diagonal steps, and no way
/// across the largest map overflows.
const DECIMALS: u32 = 10;
const STRAIGHT: Value = 10_000_000_000;
const DIAGONAL: Value = 14_142_135_624;

/// A step: its name, and what it adds to the row and to the column.
type Step = (&'static str, isize, isize);

/// The steps in the order of the moves, which is that of reading.
const FOUR: &[Step] = &[("up", -1, 0), ("left", 0, -1), ("right", 0, 1), ("down", 1, 0)];
const EIGHT: &[Step] = &[
    ("up-left", -1, -1),
    ("up", -1, 0),
    ("up-right", -1, 1),
    ("left", 0, -1),
    ("right", 0, 1),
    ("down-left", 1, -1),
    ("down", 1, 0),
    ("down-right", 1, 1),
];

/// A cell in four bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State(u16, u16);

impl State {
    fn at(cell: Cell) -> Self {
        State(cell.row as u16, cell.col as u16)
    }

    fn cell(self) -> Cell {
        Cell::new(self.0.into(), self.1.into())
    }
}

/// The search for a way from one cell to any of some others.
pub struct Crossing {
    map: Arc<Map>,
    start: Cell,
    /// They are in reading order.
    goals: Vec<Cell>,
    has_diagonals: bool,
    cuts_corners: bool,
}

impl Crossing {
    pub(super) fn new(board: &Board, rules: &Rules) -> Result<Self, Misfit> {
        let map = board.map.clone();
        let choose = |switch, letter, set: Option<Cell>, own: &[Cell]| match set {
            Some(cell) => match map.objection(cell) {
                Some(objection) => Err(Misfit::new(switch, format!("the {switch} {cell} {objection}"))),
                None => Ok(vec![cell]),
            },
            None if own.is_empty() => {
                let own_way =
                    if map.is_octile { "give its .scen file".into() } else { format!("write {letter} in a cell") };
                let message = format!("the grid has no {switch}: {own_way}, or set the switch {switch}=ROW,COLUMN");
                Err(Misfit::new(switch, message))
            }
            None => Ok(own.to_vec()),
        };
        let start = choose("start", 'S', rules.start.0, board.start.as_slice())?[0];
        let mut goals = choose("goal", 'G', rules.goal.0, &board.goals)?;
        goals.sort_unstable();
        let has_diagonals = rules.neighbours.0.map_or(map.is_octile, |neighbours| neighbours == Neighbours::Eight);
        Ok(Crossing { map, start, goals, has_diagonals, cuts_corners: rules.cut_corners })
    }

    /// Each step, with the cell that it leads to from `cell`. That may be off the map.
    fn steps(&self, cell: Cell) -> impl Iterator<Item = (&'static str, Cell)> {
        let to = move |rows, cols| Cell::new(cell.row.wrapping_add_signed(rows), cell.col.wrapping_add_signed(cols));
        (if self.has_diagonals { EIGHT } else { FOUR }).iter().map(move |&(name, rows, cols)| (name, to(rows, cols)))
    }

    /// What the step between two neighbours costs, if it can be made.
    #[inline]
    fn cost(&self, from: Cell, to: Cell) -> Option<Value> {
        let ground = self.map.at(from);
        let is_open = |cell: Cell| match self.map.at(cell) {
            WALL => false,
            SWAMP => ground != WATER,
            WATER => ground == WATER,
            _ => true,
        };
        if ground == WALL || !is_open(to) {
            return None;
        }
        let toll = char::from(self.map.at(to)).to_digit(10).map_or(1, Value::from);
        if from.row == to.row || from.col == to.col {
            return Some(toll * if self.has_diagonals { STRAIGHT } else { 1 });
        }
        let [one_side, other_side] = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)].map(is_open);
        let has_room = if self.cuts_corners { one_side || other_side } else { one_side && other_side };
        has_room.then_some(toll * DIAGONAL)
    }

    /// What the way between two cells would cost over open floor.
    fn open_way(&self, cell: Cell, other: Cell) -> Value {
        if self.has_diagonals { octile(cell, other) } else { Metric::Manhattan.between(cell, other) as Value }
    }

    fn nearest_goal(&self, cell: Cell) -> Cell {
        *self.goals.iter().min_by_key(|&&goal| self.open_way(cell, goal)).expect("there is a goal")
    }

    fn tile(&self, cell: Cell, player: Cell) -> Tile {
        match self.map.at(cell) {
            _ if cell == player => Tile::new("S", Role::Player),
            _ if self.goals.binary_search(&cell).is_ok() => Tile::new("G", Role::Target),
            ground => tile_of(ground),
        }
    }
}

fn octile(cell: Cell, other: Cell) -> Value {
    let (rows, cols) = (cell.row.abs_diff(other.row) as Value, cell.col.abs_diff(other.col) as Value);
    rows.min(cols) * DIAGONAL + (rows - cols).abs() * STRAIGHT
}

impl Game for Crossing {
    type State = State;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (State, Value) {
        (State::at(self.start), 0)
    }

    #[inline]
    fn expand(&self, state: &State, _: &mut (), mut emit: impl FnMut(State, Value)) {
        for (_, next) in self.steps(state.cell()) {
            if let Some(cost) = self.cost(state.cell(), next) {
                emit(State::at(next), cost);
            }
        }
    }

    fn is_goal(&self, state: &State) -> Option<bool> {
        Some(self.goals.binary_search(&state.cell()).is_ok())
    }

    fn has_cycles(&self) -> bool {
        true
    }

    fn bound(&self, state: &State, _: &mut (), effort: Bound) -> Option<Value> {
        self.goals.iter().filter(|_| effort != Bound::None).map(|&goal| self.open_way(state.cell(), goal)).min()
    }

    fn decimals(&self) -> u32 {
        if self.has_diagonals { DECIMALS } else { 0 }
    }

    fn goals(&self) -> Option<Vec<State>> {
        Some(self.goals.iter().copied().map(State::at).collect())
    }

    fn expand_back(&self, state: &State, _: &mut (), emit: &mut dyn FnMut(State, Value)) {
        for (_, before) in self.steps(state.cell()) {
            if let Some(cost) = self.cost(before, state.cell()) {
                emit(State::at(before), cost);
            }
        }
    }

    fn measures(&self) -> &'static [Measure] {
        MEASURES
    }

    fn measure(&self, state: &State, _: &mut (), name: &str) -> Option<f64> {
        let cell = state.cell();
        let goal = self.nearest_goal(cell);
        Some(match name {
            "row" => cell.row as f64,
            "col" => cell.col as f64,
            "goal_row" => goal.row as f64,
            "goal_col" => goal.col as f64,
            "octile" => octile(cell, goal) as f64 / STRAIGHT as f64,
            _ => Metric::named(name)?.between(cell, goal),
        })
    }

    /// A map may have millions of walls, so these are only the player and the goals.
    fn pieces(&self, state: &State, _: &mut ()) -> Vec<Piece> {
        let goals = self.goals.iter().map(|&goal| Piece::new(goal, 0, Role::Target));
        goals.chain([Piece::new(state.cell(), 0, Role::Player)]).collect()
    }

    fn picture(&self, state: &State, _: &mut ()) -> Picture {
        let player = state.cell();
        let Window { origin, rows, cols } = Window::around(player, self.map.rows, self.map.cols);
        Picture::window(origin, rows, cols, |cell| self.tile(cell, player))
    }

    fn cell(&self, state: &State) -> Option<Cell> {
        Some(state.cell())
    }

    fn terrain(&self, most: usize) -> Option<Terrain> {
        let whole = || Picture::from_fn(self.map.rows, self.map.cols, |cell| self.tile(cell, self.start));
        (self.map.cells.len() <= most).then(whole).map(Terrain::Board)
    }

    fn move_labels(&self, state: &State, _: &mut ()) -> Vec<String> {
        let legal = self.steps(state.cell()).filter(|&(_, next)| self.cost(state.cell(), next).is_some());
        legal.map(|(name, _)| name.into()).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        let legend = &[
            (Role::Player, "here"),
            (Role::Target, "goal"),
            (Role::Blocked, "wall"),
            (Role::Rough, "costs more to enter"),
            (Role::Empty, "floor"),
        ];
        Vocabulary { legend, ..Vocabulary::new("Grid", "cost") }
    }
}
