//! Moves on compact states, through look-up tables.

pub(super) mod rank;
pub(super) mod state;
pub(super) mod swim;
pub(super) mod tables;
