//! Baby Shark.

use std::collections::VecDeque;

struct Pond {
    side: usize,
    cells: Vec<usize>,
    shark: usize,
    size: usize,
}

impl Pond {
    /// The cells that the shark reaches, each with its distance, in the order met. It stops at `goal`.
    fn search(&self, goal: Option<usize>) -> Vec<(usize, usize)> {
        let (mut met, mut queue) = (vec![(self.shark, 0)], VecDeque::from([(self.shark, 0)]));
        let mut seen = vec![false; self.cells.len()];
        seen[self.shark] = true;
        while let Some((at, distance)) = queue.pop_front().filter(|&(at, _)| Some(at) != goal) {
            let (row, col) = (at / self.side, at % self.side);
            for (row, col) in [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)] {
                if row >= self.side || col >= self.side {
                    continue;
                }
                let next = row * self.side + col;
                // The search for one fish also looks through a list, as `in` does in Python.
                let known = if goal.is_some() { met.iter().any(|&(cell, _)| cell == next) } else { seen[next] };
                if !known && self.cells[next] <= self.size {
                    seen[next] = true;
                    met.push((next, distance + 1));
                    queue.push_back((next, distance + 1));
                }
            }
        }
        met
    }

    fn next_meal(&self, mistake: &str) -> Option<(usize, usize)> {
        let edible = |cell: &usize| (1..self.size).contains(&self.cells[*cell]);
        let (fish, side) = ((0..self.cells.len()).filter(edible), self.side);
        let distance =
            |met: &[(usize, usize)], fish| met.iter().find(|(cell, _)| *cell == fish).map(|(_, distance)| *distance);
        let met = self.search(None);
        let mut meals: Vec<(usize, usize)> = match mistake {
            "manhattan" => fish
                .map(|at| (at, (at / side).abs_diff(self.shark / side) + (at % side).abs_diff(self.shark % side)))
                .collect(),
            "unreachable" => fish.map(|at| (at, distance(&met, at).unwrap_or(0))).collect(),
            "slow" => fish.filter_map(|at| Some((at, distance(&self.search(Some(at)), at)?))).collect(),
            "nine-under-shark" => met.into_iter().filter(|(cell, _)| edible(cell)).collect(),
            _ => met.into_iter().skip(1).filter(|(cell, _)| edible(cell)).collect(),
        };
        meals.sort_by_key(|&(cell, distance)| match mistake {
            "first-found" => (0, 0, 0),
            "smaller-wins-ties" => (distance, self.cells[cell], cell),
            "smaller-first" => (self.cells[cell], distance, cell),
            _ => (distance, 0, cell),
        });
        meals.first().copied()
    }
}

pub(crate) fn solve(numbers: &[usize], mistake: &str) -> usize {
    let (side, cells) = (numbers[0], numbers[1..].to_vec());
    let shark = cells.iter().position(|&cell| cell == 9).unwrap_or(0);
    let mut pond = Pond { side, cells, shark, size: if mistake == "size-one" { 1 } else { 2 } };
    if mistake != "start-not-cleared" {
        pond.cells[shark] = 0;
    }
    let (mut time, mut count) = (0, 0);
    while let Some((cell, distance)) = pond.next_meal(mistake) {
        pond.cells[cell] = 0;
        if mistake == "nine-under-shark" {
            pond.cells[pond.shark] = 0;
            pond.cells[cell] = 9;
        }
        (pond.shark, time, count) = (cell, time + distance, count + 1);
        if count == pond.size {
            pond.size += 1;
            if mistake != "count-not-reset" {
                count = 0;
            }
        }
        // Stands for a fault that nobody could guess.
        if mistake == "arbitrary" && time % 11 == 5 {
            time += 1;
        }
    }
    time
}
