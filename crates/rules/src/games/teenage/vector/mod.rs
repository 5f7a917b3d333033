//! Moves on many states at once.

pub(super) mod lanes;
mod transpose;
