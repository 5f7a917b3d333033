//! A function of a state as a measure.

use crate::errors::{Raised, shown};
use crate::loaded;
use crate::problem::{Definition, Object};
use crate::state;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use sharklab_engine::rules::{BoxedGame, BoxedState};
use sharklab_engine::search::CustomMeasure;
use std::sync::Arc;

/// An infinite estimate, as of a dead end, counts as this. No total is larger.
const LARGEST: f64 = 1e18;

/// A heuristic with its way of being called, as `_heuristics.py` describes it.
#[derive(FromPyObject)]
pub(crate) struct Heuristic {
    /// What formulas call it.
    pub(crate) name: String,
    summary: String,
    function: Object,
    takes_node: bool,
    takes_context: bool,
}

impl Heuristic {
    /// Its value in a state of a user's `problem`, or of a built-in game.
    pub(crate) fn value(&self, state: &Bound<PyAny>, problem: Option<&Definition>) -> PyResult<f64> {
        let py = state.py();
        let as_node = problem.and_then(|problem| problem.as_node.as_ref()).filter(|_| self.takes_node);
        let node = as_node.map(|as_node| as_node.bind(py).call1((state,))).transpose()?;
        let argument = node.as_ref().unwrap_or(state);
        let value = match problem {
            Some(problem) if self.takes_context => self.function.bind(py).call1((argument, &problem.context))?,
            _ => self.function.bind(py).call1((argument,))?,
        };
        let complaint =
            |rule: &str| format!("the heuristic gives {} for the state {}; {rule}", shown(&value), shown(state));
        match value.extract::<f64>() {
            Err(_) => Err(PyTypeError::new_err(complaint("it must return a number"))),
            Ok(number) if number.is_nan() => Err(PyValueError::new_err(complaint("it must not return NaN"))),
            Ok(number) => Ok(number.clamp(-LARGEST, LARGEST)),
        }
    }

    pub(crate) fn into_measure(self, raised: Arc<Raised>) -> CustomMeasure {
        let (name, summary) = (self.name.clone(), self.summary.clone());
        CustomMeasure::of_boxed_states(&name, &summary, move |game, state| {
            let problem = state.downcast_ref().map(state::State::problem);
            Python::attach(|py| {
                let value = state_object(py, game, state).and_then(|state| self.value(&state, problem));
                value.map_err(|error| raised.keep(py, error))
            })
        })
    }
}

/// A state as Python sees it: the user's own, or a view of a built-in game's.
pub(crate) fn state_object<'py>(py: Python<'py>, game: &BoxedGame, state: &BoxedState) -> PyResult<Bound<'py, PyAny>> {
    match state.downcast_ref::<state::State>() {
        Some(state) => Ok(state.object.bind(py).clone()),
        None => Ok(Bound::new(py, loaded::State { game: game.clone(), state: state.clone() })?.into_any()),
    }
}
