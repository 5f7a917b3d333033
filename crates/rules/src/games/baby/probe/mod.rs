//! The means to test a solution of Baby Shark: random boards, simpler boards, and the mistakes that people make.

mod features;
pub(super) mod generate;
pub(crate) mod mistakes;
pub(crate) mod quirk;
pub(super) mod shrink;
