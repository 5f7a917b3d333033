//! A problem in Python as a game.

use crate::costs::{Tally, Trouble};
use crate::problem::{Attempt, Definition, Object};
use crate::state::{State, hash_of};
use pyo3::prelude::*;
use sharklab_engine::rules::{
    Bound as Effort, Game, Goal, Link, Measure, Network, Picture, Role, Terrain, Tile, Value, Vocabulary, lasting,
};
use std::collections::HashMap;
use std::sync::Arc;

const OWN_HEURISTIC: Measure = Measure::new("heuristic", "the problem's own heuristic");

pub(crate) struct PythonGame(pub(crate) Arc<Attempt>);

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
        self.0.call(|py, _| Ok(self.0.problem.serial_number(state.object.bind(py))?))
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
