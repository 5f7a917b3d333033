//! Running strategies side by side, on one board or on many.
//!
//! A [`Sweep`](sweep::Sweep) turns boards into jobs, and jobs into measurements, which a journal keeps. The
//! measurements become [`Results`], which are cut into groups, summed up, and written as tables or drawn as plots.

mod best_known;
pub(crate) mod boards;
mod caveats;
mod extent;
mod group;
mod head_to_head;
mod job;
pub(crate) mod journal;
mod measurement;
mod metric;
pub(crate) mod plans;
pub(crate) mod plots;
mod report;
mod results;
mod statistics;
mod summary;
pub(crate) mod sweep;
mod tables;
mod timing;

pub(crate) use group::Grouping;
pub(crate) use metric::Metric;
pub(crate) use report::{Format, Report};
pub(crate) use results::Results;
