//! Search strategies for any [`Game`](sharklab_rules::Game), all counted alike and held to the same limits.
//!
//! A [`Registry`] turns a name such as `beam:width=4` into a [`Search`], which gives an [`Outcome`].
//!
//! ```
//! use sharklab_rules::{Instance, TeenageShark};
//! use sharklab_search::{Limits, Registry};
//!
//! let text = "12 6 14 5 4 5 6 7\n15 1 11 7 3 7 7 5\n10 3 8 3 16 6 1 1\n5 8 2 7 13 6 9 2\n";
//! let puzzle = Instance::<TeenageShark>::read(text)?;
//!
//! let outcome = Registry::builtin().parse("dfs")?.run(&puzzle, Limits::default());
//! assert_eq!((outcome.answer, outcome.proved, outcome.counts.generated), (Some(76), true, 18));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To add a strategy, implement [`Strategy`]. It reaches the game only through a [`Run`], which counts, enforces the
//! limits, keeps the best plan, and works out by itself whether that plan is proved.

mod accounts;
mod audit;
mod census;
mod control;
mod error;
mod formula;
mod heuristic;
mod limits;
mod metered;
mod observer;
mod outcome;
mod params;
#[cfg(not(test))]
mod precompiled;
mod priority;
mod registry;
mod requirements;
mod run;
mod search;
mod spec;
mod steps;
mod store;
pub mod strategies;
mod strategy;

pub use audit::{Audit, AuditedState, Inadmissibility, Inconsistency};
pub use census::Census;
pub use control::Control;
pub use error::{Place, SpecError};
pub use formula::{CustomMeasure, Formula, View};
pub use heuristic::{Guide, Heuristic};
pub use limits::{Limits, Stop};
pub use observer::{Birth, Estimate, Observer, Reason, Tag, fingerprint, fingerprint_in};
pub use outcome::{Counts, Outcome};
pub use params::{Param, Params};
pub use priority::Priority;
pub use registry::{CustomStrategy, Entry, Registry};
pub use run::{Allowance, Node, Run, Stride};
pub use search::Search;

pub use store::{Backward, Frontier, Marks, Path, Queue, Seen};
pub use strategy::{Ability, Exactness, Strategy};
