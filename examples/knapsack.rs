//! A puzzle of your own, with the whole command line: packing a knapsack.
//!
//! A board is the knapsack's capacity, and then a line for each item with its name, weight and worth.
//!
//! ```text
//! cargo run --example knapsack -- compare camping
//! cargo run --example knapsack -- trace camping --set copies=2
//! cargo run --example knapsack -- graph camping -s astar -o camping.svg
//! ```

use sharklab::App;
use sharklab::rules::{Bound, Game, Goal, Kind, ReadError, Sample, Value, Vocabulary, switches};
use std::fmt;
use std::process::ExitCode;

#[derive(Clone)]
struct Item {
    name: String,
    weight: u32,
    worth: u32,
}

#[derive(Clone)]
struct Board {
    capacity: u32,
    items: Vec<Item>,
}

/// The text that `Knapsack::read` takes. Scenarios and journals are written with it.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.capacity)?;
        for Item { name, weight, worth } in &self.items {
            writeln!(f, "{name} {weight} {worth}")?;
        }
        Ok(())
    }
}

switches! {
    struct Rules {
        /// How many of each item there are to pack.
        copies: i64 = 1,
    }
}

/// Items are packed in the order of the board, so that each way to fill the knapsack is one plan.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// The place on the board of the item that was packed last. At the start it is 0.
    item: usize,
    /// How many of that item are packed.
    copies: i64,
    /// The weight that still fits.
    room: u32,
}

struct Knapsack {
    board: Board,
    rules: Rules,
}

impl Knapsack {
    /// The items that can be packed next, each with its place on the board.
    fn choices(&self, state: &State) -> impl Iterator<Item = (usize, &Item)> {
        let first = if state.copies < self.rules.copies { state.item } else { state.item + 1 };
        self.board.items.iter().enumerate().skip(first).filter(|(_, item)| item.weight <= state.room)
    }
}

/// The moves of one knapsack.
impl Game for Knapsack {
    type State = State;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Maximise
    }

    fn start(&self) -> (State, Value) {
        (State { item: 0, copies: 0, room: self.board.capacity }, 0)
    }

    fn expand(&self, state: &State, _: &mut (), mut emit: impl FnMut(State, Value)) {
        for (place, item) in self.choices(state) {
            let copies = if place == state.item { state.copies + 1 } else { 1 };
            emit(State { item: place, copies, room: state.room - item.weight }, item.worth.into());
        }
    }

    /// No packing beats filling all the room with the item that is worth most for its weight.
    fn bound(&self, state: &State, _: &mut (), effort: Bound) -> Option<Value> {
        if effort == Bound::None {
            return None;
        }
        let filled_with = |item: &Item| Value::from(state.room) * Value::from(item.worth) / Value::from(item.weight);
        Some(self.choices(state).map(|(_, item)| filled_with(item)).max().unwrap_or(0))
    }

    fn move_labels(&self, state: &State, _: &mut ()) -> Vec<String> {
        self.choices(state).map(|(_, item)| item.name.clone()).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary::new("Knapsack", "worth")
    }
}

/// All knapsacks, as the command line needs to know them.
impl Kind for Knapsack {
    const NAME: &'static str = "knapsack";
    const SUMMARY: &'static str = "pack the most worth within a weight";
    const GOAL: Goal = Goal::Maximise;
    const SAMPLES: &'static [Sample] =
        &[Sample::new("camping", 95, "10\nstove 5 10\ntent 4 40\nradio 6 30\nwater 3 50\nmap 1 5\n")];

    type Board = Board;
    type Rules = Rules;
    type Game = Knapsack;

    fn read(text: &str) -> Result<Board, ReadError> {
        let mut words = text.split_whitespace();
        let capacity = number(text, words.next(), "the capacity")?;
        let mut items = Vec::new();
        while let Some(name) = words.next() {
            let weight = number(text, words.next(), "a weight")?;
            let worth = number(text, words.next(), "a worth")?;
            items.push(Item { name: name.into(), weight, worth });
        }
        if items.is_empty() {
            return Err(ReadError::new(0..text.len(), "there is no item to pack", HELP));
        }
        Ok(Board { capacity, items })
    }

    fn game(board: &Board, rules: &Rules) -> Knapsack {
        Knapsack { board: board.clone(), rules: *rules }
    }
}

const HELP: &str = "write the capacity, and then a line such as `tent 4 40` for each item";
/// With numbers up to this, no total overflows.
const LARGEST: u32 = 1_000_000;

/// Reads a `word` of `text`. An error names the bytes that are its cause, which the command marks with a caret.
fn number(text: &str, word: Option<&str>, what: &str) -> Result<u32, ReadError> {
    let Some(word) = word else {
        let end = text.trim_end().len();
        return Err(ReadError::new(end..end, format!("{what} is missing here"), HELP));
    };
    match word.parse() {
        Ok(number @ 1..=LARGEST) => Ok(number),
        _ => {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            Err(ReadError::new(start..start + word.len(), format!("{what} is a number from 1 to {LARGEST}"), HELP))
        }
    }
}

fn main() -> ExitCode {
    App::new().with_game::<Knapsack>().main()
}
