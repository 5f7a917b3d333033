//! Reading and checking the moves that a user's code lists.

use crate::costs::{Cost, Trouble};
use crate::errors::shown;
use crate::problem::{Definition, Object};
use crate::state::{State, hash_of};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

/// One move, as the user's code gives it.
pub(crate) struct Move<'py> {
    pub(crate) to: Bound<'py, PyAny>,
    pub(crate) action: Bound<'py, PyAny>,
    cost: Bound<'py, PyAny>,
    pub(crate) path_cost: Option<Object>,
}

impl Definition {
    /// Calls `on_move` with each move that `list` gives for a state, and its cost. An infinite cost forbids a move.
    pub(crate) fn each_move<'py>(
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
        // A tuple seldom holds what can change, and hashing it again would slow every search.
        if !state.is_instance_of::<PyTuple>() && hash_of(state)? != from.hash {
            let message =
                format!("making its moves changed a state, to {}; change a copy, and return that", shown(state));
            return Err(PyValueError::new_err(message).into());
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
