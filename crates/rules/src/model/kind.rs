//! The one seam through which a puzzle plugs in.

use super::any_game::Visitor;
use super::boxed::BoxedGame;
use super::checking::Examiner;
use super::editor::Editor;
use super::game::{Game, Goal, Value};
use super::play::Play;
use super::random::Random;
use super::steps::Steps;
use super::stroll::Stroll;
use super::switches::Switches;
use super::total::Total;
use crate::text::{Found, Likeness, ReadError, Text};
use std::fmt;
use std::ops::RangeInclusive;

/// A family of puzzles: how to read a board, and what game a board is under some rules.
///
/// That much is required, and gives a game `solve`, `compare`, `graph`, `snapshot`, `trace`, `diff`, `list`, scenarios
/// and switches. The other items have defaults. A command that needs one which the game lacks says so.
pub trait Kind: Sized + 'static {
    // Every family has these.

    /// Its name in scenarios and on the command line, in lower case with hyphens.
    const NAME: &'static str;
    /// What it is, in one line.
    const SUMMARY: &'static str;
    /// Which totals are better. Every game of the family must agree.
    const GOAL: Goal;
    /// A valid board. It displays as text that [`read`](Kind::read) gives back as the same board.
    type Board: Clone + fmt::Display + Send + Sync + 'static;
    /// The switches, from [`switches!`](crate::switches), or `()` if there are none.
    type Rules: Switches;
    /// The plain statement of the rules, which holds under every switch.
    type Game: Game + Send + 'static;

    /// Reads one board.
    fn read(text: &str) -> Result<Self::Board, ReadError>;

    /// The game that `board` is under `rules`.
    fn game(board: &Self::Board, rules: &Self::Rules) -> Self::Game;

    // These describe boards and rules, and find boards in users' files.

    /// Whose rules the switches' defaults are. A snapshot notes a change as "(the standard game has 2)".
    const RULES_BY: &'static str = "the standard game";
    /// Boards that can be named as inputs.
    const SAMPLES: &'static [Sample] = &[];
    /// How long a side may be, if boards are grids.
    const SIDES: Option<RangeInclusive<usize>> = None;
    /// What its files may end in to count as inputs in a folder, beside `toml`, `txt` and `in`.
    const ENDINGS: &'static [&'static str] = &[];
    /// The longest text that it is given to read.
    const MOST_BYTES: usize = 4 << 20;
    /// The most boards in one file.
    const MOST_BOARDS: usize = 10_000;

    /// Says why `rules` make no sense on `board`, if they do not.
    fn check(_board: &Self::Board, _rules: &Self::Rules) -> Result<(), Misfit> {
        Ok(())
    }

    /// The rows and columns of a board that is a grid.
    fn size(_board: &Self::Board) -> Option<(usize, usize)> {
        None
    }

    /// How many pieces stand on a board, as a [`BoardOrder`] counts them. Comparisons record it with each run.
    fn piece_count(_board: &Self::Board) -> Option<usize> {
        None
    }

    /// The answer under the standard rules, if the board's file gave one.
    fn stated_answer(_board: &Self::Board) -> Option<Total> {
        None
    }

    /// How far the true answer may be from one that is `stated` or expected, where those are rounded.
    fn tolerance(_stated: f64) -> f64 {
        0.0
    }

    /// A text that tells this board from every other, for ever. Boards that share much can give a shorter one.
    fn identity(board: &Self::Board) -> String {
        board.to_string()
    }

    /// The names of the built-in strategies that are worth comparing on `board`. With none, the game's kind decides.
    fn strategies(_board: &Self::Board) -> &'static [&'static str] {
        &[]
    }

    /// Finds every board in pasted text. By default the whole text is one board.
    ///
    /// `named` is whether the user named this game, so that a doubtful shape may be taken as meant.
    fn find_boards(text: &Text, _named: bool) -> Result<Found<Self::Board>, ReadError> {
        Self::read(text.as_str()).map(Found::one)
    }

    /// How much `text` looks like this game. Where the user names no game, the likeliest one reads it.
    fn likeness(text: &Text) -> Likeness {
        if Self::read(text.as_str()).is_ok() { Likeness::Valid } else { Likeness::None }
    }

    /// The means to draw a board by hand.
    fn editor() -> Option<&'static dyn Editor<Self::Board>> {
        None
    }

    // These give other forms of a game: to search it faster, to trace it, and to search it in steps.

    /// Gives `visitor` the game to search.
    ///
    /// A family overrides this where some boards and rules have a faster game than the plain one. Both must have the
    /// same moves in the same order.
    fn accept<V: Visitor>(board: &Self::Board, rules: &Self::Rules, visitor: V) -> V::Output {
        visitor.visit(&Self::game(board, rules))
    }

    /// The start of the game, for traces. By default it is told with the game's pictures and the labels of its moves.
    fn play(board: &Self::Board, rules: &Self::Rules) -> Box<dyn Play> {
        Box::new(Stroll::start(BoxedGame::new(Self::game(board, rules))))
    }

    /// The start of the game for `--steps`, if each of its moves can be found by a search over finer steps.
    fn steps(_board: &Self::Board, _rules: &Self::Rules) -> Result<Box<dyn Steps>, NoSteps> {
        Err(NoSteps::Game(Self::NAME))
    }

    // These make boards for sweeps, and for `diff`, `audit` and `check` to find counterexamples on.

    /// A random board, for `generate` and for sweeps. The same order and stream should give the same board for ever.
    fn generate(_order: &BoardOrder, _random: &mut Random) -> Result<Self::Board, GenerateError> {
        Err(GenerateError::new(format!("{} has no generator of boards", Self::NAME)))
    }

    /// A small board on which much can happen, for commands that look for a counterexample. `index` counts the boards
    /// so far, so that styles can take turns. By default it is what [`generate`](Kind::generate) gives unasked.
    fn small_board(_index: usize, random: &mut Random) -> Option<Self::Board> {
        Self::generate(&BoardOrder::default(), random).ok()
    }

    /// A board of any size that is likely to expose a fault. By default it is a [small one](Kind::small_board).
    fn challenge(index: usize, random: &mut Random) -> Option<Self::Board> {
        Self::small_board(index, random)
    }

    /// How hard a puzzle is to follow by hand. By default it is the length of the board's text.
    fn complexity(board: &Self::Board, _rules: &Self::Rules) -> Complexity {
        Complexity::new(board.to_string().len(), 0, 0)
    }

    /// Boards that are like `board` and have a lower [`complexity`](Kind::complexity), in the order in which to try
    /// them when shrinking a counterexample.
    fn simpler(_board: &Self::Board, _rules: &Self::Rules) -> Vec<Self::Board> {
        Vec::new()
    }

    /// What `check` needs to say why a solution fails. By default it only finds a board on which one does.
    fn examiner() -> &'static dyn Examiner<Self::Board, Self::Rules> {
        &()
    }
}

