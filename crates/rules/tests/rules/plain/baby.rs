use super::{Meal, Plain, Switches};
use std::collections::VecDeque;

#[derive(Clone)]
struct Pond {
    cells: Vec<Vec<usize>>,
    shark: (usize, usize),
    size: usize,
    count: usize,
    rules: Switches,
}

pub(super) fn start(mut cells: Vec<Vec<usize>>, rules: Switches) -> (Box<dyn Plain>, i64) {
    let row = cells.iter().position(|row| row.contains(&9)).unwrap();
    let col = cells[row].iter().position(|&cell| cell == 9).unwrap();
    if rules.is("start_cell", "empty") {
        cells[row][col] = 0;
    }
    (Box::new(Pond { cells, shark: (row, col), size: rules.number("start_size"), count: 0, rules }), 0)
}

impl Pond {
    /// Every edible fish that a route reaches, in the order met.
    fn search(&self) -> Vec<Meal> {
        let mut seen = vec![vec![false; self.cells[0].len()]; self.cells.len()];
        seen[self.shark.0][self.shark.1] = true;
        let (mut queue, mut met) = (VecDeque::from([(self.shark, 0)]), Vec::new());
        while let Some(((row, col), distance)) = queue.pop_front() {
            for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
                let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                let allowed = down == 0 || right == 0 || self.rules.is("neighbours", "8");
                let Some(&fish) = self.cells.get(row).and_then(|cells| cells.get(col)) else { continue };
                if !allowed || std::mem::replace(&mut seen[row][col], true) {
                    continue;
                }
                if fish > 0 && (fish < self.size || fish == self.size && self.rules.on("eat_equal")) {
                    met.push((row, col, fish as u32, distance + 1));
                } else if fish == 0 || self.rules.on(if fish == self.size { "pass_equal" } else { "pass_larger" }) {
                    queue.push_back(((row, col), distance + 1));
                }
            }
        }
        met
    }

    fn eat(&self, meal: Meal) -> Box<dyn Plain> {
        let mut pond = Pond { shark: (meal.0, meal.1), count: self.count + 1, ..self.clone() };
        pond.cells[meal.0][meal.1] = 0;
        if pond.count == pond.size && pond.size < self.rules.number("max_size") {
            pond.size += 1;
            if self.rules.is("growth_count", "restart") {
                pond.count = 0;
            }
        }
        Box::new(pond)
    }
}

impl Plain for Pond {
    fn moves(&self) -> Vec<(Meal, Box<dyn Plain>)> {
        let mut meals = self.search();
        meals.sort_by_key(|&(row, col, fish, distance)| match () {
            _ if self.rules.is("tie_break", "top-left") => (distance, 0, row, col),
            _ if self.rules.is("tie_break", "left-top") => (distance, 0, col, row),
            _ if self.rules.is("tie_break", "smallest") => (distance, fish, row, col),
            _ => (distance, 0, 0, 0),
        });
        if self.rules.is("choice", "nearest") {
            meals.truncate(1);
        } else if let (true, Some(&nearest)) = (self.rules.is("choice", "any-nearest"), meals.first()) {
            meals.retain(|meal| meal.3 == nearest.3);
        }
        meals.into_iter().map(|meal| (meal, self.eat(meal))).collect()
    }
}
