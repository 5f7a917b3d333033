//! The ground that a search can be drawn on.

use super::game::Value;
use super::picture::Picture;

/// What a game is a walk over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// The whole board at the start. Each state stands on its [cell](crate::Game::cell).
    Board(Picture),
    /// Places and the links between them. Each state stands on the place that has its [name](crate::Game::state_name).
    Network(Network),
}

/// A graph of named places.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Network {
    /// The name of each place.
    pub places: Vec<String>,
    /// The ways between them.
    pub links: Vec<Link>,
    /// The places that are goals.
    pub goals: Vec<usize>,
}

/// A way from one place to another, by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where it starts.
    pub from: usize,
    /// Where it ends.
    pub to: usize,
    /// What it adds to the total.
    pub value: Value,
    /// Whether it cannot be taken back.
    pub is_one_way: bool,
}
