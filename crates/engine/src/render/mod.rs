//! Turning results into text. Nothing here searches or prints.

pub(crate) mod board;
pub(crate) mod chart;
pub mod difference;
pub mod document;
pub(crate) mod latex;
mod look;
pub mod number;
pub(crate) mod section;
pub mod table;
pub mod text;
pub mod trace;

pub use look::{Look, WIDTH};
