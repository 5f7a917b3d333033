//! How a search guesses at what is still to come.

use crate::accounts::{Accounts, NO_PLAN, UNKNOWN};
use crate::formula::{Formula, View};
use crate::limits::Stop;
use crate::observer::{Estimate, Tag};
use crate::priority::{LARGEST, Priority};
use sharklab_rules::{Bound, Total, Value};

/// A recipe for [estimates](crate::Run::estimate): f = g + h, where g is a node's total and h a guess at the rest.
///
/// h is the user's formula, or the game's guess, or its bound. [`Params::heuristic`](crate::Params::heuristic) reads which.
#[derive(Clone, Debug)]
pub struct Heuristic {
    bound: Bound,
    formula: Option<Formula>,
    /// Whether h is the game's [guess](sharklab_rules::Game::guess), where it makes one.
    takes_guesses: bool,
    weight: f64,
    /// Whether g is left out, so that f = h.
    is_greedy: bool,
    /// Whether f is the node's bound and nothing else.
    is_plain: bool,
}

impl Heuristic {
    /// Takes the game's bound as h.
    pub fn new(bound: Bound) -> Self {
        Heuristic { bound, formula: None, takes_guesses: false, weight: 1.0, is_greedy: false, is_plain: true }
    }

    pub(crate) fn with_formula(self, formula: Formula) -> Self {
        Heuristic { formula: Some(formula), takes_guesses: false, is_plain: false, ..self }
    }

    pub(crate) fn taking_guesses(self, takes_guesses: bool) -> Self {
        Heuristic { takes_guesses, ..self }
    }

    /// The same, made `weight` times less hopeful: a cost to come is multiplied by it, and a gain is divided.
    pub fn weighted(self, weight: f64) -> Self {
        Heuristic { weight, is_plain: self.is_plain && weight == 1.0, ..self }
    }

    /// The same without g: the node with the least still to come is first, and of equals the one with the best total.
    pub fn greedy(self) -> Self {
        Heuristic { is_greedy: true, is_plain: false, ..self }
    }

    /// How hard to work for bounds.
    pub fn bound(&self) -> Bound {
        self.bound
    }

    /// Whether h is a formula, so that an estimate needs no bound.
    pub fn has_formula(&self) -> bool {
        self.formula.is_some()
    }

    #[inline]
    pub(crate) fn takes_guesses(&self) -> bool {
        self.takes_guesses
    }

    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// Estimates a node that has this total and floor, and tells the observer.
    pub(crate) fn estimate(
        &self,
        accounts: &mut Accounts,
        view: &mut dyn View,
        tag: Tag,
        total: Value,
        floor: Value,
        guess: Option<f64>,
    ) -> Result<Priority, Stop> {
        let goal = accounts.goal;
        let cost = goal.cost(total);
        // Multiplying by this turns a total into a cost, and back.
        let sign = goal.cost(1) as f64;
        let h = match (&self.formula, guess) {
            _ if floor == NO_PLAN => return Ok(Priority::of_floor(floor, cost)),
            (Some(formula), _) => evaluate_in_units(formula, accounts, view)?,
            (None, Some(guess)) => guess,
            _ if floor != UNKNOWN => goal.cost(floor - cost) as f64,
            _ if self.is_greedy => 0.0,
            _ => return Ok(Priority::of_floor(floor, cost)),
        };

        let rest = if sign * h >= 0.0 { sign * h * self.weight } else { sign * h / self.weight };
        let f = if self.is_greedy { h } else { total as f64 + sign * rest };
        if let Some(observer) = &mut accounts.observer {
            observer.estimated(tag, Estimate { h, f });
        }
        Ok(if self.is_plain && guess.is_none() {
            Priority::of_floor(floor, cost)
        } else if self.is_greedy {
            Priority::of_sum(0, h).with_tie(cost.abs_diff(Value::MIN))
        } else {
            Priority::of_sum(cost, rest)
        })
    }
}

/// A formula's value in the game's units. Below a millionth, a fraction of a unit is only noise.
fn evaluate_in_units(formula: &Formula, accounts: &mut Accounts, view: &mut dyn View) -> Result<f64, Stop> {
    accounts.count_slow_call()?;
    let number = formula.evaluate(view).map_err(|error| accounts.fail(error))?;
    let units = number * Total::units_in_one(accounts.decimals);
    Ok(if accounts.decimals < 6 { units } else { units.round() })
}

/// A user's heuristic for a [whole search](crate::Search::guided), whatever its strategy.
#[derive(Clone, Debug)]
pub struct Guide {
    /// It takes the place of the game's guess.
    pub formula: Formula,
    /// Whether the user promises that no plan beats it. It then takes the place of the tight bound, and proofs rest on it.
    pub is_bound: bool,
}

impl Guide {
    /// Its value in the game's units, cut off where a total can still be added to it.
    pub(crate) fn units(&self, accounts: &mut Accounts, view: &mut dyn View) -> Result<f64, Stop> {
        accounts.budget.status()?;
        Ok(evaluate_in_units(&self.formula, accounts, view)?.clamp(-LARGEST as f64, LARGEST as f64))
    }
}
