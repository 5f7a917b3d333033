//! What a game is, and five of them: Teenage Shark, Baby Shark, routes through a graph, grids and sliding tiles.
//!
//! A [`Kind`] is a family of puzzles, and an [`Instance`] is one of its boards under some rules. That can be played by
//! hand as a [`Play`], or searched: it is an [`AnyGame`], which hands a search the fastest [`Game`] that fits it.
//!
//! ```
//! use sharklab_rules::{BabyShark, Instance, Setting};
//!
//! let puzzle = Instance::<BabyShark>::read("3\n0 0 1\n0 0 0\n0 9 0\n")?.with("neighbours", Setting::Number(8))?;
//! let mut play = puzzle.play();
//! while !play.ends_plan() {
//!     play.make_move(0);
//! }
//! assert_eq!(play.total(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To add a puzzle, implement [`Game`] for its moves and [`Kind`] for its boards and switches.

mod games;
mod model;
pub mod probe;
mod text;

pub use games::baby::BabyShark;
pub use games::grid::Grid;
pub use games::route::Route;
pub use games::teenage::TeenageShark;
pub use games::tiles::SlidingTiles;
pub use model::address::Address;
pub use model::any_game::{AnyGame, Visitor};
pub use model::boxed::{BoxedGame, BoxedScratch, BoxedState};
pub use model::checking;
pub use model::divergence::{Divergence, FirstDifference};
pub use model::editor::{Brush, Editor};
pub use model::game::{Bound, Game, Goal, Shape, Value};
pub use model::grid::Cell;
pub use model::instance::Instance;
pub use model::kind::{BoardOrder, Complexity, GenerateError, Kind, Misfit, NoSteps, Sample};
pub use model::measure::{Measure, Piece};
pub use model::name::lasting;
pub use model::picture::{Picture, Role, Tile};
pub use model::play::{Facts, Followed, Frame, Play};
pub use model::random::Random;
pub use model::steps::{FoundMove, Steps};
pub use model::switch::{Domain, Setting, Switch, SwitchError, SwitchValue, nearest_name};
pub use model::switches::Switches;
pub use model::terrain::{Link, Network, Terrain};
pub use model::total::Total;
pub use model::vocabulary::Vocabulary;
pub use text::{Doubt, Format, Found, Likeness, NamedFile, Number, Outline, ReadError, Skipped, Text};
