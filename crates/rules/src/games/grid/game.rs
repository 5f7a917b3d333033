//! The moves across a grid: a state is a cell, and a move is a step to a neighbour.

use super::board::{Board, Map, SWAMP, WALL, WATER, tile_of};
use super::jumps::Jumper;
use super::steps::{DECIMALS, Gait, NAMES, STEPS, STRAIGHT, after};
use crate::games::plane::{Metric, Neighbours, Window};
use crate::model::game::{Bound, Game, Goal, Value};
use crate::model::grid::{Cell, bits};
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

/// Cells are numbered in bands of so many rows, column by column, so that neighbours' totals lie together in memory.
const BAND: usize = 8;

/// A cell in four bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State(u16, u16);

impl State {
    #[inline]
    fn at(cell: Cell) -> Self {
        State(cell.row as u16, cell.col as u16)
    }

    #[inline]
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
    gait: Gait,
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
        let gait = match (has_diagonals, rules.cut_corners) {
            (false, _) => Gait::Straight,
            (true, false) => Gait::AroundCorners,
            (true, true) => Gait::CuttingCorners,
        };
        Ok(Crossing { map, start, goals, gait })
    }

    /// The steps that can be made from `cell`, with a bit for each of the [`STEPS`].
    #[inline]
    fn exits(&self, cell: Cell) -> u8 {
        let barred = if self.map.at(cell) == WATER { SWAMP } else { WATER };
        let mut open = 0;
        for (index, step) in STEPS.into_iter().enumerate() {
            let ground = self.map.at(after(cell, step));
            open |= u8::from((ground != WALL) & (ground != barred)) << index;
        }
        self.gait.exits(open)
    }

    /// What the step with this index costs, which ends at `to`.
    #[inline]
    fn cost(&self, step: usize, to: Cell) -> Value {
        char::from(self.map.at(to)).to_digit(10).map_or(1, Value::from) * self.gait.cost(STEPS[step])
    }

    fn jumper(&self) -> Jumper<'_> {
        Jumper { walls: self.map.walls().expect("it can jump"), goals: &self.goals, gait: self.gait }
    }

    fn nearest_goal(&self, cell: Cell) -> Cell {
        *self.goals.iter().min_by_key(|&&goal| self.gait.open_way(cell, goal)).expect("there is a goal")
    }

    fn tile(&self, cell: Cell, player: Cell) -> Tile {
        match self.map.at(cell) {
            _ if cell == player => Tile::new("S", Role::Player),
            _ if self.goals.binary_search(&cell).is_ok() => Tile::new("G", Role::Target),
            ground => tile_of(ground),
        }
    }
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
        for step in bits(self.exits(state.cell()).into()) {
            let next = after(state.cell(), STEPS[step]);
            emit(State::at(next), self.cost(step, next));
        }
    }

    #[inline]
    fn is_goal(&self, state: &State) -> Option<bool> {
        Some(self.goals.binary_search(&state.cell()).is_ok())
    }

    fn has_cycles(&self) -> bool {
        true
    }

    #[inline]
    fn bound(&self, state: &State, _: &mut (), effort: Bound) -> Option<Value> {
        self.goals.iter().filter(|_| effort != Bound::None).map(|&goal| self.gait.open_way(state.cell(), goal)).min()
    }

    fn decimals(&self) -> u32 {
        if self.gait == Gait::Straight { 0 } else { DECIMALS }
    }

    fn goals(&self) -> Option<Vec<State>> {
        Some(self.goals.iter().copied().map(State::at).collect())
    }

    fn expand_back(&self, state: &State, _: &mut (), emit: &mut dyn FnMut(State, Value)) {
        // The steps are in reading order, so each is the opposite of the one as far from the end.
        for (back, step) in STEPS.into_iter().zip((0..STEPS.len()).rev()) {
            let before = after(state.cell(), back);
            if self.map.at(before) != WALL && self.exits(before) >> step & 1 == 1 {
                emit(State::at(before), self.cost(step, state.cell()));
            }
        }
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.map.rows.next_multiple_of(BAND) * self.map.cols)
    }

    #[inline]
    fn serial_number(&self, state: &State) -> Option<u64> {
        let Cell { row, col } = state.cell();
        Some(((row / BAND * self.map.cols + col) * BAND + row % BAND) as u64)
    }

    fn can_jump(&self) -> Result<(), &'static str> {
        match self.map.walls() {
            None => Err("this map has costs, swamp or water"),
            Some(_) if self.gait == Gait::CuttingCorners => Err("`cut_corners` is on"),
            Some(_) => Ok(()),
        }
    }

    fn jumps(&self, state: &State, before: Option<&State>, emit: &mut dyn FnMut(State, Value)) {
        let mut land = |cell| emit(State::at(cell), self.gait.open_way(state.cell(), cell));
        self.jumper().jumps(state.cell(), before.map(|before| before.cell()), &mut land);
    }

    fn spell_jump(&self, from: &State, to: &State, moves: &mut Vec<usize>) {
        self.jumper().spell(from.cell(), to.cell(), moves);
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
            "octile" => Gait::AroundCorners.open_way(cell, goal) as f64 / STRAIGHT as f64,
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
        bits(self.exits(state.cell()).into()).map(|step| NAMES[step].into()).collect()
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
