//! A problem in Python, and the calls of its code.

use crate::costs::{Decimals, Scale, Trouble};
use crate::errors::Raised;
use crate::game::PythonGame;
use crate::heuristic::Heuristic;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use sharklab_engine::rules::BoxedGame;
use sharklab_engine::search::SpecError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

pub(crate) type Object = Py<PyAny>;

/// A problem in any style, as `_problems.py` describes it.
#[derive(FromPyObject)]
pub(crate) struct Definition {
    pub(crate) name: String,
    pub(crate) start: Object,
    pub(crate) is_goal: Object,
    pub(crate) successors: Object,
    pub(crate) is_cumulative: bool,
    pub(crate) heuristic: Option<Heuristic>,
    pub(crate) is_bound: bool,
    pub(crate) context: Object,
    pub(crate) as_node: Option<Object>,
    pub(crate) state_name: Object,
    pub(crate) action_name: Object,
    pub(crate) picture: Object,
    pub(crate) state_bytes: usize,
    pub(crate) backward: Option<Backward>,
    pub(crate) map: Option<Map>,
}

#[derive(FromPyObject)]
pub(crate) struct Backward {
    pub(crate) goal: Object,
    pub(crate) predecessors: Object,
}

#[derive(FromPyObject)]
pub(crate) struct Map {
    pub(crate) places: Vec<String>,
    pub(crate) links: Vec<(usize, usize, f64)>,
    pub(crate) is_directed: bool,
    pub(crate) goal: usize,
}

/// What all the searches of a problem share.
pub(crate) struct Problem {
    pub(crate) definition: Definition,
    decimals: Arc<Mutex<Decimals>>,
    /// The number of each state that a graph has asked about.
    serial_numbers: Py<PyDict>,
    next_serial_number: AtomicU64,
    raised: Arc<Raised>,
}

impl Problem {
    pub(crate) fn new(py: Python, definition: Definition, raised: Arc<Raised>) -> Arc<Self> {
        let known_costs = definition.map.iter().flat_map(|map| &map.links).map(|&(_, _, cost)| cost);
        let decimals = Arc::new(Mutex::new(Decimals::for_costs(known_costs)));
        let serial_numbers = PyDict::new(py).unbind();
        Arc::new(Problem { definition, decimals, serial_numbers, next_serial_number: AtomicU64::new(0), raised })
    }

    /// A game for one run, with the decimals that are known by now and no error.
    pub(crate) fn game(self: &Arc<Self>) -> BoxedGame {
        let scale = Scale::new(self.decimals.clone());
        BoxedGame::new(PythonGame(Arc::new(Attempt { problem: self.clone(), scale, error: OnceLock::new() })))
    }

    /// A number that only this state and its equals have.
    pub(crate) fn serial_number(&self, state: &Bound<PyAny>) -> PyResult<u64> {
        let unused = self.next_serial_number.fetch_add(1, Relaxed);
        self.serial_numbers.bind(state.py()).call_method1("setdefault", (state, unused))?.extract()
    }
}

/// What the states of one run share.
pub(crate) struct Attempt {
    pub(crate) problem: Arc<Problem>,
    pub(crate) scale: Scale,
    pub(crate) error: OnceLock<String>,
}

impl Attempt {
    /// Calls the user's code, unless it has failed before.
    pub(crate) fn call<T>(&self, work: impl FnOnce(Python, &Definition) -> Result<T, Trouble>) -> Option<T> {
        if self.error.get().is_some() {
            return None;
        }
        Python::attach(|py| work(py, &self.problem.definition).map_err(|trouble| self.fail(py, trouble)).ok())
    }

    #[cold]
    fn fail(&self, py: Python, trouble: Trouble) {
        let message = match trouble {
            Trouble::Raised(error) => self.problem.raised.keep(py, error),
            Trouble::OtherDecimals => SpecError::OTHER_DECIMALS.into(),
        };
        self.error.get_or_init(|| message);
    }
}
