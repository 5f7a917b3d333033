//! What happens in a trace of either shark.

use super::meal::Meal;
use crate::model::game::Value;
use crate::model::grid::Cell;
use crate::model::picture::Picture;
use crate::model::play::{Facts, Frame};
use serde::Serialize;

/// One thing that happens in a game, as data. Directions are the judge's numbers, 1 to 8.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    /// The shark has just eaten, or stands at the start.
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
    Swim {
        /// What the shark can take.
        moves: Vec<Meal>,
    },
    /// Baby Shark looks for its next meal.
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

impl Event {
    /// The event in words, as a picture, and in the judge's numbers.
    pub(crate) fn shown(self, text: String, picture: Picture, numbers: Vec<Vec<i32>>) -> Frame {
        Frame { numbers, ..Frame::new(text, picture, Facts::new(self)) }
    }
}
