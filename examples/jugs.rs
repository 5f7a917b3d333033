//! A puzzle with a goal and cycles, with the whole command line: measuring out water with two jugs.
//!
//! A board is what each jug holds, and the amount that is wanted in either.
//!
//! ```text
//! cargo run --example jugs -- compare four-litres
//! cargo run --example jugs -- graph four-litres -s bfs --format text
//! ```

use sharklab::App;
use sharklab::rules::{Game, Goal, Kind, ReadError, Sample, Value, Vocabulary};
use std::fmt;
use std::process::ExitCode;

#[derive(Clone)]
struct Jugs {
    sizes: [u32; 2],
    wanted: u32,
}

impl fmt::Display for Jugs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {}", self.sizes[0], self.sizes[1], self.wanted)
    }
}

/// The water in each jug.
type State = [u32; 2];

impl Jugs {
    /// Each move that changes something, with its name.
    fn moves(&self, [left, right]: State) -> impl Iterator<Item = (&'static str, State)> {
        let [left_size, right_size] = self.sizes;
        let to_right = left.min(right_size - right);
        let to_left = right.min(left_size - left);
        let all = [
            ("fill left", [left_size, right]),
            ("fill right", [left, right_size]),
            ("empty left", [0, right]),
            ("empty right", [left, 0]),
            ("pour right", [left - to_right, right + to_right]),
            ("pour left", [left + to_left, right - to_left]),
        ];
        all.into_iter().filter(move |&(_, after)| after != [left, right])
    }
}

impl Game for Jugs {
    type State = State;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (State, Value) {
        ([0, 0], 0)
    }

    fn expand(&self, &state: &State, _: &mut (), mut emit: impl FnMut(State, Value)) {
        self.moves(state).for_each(|(_, after)| emit(after, 1));
    }

    fn is_goal(&self, state: &State) -> Option<bool> {
        Some(state.contains(&self.wanted))
    }

    fn has_cycles(&self) -> bool {
        true
    }

    fn state_name(&self, [left, right]: &State) -> Option<String> {
        Some(format!("{left}/{right}"))
    }

    fn move_labels(&self, &state: &State, _: &mut ()) -> Vec<String> {
        self.moves(state).map(|(name, _)| name.into()).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary::new("Jugs", "length")
    }
}

impl Kind for Jugs {
    const NAME: &'static str = "jugs";
    const SUMMARY: &'static str = "measure out water with two jugs, in the fewest moves";
    const GOAL: Goal = Goal::Minimise;
    const SAMPLES: &'static [Sample] = &[Sample::new("four-litres", 6, "3 5 4\n")];

    type Board = Jugs;
    type Rules = ();
    type Game = Jugs;

    fn read(text: &str) -> Result<Jugs, ReadError> {
        let numbers: Result<Vec<u32>, _> = text.split_whitespace().map(str::parse).collect();
        let Ok(&[left, right, wanted]) = numbers.as_deref() else {
            let help = "write what each jug holds and the amount that is wanted, as in `3 5 4`";
            return Err(ReadError::new(0..text.trim_end().len(), "a board is three whole numbers", help));
        };
        Ok(Jugs { sizes: [left, right], wanted })
    }

    fn game(board: &Jugs, (): &()) -> Jugs {
        board.clone()
    }
}

fn main() -> ExitCode {
    App::new().with_game::<Jugs>().main()
}
