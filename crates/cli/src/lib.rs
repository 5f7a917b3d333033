//! The `sharklab` command as a library, so that a strategy or a puzzle of your own gets the whole command line.
//!
//! - For a [`search::Strategy`], the whole `main` is `App::builtin().with::<Mine>().main()`.
//! - For a [`rules::Kind`] of puzzle, it is `App::builtin().with_game::<Mine>().main()`.
//!
//! The other crates are re-exported, so this one is a plugin's only dependency. To get results as data, use [`engine`].
//!
//! ```
//! let text = sharklab::snapshot("teenage-sample-3")?;
//! assert!(text.contains("Answer: 76, proved"));
//! # Ok::<(), sharklab::Failure>(())
//! ```

mod app;
mod check;
mod commands;
mod console;
mod context;
mod diff;
mod exit;
mod flags;
mod git;
mod graph;
mod input;
mod journal;
mod output;
mod signals;
mod snapshot;
mod terminal;
mod threads;
mod watcher;

pub use app::{App, Builtin, Games, load, snapshot};
pub use sharklab_engine::{self as engine, Failure, graph_export, rules, search};
pub use watcher::{Overrun, Watch, watch_with};
