//! The `sharklab` command as a library, so that a strategy of your own gets the whole command line.
//!
//! A plugin's `main` is `App::builtin().with::<Mine>().main()`, where `Mine` is a [`search::Strategy`]. The other three
//! crates are re-exported, so this one is its only dependency.
//!
//! ```
//! let text = sharklab::snapshot("teenage-sample-3")?;
//! assert!(text.contains("Answer: 76, proved"));
//! # Ok::<(), sharklab::Failure>(())
//! ```

mod app;
mod catalog;
mod check;
mod commands;
mod compare;
mod diff;
mod failure;
mod flags;
mod input;
mod output;
mod record;
mod render;
mod replay;
mod scenario;
mod shrink;
mod supervise;

pub use app::{App, snapshot};
pub use failure::Failure;
pub use sharklab_graph_export as graph_export;
pub use sharklab_rules as rules;
pub use sharklab_search as search;

type Registry = search::Registry<rules::Puzzle>;
type Search = search::Search<rules::Puzzle>;
