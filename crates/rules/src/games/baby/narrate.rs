//! Baby Shark in words and pictures.

use super::board::SHARK;
use super::flood::{Flood, Range};
use super::play::Play;
use super::pond::{Pond, Spot};
use super::rules::{Choice, TieBreak};
use crate::games::story::{Event, Scene};
use crate::games::story::{Meal, some_cells};
use crate::model::game::{Value, Vocabulary};
use crate::model::grid::Cell;
use crate::model::picture::{Picture, Role, Tile};
use std::collections::HashMap;

/// A longer side is cropped to this many cells around the shark. The judge's boards are always shown whole.
const WINDOW: usize = 21;

pub(super) fn vocabulary() -> Vocabulary {
    Vocabulary {
        moment: "just after a meal",
        legend: &[
            (Role::Player, "S2 = shark of size 2"),
            (Role::Target, "fish it can eat next"),
            (Role::Blocked, "blocks it"),
            (Role::Empty, "empty"),
        ],
        ..Vocabulary::new("Baby Shark", "time")
    }
}

pub(super) fn move_label(pond: &Pond, spot: Spot, time: Value) -> String {
    format!("{} +{time}", pond.cell(spot))
}

/// A state, however its game stores it.
pub(super) struct View<'a> {
    pub(super) pond: &'a Pond,
    pub(super) content: &'a dyn Fn(Spot) -> u8,
    pub(super) shark: Spot,
    pub(super) size: i64,
}

impl View<'_> {
    /// The origin, rows and columns of what is shown.
    fn window(&self) -> (Cell, usize, usize) {
        let (pond, shark) = (self.pond, self.pond.cell(self.shark));
        let (rows, cols) = (pond.rows.min(WINDOW), pond.cols.min(WINDOW));
        let first = |at: usize, shown: usize, side: usize| at.saturating_sub(WINDOW / 2).min(side - shown);
        (Cell::new(first(shark.row, rows, pond.rows), first(shark.col, cols, pond.cols)), rows, cols)
    }

    fn grid<T>(&self, entry: impl Fn(Spot) -> T) -> Vec<Vec<T>> {
        let (origin, rows, cols) = self.window();
        let spot = |row, col| self.pond.spot(Cell::new(origin.row + row, origin.col + col));
        (0..rows).map(|row| (0..cols).map(|col| entry(spot(row, col))).collect()).collect()
    }

    fn draw(&self, tile: impl Fn(Spot) -> Tile) -> Picture {
        let (origin, rows, cols) = self.window();
        Picture::window(origin, rows, cols, |cell| match self.pond.spot(cell) {
            spot if spot == self.shark => Tile::new(format!("S{}", self.size), Role::Player),
            spot => tile(spot),
        })
    }

    pub(super) fn picture(&self, targets: &[Spot]) -> Picture {
        let (diet, mut targets) = (self.pond.diet(self.size), targets.to_vec());
        targets.sort_unstable();
        self.draw(|spot| match (self.content)(spot) {
            0 => Tile::new("", Role::Empty),
            fish if !diet.enters(fish) => Tile::new(fish.to_string(), Role::Blocked),
            fish => Tile::new(
                fish.to_string(),
                if diet.eats(fish) && targets.binary_search(&spot).is_ok() { Role::Target } else { Role::Plain },
            ),
        })
    }
}

fn seconds(count: Value) -> String {
    format!("{count} second{}", if count == 1 { "" } else { "s" })
}

impl Play {
    fn with_view<T>(&self, show: impl FnOnce(View) -> T) -> T {
        show(View {
            pond: &self.pond,
            content: &|spot| self.contents[spot as usize],
            shark: self.shark,
            size: self.growth.size,
        })
    }

    pub(crate) fn arrival(&self) -> Scene {
        let (shark, total, size, meals) = (self.pond.cell(self.shark), self.total, self.growth.size, self.growth.meals);
        let progress = if self.pond.rules.max_size.is_some_and(|most| size >= most) {
            "full-grown".into()
        } else {
            format!("{meals} of {size} meals towards growing")
        };
        let text = match self.last {
            None => format!("The shark starts at {shark}. Size {size}, time 0."),
            Some((meal, true)) => {
                format!("The shark eats the {} at {shark} and grows. Size {size}, time {total}.", meal.fish)
            }
            Some((meal, false)) => {
                format!("The shark eats the {} at {shark}. Size {size} ({progress}), time {total}.", meal.fish)
            }
        };
        let fish = self.last.map(|(meal, _)| meal.fish);
        let event = Event::Arrival { shark, fish, total, direction: None, size: Some(size), meals: Some(meals) };
        let number = |spot: Spot| i32::from(if spot == self.shark { SHARK } else { self.contents[spot as usize] });
        let targets: Vec<Spot> = self.moves.iter().map(|meal| self.pond.spot(meal.cell())).collect();
        self.with_view(|view| Scene::new(event, text, view.picture(&targets), view.grid(number)))
    }

