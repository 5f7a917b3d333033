//! The moves of a game with some quirks, put together from the steps of the plain rules.

use super::quirk::Quirk;
use super::swim::{Memory, Swim};
use crate::games::story::Meal;
use crate::games::teenage::board::{Board, Fish};
use crate::games::teenage::direction::Direction;
use crate::games::teenage::plain::{FishStep, Version};
use crate::games::teenage::rules::{FishTurn, Rules};
use crate::games::teenage::sea::Sea;

/// The game of a program that has some quirks. With none it is the right game.
pub(super) struct Mistaken {
    pub(super) rules: Rules,
    pub(super) quirks: Vec<Quirk>,
}

impl Mistaken {
    pub(super) fn new(mut rules: Rules, quirks: Vec<Quirk>) -> Self {
        // The next entry of a mirrored table is one turn the other way.
        if quirks.iter().any(|quirk| matches!(quirk, Quirk::WrongTable { mirrored: true, .. })) {
            rules.fish_turn = match rules.fish_turn {
                FishTurn::CounterClockwise => FishTurn::Clockwise,
                FishTurn::Clockwise => FishTurn::CounterClockwise,
                FishTurn::Never => FishTurn::Never,
            };
        }
        Mistaken { rules, quirks }
    }

    pub(super) fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    /// What the program makes of a direction in its input.
    fn read(&self, mut direction: Direction) -> Direction {
        for quirk in &self.quirks {
            direction = match *quirk {
                Quirk::WrongTable { turns, mirrored: false } => direction.counter_clockwise(turns),
                Quirk::WrongTable { turns, mirrored: true } => {
                    Direction::from_turns(turns).clockwise(direction.turns())
                }
                Quirk::Unshifted(_) => direction.counter_clockwise(1),
                _ => direction,
            };
        }
        direction
    }

    pub(super) fn swim_with<'a>(&'a self, sea: &'a mut Sea, memory: &'a mut Memory) -> Swim<'a> {
        Swim { rules: &self.rules, quirks: &self.quirks, sea, memory }
    }
}

impl Version for Mistaken {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn start(&self, board: &Board) -> (Sea, Meal) {
        let mut board = board.clone();
        for fish in &mut board.fish {
            fish.direction = self.read(fish.direction);
        }
        let (mut sea, mut meal) = self.rules.start(&board);
        if self.has(Quirk::FirstFishSurvives) {
            sea.put(Fish { number: meal.fish as u8, direction: sea.shark.direction }, sea.shark.cell);
        }
        if self.has(Quirk::FirstFishTwice) {
            meal.value *= 2;
        }
        if self.has(Quirk::FirstFishUncounted) {
            meal.value = 0;
        }
        (sea, meal)
    }

    /// A trace remembers nothing between swims, so it cannot show the quirks that need a memory.
    fn swim(&self, sea: &mut Sea, listen: &mut dyn FnMut(&Sea, FishStep)) {
        self.swim_with(sea, &mut Memory::default()).run(listen);
    }

    fn meals(&self, sea: &Sea) -> Vec<Meal> {
        let mut meals = self.rules.meals(sea);
        let cell_at = |distance: usize| self.rules.cells_ahead(sea).nth(distance - 1);
        for quirk in &self.quirks {
            match *quirk {
                Quirk::EndsIfNextCellEmpty if cell_at(1).and_then(|cell| sea.fish_at(cell)).is_none() => meals.clear(),
                Quirk::SkipsDistance(distance) => meals.retain(|meal| Some(meal.cell()) != cell_at(distance)),
                Quirk::FarthestOnly => meals = Vec::from_iter(meals.pop()),
                Quirk::Greedy => {
                    // The sort is stable, so the nearest wins a tie.
                    meals.sort_by_key(|meal| -meal.value);
                    meals.truncate(1);
                }
                _ => {}
            }
        }
        meals
    }
}
