//! A user's state, which is compared and hashed as Python does it.

use crate::costs::Tally;
use crate::errors::shown;
use crate::problem::{Attempt, Definition, Object};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A user's state with the way to it, which takes no part in comparing states.
pub(crate) struct State {
    pub(crate) object: Object,
    pub(crate) hash: isize,
    /// The last action. The start has None.
    pub(crate) action: Object,
    pub(crate) tally: Tally,
    /// What a cumulative `path_cost` gave for the way, to be handed back to it.
    pub(crate) path_cost: Option<Object>,
    pub(crate) attempt: Arc<Attempt>,
}

impl State {
    pub(crate) fn problem(&self) -> &Definition {
        &self.attempt.problem.definition
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Python::attach(|py| State {
            object: self.object.clone_ref(py),
            action: self.action.clone_ref(py),
            path_cost: self.path_cost.as_ref().map(|cost| cost.clone_ref(py)),
            attempt: self.attempt.clone(),
            ..*self
        })
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        let equals = || self.attempt.call(|py, _| Ok(self.object.bind(py).eq(&other.object)?));
        self.object.is(&other.object) || (self.hash == other.hash && equals() == Some(true))
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_isize(self.hash);
    }
}

pub(crate) fn hash_of(state: &Bound<PyAny>) -> PyResult<isize> {
    let py = state.py();
    state.hash().map_err(|error| {
        // An error with a traceback is one of the user's own `__hash__`.
        if !error.is_instance_of::<PyTypeError>(py) || error.traceback(py).is_some() {
            return error;
        }
        let fix = "use tuples for lists and frozensets for sets, and give a class `__hash__` beside `__eq__`";
        PyTypeError::new_err(format!("the state {} is not hashable ({}); {fix}", shown(state), error.value(py)))
    })
}
