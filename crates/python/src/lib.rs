//! The native half of the Python package. `sharklab/` holds what users import, and `_native.pyi` the types of this.
//!
//! A user's code becomes the engine's: a [`problem`] a game, a [`heuristic`] a measure and a [`strategy`] a strategy.
//! A [`lab`] puts requests to the engine, and [`command`] runs the command line.

mod command;
mod costs;
mod errors;
mod heuristic;
mod host;
mod lab;
mod loaded;
mod problem;
mod strategy;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        command::run_command,
        errors::{Error, Stopped},
        lab::{Lab, csv_row, is_informed, printable},
        loaded::{Piece, Puzzle, State, load},
        strategy::{Node, Search},
    };
}
