//! A problem in Python as a game.

use crate::costs::{Cost, Decimals, Scale, Tally, Trouble};
use crate::errors::{Raised, shown};
use crate::heuristic::Heuristic;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use sharklab_engine::rules::{
    Bound as Effort, BoxedGame, Game, Goal, Link, Measure, Network, Picture, Role, Terrain, Tile, Value, Vocabulary,
    lasting,
};
use sharklab_engine::search::SpecError;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

pub(crate) type Object = Py<PyAny>;

const OWN_HEURISTIC: Measure = Measure::new("heuristic", "the problem's own heuristic");

/// A problem in any style, as `_problems.py` describes it.
#[derive(FromPyObject)]
pub(crate) struct Definition {
    pub(crate) name: String,
    start: Object,
    is_goal: Object,
    successors: Object,
    is_cumulative: bool,
    heuristic: Option<Heuristic>,
    is_bound: bool,
    pub(crate) context: Object,
    pub(crate) as_node: Option<Object>,
    state_name: Object,
    action_name: Object,
    picture: Object,
    state_bytes: usize,
    backward: Option<Backward>,
    map: Option<Map>,
}

#[derive(FromPyObject)]
struct Backward {
    goal: Object,
    predecessors: Object,
}

#[derive(FromPyObject)]
struct Map {
    places: Vec<String>,
    links: Vec<(usize, usize, f64)>,
    is_directed: bool,
    goal: usize,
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
}

struct Attempt {
    problem: Arc<Problem>,
    scale: Scale,
    error: OnceLock<String>,
}

impl Attempt {
    /// Calls the user's code, unless it has failed before.
    fn call<T>(&self, work: impl FnOnce(Python, &Definition) -> Result<T, Trouble>) -> Option<T> {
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

/// A user's state with the way to it, which takes no part in comparing states.
pub(crate) struct State {
    pub(crate) object: Object,
    hash: isize,
    /// The last action. The start has None.
    pub(crate) action: Object,
    tally: Tally,
    /// What a cumulative `path_cost` gave for the way, to be handed back to it.
    path_cost: Option<Object>,
    attempt: Arc<Attempt>,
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

fn hash_of(state: &Bound<PyAny>) -> PyResult<isize> {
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

/// One move, as the user's code gives it.
struct Move<'py> {
    to: Bound<'py, PyAny>,
    action: Bound<'py, PyAny>,
    cost: Bound<'py, PyAny>,
    path_cost: Option<Object>,
}

impl Definition {
    /// Calls `on_move` with each move that `list` gives for a state, and its cost. An infinite cost forbids a move.
    fn each_move<'py>(
        &self,
        list: &Bound<'py, PyAny>,
        from: &State,
        mut on_move: impl FnMut(Move<'py>, Cost) -> Result<(), Trouble>,
    ) -> Result<(), Trouble> {
        let state = from.object.bind(list.py());
        let moves = if self.is_cumulative { list.call1((state, &from.path_cost))? } else { list.call1((state,))? };
        if moves.is_none() {
            let message = format!("the moves of {} are None; return a list, even if it is empty", shown(state));
            return Err(PyTypeError::new_err(message).into());
        }
        for listed in moves.try_iter()? {
            let step = self.read_move(&listed?, state)?;
            let cost = step.checked_cost(state)?;
            if cost.number().is_finite() {
                on_move(step, cost)?;
            }
        }
        Ok(())
    }

    fn read_move<'py>(&self, listed: &Bound<'py, PyAny>, state: &Bound<PyAny>) -> PyResult<Move<'py>> {
        if self.is_cumulative {
            let (to, action, cost, path_cost) = listed.extract()?;
            return Ok(Move { to, action, cost, path_cost: Some(path_cost) });
        }
        // A tuple is read much faster than any other sequence.
        let triple = listed.extract().or_else(|_| listed.extract::<[_; 3]>().map(Into::into));
        let (to, action, cost) = triple.map_err(|_| {
            let (state, listed) = (shown(state), shown(listed));
            PyTypeError::new_err(format!("a successor of {state} is {listed}, and not (state, action, cost)"))
        })?;
        Ok(Move { to, action, cost, path_cost: None })
    }
}

impl Move<'_> {
    fn checked_cost(&self, from: &Bound<PyAny>) -> PyResult<Cost> {
        let complaint = |rule: &str| {
            let (action, state, cost) = (shown(&self.action), shown(from), shown(&self.cost));
            format!("the action {action} in the state {state} has the cost {cost}; {rule}")
        };
        match Cost::of(&self.cost) {
            None => Err(PyTypeError::new_err(complaint("a cost must be a number"))),
            Some(cost) if cost.number().is_nan() => Err(PyValueError::new_err(complaint("a cost must not be NaN"))),
            Some(cost) if cost.number() < 0.0 => Err(PyValueError::new_err(complaint("a cost must not be negative"))),
            Some(cost) => Ok(cost),
        }
    }
}

struct PythonGame(Arc<Attempt>);

impl PythonGame {
    fn definition(&self) -> &Definition {
        &self.0.problem.definition
    }

    /// A state with no way to it.
    fn first_state(&self, object: &Object) -> State {
        let hash = self.0.call(|py, _| Ok(hash_of(object.bind(py))?)).unwrap_or(0);
        let (object, action) = Python::attach(|py| (object.clone_ref(py), py.None()));
        State { object, hash, action, tally: Tally::default(), path_cost: None, attempt: self.0.clone() }
    }

