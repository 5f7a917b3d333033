//! The command line, with what its plugins have registered.

use crate::errors::{Raised, describe};
use crate::heuristic::Heuristic;
use crate::host::watch_script;
use crate::problem::{Object, Problem};
use crate::strategy::strategy;
use pyo3::prelude::*;
use sharklab::App;
use sharklab_engine::CustomGame;
use sharklab_engine::rules::{GenerateError, Goal, ReadError};
use sharklab_engine::search::{Limits, Registry, SpecError};
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// A family of problems, as `_plugins.py` describes it.
#[derive(FromPyObject)]
pub(crate) struct Family {
    name: String,
    summary: String,
    /// Gives the definition of the problem that a text stands for.
    read: Object,
    /// Gives the text of a board for a size and a seed.
    generate: Option<Object>,
}

#[derive(FromPyObject)]
pub(crate) struct Strategy {
    name: String,
    summary: String,
    function: Object,
}

/// Runs the command, and gives its exit code. `files` hold all the code that a run depends on.
#[pyfunction]
pub(crate) fn run_command(
    py: Python,
    arguments: Vec<OsString>,
    files: Vec<PathBuf>,
    families: Vec<Family>,
    strategies: Vec<Strategy>,
    heuristics: Vec<Heuristic>,
) -> PyResult<u8> {
    let raised = Arc::new(Raised::printing());
    let has_plugins = !(families.is_empty() && strategies.is_empty() && heuristics.is_empty());
    let mut app = App::builtin();
    for family in families {
        app = app.with_custom_game(family.into_game(raised.clone()));
    }
    for Strategy { name, summary, function } in strategies {
        app = app.with_custom_strategy(strategy(&name, &summary, function, raised.clone()));
    }
    for heuristic in heuristics {
        app = app.with_measure(heuristic.into_measure(raised.clone()));
    }
    // Any thread of the command may call a plugin, so none keeps the GIL.
    let code = py.detach(|| app.main_in_interpreter(arguments, files, has_plugins.then_some(watch_script)));
    // Only a Rust `main` does this by itself. The command has reported whatever it could not write.
    let _ = std::io::stdout().flush();
    Ok(code)
}

impl Family {
    fn into_game(self, raised: Arc<Raised>) -> CustomGame {
        let Family { name, summary, read, generate } = self;
        let game = CustomGame::made_anew(&name, &summary, Goal::Minimise, move |text| {
            let problem = Python::attach(|py| {
                let definition = read.bind(py).call1((text,)).and_then(|definition| definition.extract());
                // Every game is shown the boards of the others, so this prints no traceback.
                let refusal = |error| ReadError::new(0..text.trim_end().len(), describe(py, &error), "");
                definition.map(|definition| Problem::new(py, definition, raised.clone())).map_err(refusal)
            })?;
            learn_decimals(&problem);
            Ok(move || problem.game())
        });
        let game = game.with_tolerance(|expected| if expected.fract() == 0.0 { 0.0 } else { 1e-9 * expected.abs() });
        let Some(generate) = generate else { return game };
        game.with_generator(move |order, random| {
            if order.pieces.is_some() {
                return Err(GenerateError::new(format!("a {name} board has a size, and no number of fish")));
            }
            Python::attach(|py| {
                let text = generate.bind(py).call1((order.size, random.bits())).and_then(|text| text.extract());
                text.map_err(|error| GenerateError::new(describe(py, &error)))
            })
        })
    }
}

/// Looks at the first few costs. A trace of a tree or of a typed plan has no search before it, and cannot start over.
fn learn_decimals(problem: &Arc<Problem>) {
    let bfs = Registry::builtin().parse("bfs").expect("it is built in");
    let limits = Limits::default().with_states(100).with_time(Duration::from_secs(1));
    while bfs.run(&problem.game(), limits).error.as_ref().is_some_and(SpecError::asks_for_other_decimals) {}
}