    /// The map of distances, as far as the search went.
    pub(crate) fn outlook(&self, chosen: Option<Meal>) -> Scene {
        let mut reached = HashMap::from([(self.shark, (self.shark, 0))]);
        let seen = self.sightings(&mut Flood::default(), self.range(), |spot, before, distance| {
            reached.insert(spot, (before, distance));
        });
        let tied: Vec<Meal> = seen.iter().copied().take_while(|meal| meal.value == seen[0].value).collect();
        let back = |spot: &Spot| reached.get(spot).map(|&(before, _)| before).filter(|&before| before != self.shark);
        let mut route: Vec<Spot> =
            std::iter::successors(chosen.map(|meal| self.pond.spot(meal.cell())), back).collect();
        route.reverse();

        let mut text = self.reasoning(&tied, chosen);
        let cells: Vec<Cell> = route.iter().map(|&spot| self.pond.cell(spot)).collect();
        if !cells.is_empty() {
            text += &format!("\nRoute: {}", arrows(self.pond.cell(self.shark), &cells));
        }
        let (diet, distance) = (self.diet(), |spot: Spot| reached.get(&spot).map(|&(_, distance)| distance));
        let tile = |spot: Spot| match (distance(spot), self.contents[spot as usize]) {
            (Some(distance), content) if diet.eats(content) => Tile::new(distance.to_string(), Role::Target),
            (Some(distance), _) => {
                Tile::new(distance.to_string(), if route.contains(&spot) { Role::Route } else { Role::Plain })
            }
            (None, content) if !diet.enters(content) => Tile::new("#", Role::Blocked),
            (None, _) => Tile::new("", Role::Empty),
        };
        self.with_view(|view| {
            Scene::new(
                Event::Search { tied, chosen, route: cells, distances: view.grid(distance) },
                text,
                view.draw(tile),
                Vec::new(),
            )
        })
    }

    fn reasoning(&self, tied: &[Meal], chosen: Option<Meal>) -> String {
        let Some(nearest) = tied.first() else {
            let any_left = self.contents.iter().any(|&content| self.diet().eats(content));
            return format!(
                "{}, so the game ends.",
                if any_left { "No route reaches an edible fish" } else { "No edible fish is left" }
            );
        };
        let sighted = match tied {
            [only] => format!("The nearest edible fish is at {}, {} away.", only.cell(), seconds(only.value)),
            _ => format!("Tied at {}: {}.", seconds(nearest.value), some_cells(tied, "and")),
        };
        let decision = match chosen {
            None => format!(" The shark can eat at {}.", some_cells(&self.moves, "or")),
            Some(meal) if meal.value > nearest.value => {
                format!(" The shark goes to {}, {} away.", meal.cell(), seconds(meal.value))
            }
            Some(_) if tied.len() == 1 => String::new(),
            Some(meal) if self.pond.rules.choice != Choice::Nearest || meal != *nearest => {
                format!(" The shark picks {}.", meal.cell())
            }
            Some(meal) => format!(" {} wins: {}.", meal.cell(), self.tie_reason(&tied[0], &tied[1])),
        };
        sighted + &decision
    }

    fn tie_reason(&self, winner: &Meal, second: &Meal) -> &'static str {
        match self.pond.rules.tie_break {
            TieBreak::FirstFound => "the queue meets it first",
            TieBreak::LeftTop if winner.col < second.col => "it is leftmost",
            TieBreak::LeftTop => "it is the topmost of the leftmost",
            TieBreak::Smallest if winner.fish < second.fish => "it is smallest",
            _ if winner.row < second.row => "it is topmost",
            _ => "it is the leftmost of the topmost",
        }
    }

    /// Why no move eats at `cell`.
    pub(crate) fn why_not(&self, cell: Cell) -> String {
        if cell.row >= self.pond.rows || cell.col >= self.pond.cols {
            return format!("{cell} is off the {}×{} board", self.pond.rows, self.pond.cols);
        }
        let (spot, size) = (self.pond.spot(cell), self.growth.size);
        let seen = self.sightings(&mut Flood::default(), Range::Everywhere, |_, _, _| {});
        match (self.contents[spot as usize], seen.iter().find(|meal| meal.cell() == cell)) {
            _ if spot == self.shark => format!("the shark is at {cell} already"),
            (0, _) => format!("{cell} is empty"),
            (fish, _) if !self.diet().eats(fish) => {
                format!("the fish at {cell} has size {fish}, too large for a shark of size {size}")
            }
            (_, None) => format!("every route to {cell} is blocked, or crosses another edible fish"),
            (_, Some(meal)) if meal.value > seen[0].value => {
                format!("{cell} is {} away, and another fish only {}", seconds(meal.value), seen[0].value)
            }
            (_, Some(meal)) => {
                format!("{cell} loses the tie to {}: {}", seen[0].cell(), self.tie_reason(&seen[0], meal))
            }
        }
    }
}

/// A route as arrows, with long runs counted.
fn arrows(from: Cell, route: &[Cell]) -> String {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']];
    let before = std::iter::once(&from).chain(route);
    let steps: Vec<char> = before.zip(route).map(|(a, b)| ARROWS[b.row + 1 - a.row][b.col + 1 - a.col]).collect();
    let runs = steps.chunk_by(|a, b| a == b).flat_map(|run| match run.len() {
        ..=3 => run.iter().map(char::to_string).collect(),
        length => vec![format!("{}×{length}", run[0])],
    });
    runs.collect::<Vec<_>>().join(" ")
}
