//! Wrong versions of Baby Shark, built from the steps of the plain rules.

use super::quirk::{Clock, Key, Quirk, Step};
use crate::games::baby::board::{Board, SHARK};
use crate::games::baby::plain::{CellSet, Plain, Range, Search, Shark, State};
use crate::games::baby::play::Version;
use crate::games::baby::rules::{GrowthCount, Rules};
use crate::games::story::Meal;
use crate::model::grid::Cell;

/// The plain rules with any number of quirks. Each changes one small step, so that they combine.
pub(super) struct Mistaken {
    plain: Plain,
    quirks: Vec<Quirk>,
}

/// A number that a program has left in a cell which is empty by the rules.
struct Mark {
    number: u8,
    blocks: bool,
    edible: bool,
}

/// The edible fish that no route reaches, even through other edible fish.
pub(super) fn walled_off_fish(plain: &Plain, state: &State) -> Vec<Cell> {
    let is_meal = |cell| plain.is_meal(state, cell);
    let can_enter = |cell| is_meal(cell) || plain.can_cross(state, cell);
    let mut reached = CellSet::empty(&plain.board);
    for visit in plain.search_with(state, Range::Everywhere, |_| false, can_enter).visits {
        reached.insert(visit.cell);
    }
    Cell::all(plain.board.rows, plain.board.cols).filter(|&cell| is_meal(cell) && !reached.contains(cell)).collect()
}

impl Mistaken {
    pub(super) fn new(board: &Board, rules: &Rules, quirks: Vec<Quirk>) -> Self {
        let mut plain = Plain::new(board, rules);
        for quirk in &quirks {
            if let Quirk::Margin { before, after } = *quirk {
                plain.board = with_margin(board, before.into(), after.into());
            }
        }
        Mistaken { plain, quirks }
    }

    fn is_closed(&self, cell: Cell) -> bool {
        let Board { rows, cols, .. } = self.plain.board;
        (self.has(Quirk::FirstLinesClosed) && (cell.row == 0 || cell.col == 0))
            || (self.has(Quirk::LastLinesClosed) && (cell.row + 1 == rows || cell.col + 1 == cols))
    }

    fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    fn mark(&self, state: &State, cell: Cell) -> Option<Mark> {
        if self.is_closed(cell) {
            return Some(Mark { number: u8::MAX, blocks: true, edible: false });
        }
        let is_start = cell == self.plain.board.shark;
        self.quirks.iter().find_map(|quirk| match *quirk {
            Quirk::StartHolds { number, blocks, edible } if is_start && !state.eaten.contains(cell) => {
                Some(Mark { number, blocks, edible })
            }
            Quirk::TrailOfNines { with_start, edible } if (is_start && with_start) || state.eaten.contains(cell) => {
                Some(Mark { number: SHARK, blocks: true, edible })
            }
            _ => None,
        })
    }

    fn is_meal(&self, state: &State, cell: Cell) -> bool {
        match self.mark(state, cell) {
            Some(mark) => mark.edible && state.shark.eats(mark.number, &self.plain.rules),
            None => self.plain.is_meal(state, cell),
        }
    }

    /// Whether the cell is no wall, be it a meal or not.
    fn can_enter(&self, state: &State, cell: Cell) -> bool {
        match self.mark(state, cell) {
            Some(mark) => !mark.blocks || state.shark.enters(mark.number, &self.plain.rules),
            None => state.shark.enters(self.plain.fish(state, cell), &self.plain.rules),
        }
    }

    /// The cells in the order in which a queue meets them that tries these steps in turn, up to the last of `meals`.
    fn queue_order(&self, state: &State, steps: [Step; 4], meals: &[Meal]) -> Vec<Cell> {
        let mut seen = CellSet::empty(&self.plain.board);
        seen.insert(state.at);
        let mut queue = vec![state.at];
        let mut head = 0;
        while head < queue.len() && !meals.iter().all(|meal| seen.contains(meal.cell())) {
            let from = queue[head];
            head += 1;
            for step in steps {
                if let Some(cell) = self.plain.neighbours(from).find(|&cell| leads(step, from, cell))
                    && self.can_enter(state, cell)
                    && seen.insert(cell)
                {
                    queue.push(cell);
                }
            }
        }
        queue
    }

    fn break_ties(&self, state: &State, meals: &mut [Meal], keys: &[Key], steps: [Step; 4]) {
        let count = meals.iter().take_while(|meal| meal.value == meals[0].value).count();
        let tied = &mut meals[..count];
        if count < 2 {
            return;
        }
        let queue = self.queue_order(state, steps, tied);
        tied.sort_by_cached_key(|meal| queue.iter().position(|&cell| cell == meal.cell()));
        // Each sort is stable, so the first key has the last word.
        for &key in keys.iter().rev() {
            prefer(tied, key);
        }
    }

    fn count_meal(&self, before: Shark, meal: Meal) -> Shark {
        let mut needed = before.size;
        let mut worth = 1;
        for quirk in &self.quirks {
            match *quirk {
                Quirk::ExtraMeals(extra) => needed += extra,
                Quirk::GrowsEvery(meals) => needed = meals,
                Quirk::CountsSizes => worth = meal.fish.into(),
                _ => {}
            }
        }
        let rules = &self.plain.rules;
        let meals = before.meals + worth;
        if meals < needed || before.is_full_grown(rules) {
            return Shark { meals, ..before };
        }
        Shark { size: before.size + 1, meals: if rules.growth_count == GrowthCount::Restart { 0 } else { meals } }
    }
}

