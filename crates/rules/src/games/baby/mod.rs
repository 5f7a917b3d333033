//! Baby Shark (Baekjoon 16236).

mod bitboard;
mod board;
mod bound;
mod branching;
mod edges;
mod fish_set;
mod flood;
mod forest;
pub(crate) mod generate;
mod kind;
mod line;
pub(crate) mod mistakes;
mod narrate;
mod play;
mod pond;
mod rules;
pub(crate) mod shrink;
mod tour;

pub(crate) use board::Board;
pub use kind::BabyShark;
pub(crate) use play::Play;
pub(crate) use rules::Rules;

use crate::model::game::Visitor;
use branching::Branching;
use pond::Pond;

/// Gives `visitor` the game with the smallest state that the board and the rules allow.
pub(crate) fn accept<V: Visitor>(board: &Board, rules: &Rules, visitor: V) -> V::Output {
    let pond = Pond::new(board, rules);
    if rules.choice == rules::Choice::Nearest {
        visitor.visit(&line::Line::new(pond))
    } else if pond.fish().count() <= 64 {
        visitor.visit(&Branching::<u64>::new(pond))
    } else {
        visitor.visit(&Branching::<Box<[u64]>>::new(pond))
    }
}
