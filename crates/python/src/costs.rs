//! Python's costs as the whole numbers that a search adds.
//!
//! A game declares its decimals before it is searched, and a problem shows its costs only as it goes. So a search begins
//! with none, and starts over when a cost needs more of them, or when a total leaves no room for so many.

use crate::errors::{Error, lock};
use pyo3::prelude::*;
use pyo3::types::PyFloat;
use sharklab_engine::rules::{Total, Value};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

const MOST_DECIMALS: u32 = 18;
/// A cost or an estimate is cut off at so many units, and whole totals stay below it. The engine adds up to four such.
const MOST_UNITS: Value = 10_i64.pow(18);
/// Totals with decimals stay below this, which is all that a float holds. That leaves room for an audit's sums.
const MOST_FINE_UNITS: Value = 10_i64.pow(17);
/// Where costs had to be rounded, a plan's total must have so many units, or the rounding might have chosen the plan.
const FEWEST_UNITS: Value = 10_i64.pow(11);
/// The decimals that a guess is worth, since it only orders states.
const GUESS_DECIMALS: u32 = 6;

/// Why a problem cannot go on.
pub(crate) enum Trouble {
    Raised(PyErr),
    /// The next [`Scale`] of the problem will have decimals that fit.
    OtherDecimals,
}

impl From<PyErr> for Trouble {
    fn from(error: PyErr) -> Self {
        Trouble::Raised(error)
    }
}

/// A number from Python. An integer stays exact where a float would round it.
#[derive(Clone, Copy)]
pub(crate) enum Cost {
    Whole(Value),
    Real(f64),
}

impl Cost {
    pub(crate) fn of(number: &Bound<PyAny>) -> Option<Cost> {
        let whole = if number.is_instance_of::<PyFloat>() { None } else { number.extract().ok() };
        whole.map(Cost::Whole).or_else(|| number.extract().ok().map(Cost::Real))
    }

    pub(crate) fn number(self) -> f64 {
        match self {
            Cost::Whole(whole) => whole as f64,
            Cost::Real(real) => real,
        }
    }
}

/// The sum of the costs on the way to a state.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// Each cost in it is cut off at [`MOST_UNITS`]. That is still a bound, so a prohibitive move costs no decimals unless it is taken.
    pub(crate) units: Value,
    number: f64,
}

/// What the searches of one problem have learnt of its costs.
pub(crate) struct Decimals {
    /// The most that any cost needs.
    needed: u32,
    /// The most that leave room for the largest total.
    room: u32,
    /// Whether that total is one of the search under way, and not of an earlier one.
    is_own_room: bool,
    /// Whether the next scale is for the search under way.
    starts_over: bool,
}

impl Decimals {
    pub(crate) fn for_costs(known: impl Iterator<Item = f64>) -> Self {
        Decimals {
            needed: known.map(decimals_of).max().unwrap_or(0),
            room: MOST_DECIMALS,
            is_own_room: false,
            starts_over: false,
        }
    }

    fn best(&self) -> u32 {
        self.needed.min(self.room)
    }

    fn start_over(&mut self) -> Result<(), Trouble> {
        self.starts_over = true;
        Err(Trouble::OtherDecimals)
    }
}

/// The units of one search.
pub(crate) struct Scale {
    pub(crate) decimals: u32,
    /// How many of them make 1.
    pub(crate) one: f64,
    learnt: Arc<Mutex<Decimals>>,
    has_rounded: AtomicBool,
}

impl Scale {
    pub(crate) fn new(learnt: Arc<Mutex<Decimals>>) -> Self {
        let mut so_far = lock(&learnt);
        so_far.is_own_room &= std::mem::take(&mut so_far.starts_over);
        let decimals = so_far.best();
        drop(so_far);
        Scale { decimals, one: Total::units_in_one(decimals), learnt, has_rounded: AtomicBool::new(false) }
    }