impl Version for Mistaken {
    fn plain(&self) -> &Plain {
        &self.plain
    }

    fn search(&self, state: &State) -> Search {
        let sees_all = |quirk: &Quirk| {
            matches!(quirk, Quirk::BeforeDistance(_) | Quirk::SortsAsText | Quirk::StraightDistance { .. })
        };
        let swims_over_meals = self.quirks.iter().any(sees_all);
        let looks_everywhere = swims_over_meals || self.has(Quirk::SizeBeforeDistance);
        let range = if looks_everywhere { Range::Everywhere } else { Range::of(self.plain.rules.choice) };
        let is_meal = |cell| self.is_meal(state, cell);
        let can_cross = |cell| self.can_enter(state, cell) && (swims_over_meals || !is_meal(cell));
        self.plain.search_with(state, range, is_meal, can_cross)
    }

    fn choose(&self, state: &State, mut meals: Vec<Meal>) -> Vec<Meal> {
        let straight = |meal: &Meal| (meal.row.abs_diff(state.at.row) + meal.col.abs_diff(state.at.col)) as i64;
        let rank = |meal: &Meal| self.plain.tie_rank(meal.cell(), meal.fish);
        for quirk in &self.quirks {
            match *quirk {
                Quirk::Ties { keys, queue } => self.break_ties(state, &mut meals, keys, queue),
                Quirk::SizeBeforeDistance => prefer(&mut meals, Key::Smallest),
                Quirk::BeforeDistance(Key::Top) => {
                    prefer(&mut meals, Key::Left);
                    prefer(&mut meals, Key::Top);
                }
                Quirk::BeforeDistance(key) => prefer(&mut meals, key),
                Quirk::SortsAsText => {
                    meals.sort_by_cached_key(|meal| format!("{},{},{}", meal.value, meal.row, meal.col))
                }
                Quirk::StraightDistance { counts_route } => {
                    meals.sort_by_key(|meal| (straight(meal), rank(meal)));
                    if !counts_route {
                        meals = meals.iter().map(|meal| Meal { value: straight(meal), ..*meal }).collect();
                    }
                }
                Quirk::QuitsIfWalledOff if !walled_off_fish(&self.plain, state).is_empty() => meals.clear(),
                Quirk::WalledOffAt(distance) => {
                    if let Some(&cell) = walled_off_fish(&self.plain, state).first() {
                        meals = vec![Meal::new(cell, self.plain.fish(state, cell).into(), distance)];
                    }
                }
                _ => {}
            }
        }
        for meal in &mut meals {
            for quirk in &self.quirks {
                match quirk {
                    Quirk::Clock(Clock::OffForEachMeal(seconds)) => meal.value += seconds,
                    Quirk::Clock(Clock::CountsMeals) => meal.value = 1,
                    _ => {}
                }
            }
        }
        self.plain.choose(meals)
    }

    fn eat(&self, state: &mut State, meal: Meal) {
        if self.has(Quirk::ForgetsWalledOff) {
            for cell in walled_off_fish(&self.plain, state) {
                state.eaten.insert(cell);
            }
        }
        let before = state.shark;
        self.plain.eat(state, meal.cell());
        let miscounts =
            |quirk: &Quirk| matches!(quirk, Quirk::ExtraMeals(_) | Quirk::GrowsEvery(_) | Quirk::CountsSizes);
        if self.quirks.iter().any(miscounts) {
            state.shark = self.count_meal(before, meal);
        }
    }
}

/// The board with so many empty rows and columns before its own, and after them.
fn with_margin(board: &Board, before: usize, after: usize) -> Board {
    let rows = before + board.rows + after;
    let cols = before + board.cols + after;
    let mut numbers = vec![0; rows * cols];
    for cell in Cell::all(board.rows, board.cols) {
        numbers[(before + cell.row) * cols + before + cell.col] = board.number(cell);
    }
    Board::from_numbers(rows, cols, numbers).expect("the shark was copied too")
}

/// Whether `step` leads from a cell to its neighbour `to`.
fn leads(step: Step, from: Cell, to: Cell) -> bool {
    match step {
        Step::Up => to.col == from.col && to.row < from.row,
        Step::Left => to.row == from.row && to.col < from.col,
        Step::Right => to.row == from.row && to.col > from.col,
        Step::Down => to.col == from.col && to.row > from.row,
    }
}

/// Puts the meals that are better by `key` first.
fn prefer(meals: &mut [Meal], key: Key) {
    match key {
        Key::Top => meals.sort_by_key(|meal| meal.row as i64),
        Key::Bottom => meals.sort_by_key(|meal| -(meal.row as i64)),
        Key::Left => meals.sort_by_key(|meal| meal.col as i64),
        Key::Right => meals.sort_by_key(|meal| -(meal.col as i64)),
        Key::Smallest => meals.sort_by_key(|meal| meal.fish),
        Key::Largest => meals.sort_by_key(|meal| -i64::from(meal.fish)),
        Key::Last => meals.reverse(),
        Key::AboveOrLeft => keep_best_first(meals, |meal, best| meal.row < best.row || meal.col < best.col),
        Key::AboveAndLeft => keep_best_first(meals, |meal, best| meal.row <= best.row && meal.col <= best.col),
    }
}

/// Goes through the meals as a loop does that keeps the best so far, by a comparison that need not be an order.
fn keep_best_first(meals: &mut [Meal], beats: fn(&Meal, &Meal) -> bool) {
    for index in 1..meals.len() {
        if beats(&meals[index], &meals[0]) {
            meals.swap(0, index);
        }
    }
}
