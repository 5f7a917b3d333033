//! Games that are values rather than types.

use super::erased::{ErasedPuzzle, any_board};
use super::game_type::Declaration;
use sharklab_rules::{
    BoardOrder, BoxedGame, Found, Game, GenerateError, Goal, Kind, Likeness, Random, ReadError, Sample, Value, lasting,
};
use sharklab_search::SpecError;
use std::fmt;
use std::sync::Arc;

type Maker = Arc<dyn Fn() -> BoxedGame + Send + Sync>;
type Reader = dyn Fn(&str) -> Result<Maker, ReadError> + Send + Sync;

/// A family of puzzles that is put together at run time, as from a script. It has no switches.
pub struct CustomGame {
    pub(super) declaration: Declaration,
    read: Arc<Reader>,
}

impl CustomGame {
    /// A family whose games `read` makes from the text of a board. They must all have this `goal`.
    pub fn new(
        name: &str,
        summary: &str,
        goal: Goal,
        read: impl Fn(&str) -> Result<BoxedGame, ReadError> + Send + Sync + 'static,
    ) -> Self {
        CustomGame::made_anew(name, summary, goal, move |text| read(text).map(|game| move || game.clone()))
    }

    /// The same, where `read` gives what makes the game anew for each run. So an [error](Game::error) fails one run only,
    /// and a game can ask for [other decimals](SpecError::OTHER_DECIMALS).
    pub fn made_anew<M: Fn() -> BoxedGame + Send + Sync + 'static>(
        name: &str,
        summary: &str,
        goal: Goal,
        read: impl Fn(&str) -> Result<M, ReadError> + Send + Sync + 'static,
    ) -> Self {
        let name = lasting(name);
        let read: Arc<Reader> = Arc::new(move |text| match read(text)? {
            make if make().goal() == goal => Ok(Arc::new(make)),
            _ => Err(ReadError::new(0..0, format!("this game has another goal than {name} declares"), "")),
        });
        let (to_judge, to_find) = (read.clone(), read.clone());
        let declaration = Declaration {
            name,
            summary: lasting(summary),
            goal,
            likeness: Box::new(
                move |text| if to_judge(text.as_str()).is_ok() { Likeness::Valid } else { Likeness::None },
            ),
            find_boards: Box::new(move |text, _| {
                Ok(Found::one(any_board::<Custom>(Made::of(text.as_str(), &*to_find)?)))
            }),
            ..Declaration::of::<Custom>()
        };
        CustomGame { declaration, read }
    }

    /// Lets an expected answer be as far from the true one as `tolerance` gives for it, where values are rounded.
    pub fn with_tolerance(mut self, tolerance: fn(f64) -> f64) -> Self {
        self.declaration.tolerance = tolerance;
        self
    }

    /// Adds a board that can be named as an input.
    pub fn with_sample(mut self, name: &str, answer: Value, board: &str) -> Self {
        self.declaration.samples.push(Sample::new(lasting(name), answer, lasting(board)));
        self
    }

    /// Adds what gives the text of a random board, for `generate` and for sweeps.
    pub fn with_generator(
        mut self,
        generate: impl Fn(&BoardOrder, &mut Random) -> Result<String, GenerateError> + Send + Sync + 'static,
    ) -> Self {
        let read = self.read.clone();
        self.declaration.generate = Box::new(move |order, random| {
            let made = Made::of(&generate(order, random)?, &*read);
            made.map(any_board::<Custom>).map_err(|error| GenerateError::new(error.message))
        });
        self
    }
}

/// A game by itself as a puzzle to search, such as the search for one move.
pub(super) fn lone_puzzle(game: BoxedGame) -> Arc<dyn ErasedPuzzle> {
    any_board::<Custom>(Made { text: String::new(), make: Arc::new(move || game.clone()) })
        .under(&[])
        .expect("it has no rules that might not fit")
}

/// Does `work` again for as long as its `error` asks for other decimals. Each time it must make its game anew.
pub(super) fn until_decimals_fit<T>(work: impl Fn() -> T, error: fn(&T) -> Option<&SpecError>) -> T {
    loop {
        let result = work();
        if !error(&result).is_some_and(SpecError::asks_for_other_decimals) {
            return result;
        }
    }
}

/// A board with what makes its game.
#[derive(Clone)]
struct Made {
    text: String,
    make: Maker,
}

impl Made {
    fn of(text: &str, read: &Reader) -> Result<Self, ReadError> {
        Ok(Made { text: text.into(), make: read(text)? })
    }
}

impl fmt::Display for Made {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The one type behind every custom game, whose own declaration overrides the constants and the reader.
struct Custom;

impl Kind for Custom {
    const NAME: &'static str = "this game";
    const SUMMARY: &'static str = "";
    const GOAL: Goal = Goal::Minimise;
    type Board = Made;
    type Rules = ();
    type Game = BoxedGame;

    fn read(_: &str) -> Result<Made, ReadError> {
        unreachable!("a custom game has a reader of its own")
    }

    fn game(board: &Made, _: &()) -> BoxedGame {
        (board.make)()
    }
}
