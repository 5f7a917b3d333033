use super::{Meal, Plain, Switches};

const STEPS: [(isize, isize); 8] = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

#[derive(Clone)]
struct Sea {
    /// Number and direction, from 0.
    cells: Vec<Vec<Option<(usize, usize)>>>,
    shark: (usize, usize),
    facing: Option<usize>,
    rules: Switches,
}

pub(super) fn start(rows: &[Vec<usize>], rules: Switches) -> (Box<dyn Plain>, i64) {
    let cells = rows.iter().map(|row| row.chunks(2).map(|pair| Some((pair[0], pair[1] - 1))).collect()).collect();
    let first: [usize; 2] = serde_json::from_str(&rules.0["start"]).unwrap();
    let (meal, sea) = Sea { cells, shark: (0, 0), facing: None, rules }.eat((first[0], first[1]));
    (sea, meal.3)
}

impl Sea {
    fn next(&self, (row, col): (usize, usize), direction: usize) -> Option<(usize, usize)> {
        let (rows, cols) = (self.cells.len() as isize, self.cells[0].len() as isize);
        let (row, col) = (row as isize + STEPS[direction].0, col as isize + STEPS[direction].1);
        let inside = (0..rows).contains(&row) && (0..cols).contains(&col);
        (inside || self.rules.is("edges", "wrap"))
            .then_some((row.rem_euclid(rows) as usize, col.rem_euclid(cols) as usize))
    }

    fn eat(&self, cell: (usize, usize)) -> (Meal, Box<dyn Plain>) {
        let mut sea = self.clone();
        let (number, direction) = sea.cells[cell.0][cell.1].take().unwrap();
        sea.shark = cell;
        if sea.facing.is_none() || self.rules.on("shark_takes_direction") {
            sea.facing = Some(direction);
        }
        let value = if self.rules.is("score", "count") { 1 } else { number as i64 };
        ((cell.0, cell.1, number as u32, value), Box::new(sea))
    }

    fn swim(&mut self, number: usize) {
        let (rows, cols) = (self.cells.len(), self.cells[0].len());
        let mut cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let Some(from) = cells.find(|&(row, col)| self.cells[row][col].is_some_and(|fish| fish.0 == number)) else {
            return;
        };
        let faced = self.cells[from.0][from.1].unwrap().1;
        for turn in 0..if self.rules.is("fish_turn", "never") { 1 } else { 8 } {
            let direction = if self.rules.is("fish_turn", "clockwise") { faced + 8 - turn } else { faced + turn } % 8;
            let Some(to) = self.next(from, direction) else { continue };
            let other = self.cells[to.0][to.1];
            let allowed = self.rules.on(if other.is_some() { "fish_swap" } else { "fish_enter_empty" });
            if allowed && !(to == self.shark && self.rules.on("fish_avoid_shark")) {
                self.cells[from.0][from.1] = other;
                self.cells[to.0][to.1] =
                    Some((number, if self.rules.on("fish_keep_turn") { direction } else { faced }));
                return;
            }
        }
    }
}

impl Plain for Sea {
    fn moves(&self) -> Vec<(Meal, Box<dyn Plain>)> {
        let mut sea = self.clone();
        let mut numbers: Vec<usize> = (1..=self.cells.len() * self.cells[0].len()).collect();
        if self.rules.is("fish_order", "descending") {
            numbers.reverse();
        }
        numbers.into_iter().for_each(|number| sea.swim(number));

        let (mut moves, mut at) = (Vec::new(), sea.shark);
        for _ in 0..self.rules.number("shark_reach") {
            match sea.next(at, sea.facing.unwrap()) {
                Some(next) if next != sea.shark => at = next,
                _ => break,
            }
            let fish = sea.cells[at.0][at.1].is_some();
            if fish {
                moves.push(sea.eat(at));
            }
            if !self.rules.on(if fish { "shark_over_fish" } else { "shark_over_empty" }) {
                break;
            }
        }
        moves
    }
}
