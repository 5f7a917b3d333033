//! Running someone's program on boards, and remembering what it did.

mod bench;
mod capture;
mod environment;
mod group;
mod pool;
mod program;
mod reply;
mod strays;
mod timekeeper;

pub(super) use bench::{Bench, Trial, is_heavy};
pub(crate) use program::Program;
pub(super) use reply::{Reply, Verdict};
pub(super) use strays::Mark;
pub(super) use timekeeper::SHORT_LIMIT;
