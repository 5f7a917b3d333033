use super::{Meal, Plain, Switches};
use std::collections::VecDeque;

/// The steps down and right to the eight cells around, in reading order.
const STEPS: [(isize, isize); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

struct Pond {
    cells: Vec<Vec<usize>>,
    shark: (usize, usize),
    size: usize,
    /// The meals towards growing.
    count: usize,
    rules: Switches,
}

pub(super) fn start(mut cells: Vec<Vec<usize>>, rules: Switches) -> (Box<dyn Plain>, i64) {
    let row = cells.iter().position(|row| row.contains(&9)).unwrap();
    let col = cells[row].iter().position(|&cell| cell == 9).unwrap();
    if rules.is("start_cell", "empty") {
        cells[row][col] = 0;
    }
    let size = rules.number("start_size");
    (Box::new(Pond { cells, shark: (row, col), size, count: 0, rules }), 0)
}

impl Pond {
    fn neighbours(&self, (row, col): (usize, usize)) -> Vec<(usize, usize)> {
        let goes_diagonally = self.rules.is("neighbours", "8");
        let mut neighbours = Vec::new();
        for (down, right) in STEPS {
            let next = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            let is_inside = next.0 < self.cells.len() && next.1 < self.cells[0].len();
            if is_inside && (goes_diagonally || down == 0 || right == 0) {
                neighbours.push(next);
            }
        }
        neighbours
    }

    fn can_eat(&self, fish: usize) -> bool {
        fish > 0 && (fish < self.size || (fish == self.size && self.rules.on("eat_equal")))
    }

    fn can_cross(&self, fish: usize) -> bool {
        fish == 0 || self.rules.on(if fish == self.size { "pass_equal" } else { "pass_larger" })
    }

    /// Every edible fish that a route reaches, in the order met.
    fn search(&self) -> Vec<Meal> {
        let mut seen = vec![vec![false; self.cells[0].len()]; self.cells.len()];
        seen[self.shark.0][self.shark.1] = true;
        let mut queue = VecDeque::from([(self.shark, 0)]);
        let mut met = Vec::new();
        while let Some((cell, distance)) = queue.pop_front() {
            for (row, col) in self.neighbours(cell) {
                if seen[row][col] {
                    continue;
                }
                seen[row][col] = true;
                let fish = self.cells[row][col];
                if self.can_eat(fish) {
                    met.push(Meal { row, col, fish, value: distance + 1 });
                } else if self.can_cross(fish) {
                    queue.push_back(((row, col), distance + 1));
                }
            }
        }
        met
    }
}

impl Plain for Pond {
    fn meals(&self) -> Vec<Meal> {
        let mut meals = self.search();
        if self.rules.is("tie_break", "top-left") {
            meals.sort_by_key(|meal| (meal.value, meal.row, meal.col));
        } else if self.rules.is("tie_break", "left-top") {
            meals.sort_by_key(|meal| (meal.value, meal.col, meal.row));
        } else if self.rules.is("tie_break", "smallest") {
            meals.sort_by_key(|meal| (meal.value, meal.fish, meal.row, meal.col));
        }

        if self.rules.is("choice", "nearest") {
            meals.truncate(1);
        } else if self.rules.is("choice", "any-nearest") {
            let nearest = meals.first().map(|meal| meal.value);
            meals.retain(|meal| Some(meal.value) == nearest);
        }
        meals
    }

    fn eat(&mut self, meal: Meal) {
        self.shark = (meal.row, meal.col);
        self.cells[meal.row][meal.col] = 0;
        self.count += 1;
        if self.count == self.size && self.size < self.rules.number("max_size") {
            self.size += 1;
            if self.rules.is("growth_count", "restart") {
                self.count = 0;
            }
        }
    }
}
