//! Moves on compact states, one state at a time, through look-up tables.

pub(super) mod packed;
pub(super) mod state;
pub(super) mod swim;
pub(super) mod tables;
