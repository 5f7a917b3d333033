//! The means to test a solution of Baby Shark: random boards, simpler boards, and the mistakes that people make.
//!
//! `mistakes.rs` names and words each mistake. Those that no switch describes are the quirks of `quirk.rs`, and
//! `mistaken.rs` plays the game with some of them.

mod examiner;
mod features;
pub(super) mod generate;
mod mistaken;
mod mistakes;
mod quirk;
pub(super) mod shrink;

pub(super) use examiner::BabyExaminer;
