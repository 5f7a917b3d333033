//! The puzzles of the built-in games, and their states as Python reads them.

use crate::errors::error_of;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use sharklab_engine::rules::{BoxedGame, BoxedScratch, BoxedState, Game};
use sharklab_engine::{Engine, Notebook, Scenario};
use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

/// The puzzles in a file, a folder or a sample, and the notes on how they were read.
#[pyfunction]
pub(crate) fn load(
    py: Python,
    input: PathBuf,
    game: Option<String>,
    set: Vec<String>,
) -> PyResult<(Vec<Puzzle>, Vec<String>)> {
    let notebook = Arc::new(Notebook::default());
    let engine = Engine::builtin().with_host(notebook.clone());
    let scenarios = py.detach(|| sharklab::load(&engine, &input, game, set)).map_err(error_of)?;
    Ok((scenarios.into_iter().map(Puzzle).collect(), notebook.take().into_iter().map(|note| note.text).collect()))
}

/// A board of a built-in game under its rules, as `load` gives it.
#[pyclass(frozen, module = "sharklab")]
pub(crate) struct Puzzle(pub(crate) Scenario);

#[pymethods]
impl Puzzle {
    /// The input that it was read from.
    #[getter]
    fn name(&self) -> &str {
        &self.0.name
    }

    /// The state in which it starts.
    #[getter]
    fn start(&self) -> State {
        let game = self.0.puzzle.plain_game();
        State { state: game.start().0, game }
    }

    fn __str__(&self) -> String {
        self.0.puzzle.board().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Puzzle {}: {}>", self.0.name, self.0.describe())
    }
}

/// A state of a built-in game. `state["left"]` is one of its measures.
#[pyclass(frozen, eq, hash, module = "sharklab")]
pub(crate) struct State {
    pub(crate) game: BoxedGame,
    pub(crate) state: BoxedState,
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}

#[pymethods]
impl State {
    /// What stands on the board.
    #[getter]
    fn pieces(&self) -> Vec<Piece> {
        let pieces = self.game.pieces(&self.state, &mut BoxedScratch::default()).into_iter();
        let piece = |piece: sharklab_engine::rules::Piece| Piece {
            row: piece.cell.row,
            col: piece.cell.col,
            number: piece.number,
            role: format!("{:?}", piece.role).to_lowercase(),
        };
        pieces.map(piece).collect()
    }

    /// The text of each cell, as graphs draw it. Of a large board it is the part where things happen.
    #[getter]
    fn picture(&self) -> Vec<Vec<String>> {
        let picture = self.game.picture(&self.state, &mut BoxedScratch::default());
        picture.rows().iter().map(|row| row.iter().map(|tile| tile.text.clone()).collect()).collect()
    }

    /// What the table of expansions calls it, such as the place of a route.
    #[getter]
    fn name(&self) -> Option<String> {
        self.game.state_name(&self.state)
    }

    /// The names of its measures.
    #[getter]
    fn measures(&self) -> Vec<&'static str> {
        self.game.measures().iter().map(|measure| measure.name).collect()
    }

    fn __getitem__(&self, name: &str) -> PyResult<f64> {
        let known = self.measures();
        let value = known.contains(&name).then(|| self.game.measure(&self.state, &mut BoxedScratch::default(), name));
        let unknown = || PyKeyError::new_err(format!("this game has no measure `{name}`; it has {}", known.join(", ")));
        value.flatten().ok_or_else(unknown)
    }

    fn __repr__(&self) -> String {
        format!("<State {}>", self.name().unwrap_or_else(|| format!("{:?}", self.picture())))
    }
}

/// Something on the board of a built-in game.
#[pyclass(frozen, get_all, module = "sharklab")]
pub(crate) struct Piece {
    /// Its row, from 0.
    row: usize,
    /// Its column, from 0.
    col: usize,
    /// Its size or its number, or 0 if it has none.
    number: u32,
    /// What it is to the player: "player", "target", "plain", "blocked" or "rough".
    role: String,
}

#[pymethods]
impl Piece {
    fn __repr__(&self) -> String {
        format!("Piece(row={}, col={}, number={}, role='{}')", self.row, self.col, self.number, self.role)
    }
}
