//! What a game is, and two of them: Teenage Shark (Baekjoon 19236) and Baby Shark (Baekjoon 16236).
//!
//! Read a [`Board`], choose its [`Rules`], and join them in a [`Puzzle`]. A puzzle can be played by hand through a
//! [`Position`], or searched: it is an [`AnyGame`], which hands a search the fastest [`Game`] that fits it.
//!
//! ```
//! use sharklab_rules::{Board, Puzzle, Rules, Setting};
//!
//! let board = Board::read("3\n0 0 1\n0 0 0\n0 9 0\n", None)?.board;
//! let mut rules = Rules::judge(board.game());
//! rules.set("neighbours", &Setting::Number(8))?;
//!
//! let mut position = Puzzle::new(board, rules)?.position();
//! while !position.moves().is_empty() {
//!     position.play(0);
//! }
//! assert_eq!(position.total(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To add a puzzle, implement [`Game`] for its moves and [`Kind`] for its boards and switches.

mod builtin;
mod games;
mod model;
mod text;

pub use builtin::board::{Board, GameKind};
pub use builtin::probe;
pub use builtin::puzzle::{Puzzle, PuzzleError, Rules};
pub use builtin::reading::Reading;
pub use games::baby::BabyShark;
pub use games::story::{Comparison, Event, IllegalMove, Meal, Parting, Position, Scene, Side};
pub use games::teenage::TeenageShark;
pub use model::boxed::{BoxedGame, BoxedScratch, BoxedState};
pub use model::checking;
pub use model::divergence::{Divergence, FirstDifference};
pub use model::game::{Address, AnyGame, Bound, Game, Goal, Shape, Value, Visitor, Vocabulary};
pub use model::grid::Cell;
pub use model::kind::{BoardOrder, Complexity, GenerateError, Instance, Kind, Misfit, NoSteps, Sample};
pub use model::measure::{Measure, Piece};
pub use model::picture::{Picture, Role, Tile};
pub use model::play::{Facts, Followed, Frame, Play};
pub use model::random::Random;
#[doc(hidden)]
pub use model::sorting::Arrange;
pub use model::steps::{FoundMove, Steps};
pub use model::switch::{Domain, Setting, Switch, SwitchError, SwitchValue, nearest_name};
pub use model::switches::Switches;
pub use text::{Doubt, Format, Found, Likeness, Number, Outline, ReadError, Skipped, Text};
