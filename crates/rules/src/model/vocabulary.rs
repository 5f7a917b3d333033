//! A game's own words.

use crate::model::picture::Role;

/// The words with which pictures speak of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Vocabulary {
    /// The game's name, as in "Sliding Tiles".
    pub title: &'static str,
    /// What a total is, as in "score" or "time".
    pub total: &'static str,
    /// The moment that a picture shows, as in "after the opponent has moved". May be empty.
    pub moment: &'static str,
    /// What each role in a picture stands for.
    pub legend: &'static [(Role, &'static str)],
}

impl Vocabulary {
    /// The words of a game whose pictures need no legend.
    pub fn new(title: &'static str, total: &'static str) -> Self {
        Vocabulary { title, total, moment: "", legend: &[] }
    }
}
