//! Running someone's program on boards, and remembering what it did.

mod bench;
mod capture;
mod group;
mod pool;
mod program;
mod reply;
mod timekeeper;

pub(super) use bench::{Bench, Trial, is_heavy};
pub(crate) use program::Program;
pub(super) use reply::{Reply, Verdict};
pub(super) use timekeeper::SHORT_LIMIT;
