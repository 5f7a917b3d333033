//! Boards that are kept because they show mistakes which random boards seldom do.

/// Every so many challenges, one is a kept board, for as long as those last.
const EVERY: usize = 5;

/// The text of the challenge with this index, if it is a kept one. Blank lines part the boards of `kept`.
pub(super) fn trap(kept: &str, index: usize) -> Option<&str> {
    kept.split("\n\n").nth(index / EVERY).filter(|_| index % EVERY == EVERY - 1)
}
