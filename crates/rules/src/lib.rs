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

mod baby;
mod board;
mod game;
mod grid;
mod parting;
mod picture;
mod position;
pub mod probe;
mod puzzle;
mod random;
mod scene;
mod switch;
mod teenage;
mod text;

pub use board::{Board, GameKind, GenerateError};
pub use game::{Address, AnyGame, Bound, Game, Goal, Shape, Value, Visitor, Vocabulary};
pub use grid::Cell;
pub use parting::{Comparison, Parting, Side};
pub use picture::{Picture, Role, Tile};
pub use position::{IllegalMove, Meal, Position};
pub use puzzle::{Puzzle, PuzzleError, Rules};
pub use random::Random;
pub use scene::{Event, Scene};
pub use switch::{Domain, Setting, Switch, SwitchError, nearest_name};
pub use text::{ReadError, Reading, Skipped};
