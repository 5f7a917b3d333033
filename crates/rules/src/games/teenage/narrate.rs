//! Teenage Shark in words and pictures.

use super::plain::FishStep;
use super::rules::Rules;
use super::sea::{Sea, Shark};
use crate::games::story::{Event, Meal};
use crate::model::game::Value;
use crate::model::grid::Cell;
use crate::model::picture::{Picture, Role, Tile};
use crate::model::play::Frame;
use crate::model::switch::listed;

/// The shark has just eaten the fish numbered `fish`.
pub(super) fn arrival(sea: &Sea, fish: u32, total: Value) -> Frame {
    let Shark { cell, direction } = sea.shark;
    let event = Event::Arrival {
        shark: cell,
        fish: Some(fish),
        total,
        direction: Some(direction.number()),
        size: None,
        meals: None,
    };
    let text = format!("The shark eats {fish} at {cell} and faces {direction}. Score {total}.");
    event.shown(text, picture(sea, &[], Role::Plain), numbers(sea))
}

/// One fish has taken its turn, and left the sea like this.
pub(super) fn fish_step(sea: &Sea, step: FishStep) -> Frame {
    let event = Event::FishStep {
        fish: step.fish.number.into(),
        from: step.from,
        to: step.to(),
        faced: step.fish.direction.number(),
        faces: step.faces.number(),
        swaps_with: step.displaced.map(|other| other.number.into()),
    };
    event.shown(step_in_words(step), picture(sea, &[step.from, step.to()], Role::Route), numbers(sea))
}

fn step_in_words(step: FishStep) -> String {
    let FishStep { fish, faces, .. } = step;
    let number = fish.number;
    let Some(way) = step.way else { return format!("{number} stays") };
    let action = match step.displaced {
        Some(other) => format!("swaps with {}", other.number),
        None => format!("swims to {}", way.to),
    };
    if faces != fish.direction {
        format!("{number} is blocked, turns to {faces}, {action}")
    } else if way.direction != faces {
        format!("{number} is blocked, turns to {}, {action}, and faces {faces} again", way.direction)
    } else {
        format!("{number} {action}")
    }
}

/// All the fish have swum, and the shark can choose from `meals`.
pub(super) fn outlook(rules: &Rules, sea: &Sea, meals: &[Meal]) -> Frame {
    let text = match meals {
        [] if rules.faces_wall(sea) => "The fish swim. The shark faces a wall, so the game ends.".into(),
        [] => "The fish swim. The shark can reach no fish ahead, so the game ends.".into(),
        _ => format!("The fish swim. The shark can take {}.", listed(meals.iter().map(|meal| meal.fish), "or")),
    };
    Event::Swim { moves: meals.to_vec() }.shown(text, outlook_picture(sea, meals), numbers(sea))
}

/// The sea after the swim, with the fish that the shark can take.
pub(super) fn outlook_picture(sea: &Sea, meals: &[Meal]) -> Picture {
    let targets: Vec<Cell> = meals.iter().map(Meal::cell).collect();
    picture(sea, &targets, Role::Target)
}

/// Why none of `meals` is at `cell`, in a sea whose fish have swum.
pub(super) fn why_not(rules: &Rules, sea: &Sea, meals: &[Meal], cell: Cell) -> String {
    let shark = sea.shark;
    if cell.row >= sea.rows || cell.col >= sea.cols {
        return format!("{cell} is off the {}×{} board", sea.rows, sea.cols);
    }
    if cell == shark.cell {
        return format!("the shark is at {cell} already");
    }
    let Some(cells_between) = rules.cells_ahead(sea).position(|ahead| ahead == cell) else {
        return format!("{cell} is not on the line of the shark at {}, which faces {}", shark.cell, shark.direction);
    };
    let distance = cells_between + 1;
    let has_gap = rules.cells_ahead(sea).take(cells_between).any(|between| sea.fish_at(between).is_none());
    if sea.fish_at(cell).is_none() {
        format!("{cell} is empty once the fish have swum")
    } else if distance > rules.reach() {
        format!("{cell} is {distance} cells ahead, and `shark_reach` is {}", rules.reach())
    } else if !rules.shark_over_fish && !meals.is_empty() {
        format!("another fish comes before {cell}, and `shark_over_fish` is false")
    } else if !rules.shark_over_empty && has_gap {
        format!("an empty cell comes before {cell}, and `shark_over_empty` is false")
    } else {
        format!("the rules do not let the shark eat the fish at {cell}")
    }
}

/// The sea, in which the fish at the `marked` cells have this role.
fn picture(sea: &Sea, marked: &[Cell], role: Role) -> Picture {
    Picture::from_fn(sea.rows, sea.cols, |cell| {
        let fish = sea.fish_at(cell).map(|fish| format!("{}{}", fish.number, fish.direction));
        if cell == sea.shark.cell {
            return Tile::new(format!("S{}{}", sea.shark.direction, fish.unwrap_or_default()), Role::Player);
        }
        match fish {
            Some(fish) if marked.contains(&cell) => Tile::new(fish, role),
            Some(fish) => Tile::new(fish, Role::Plain),
            None => Tile::new("", Role::Empty),
        }
    })
}

/// The judge's pairs, with `0 0` for an empty cell and `-1` and its direction for the shark.
fn numbers(sea: &Sea) -> Vec<Vec<i32>> {
    let pair = |cell: Cell| match sea.fish_at(cell) {
        Some(fish) => [fish.number.into(), fish.direction.number().into()],
        None if cell == sea.shark.cell => [-1, sea.shark.direction.number().into()],
        None => [0, 0],
    };
    let row_of_pairs = |row| (0..sea.cols).flat_map(|col| pair(Cell::new(row, col))).collect();
    (0..sea.rows).map(row_of_pairs).collect()
}
