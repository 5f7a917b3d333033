//! Work on a game whose type is picked at run time.

use crate::model::game::Game;

/// Work that is generic over the game, to be handed to an [`AnyGame`].
pub trait Visitor {
    /// What the work gives.
    type Output;

    /// Does the work on a concrete game.
    fn visit<G: Game>(self, game: &G) -> Self::Output;
}

/// Something that picks its concrete [`Game`] at run time, as an [`Instance`](crate::Instance) does by its size and rules.
///
/// Every game is one, and picks itself.
pub trait AnyGame {
    /// Builds the game and gives it to `visitor`.
    fn accept<V: Visitor>(&self, visitor: V) -> V::Output;
}

impl<G: Game> AnyGame for G {
    fn accept<V: Visitor>(&self, visitor: V) -> V::Output {
        visitor.visit(self)
    }
}
