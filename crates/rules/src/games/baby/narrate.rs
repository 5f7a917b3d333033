//! A game of Baby Shark told in words and pictures.

use super::board::SHARK;
use super::picture::{View, arrow};
use super::plain::Range;
use super::play::{BabyPlay, LastMeal};
use super::rules::{Choice, TieBreak};
use crate::games::story::{Event, Meal, are_the_same_meals, follow, some_cells};
use crate::model::game::Value;
use crate::model::grid::Cell;
use crate::model::picture::{Role, Tile};
use crate::model::play::{Facts, Followed, Frame, Play};
use crate::text::ReadError;
use std::any::Any;
use std::collections::{HashMap, HashSet};

/// The caption of a picture whose numbers are distances, which could be taken for sizes of fish.
const DISTANCES: &str = "Seconds from the shark";

impl Play for BabyPlay {
    fn total(&self) -> Value {
        self.total
    }

    fn move_count(&self) -> usize {
        self.moves().len()
    }

    fn move_name(&self, index: usize) -> String {
        self.moves()[index].cell().to_string()
    }

    fn move_facts(&self, index: usize) -> Facts {
        Facts::new(self.meal(index))
    }

    fn make_move(&mut self, index: usize) {
        self.eat(self.meal(index));
    }

    fn fork(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn frames(&self, chosen: Option<usize>, _detailed: bool) -> Vec<Frame> {
        let chosen = chosen.and_then(|index| self.moves().get(index).copied());
        vec![Frame { caption: "The board", ..self.arrival() }, self.outlook(chosen)]
    }

    fn difference(&self, other: &dyn Play) -> Option<[Frame; 2]> {
        let other: &Self = (other as &dyn Any).downcast_ref().expect("a game is only compared with itself");
        // A running count of meals is no difference until it changes the size.
        let standing = |play: &Self| (play.total, play.state.at, play.state.shark.size);
        if standing(self) != standing(other) {
            return Some([self.arrival(), other.arrival()]);
        }
        let outlook = |play: &Self| play.outlook((play.move_count() == 1).then(|| play.meal(0)));
        (!are_the_same_meals(self.moves(), other.moves())).then(|| [self, other].map(outlook))
    }

    fn follow(&self, text: &str) -> Result<Followed, ReadError> {
        follow(self.clone(), text, Self::moves, Self::why_not)
    }
}

impl BabyPlay {
    fn why_not(&self, cell: Cell) -> String {
        let plain = self.plain();
        let state = &self.state;
        if cell.row >= plain.board.rows || cell.col >= plain.board.cols {
            return format!("{cell} is off the {}×{} board", plain.board.rows, plain.board.cols);
        }
        if cell == state.at {
            return format!("the shark is at {cell} already");
        }
        let fish = plain.fish(state, cell);
        if fish == 0 {
            return format!("{cell} is empty");
        }
        if !plain.is_meal(state, cell) {
            return format!("the fish at {cell} has size {fish}, too large for a shark of size {}", state.shark.size);
        }

        let is_meal = |cell| plain.is_meal(state, cell);
        let can_cross = |cell| plain.can_cross(state, cell);
        let meals = plain.search_with(state, Range::Everywhere, is_meal, can_cross).meals;
        let Some(wanted) = meals.iter().find(|meal| meal.cell() == cell) else {
            return format!("every route to {cell} is blocked, or crosses another edible fish");
        };
        let nearest = &meals[0];
        if wanted.value > nearest.value {
            format!("{cell} is {} away, and another fish only {}", seconds(wanted.value), nearest.value)
        } else {
            format!("{cell} loses the tie to {}: {}", nearest.cell(), self.tie_reason(nearest, wanted))
        }
    }

    fn arrival(&self) -> Frame {
        let plain = self.plain();
        let state = &self.state;
        let event = Event::Arrival {
            shark: state.at,
            fish: self.last.map(|last| last.fish),
            total: self.total,
            direction: None,
            size: Some(state.shark.size),
            meals: Some(state.shark.meals),
        };
        let view = View::of(plain, state).with_targets(self.moves().iter().map(Meal::cell));
        let numbers = view.grid(|cell| i32::from(if cell == state.at { SHARK } else { plain.fish(state, cell) }));
        event.shown(self.arrival_text(), view.picture(), numbers)
    }

