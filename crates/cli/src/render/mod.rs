//! Turning results into text. Nothing here searches or prints.

pub(crate) mod board;
pub(crate) mod chart;
pub(crate) mod difference;
pub(crate) mod latex;
mod look;
pub(crate) mod number;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod trace;

pub(crate) use look::{Look, WIDTH};
