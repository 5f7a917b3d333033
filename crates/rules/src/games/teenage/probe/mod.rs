//! The means to test a solution: random boards, simpler versions of a board, and known mistakes.
//!
//! `mistakes.rs` names and words each mistake. Those that no switch describes are the quirks of `quirk.rs`. `mistaken.rs`
//! and `swim.rs` make one move of a game that has some quirks, and `search.rs` walks its tree as such a program would.

mod examiner;
mod features;
pub(super) mod generate;
mod mistaken;
mod mistakes;
mod quirk;
mod search;
pub(super) mod shrink;
mod swim;

pub(super) use examiner::TeenageExaminer;
