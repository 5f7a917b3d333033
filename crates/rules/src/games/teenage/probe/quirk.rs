//! Wrong versions of the game that no switch describes, put together from the steps of the plain rules.

use crate::games::story::Meal;
use crate::games::teenage::board::Board;
use crate::games::teenage::board::Fish;
use crate::games::teenage::direction::Direction;
use crate::games::teenage::plain::{FishStep, Version, Way};
use crate::games::teenage::play::Play;
use crate::games::teenage::rules::Rules;
use crate::games::teenage::sea::Sea;
use crate::model::grid::Cell;

/// A mistake that no switch describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quirk {
    TurnLostInSwap,
    TurnLostInEmptyCell,
    TurnLostWhenDisplaced,
    DisplacedFishSkipped,
    DirectionsStayInCells,
    FishAvoidStart,
    FishAvoidStartToo,
    NoWrapFromEight,
    /// This one changes no move, only which plans count towards the answer.
    BestOnlyAtWalls,
    Greedy,
    FirstFishTwice,
}

/// The start of the game as a program plays it that has all of `quirks`.
pub(crate) fn play(board: &Board, rules: &Rules, quirks: &[Quirk]) -> Play {
    Play::start_version(board, Mistaken { rules: *rules, quirks: quirks.to_vec() })
}

/// The game of a program that has some quirks. With none it is the right game.
struct Mistaken {
    rules: Rules,
    quirks: Vec<Quirk>,
}

impl Mistaken {
    fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    /// The first way that the fish at `from` finds open.
    fn find_way(&self, sea: &Sea, fish: Fish, from: Cell) -> Option<Way> {
        let gives_up =
            |direction| self.has(Quirk::NoWrapFromEight) && direction == Direction::UP && direction != fish.direction;
        let directions = self.rules.directions_to_try(fish).take_while(|&direction| !gives_up(direction));
        self.rules.ways(sea, from, directions).find(|way| self.may_enter(sea, way.to))
    }

    fn may_enter(&self, sea: &Sea, cell: Cell) -> bool {
        let avoids_start = self.has(Quirk::FishAvoidStart) || self.has(Quirk::FishAvoidStartToo);
        if avoids_start && cell == self.rules.start {
            false
        } else if self.has(Quirk::FishAvoidStart) {
            !self.rules.content_blocks(sea, cell)
        } else {
            self.rules.may_enter(sea, cell)
        }
    }

    /// Changes how the fish of a right step face afterwards. `before` is the sea in which no fish had swum.
    fn muddle_directions(&self, step: &mut FishStep, before: &Sea) {
        let swaps = step.displaced.is_some();
        if self.has(if swaps { Quirk::TurnLostInSwap } else { Quirk::TurnLostInEmptyCell }) {
            step.faces = step.fish.direction;
        }
        let Some(displaced) = &mut step.displaced else { return };
        if self.has(Quirk::TurnLostWhenDisplaced)
            && let Some((unturned, _)) = before.find(displaced.number)
        {
            displaced.direction = unturned.direction;
        }
        if self.has(Quirk::DirectionsStayInCells) {
            std::mem::swap(&mut step.faces, &mut displaced.direction);
        }
    }
}

impl Version for Mistaken {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn start(&self, board: &Board) -> (Sea, Meal) {
        let (sea, mut meal) = self.rules.start(board);
        if self.has(Quirk::FirstFishTwice) {
            meal.value *= 2;
        }
        (sea, meal)
    }

    fn swim(&self, sea: &mut Sea, listen: &mut dyn FnMut(&Sea, FishStep)) {
        let before = sea.clone();
        let mut skipped = Vec::new();
        for number in self.rules.swimming_order(sea.highest_number()) {
            let Some((fish, from)) = sea.find(number) else { continue };
            let way = if skipped.contains(&number) { None } else { self.find_way(sea, fish, from) };
            let mut step = self.rules.fish_step(sea, fish, from, way);
            self.muddle_directions(&mut step, &before);
            if self.has(Quirk::DisplacedFishSkipped) {
                skipped.extend(step.displaced.map(|displaced| displaced.number));
            }
            step.apply(sea);
            listen(sea, step);
        }
    }

    fn meals(&self, sea: &Sea) -> Vec<Meal> {
        let mut meals = self.rules.meals(sea);
        if self.has(Quirk::Greedy) {
            // The sort is stable, so the nearest wins a tie.
            meals.sort_by_key(|meal| -meal.value);
            meals.truncate(1);
        }
        meals
    }

    fn eat(&self, sea: &mut Sea, cell: Cell) {
        self.rules.eat(sea, cell);
    }
}
