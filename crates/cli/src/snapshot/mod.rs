//! Checking and accepting a folder of snapshots.

mod expectation;
mod folder;
mod inspection;
pub(crate) mod report;
pub(crate) mod review;
mod stored;

pub(crate) use inspection::{Finding, Inspection, Scope, Standing};
