//! Snapshots: the text that pins a scenario, and checking a folder of them.

mod change;
mod expectation;
mod folder;
mod inspection;
pub(crate) mod report;
pub(crate) mod review;
mod stored;
mod text;

pub(crate) use inspection::{Finding, Inspection, Scope};
pub(crate) use text::Snapshot;
