//! The jumps of jump point search, on a map of floor and walls.
//!
//! Of equal ways, a search need only try the one that takes its diagonal steps as early as it can, or with four
//! neighbours its vertical ones. Such a way is made of *jumps*: a *sweep* of those steps, and then a straight *run*. A run
//! goes on until a wall beside it ends, since only there can a best way turn. Either part may be empty.

use super::steps::{Gait, STEPS, Step, after};
use super::walls::Walls;
use crate::model::grid::Cell;

const UP: Step = (-1, 0);
const LEFT: Step = (0, -1);
const RIGHT: Step = (0, 1);
const DOWN: Step = (1, 0);

pub(super) struct Jumper<'a> {
    pub(super) walls: &'a Walls,
    pub(super) goals: &'a [Cell],
    pub(super) gait: Gait,
}

impl Jumper<'_> {
    /// Emits the end of each jump from `cell`, which was reached by a jump from `before` unless it is the start.
    #[inline]
    pub(super) fn jumps(&self, cell: Cell, before: Option<Cell>, emit: &mut impl FnMut(Cell)) {
        let Some(before) = before else { return self.jumps_from_start(cell, emit) };
        let [_, (ahead, _)] = self.parts(before, cell);
        self.run(cell, ahead, emit);
        let open = self.walls.open_around(cell);
        for side in [(-ahead.1.abs(), -ahead.0.abs()), (ahead.1.abs(), ahead.0.abs())] {
            let behind = (side.0 - ahead.0, side.1 - ahead.1);
            if open & bit_of(side) == 0 || open & bit_of(behind) != 0 {
                continue;
            }
            if self.gait == Gait::Straight {
                self.sweep(cell, side, [LEFT, RIGHT], emit);
            } else {
                self.run(cell, side, emit);
                self.sweep(cell, (side.0 + ahead.0, side.1 + ahead.1), [ahead, side], emit);
            }
        }
    }

    fn jumps_from_start(&self, cell: Cell, emit: &mut impl FnMut(Cell)) {
        self.run(cell, LEFT, emit);
        self.run(cell, RIGHT, emit);
        for vertical in [UP, DOWN] {
            if self.gait == Gait::Straight {
                self.sweep(cell, vertical, [LEFT, RIGHT], emit);
                continue;
            }
            self.run(cell, vertical, emit);
            for level in [LEFT, RIGHT] {
                self.sweep(cell, (vertical.0, level.1), [vertical, level], emit);
            }
        }
    }

    /// Makes `step` again and again, and tries both `runs` from each cell.
    fn sweep(&self, mut cell: Cell, step: Step, runs: [Step; 2], emit: &mut impl FnMut(Cell)) {
        let [mut one, mut other] = runs.map(|run| self.walls.ray(cell, run));
        let mut has_room = self.gait.exits(self.walls.open_around(cell)) & bit_of(step) != 0;
        while has_room {
            cell = after(cell, step);
            one.shift(step);
            other.shift(step);
            if one.is_in_wall() {
                return;
            }
            let (one_scan, other_scan) = (one.scan(), other.scan());
            // A diagonal step passes between the first cells of the two runs.
            has_room = self.gait == Gait::Straight || (one_scan.0 > 0 && other_scan.0 > 0);
            let is_in_line = self.goals.iter().any(|goal| goal.row == cell.row || goal.col == cell.col);
            if is_in_line && self.goals.contains(&cell) {
                return emit(cell);
            }
            if is_in_line || one_scan.1 || other_scan.1 {
                self.end_run(cell, runs[0], one_scan, emit);
                self.end_run(cell, runs[1], other_scan, emit);
            }
        }
    }

    #[inline]
    fn run(&self, cell: Cell, step: Step, emit: &mut impl FnMut(Cell)) {
        self.end_run(cell, step, self.walls.ray(cell, step).scan(), emit);
    }

    /// Emits the first goal within a scan's length, or else the corner at which it ended, if it ended at one.
    #[inline]
    fn end_run(&self, cell: Cell, step: Step, (mut length, mut has_end): (usize, bool), emit: &mut impl FnMut(Cell)) {
        for &goal in self.goals {
            let (rows, cols) = offset(cell, goal);
            let (ahead, aside) = (rows * step.0 + cols * step.1, rows * step.1 + cols * step.0);
            if aside == 0 && (1..=length as isize).contains(&ahead) {
                (length, has_end) = (ahead as usize, true);
            }
        }
        if has_end {
            emit(after(cell, (step.0 * length as isize, step.1 * length as isize)));
        }
    }

    /// The sweep and the run of a jump, each as a step and how often it is made.
    #[inline]
    fn parts(&self, from: Cell, to: Cell) -> [(Step, usize); 2] {
        let (rows, cols) = offset(from, to);
        let (vertical, level) = ((rows.signum(), 0), (0, cols.signum()));
        let (rows, cols) = (rows.unsigned_abs(), cols.unsigned_abs());
        if self.gait == Gait::Straight {
            return [(vertical, rows), (level, cols)];
        }
        [((vertical.0, level.1), rows.min(cols)), (if rows > cols { vertical } else { level }, rows.abs_diff(cols))]
    }

    /// Appends the index of each move of a jump.
    pub(super) fn spell(&self, mut cell: Cell, to: Cell, moves: &mut Vec<usize>) {
        for (step, count) in self.parts(cell, to) {
            moves.extend((0..count).map(|_| {
                let earlier_exits = self.gait.exits(self.walls.open_around(cell)) & (bit_of(step) - 1);
                cell = after(cell, step);
                earlier_exits.count_ones() as usize
            }));
        }
    }
}

#[inline]
fn offset(from: Cell, to: Cell) -> Step {
    (to.row as isize - from.row as isize, to.col as isize - from.col as isize)
}

/// The bit of one of the [`STEPS`].
#[inline]
fn bit_of((rows, cols): Step) -> u8 {
    let in_reading_order = (3 * rows + cols + 4) as usize;
    1 << (in_reading_order - usize::from(in_reading_order > STEPS.len() / 2))
}
