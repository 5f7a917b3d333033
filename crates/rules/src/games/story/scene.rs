//! The pieces of a trace.

use super::meal::Meal;
use crate::model::game::Value;
use crate::model::grid::Cell;
use crate::model::picture::Picture;
use crate::model::play::{Facts, Frame};
use serde::Serialize;

/// One thing that happens in a game, as data. Directions are the judge's numbers, 1 to 8.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// The shark has just eaten, or stands at the start.
    #[non_exhaustive]
    Arrival {
        /// Where it is.
        shark: Cell,
        /// What it ate. Baby Shark starts without a meal.
        fish: Option<u32>,
        /// The score or the time so far.
        total: Value,
        /// Where Teenage Shark faces.
        #[serde(skip_serializing_if = "Option::is_none")]
        direction: Option<u8>,
        /// Baby Shark's size.
        #[serde(skip_serializing_if = "Option::is_none")]
        size: Option<i64>,
        /// Baby Shark's count of meals towards growing.
        #[serde(skip_serializing_if = "Option::is_none")]
        meals: Option<i64>,
    },
    /// One fish of Teenage Shark takes its turn.
    #[non_exhaustive]
    FishStep {
        /// Its number.
        fish: u32,
        /// Where it was.
        from: Cell,
        /// Where it is now.
        to: Cell,
        /// Where it faced.
        faced: u8,
        /// Where it faces now.
        faces: u8,
        /// The fish that it displaced.
        swaps_with: Option<u32>,
    },
    /// All the fish of Teenage Shark have swum.
    #[non_exhaustive]
    Swim {
        /// What the shark can take.
        moves: Vec<Meal>,
    },
    /// Baby Shark looks for its next meal.
    #[non_exhaustive]
    Search {
        /// The edible fish that are nearest.
        tied: Vec<Meal>,
        /// The one that it goes to.
        chosen: Option<Meal>,
        /// The cells that it steps on, the meal's included.
        route: Vec<Cell>,
        /// The seconds to each cell of the scene's picture, where the search reached it.
        distances: Vec<Vec<Option<u32>>>,
    },
}

/// An [`Event`] with the means to show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Scene {
    /// What happens.
    #[serde(flatten)]
    pub event: Event,
    /// The same in words. It may have several lines.
    pub text: String,
    /// The board, for people.
    #[serde(skip)]
    pub picture: Picture,
    /// The board's cell at the top left of `numbers`: `(0, 0)` unless a big board is cropped.
    pub origin: Cell,
    /// The board in the judge's numbers, for comparing with a program's prints. Empty where the board is unchanged.
    #[serde(rename = "board")]
    pub numbers: Vec<Vec<i32>>,
}

impl Scene {
    pub(crate) fn new(event: Event, text: String, picture: Picture, numbers: Vec<Vec<i32>>) -> Self {
        Scene { event, text, origin: picture.origin(), picture, numbers }
    }

    /// The same, in the form that any game's trace has.
    pub(super) fn into_frame(self, caption: &'static str) -> Frame {
        let facts = Facts::new(self.event);
        Frame { text: self.text, picture: self.picture, caption, numbers: self.numbers, facts }
    }
}