    /// Adds a finite cost from 0.
    pub(crate) fn add(&self, tally: Tally, cost: Cost) -> Result<Tally, Trouble> {
        let units = match cost {
            Cost::Whole(whole) => whole.saturating_mul(10_i64.pow(self.decimals)),
            Cost::Real(real) => self.units_of(real)?,
        };
        Ok(Tally { units: tally.units + units.min(MOST_UNITS), number: tally.number + cost.number() })
    }

    fn units_of(&self, cost: f64) -> Result<Value, Trouble> {
        let units = cost * self.one;
        if is_whole(units) || decimals_of(cost) <= self.decimals {
            return Ok(units.round() as Value);
        }
        self.ask_for(decimals_of(cost))?;
        self.has_rounded.store(true, Relaxed);
        // Rounding up keeps a tiny cost above 0, and an exact heuristic admissible.
        Ok(units.ceil() as Value)
    }

    /// A heuristic's value in units. Whole costs must not round away the fractions that it orders states by.
    pub(crate) fn guess(&self, h: f64) -> Result<Value, Trouble> {
        if self.decimals < GUESS_DECIMALS && h.abs() < 1e6 && !is_whole(h * self.one) {
            self.ask_for(decimals_of(h).min(GUESS_DECIMALS))?;
        }
        Ok(cut_off((h * self.one).round()))
    }

    /// The same for a heuristic that is a bound, and must stay one.
    pub(crate) fn bound(&self, h: f64) -> Value {
        let units = h * self.one;
        cut_off(if is_whole(units) { units.round() } else { units.floor() })
    }

    /// Starts over if there is room for more decimals than this scale has.
    fn ask_for(&self, decimals: u32) -> Result<(), Trouble> {
        let mut learnt = lock(&self.learnt);
        learnt.needed = learnt.needed.max(decimals);
        if learnt.best() > self.decimals { learnt.start_over() } else { Ok(()) }
    }

    /// Checks that the total of a state which the search takes up has room.
    pub(crate) fn check_room(&self, tally: Tally) -> Result<(), Trouble> {
        if tally.units < if self.decimals == 0 { MOST_UNITS } else { MOST_FINE_UNITS } {
            return Ok(());
        }
        let Some(fewer) = self.decimals.checked_sub(1) else {
            let message = "a total is 1e18 or more; scale the costs down, and give a forbidden move the cost math.inf";
            return Err(Error::new_err(message).into());
        };
        let room = (MOST_FINE_UNITS as f64 / tally.number).log10() as u32;
        let mut learnt = lock(&self.learnt);
        learnt.room = learnt.room.min(room).min(fewer);
        learnt.is_own_room = true;
        learnt.start_over()
    }

    /// Checks that the total of a plan is large beside whatever was rounded.
    pub(crate) fn check_precision(&self, tally: Tally) -> Result<(), Trouble> {
        if !self.has_rounded.load(Relaxed) || !(1..FEWEST_UNITS).contains(&tally.units) {
            return Ok(());
        }
        let mut learnt = lock(&self.learnt);
        if self.decimals < MOST_DECIMALS && !learnt.is_own_room {
            learnt.room = MOST_DECIMALS;
            return learnt.start_over();
        }
        let fix = match self.decimals {
            MOST_DECIMALS => "scale the costs up",
            _ => "other totals are far larger, so give a forbidden move the cost math.inf, or round the costs",
        };
        let (total, decimals) = (tally.number, self.decimals);
        let message = format!("a plan costs {total:e}, too little to be sure of in {decimals} decimals; {fix}");
        Err(Error::new_err(message).into())
    }
}

/// Whether `units` is a whole number, but for the error of a float.
fn is_whole(units: f64) -> bool {
    (units - units.round()).abs() <= 2.0 * f64::EPSILON * units.abs()
}

/// It is more than any scale has if none can hold the number.
fn decimals_of(number: f64) -> u32 {
    (0..=MOST_DECIMALS).find(|&decimals| is_whole(number * Total::units_in_one(decimals))).unwrap_or(u32::MAX)
}

fn cut_off(units: f64) -> Value {
    (units as Value).clamp(-MOST_UNITS, MOST_UNITS)
}
