//! A Python function as a strategy, and the small form of the run that it is given.

use crate::errors::{Raised, Stopped, lock, shown};
use crate::heuristic::state_object;
use crate::problem::Object;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use scoped_tls_hkt::scoped_thread_local;
use sharklab_engine::rules::{Bound as Effort, BoxedGame, BoxedState, Game, Total, Value};
use sharklab_engine::search::{self, CustomStrategy, Run, Seen, Stop};
use std::sync::{Arc, Mutex};

type OpenNode = search::Node<BoxedGame>;
/// The nodes of one pass that Python has let go of. A node that points to another bin is of another pass or run.
type Bin = Arc<Mutex<Vec<OpenNode>>>;

// A Python object can outlive any borrow, so it cannot hold the run. This thread lends it while the function runs.
scoped_thread_local!(static mut LENT: for<'a> &'a mut (dyn Calls + 'a));

pub(crate) fn strategy(name: &str, summary: &str, function: Object, raised: Arc<Raised>) -> CustomStrategy {
    let mut strategy = CustomStrategy::new(name, summary, move |run| {
        Python::attach(|py| {
            let mut loan = Loan { run, seen: Seen::default(), bin: Bin::default(), births: 0 };
            let returned = LENT.set(&mut loan, || function.bind(py).call1((Search,)));
            match returned.and_then(|returned| loan.finish(&returned)) {
                Ok(()) => Ok(()),
                Err(error) if error.is_instance_of::<Stopped>(py) => run.check(),
                Err(error) => Err(run.fail(&format!("the strategy failed: {}", raised.keep(py, error)))),
            }
        })
    });
    // One that does not is a lesson, and ends at its limit.
    strategy.entry.handles_cycles = true;
    strategy
}

fn stopped(stop: Stop) -> PyErr {
    Stopped::new_err(format!("the search has ended ({stop})"))
}

fn number(py: Python, value: Value, decimals: u32) -> PyResult<Object> {
    if decimals == 0 { value.into_py_any(py) } else { (value as f64 / Total::units_in_one(decimals)).into_py_any(py) }
}

/// A run, with what it takes to settle the nodes that a function merely lets go of.
struct Loan<'r, 'a> {
    run: &'r mut Run<'a, BoxedGame>,
    seen: Seen<BoxedGame>,
    bin: Bin,
    births: u64,
}

/// What [`Search`] asks of a [`Loan`], without the lifetimes.
trait Calls {
    fn start(&mut self) -> PyResult<Node>;
    fn expand(&mut self, node: &Node) -> PyResult<Vec<Node>>;
    fn heuristic(&mut self, node: &Node) -> PyResult<f64>;
    fn best(&self, py: Python) -> PyResult<Option<Object>>;
}

impl Calls for Loan<'_, '_> {
    fn start(&mut self) -> PyResult<Node> {
        self.empty_the_bin(true)?;
        self.bin = Bin::default();
        let start = self.run.start().map_err(stopped)?;
        self.hand_out(start, 0)
    }

    fn expand(&mut self, node: &Node) -> PyResult<Vec<Node>> {
        self.empty_the_bin(true)?;
        let mut children = Vec::new();
        self.run.expand(self.take(node)?, &mut children).map_err(stopped)?;
        children.into_iter().map(|child| self.hand_out(child, node.depth + 1)).collect()
    }

    fn heuristic(&mut self, node: &Node) -> PyResult<f64> {
        if let Some(h) = node.h.get() {
            return Ok(*h);
        }
        let mut open = self.take(node)?;
        let h = self.run.heuristic_value(&mut open).map_err(stopped)?;
        *lock(&node.open) = Some(open);
        Ok(*node.h.get_or_init(|| h))
    }

    fn best(&self, py: Python) -> PyResult<Option<Object>> {
        self.run.best().map(|best| number(py, best, self.run.game().decimals())).transpose()
    }
}

impl Loan<'_, '_> {
    fn hand_out(&mut self, mut open: OpenNode, depth: usize) -> PyResult<Node> {
        self.run.bound(&mut open, Effort::None).map_err(stopped)?;
        let is_best = self.seen.note(self.run, &mut open).map_err(stopped)?;
        self.births += 1;
        Ok(Node {
            game: self.run.game().clone(),
            state: open.state().clone(),
            total: open.total(),
            depth,
            is_best,
            birth: self.births,
            h: Default::default(),
            open: Mutex::new(Some(open)),
            bin: self.bin.clone(),
        })
    }

    fn take(&self, node: &Node) -> PyResult<OpenNode> {
        if !Arc::ptr_eq(&node.bin, &self.bin) {
            return Err(PyValueError::new_err("this node is of another run, or from before the last `run.start()`"));
        }
        let expanded = || PyValueError::new_err("this node has been expanded; to search again, call `run.start()`");
        lock(&node.open).take().ok_or_else(expanded)
    }

    /// Merges each dropped node whose state has as good a way to it. The others stay open, and so bound the proof.
    fn empty_the_bin(&mut self, prunes: bool) -> PyResult<()> {
        let dropped = std::mem::take(&mut *lock(&self.bin));
        for node in dropped {
            if let Some(node) = self.seen.keep(self.run, node).map_err(stopped)?.filter(|_| prunes) {
                self.run.prune(node);
            }
        }
        Ok(())
    }

    /// Takes the plan that ends at the node which the function has `returned`, if it returned one.
    fn finish(&mut self, returned: &Bound<PyAny>) -> PyResult<()> {
        // What the function held at its end was its frontier, which is not pruned.
        self.empty_the_bin(false)?;
        if returned.is_none() {
            return Ok(());
        }
        let Ok(node) = returned.cast::<Node>() else {
            let message = format!("the strategy returned {}; return the goal's node, or None", shown(returned));
            return Err(PyTypeError::new_err(message));
        };
        let node = node.get();
        if node.game.is_goal(&node.state) == Some(false) && node.game.error().is_none() {
            return Err(PyValueError::new_err(format!("the strategy returned {}, which is no goal", shown(returned))));
        }
        let is_open = lock(&node.open).is_some();
        if is_open {
            self.expand(node)?;
        }
        Ok(())
    }
}

/// The run that a strategy is given. It counts, keeps to the limits and works out what is proved.
#[pyclass(frozen, module = "sharklab")]
pub(crate) struct Search;

fn with_loan<T>(call: impl FnOnce(&mut dyn Calls) -> PyResult<T>) -> PyResult<T> {
    if !LENT.is_set() {
        return Err(PyRuntimeError::new_err("only a strategy can use its run, on its own thread and until it returns"));
    }
    LENT.with(|loan| call(loan))
}

#[pymethods]
impl Search {
    /// The node of the start. Calling it again begins a new pass, in which earlier nodes are void.
    fn start(&self) -> PyResult<Node> {
        with_loan(|loan| loan.start())
    }

    /// The children of a node, in the order of its moves. If a plan ends there, it has none and the run keeps the plan.
    fn expand(&self, node: &Node) -> PyResult<Vec<Node>> {
        with_loan(|loan| loan.expand(node))
    }

    /// The estimate of the rest: by the heuristic that was passed, or else the problem's own, or else 0.
    fn heuristic(&self, node: &Node) -> PyResult<f64> {
        with_loan(|loan| loan.heuristic(node))
    }

    /// The total of the best plan so far, if there is one.
    #[getter]
    fn best(&self, py: Python) -> PyResult<Option<Object>> {
        with_loan(|loan| loan.best(py))
    }
}

/// A state with the way to it. Of two nodes the earlier is the less, so that they can break ties in a heap.
#[pyclass(frozen, module = "sharklab")]
pub(crate) struct Node {
    game: BoxedGame,
    state: BoxedState,
    total: Value,
    /// How many moves led here.
    #[pyo3(get)]
    depth: usize,
    /// Whether its way beats every earlier one to its state in this pass.
    #[pyo3(get)]
    is_best: bool,
    birth: u64,
    h: std::sync::OnceLock<f64>,
    /// The run's own node, until that is expanded.
    open: Mutex<Option<OpenNode>>,
    bin: Bin,
}

#[pymethods]
impl Node {
    /// The state.
    #[getter]
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        state_object(py, &self.game, &self.state)
    }

    /// The total of the moves that led here.
    #[getter]
    fn cost(&self, py: Python) -> PyResult<Object> {
        number(py, self.total, self.game.decimals())
    }

    /// Whether the state is a goal. The sharks have none: their plans end where there is no move.
    #[getter]
    fn is_goal(&self) -> PyResult<bool> {
        let is_goal = self.game.is_goal(&self.state) == Some(true);
        self.game.error().map_or(Ok(is_goal), |_| Err(stopped(Stop::Error)))
    }

    fn __lt__(&self, other: &Node) -> bool {
        self.birth < other.birth
    }

    fn __hash__(&self) -> PyResult<isize> {
        Err(PyTypeError::new_err("a node is not hashable, since many lead to one state; use `node.state`"))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("<Node {:?} at cost {}>", self.state(py)?, self.cost(py)?))
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        let open = lock(&self.open).take();
        lock(&self.bin).extend(open);
    }
}