/// A board with a name, and its answer under the default rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// What users type for it.
    pub name: &'static str,
    /// The best total.
    pub answer: Value,
    /// The board's text.
    pub board: &'static str,
}

impl Sample {
    /// A sample that has this name, answer and text.
    pub const fn new(name: &'static str, answer: Value, board: &'static str) -> Self {
        Sample { name, answer, board }
    }
}

/// Why some rules make no sense on a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Misfit {
    /// The switch that is the cause.
    pub switch: &'static str,
    /// What is wrong.
    pub message: String,
}

impl Misfit {
    /// Blames `switch`.
    pub fn new(switch: &'static str, message: impl Into<String>) -> Self {
        Misfit { switch, message: message.into() }
    }
}

/// Why a puzzle cannot be searched in steps.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoSteps {
    /// The game of this name has nothing finer than its moves.
    #[error("the moves of {0} have no finer steps to search")]
    Game(&'static str),
    /// A switch makes no sense there.
    #[error(transparent)]
    Rules(#[from] Misfit),
}

/// What a user asks of a random board. The game chooses whatever is left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardOrder {
    /// The rows and columns.
    pub size: Option<(usize, usize)>,
    /// How many pieces stand on the board.
    pub pieces: Option<usize>,
}

impl BoardOrder {
    /// The size that is asked for, or else `usual`, in a game `K` that has no pieces to count.
    pub(crate) fn size_alone<K: Kind>(&self, usual: usize) -> Result<(usize, usize), GenerateError> {
        if self.pieces.is_some() {
            return Err(GenerateError::new(format!("a {} board has a size, and no number of fish", K::NAME)));
        }
        let (rows, cols) = self.size.unwrap_or((usual, usual));
        check_size::<K>(rows, cols).map_err(GenerateError::new)?;
        Ok((rows, cols))
    }

    /// Asks for this size and this many pieces.
    pub fn new(size: Option<(usize, usize)>, pieces: Option<usize>) -> Self {
        BoardOrder { size, pieces }
    }
}

/// Why no such board can be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GenerateError(String);

impl GenerateError {
    /// An error with this message.
    pub fn new(message: impl Into<String>) -> Self {
        GenerateError(message.into())
    }
}

/// How hard a puzzle is to follow by hand. Less is simpler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Complexity([usize; 3]);

impl Complexity {
    /// Three measures, of which a later one only breaks ties.
    pub fn new(first: usize, second: usize, third: usize) -> Self {
        Complexity([first, second, third])
    }
}

/// Says why the game `K` has no board of this size, if it has none.
pub(crate) fn check_size<K: Kind>(rows: usize, cols: usize) -> Result<(), String> {
    match K::SIDES {
        Some(sides) if !sides.contains(&rows) || !sides.contains(&cols) => {
            let (shortest, longest) = sides.into_inner();
            Err(format!("a {} board has sides of {shortest} to {longest}, and this one is {rows}×{cols}", K::NAME))
        }
        _ => Ok(()),
    }
}