    /// The map of distances, as far as the search went.
    fn outlook(&self, chosen: Option<Meal>) -> Frame {
        let plain = self.plain();
        let state = &self.state;
        let search = self.version.search(state);
        let nearest = search.meals.first().map(|meal| meal.value);
        let tied: Vec<Meal> = search.meals.iter().copied().take_while(|meal| Some(meal.value) == nearest).collect();
        let route = chosen.map_or_else(Vec::new, |meal| search.route_to(meal.cell()));

        let mut text = self.reasoning(&tied, chosen);
        if !route.is_empty() {
            text += &format!("\nRoute: {}", arrows(state.at, &route));
        }

        let distances: HashMap<Cell, u32> = search.visits.iter().map(|visit| (visit.cell, visit.distance)).collect();
        let on_route: HashSet<Cell> = route.iter().copied().collect();
        let view = View::of(plain, state);
        let picture = view.draw(|cell| match distances.get(&cell) {
            Some(distance) if plain.is_meal(state, cell) => Tile::new(distance.to_string(), Role::Target),
            Some(distance) if on_route.contains(&cell) => Tile::new(distance.to_string(), Role::Route),
            Some(distance) => Tile::new(distance.to_string(), Role::Plain),
            None if plain.is_meal(state, cell) || plain.can_cross(state, cell) => Tile::new("", Role::Empty),
            None => Tile::new("#", Role::Blocked),
        });
        let distances = view.grid(|cell| distances.get(&cell).copied());
        Frame {
            caption: DISTANCES,
            ..Event::Search { tied, chosen, route, distances }.shown(text, picture, Vec::new())
        }
    }

    fn arrival_text(&self) -> String {
        let at = self.state.at;
        let shark = self.state.shark;
        let size = shark.size;
        let total = self.total;
        match self.last {
            None => format!("The shark starts at {at}. Size {size}, time 0."),
            Some(LastMeal { fish, grew: true }) => {
                format!("The shark eats the {fish} at {at} and grows. Size {size}, time {total}.")
            }
            Some(LastMeal { fish, grew: false }) => {
                let progress = if shark.is_full_grown(&self.plain().rules) {
                    "full-grown".into()
                } else {
                    format!("{} of {size} meals towards growing", shark.meals)
                };
                format!("The shark eats the {fish} at {at}. Size {size} ({progress}), time {total}.")
            }
        }
    }

    /// Says which fish are `tied` for nearest, and why the shark goes to the `chosen` one.
    fn reasoning(&self, tied: &[Meal], chosen: Option<Meal>) -> String {
        let plain = self.plain();
        let Some(nearest) = tied.first() else {
            let any_left = Cell::all(plain.board.rows, plain.board.cols).any(|cell| plain.is_meal(&self.state, cell));
            let cause = if any_left { "No route reaches an edible fish" } else { "No edible fish is left" };
            return format!("{cause}, so the game ends.");
        };
        let found = match tied {
            [only] => format!("The nearest edible fish is at {}, {} away.", only.cell(), seconds(only.value)),
            _ => format!("Tied at {}: {}.", seconds(nearest.value), some_cells(tied, "and")),
        };
        let decision = match chosen {
            None if self.moves().is_empty() => " The game ends all the same.".into(),
            None => format!(" The shark can eat at {}.", some_cells(self.moves(), "or")),
            Some(meal) if meal.value > nearest.value => {
                format!(" The shark goes to {}, {} away.", meal.cell(), seconds(meal.value))
            }
            Some(_) if tied.len() == 1 => String::new(),
            Some(meal) if plain.rules.choice != Choice::Nearest || meal != *nearest => {
                format!(" The shark picks {}.", meal.cell())
            }
            Some(meal) => format!(" {} wins: {}.", meal.cell(), self.tie_reason(&tied[0], &tied[1])),
        };
        found + &decision
    }

    fn tie_reason(&self, winner: &Meal, loser: &Meal) -> &'static str {
        match self.plain().rules.tie_break {
            TieBreak::FirstFound => "the queue meets it first",
            TieBreak::LeftTop if winner.col < loser.col => "it is leftmost",
            TieBreak::LeftTop => "it is the topmost of the leftmost",
            TieBreak::Smallest if winner.fish < loser.fish => "it is smallest",
            TieBreak::Smallest | TieBreak::TopLeft if winner.row < loser.row => "it is topmost",
            TieBreak::Smallest | TieBreak::TopLeft => "it is the leftmost of the topmost",
        }
    }
}

fn seconds(count: Value) -> String {
    format!("{count} second{}", if count == 1 { "" } else { "s" })
}

/// A route as arrows, with long runs counted.
fn arrows(start: Cell, route: &[Cell]) -> String {
    const LONGEST_RUN_WRITTEN_OUT: usize = 3;
    let before = std::iter::once(&start).chain(route);
    let steps: Vec<char> = before.zip(route).map(|(&from, &to)| arrow(from, to)).collect();
    let mut words = Vec::new();
    for run in steps.chunk_by(|a, b| a == b) {
        if run.len() <= LONGEST_RUN_WRITTEN_OUT {
            words.extend(run.iter().map(char::to_string));
        } else {
            words.push(format!("{}×{}", run[0], run.len()));
        }
    }
    words.join(" ")
}
