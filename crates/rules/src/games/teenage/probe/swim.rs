//! How the fish of a mistaken program swim, put together from the steps of the plain rules.

use super::quirk::{Freeze, Quirk, Staleness};
use crate::games::teenage::board::Fish;
use crate::games::teenage::direction::Direction;
use crate::games::teenage::plain::{FishStep, Way};
use crate::games::teenage::rules::Rules;
use crate::games::teenage::sea::Sea;
use crate::model::grid::Cell;

/// The direction that the judge numbers 8.
pub(super) fn eighth() -> Direction {
    Direction::UP.clockwise(1)
}

/// What a mistaken program remembers beside the sea.
#[derive(Clone, Default)]
pub(super) struct Memory {
    /// The numbers of the fish that have turned past direction 8.
    pub(super) past_eight: Vec<u8>,
    /// The numbers of the fish whose direction leads nowhere.
    pub(super) frozen: Vec<u8>,
    /// Where the shark was before its last meal.
    pub(super) last_cell: Option<Cell>,
    /// Each living fish and its cell as a stale list has them, by ascending number. Only such a program fills it.
    pub(super) index: Vec<(Fish, Cell)>,
    /// Whether a stale list has had a fish swim from the shark's cell. Programs differ too much in what follows.
    pub(super) is_lost: bool,
}

/// One round in which the fish swim.
pub(super) struct Swim<'a> {
    pub(super) rules: &'a Rules,
    pub(super) quirks: &'a [Quirk],
    pub(super) sea: &'a mut Sea,
    pub(super) memory: &'a mut Memory,
}

