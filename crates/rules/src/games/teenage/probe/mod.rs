//! The means to test a solution: random boards, simpler versions of a board, and known mistakes.

pub(super) mod generate;
pub(crate) mod mistakes;
pub(crate) mod quirk;
pub(super) mod shrink;
