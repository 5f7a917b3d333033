//! The `sharklab` command as a library, so that a strategy or a puzzle of your own gets the whole command line.
//!
//! - For a [`search::Strategy`], the whole `main` is `App::builtin().with::<Mine>().main()`.
//! - For a [`rules::Kind`] of puzzle, it is `App::builtin().with_game::<Mine>().main()`.
//!
//! The other three crates are re-exported, so this one is a plugin's only dependency.
//!
//! ```
//! let text = sharklab::snapshot("teenage-sample-3")?;
//! assert!(text.contains("Answer: 76, proved"));
//! # Ok::<(), sharklab::Failure>(())
//! ```

mod app;
mod audit;
mod catalog;
mod check;
mod commands;
mod compare;
mod console;
mod context;
mod diff;
mod failure;
mod flags;
mod graph;
mod input;
mod oracle;
mod output;
mod record;
mod render;
mod scenario;
mod shrink;
mod signals;
mod snapshot;
mod supervise;
mod trace;

pub use app::{App, Games, Sharks, snapshot};
pub use failure::Failure;
pub use sharklab_graph_export as graph_export;
pub use sharklab_rules as rules;
pub use sharklab_search as search;