impl Swim<'_> {
    fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    fn is_first(&self) -> bool {
        self.sea.fish().count() + 1 == usize::from(self.sea.highest_number())
    }

    /// Gives the fish their turns, and tells `listen` of each with the sea after it.
    pub(super) fn run(mut self, listen: &mut dyn FnMut(&Sea, FishStep)) {
        if self.has(Quirk::NoSwim) || (self.has(Quirk::NoFirstSwim) && self.is_first()) {
            return;
        }
        for quirk in self.quirks {
            if let Quirk::StaleIndex(staleness) = *quirk {
                return self.run_by_stale_index(staleness);
            }
        }
        let unturned: Vec<Fish> = self.sea.fish().collect();
        let mut skipped = Vec::new();
        for number in self.order() {
            while let Some((fish, from)) = self.sea.find(number) {
                let way = if skipped.contains(&number) { None } else { self.find_way(fish, from) };
                let mut step = self.rules.fish_step(self.sea, fish, from, way);
                self.muddle_directions(&mut step, &unturned);
                if self.has(Quirk::DisplacedFishSkipped) {
                    skipped.extend(step.displaced.map(|displaced| displaced.number));
                }
                step.apply(self.sea);
                listen(self.sea, step);
                if !self.is_found_again(step) {
                    break;
                }
            }
        }
    }

    /// The numbers of the fish that get a turn, in order.
    fn order(&self) -> Vec<u8> {
        let highest = self.sea.highest_number();
        let mut numbers: Vec<u8> = if self.has(Quirk::SwimInReadingOrder) {
            self.sea.fish().map(|fish| fish.number).collect()
        } else {
            self.rules.swimming_order(highest).collect()
        };
        if self.has(Quirk::LastFishStays) {
            numbers.retain(|&number| number != highest);
        }
        if self.has(Quirk::FirstFishStays) {
            numbers.retain(|&number| number != 1);
        }
        numbers
    }

    fn is_found_again(&self, step: FishStep) -> bool {
        let in_later_cell = step.to() > step.from;
        let in_later_row = step.to().row > step.from.row;
        (in_later_cell && self.has(Quirk::FoundAgain { in_same_row: true }))
            || (in_later_row && self.has(Quirk::FoundAgain { in_same_row: false }))
    }

    /// The first way that the fish at `from` finds open.
    fn find_way(&mut self, fish: Fish, from: Cell) -> Option<Way> {
        if self.memory.frozen.contains(&fish.number) {
            return None;
        }
        let (directions, count) = self.directions_to_try(fish);
        for &direction in &directions[..count] {
            let passes_eight = direction == Direction::UP && fish.direction != Direction::UP;
            if passes_eight && self.has(Quirk::NoWrapFromEight) {
                return None;
            }
            let freezes = |freeze, happens: bool| happens && self.has(Quirk::Freezes(freeze));
            if freezes(Freeze::AfterEight, passes_eight)
                || freezes(Freeze::AfterSeven, direction == eighth() && fish.direction != eighth())
                || freezes(Freeze::AtEight, direction == eighth())
            {
                self.memory.frozen.push(fish.number);
                return None;
            }
            if passes_eight {
                self.memory.past_eight.push(fish.number);
            }
            if let Some(to) = self.rules.ahead(self.sea, from, direction)
                && self.may_enter(to)
            {
                return Some(Way { direction, to });
            }
        }
        None
    }

    /// A list of directions, and how many of them the fish tries.
    fn directions_to_try(&self, fish: Fish) -> ([Direction; 8], usize) {
        let mut directions = [fish.direction; 8];
        let mut count = 0;
        for direction in self.rules.directions_to_try(fish) {
            if direction == fish.direction || direction != eighth() || !self.has(Quirk::SkipsEight) {
                directions[count] = direction;
                count += 1;
            }
        }
        for quirk in self.quirks {
            match *quirk {
                Quirk::TriesOnly(most) => count = count.min(most),
                Quirk::TurnsFirst => directions[..count].rotate_left(1),
                // Try number k turns k more times, so the turns in all are 0, 1, 3, 6 and so on.
                Quirk::TurnsAddUp => directions = std::array::from_fn(|k| directions[k * (k + 1) / 2 % 8]),
                _ => {}
            }
        }
        (directions, count)
    }

    fn may_enter(&self, cell: Cell) -> bool {
        let mut shark_blocks = self.rules.shark_blocks(self.sea, cell);
        for quirk in self.quirks {
            match quirk {
                Quirk::FishAvoidStart => shark_blocks = cell == self.rules.start,
                Quirk::FishAvoidStartToo => shark_blocks |= cell == self.rules.start,
                Quirk::FishAvoidLastCell => shark_blocks = cell == self.memory.last_cell.unwrap_or(self.rules.start),
                Quirk::FishAvoidRowAndColumn => {
                    shark_blocks = cell.row == self.sea.shark.cell.row || cell.col == self.sea.shark.cell.col;
                }
                Quirk::FishIgnoreSharkAtStart => shark_blocks = shark_blocks && !self.is_first(),
                // No fish ever enters such a cell, so they are exactly the empty ones.
                Quirk::TrailStays => shark_blocks |= self.sea.fish_at(cell).is_none(),
                _ => {}
            }
        }
        !shark_blocks && !self.rules.content_blocks(self.sea, cell)
    }

    /// Changes how the fish of a right step face afterwards. `unturned` has the fish as they were before any swam.
    fn muddle_directions(&self, step: &mut FishStep, unturned: &[Fish]) {
        let swaps = step.displaced.is_some();
        if self.has(if swaps { Quirk::TurnLostInSwap } else { Quirk::TurnLostInEmptyCell }) {
            step.faces = step.fish.direction;
        }
        let Some(displaced) = &mut step.displaced else { return };
        if self.has(Quirk::TurnLostWhenDisplaced)
            && let Some(earlier) = unturned.iter().find(|fish| fish.number == displaced.number)
        {
            displaced.direction = earlier.direction;
        }
        if self.has(Quirk::TurnGivenToDisplaced) {
            displaced.direction = step.faces;
            step.faces = step.fish.direction;
        }
        if self.has(Quirk::DirectionsStayInCells) {
            std::mem::swap(&mut step.faces, &mut displaced.direction);
        }
    }

    /// Each fish swims from the cell that the list has for it, whatever is there by now.
    fn run_by_stale_index(&mut self, staleness: Staleness) {
        if staleness.rebuilt || self.memory.index.is_empty() {
            let cells = Cell::all(self.sea.rows, self.sea.cols);
            self.memory.index = cells.filter_map(|cell| Some((self.sea.fish_at(cell)?, cell))).collect();
            self.memory.index.sort_by_key(|(fish, _)| fish.number);
        }
        for entry in 0..self.memory.index.len() {
            let (mut fish, from) = self.memory.index[entry];
            self.memory.is_lost |= from == self.sea.shark.cell;
            let occupant = self.sea.fish_at(from);
            if staleness.directions_on_board
                && let Some(occupant) = occupant
            {
                fish.direction = occupant.direction;
            }
            let Some(way) = self.find_way(fish, from) else { continue };
            fish.direction = self.rules.fish_step(self.sea, fish, from, Some(way)).faces;
            self.memory.index[entry] = (fish, way.to);

            let mover = if staleness.writes_itself { Some(fish) } else { occupant };
            self.sea.take(from);
            if let Some(displaced) = self.sea.take(way.to) {
                self.sea.put(displaced, from);
            }
            if let Some(mover) = mover {
                self.sea.put(Fish { direction: fish.direction, ..mover }, way.to);
            }
        }
        if !staleness.directions_on_board {
            redirect(self.sea, self.memory.index.iter().map(|&(fish, _)| fish).collect());
        }
    }
}

/// Has each fish of the sea face as the one with its number in `others` does.
pub(super) fn redirect(sea: &mut Sea, others: Vec<Fish>) {
    for cell in Cell::all(sea.rows, sea.cols) {
        if let Some(fish) = sea.fish_at(cell)
            && let Some(&other) = others.iter().find(|other| other.number == fish.number)
        {
            sea.take(cell);
            sea.put(other, cell);
        }
    }
}
