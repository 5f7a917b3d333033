//! Faster ways to find the moves that the plain rules give.
//!
//! Each of `line`, `compact` and `bitboard` begins with a function `accepts`, which names every switch. A new switch
//! does not compile until each has decided whether it still holds. Where one declines, a slower one takes over, and in
//! the end the plain rules.

mod bitboard;
pub(super) mod compact;
pub(super) mod fish_set;
pub(super) mod line;
pub(super) mod playthrough;
pub(super) mod pond;
mod queue;
