use super::{Meal, Plain, Switches};

/// The step down and right in each direction, counter-clockwise from up.
const STEPS: [(isize, isize); 8] = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

/// A row and a column.
type Cell = (usize, usize);

#[derive(Clone, Copy)]
struct Fish {
    number: usize,
    /// Its place in [`STEPS`].
    direction: usize,
}

/// The sea after a meal and the swim that follows it.
struct Sea {
    cells: Vec<Vec<Option<Fish>>>,
    shark: Cell,
    /// The shark has no direction before its first meal.
    facing: Option<usize>,
    rules: Switches,
}

pub(super) fn start(rows: &[Vec<usize>], rules: Switches) -> (Box<dyn Plain>, i64) {
    let fish = |pair: &[usize]| Some(Fish { number: pair[0], direction: pair[1] - 1 });
    let cells = rows.iter().map(|row| row.chunks(2).map(fish).collect()).collect();
    let first: Cell = serde_json::from_str(&rules.0["start"]).unwrap();
    let mut sea = Sea { cells, shark: first, facing: None, rules };
    let meal = sea.meal_at(first).unwrap();
    sea.eat(meal);
    (Box::new(sea), meal.value)
}

impl Sea {
    /// The cell one step on, unless a wall is there.
    fn next(&self, (row, col): Cell, direction: usize) -> Option<Cell> {
        let rows = self.cells.len() as isize;
        let cols = self.cells[0].len() as isize;
        let row = row as isize + STEPS[direction].0;
        let col = col as isize + STEPS[direction].1;
        let is_inside = (0..rows).contains(&row) && (0..cols).contains(&col);
        let wrapped = (row.rem_euclid(rows) as usize, col.rem_euclid(cols) as usize);
        (is_inside || self.rules.is("edges", "wrap")).then_some(wrapped)
    }

    fn meal_at(&self, (row, col): Cell) -> Option<Meal> {
        let fish = self.cells[row][col]?.number;
        let value = if self.rules.is("score", "count") { 1 } else { fish as i64 };
        Some(Meal { row, col, fish, value })
    }

    fn find(&self, number: usize) -> Option<(Cell, Fish)> {
        for (row, cells) in self.cells.iter().enumerate() {
            for (col, cell) in cells.iter().enumerate() {
                if let Some(fish) = cell.filter(|fish| fish.number == number) {
                    return Some(((row, col), fish));
                }
            }
        }
        None
    }

    /// The directions that a fish tries, in order.
    fn turns(&self, faced: usize) -> Vec<usize> {
        if self.rules.is("fish_turn", "never") {
            vec![faced]
        } else if self.rules.is("fish_turn", "clockwise") {
            (0..8).map(|turn| (faced + 8 - turn) % 8).collect()
        } else {
            (0..8).map(|turn| (faced + turn) % 8).collect()
        }
    }

    fn is_open_to_fish(&self, cell: Cell) -> bool {
        if cell == self.shark && self.rules.on("fish_avoid_shark") {
            return false;
        }
        let has_fish = self.cells[cell.0][cell.1].is_some();
        self.rules.on(if has_fish { "fish_swap" } else { "fish_enter_empty" })
    }

    fn swim(&mut self, number: usize) {
        let Some((from, mut fish)) = self.find(number) else { return };
        for direction in self.turns(fish.direction) {
            let Some(to) = self.next(from, direction).filter(|&to| self.is_open_to_fish(to)) else { continue };
            if self.rules.on("fish_keep_turn") {
                fish.direction = direction;
            }
            self.cells[from.0][from.1] = self.cells[to.0][to.1];
            self.cells[to.0][to.1] = Some(fish);
            return;
        }
    }
}

impl Plain for Sea {
    fn meals(&self) -> Vec<Meal> {
        let mut meals = Vec::new();
        let mut at = self.shark;
        for _ in 0..self.rules.number("shark_reach") {
            match self.next(at, self.facing.unwrap()) {
                Some(next) if next != self.shark => at = next,
                _ => break,
            }
            let meal = self.meal_at(at);
            meals.extend(meal);
            if !self.rules.on(if meal.is_some() { "shark_over_fish" } else { "shark_over_empty" }) {
                break;
            }
        }
        meals
    }

    fn eat(&mut self, meal: Meal) {
        let fish = self.cells[meal.row][meal.col].take().unwrap();
        self.shark = (meal.row, meal.col);
        if self.facing.is_none() || self.rules.on("shark_takes_direction") {
            self.facing = Some(fish.direction);
        }

        let mut numbers: Vec<usize> = (1..=self.cells.len() * self.cells[0].len()).collect();
        if self.rules.is("fish_order", "descending") {
            numbers.reverse();
        }
        for number in numbers {
            self.swim(number);
        }
    }
}
