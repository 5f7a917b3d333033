//! The native half of the Python package. `sharklab/` holds what users import, and `_native.pyi` the types of this.
//!
//! A user's code becomes the engine's: a [`problem`] a [`game`], a [`heuristic`] a measure and a [`strategy`] a strategy.
//! A [`lab`] puts requests to the engine, and [`command`] runs the command line.

mod command;
mod costs;
mod entrant;
mod errors;
mod game;
mod heuristic;
mod host;
mod lab;
mod loaded;
mod moves;
mod problem;
mod state;
mod strategy;
mod text;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        command::run_command,
        entrant::is_informed,
        errors::{Error, Stopped},
        lab::Lab,
        loaded::{Piece, Puzzle, State, load},
        strategy::{Node, Search},
        text::{csv_row, printable},
    };
}