    /// Emits the state after each move that `list` gives for `from`.
    fn emit_moves(&self, list: &Object, from: &State, mut emit: impl FnMut(State, Value)) {
        self.0.call(|py, problem| {
            self.0.scale.check_room(from.tally)?;
            problem.each_move(list.bind(py), from, |step, cost| {
                let tally = self.0.scale.add(from.tally, cost)?;
                let hash = hash_of(&step.to)?;
                let (object, action) = (step.to.unbind(), step.action.unbind());
                let state = State { object, hash, action, tally, path_cost: step.path_cost, attempt: self.0.clone() };
                emit(state, tally.units - from.tally.units);
                Ok(())
            })
        });
    }

    fn own_heuristic<T>(&self, state: &State, convert: impl FnOnce(f64) -> Result<T, Trouble>) -> Option<T> {
        let heuristic = self.definition().heuristic.as_ref()?;
        self.0.call(|py, problem| convert(heuristic.value(state.object.bind(py), Some(problem))?))
    }
}

impl Game for PythonGame {
    type State = State;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (State, Value) {
        (self.first_state(&self.definition().start), 0)
    }

    fn expand(&self, state: &State, _: &mut (), emit: impl FnMut(State, Value)) {
        self.emit_moves(&self.definition().successors, state, emit);
    }

    fn is_goal(&self, state: &State) -> Option<bool> {
        let is_goal = self.0.call(|py, problem| {
            let is_goal = problem.is_goal.bind(py).call1((&state.object,))?.is_truthy()?;
            if is_goal {
                self.0.scale.check_room(state.tally)?;
                self.0.scale.check_precision(state.tally)?;
            }
            Ok(is_goal)
        });
        Some(is_goal == Some(true))
    }

    /// No style of problem says, and assuming so is always right.
    fn has_cycles(&self) -> bool {
        true
    }

    fn bound(&self, state: &State, _: &mut (), effort: Effort) -> Option<Value> {
        let applies = self.definition().is_bound && effort != Effort::None;
        applies.then(|| self.own_heuristic(state, |h| Ok(self.0.scale.bound(h))))?
    }

    fn decimals(&self) -> u32 {
        self.0.scale.decimals
    }

    fn heap_bytes(&self) -> usize {
        self.definition().state_bytes
    }

    fn error(&self) -> Option<String> {
        self.0.error.get().cloned()
    }

    fn guess(&self, state: &State) -> Option<Value> {
        (!self.definition().is_bound).then(|| self.own_heuristic(state, |h| self.0.scale.guess(h)))?
    }

    fn goals(&self) -> Option<Vec<State>> {
        Some(vec![self.first_state(&self.definition().backward.as_ref()?.goal)])
    }

    fn expand_back(&self, state: &State, _: &mut (), emit: &mut dyn FnMut(State, Value)) {
        if let Some(backward) = &self.definition().backward {
            self.emit_moves(&backward.predecessors, state, emit);
        }
    }

    fn measures(&self) -> &'static [Measure] {
        if self.definition().heuristic.is_some() { &[OWN_HEURISTIC] } else { &[] }
    }

    fn measure(&self, state: &State, _: &mut (), name: &str) -> Option<f64> {
        (name == OWN_HEURISTIC.name).then(|| self.own_heuristic(state, Ok))?
    }

    fn picture(&self, state: &State, _: &mut ()) -> Picture {
        let rows = self.0.call(|py, problem| Ok(problem.picture.bind(py).call1((&state.object,))?.extract()?));
        let rows: Vec<Vec<String>> = rows.unwrap_or_default();
        Picture::from_fn(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0), |cell| {
            let text = rows[cell.row].get(cell.col).map_or("", |text| text.trim());
            Tile::new(text, if text.is_empty() { Role::Empty } else { Role::Plain })
        })
    }

    fn state_name(&self, state: &State) -> Option<String> {
        self.0.call(|py, problem| Ok(problem.state_name.bind(py).call1((&state.object,))?.extract()?))
    }

    /// Python's hashes collide: those of -1 and -2 are equal.
    fn serial_number(&self, state: &State) -> Option<u64> {
        let Problem { serial_numbers, next_serial_number, .. } = &*self.0.problem;
        let unused = next_serial_number.fetch_add(1, Relaxed);
        self.0
            .call(|py, _| Ok(serial_numbers.bind(py).call_method1("setdefault", (&state.object, unused))?.extract()?))
    }

    fn terrain(&self, most: usize) -> Option<Terrain> {
        let map = self.definition().map.as_ref()?;
        let link = |&(from, to, cost): &(usize, usize, f64)| Link {
            from,
            to,
            value: (cost * self.0.scale.one).round() as Value,
            is_one_way: map.is_directed,
        };
        let network = || Network {
            places: map.places.clone(),
            links: map.links.iter().map(link).collect(),
            goals: vec![map.goal],
        };
        (map.places.len() <= most && map.links.len() / 3 <= most).then(network).map(Terrain::Network)
    }

    /// A second action of one name is as in `left #2`.
    fn move_labels(&self, state: &State, _: &mut ()) -> Vec<String> {
        let mut labels = Vec::new();
        let mut uses = HashMap::new();
        self.0.call(|py, problem| {
            problem.each_move(problem.successors.bind(py), state, |step, _| {
                let name: String = problem.action_name.bind(py).call1((step.action,))?.extract()?;
                let count = *uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
                labels.push(if count == 1 { name } else { format!("{name} #{count}") });
                Ok(())
            })
        });
        labels
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary::new(lasting(&self.definition().name), "cost")
    }
}
