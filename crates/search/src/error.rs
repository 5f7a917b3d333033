//! Why a search cannot be run as it was asked for.

use sharklab_rules::nearest_name;
use std::ops::Range;

/// Why text does not name a search, or names one that cannot be run on a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct SpecError {
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub help: String,
    /// Where it is wrong, if the cause is in a formula.
    pub place: Option<Place>,
}

/// A part of a formula, to be shown with a caret under it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The whole formula.
    pub text: String,
    /// The bytes of it that are at fault. At the end of the text there are none.
    pub span: Range<usize>,
}

impl SpecError {
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        SpecError { message: message.into(), help: help.into(), place: None }
    }

    pub(crate) fn at(self, text: &str, span: Range<usize>) -> Self {
        SpecError { place: Some(Place { text: text.into(), span }), ..self }
    }

    /// The [error](sharklab_rules::Game::error) of a game that has met a value which its decimals cannot hold. It promises
    /// that a new copy of the game has decimals that can, so the work is worth starting over.
    pub const OTHER_DECIMALS: &str = "its costs need other decimals than it began with";

    /// Whether this is the error [`OTHER_DECIMALS`](Self::OTHER_DECIMALS).
    pub fn asks_for_other_decimals(&self) -> bool {
        self.message.ends_with(Self::OTHER_DECIMALS)
    }

    /// A game's own [error](sharklab_rules::Game::error).
    pub fn of_game(message: String) -> Self {
        SpecError::new(format!("the game failed: {message}"), "")
    }

    pub(crate) fn negative_move() -> Self {
        SpecError::new("the game has cycles and a move of negative value", "give each move a value of 0 or more")
    }

    pub(crate) fn maximised_cycles() -> Self {
        SpecError::new("the game has cycles and maximises its total", "a game with cycles must minimise")
    }
}

/// Help for a name that is none of `names`.
pub(crate) fn suggest(given: &str, names: &[&str]) -> String {
    match nearest_name(given, names.iter().copied()) {
        Some(name) => format!("the nearest is `{name}`, out of {}", names.join(", ")),
        None => "it has none".into(),
    }
}
