//! All that sharklab can do, for any front end. A typed request goes in, and a result comes out that serialises as the
//! command's JSON. Nothing here touches files, processes or a terminal, and it compiles for WebAssembly.
//!
//! ```
//! use sharklab_engine::{Compare, Diff, Engine};
//!
//! let engine = Engine::builtin();
//! let request = Compare { strategies: vec!["dfs".into(), "greedy".into()], ..Compare::default() };
//! let comparison = engine.compare(vec![engine.sample("teenage-sample-3")?], &request)?;
//! assert_eq!(Vec::from_iter(comparison.records().map(|run| run.answer)), [Some(76.into()), Some(28.into())]);
//!
//! let request = Diff { set: vec!["tie_break=first-found".into()], ..Diff::default() };
//! let report = engine.diff(vec![engine.sample("baby-sample-4")?], &request)?;
//! let change = &report.differences[0];
//! assert_eq!([change.before.answer, change.after.answer], [Some(60.into()), Some(56.into())]);
//! # Ok::<(), sharklab_engine::Failure>(())
//! ```
//!
//! A [`Catalog`] holds the games, strategies and measures. A [`Host`] hears notes and progress, and can cancel.

pub mod audit;
pub mod catalog;
pub mod compare;
pub mod diff;
mod engine;
mod expectation;
mod failure;
mod graph;
mod host;
pub mod limits;
mod line;
pub mod listing;
mod oracle;
mod record;
pub mod render;
pub mod scenario;
pub mod shrink;
pub mod snapshot;
mod solve;
mod trace;

pub use audit::Audit;
pub use catalog::{Catalog, CustomGame};
pub use compare::Compare;
pub use diff::Diff;
pub use engine::Engine;
pub use expectation::Expectation;
pub use failure::{Failure, Source};
pub use graph::{ExpansionTables, Graph, Parting, Race, View};
pub use host::{Host, Level, Note, Notebook, Progress, Status, Work};
pub use limits::AskedLimits;
pub use line::Line;
pub use oracle::Oracle;
pub use record::{Plan, Record};
pub use scenario::Scenario;
pub use solve::{Solution, Solve};
pub use trace::{Trace, TraceFormat};
pub use {sharklab_graph_export as graph_export, sharklab_rules as rules, sharklab_search as search};
