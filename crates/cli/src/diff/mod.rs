//! What a change of rules, or an edit of scenarios, does to puzzles.

mod difference;
mod git;
mod hunt;
mod pairing;
mod report;

pub(crate) use difference::{Difference, RuleChange, Verdict};
pub(crate) use hunt::Hunt;
pub(crate) use pairing::{Baseline, Pair, Sources};
pub(crate) use report::Report;
