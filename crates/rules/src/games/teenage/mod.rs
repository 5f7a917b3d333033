//! Teenage Shark (Baekjoon 19236).

mod board;
mod game;
pub(crate) mod generate;
mod kind;
#[cfg(target_arch = "x86_64")]
mod lanes;
pub(crate) mod mistakes;
mod narrate;
mod play;
mod rank;
mod rules;
pub(crate) mod shrink;
mod state;
mod swim;
mod tables;
#[cfg(target_arch = "x86_64")]
mod transpose;

pub(crate) use board::{Board, Direction};
pub use kind::TeenageShark;
pub(crate) use play::Play;
pub(crate) use rules::Rules;

use crate::model::game::Visitor;
use game::Teenage;

/// Gives `visitor` the game with the smallest state that holds the board.
pub(crate) fn accept<V: Visitor>(board: &Board, rules: &Rules, visitor: V) -> V::Output {
    match board.fish.len() {
        ..=64 => visitor.visit(&Teenage::<64, 1>::new(board, rules)),
        65..=144 => visitor.visit(&Teenage::<144, 3>::new(board, rules)),
        _ => visitor.visit(&Teenage::<240, 4>::new(board, rules)),
    }
}
