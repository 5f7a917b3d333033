//! Random road maps.

use super::board::Board;
use super::read;
use crate::model::grid::Cell;
use crate::model::random::Random;

/// How far apart the rows and the columns of towns are.
const SPACING: usize = 20;

/// Towns that stand roughly in rows and columns, from the start `A1` to the goal in the far corner.
///
/// Each has a road towards the start, and some have more. No road is shorter than the straight line, so the straight
/// line to the goal is a consistent h table.
pub(super) fn towns(rows: usize, cols: usize, random: &mut Random) -> Board {
    let mut near = |line: usize| line * SPACING + random.below(SPACING / 2);
    let sites: Vec<Cell> = Cell::all(rows, cols).map(|town| Cell::new(near(town.row), near(town.col))).collect();
    let line_between = |one: Cell, other: Cell| {
        let [one, other] = [one, other].map(|town| sites[town.row * cols + town.col]);
        (one.row.abs_diff(other.row).pow(2) + one.col.abs_diff(other.col).pow(2)).isqrt()
    };

    let goal = Cell::new(rows - 1, cols - 1);
    let mut text = format!("start: A1\ngoal: {}\n", name(goal));
    for town in Cell::all(rows, cols) {
        let before = |(up, left)| Some(Cell::new(town.row.checked_sub(up)?, town.col.checked_sub(left)?));
        let neighbours: Vec<Cell> = [(1, 0), (0, 1), (1, 1)].into_iter().filter_map(before).collect();
        let sure = random.below(neighbours.len());
        for (index, &neighbour) in neighbours.iter().enumerate() {
            if index == sure || random.below(2) == 0 {
                let length = line_between(town, neighbour) + random.between(1, SPACING);
                text += &format!("{} {} {length}\n", name(neighbour), name(town));
            }
        }
    }
    for town in Cell::all(rows, cols) {
        text += &format!("h({}) = {}\n", name(town), line_between(town, goal));
    }
    read::board(&text).and_then(|found| found.only()).expect("this text is an edge list")
}

/// As a spreadsheet names its cells.
fn name(town: Cell) -> String {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    let first = (town.col / 26).checked_sub(1).map(letter);
    format!("{}{}{}", String::from_iter(first), letter(town.col), town.row + 1)
}
