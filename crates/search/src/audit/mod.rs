//! Holding a formula against the true remaining cost of every state.

mod endings;
mod findings;
mod listing;
mod states;

pub use findings::{AuditedState, Inadmissibility, Inconsistency};

use crate::accounts::{Budget, Shared};
use crate::control::Control;
use crate::error::SpecError;
use crate::formula::Formula;
use crate::limits::{Limits, Stop};
use crate::requirements::Requirements;
use endings::{Ending, best_endings};
use findings::Describer;
use listing::{Listing, Move};
use sharklab_rules::{AnyGame, Game, Goal, Total, Value, Visitor};
use states::{Numbered, States};
use web_time::Instant;

/// How good a formula is as a heuristic, on one game or on several.
///
/// A formula is admissible if it is never less hopeful than the truth: never above the least remaining total in a game
/// that minimises, and never below the greatest in one that maximises. States that lead to no plan have no truth.
///
/// ```
/// use sharklab_rules::{BabyShark, Instance};
/// use sharklab_search::{Audit, Control, Formula, Limits};
///
/// let game = Instance::<BabyShark>::read("3\n1 0 1\n0 0 0\n0 9 0\n")?;
///
/// let audit = Audit::take(&game, &Formula::parse("3 * left", &[])?, Limits::default(), &Control::default())?;
/// let fault = audit.inadmissibility.expect("the second fish is two seconds from the first");
/// assert_eq!((fault.state.estimate, fault.truth), (3.0, 2.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Audit {
    /// How many distinct states were listed.
    pub states: u64,
    /// From how many of them a plan was found, so that the formula could be held against it.
    pub judged: u64,
    /// At how many of those the formula is not admissible.
    pub inadmissible: u64,
    /// The simplest of those: the nearest to the end of a plan, then on the smallest board, then the nearest to the start.
    pub inadmissibility: Option<Inadmissibility>,
    /// The simplest move across which the formula is not consistent.
    pub inconsistency: Option<Inconsistency>,
    /// The limit that struck before every state was listed, if one did. What was found until then still holds.
    pub stop: Option<Stop>,
    /// The formula's value over the truth, where that is known and is not 0.
    ratio: Mean,
    /// How far the formula's value is from the truth, where that is known.
    error: Mean,
}

impl Audit {
    /// Lists every state of `game` within the limits, and holds `formula` against each.
    pub fn take(game: &impl AnyGame, formula: &Formula, limits: Limits, control: &Control) -> Result<Audit, SpecError> {
        game.accept(Auditor { formula, shared: &Shared::new(Instant::now(), limits, control) })
    }

    fn of(game: &mut dyn States, formula: &Formula, budget: Budget) -> Result<Audit, SpecError> {
        let mut listing = Listing::of(game, formula, budget)?;
        let mut audit = Audit { states: listing.states.len() as u64, stop: listing.stop, ..Audit::default() };
        if audit.stop == Some(Stop::Interrupted) {
            return Ok(audit);
        }

        let goal = game.goal();
        let endings = best_endings(&mut listing, goal, game.has_cycles());
        let scale = Scale { goal, decimals: game.decimals() };
        let simplest = audit.judge_states(&listing, &endings, scale);
        let mut describer = Describer { game, formula, listing: &listing };
        if let Some((index, ending)) = simplest {
            let state = describer.state(index);
            audit.inadmissibility = Some(Inadmissibility {
                state,
                truth: Total::new(goal.cost(ending.cost), scale.decimals),
                moves_left: ending.moves,
            });
        }
        audit.inconsistency = earliest_inconsistent_move(&listing, scale).map(|step| describer.inconsistency(step));
        Ok(audit)
    }

    /// Counts and averages over the states that have an ending. Gives the simplest at which the formula is not admissible.
    fn judge_states(&mut self, listing: &Listing, endings: &[Option<Ending>], scale: Scale) -> Option<(usize, Ending)> {
        let complexity = |index: usize, ending: Ending| (ending.moves, listing.states[index].depth);
        let mut simplest = None;
        for (index, state) in listing.states.iter().enumerate() {
            let Some(ending) = endings[index] else { continue };
            let truth = scale.number(scale.goal.cost(ending.cost));
            self.judged += 1;
            if listing.stop.is_none() {
                self.error.add((state.estimate - truth).abs());
                if ending.cost != 0 {
                    self.ratio.add(state.estimate / truth);
                }
            }
            if scale.is_worse(state.estimate, truth) {
                self.inadmissible += 1;
                if simplest.is_none_or(|(other, its_ending)| complexity(index, ending) < complexity(other, its_ending))
                {
                    simplest = Some((index, ending));
                }
            }
        }
        simplest
    }

    /// Whether the formula is admissible, unless a limit struck before that was settled.
    pub fn is_admissible(&self) -> Option<bool> {
        self.verdict(self.inadmissibility.is_some())
    }

    /// Whether the formula is consistent, unless a limit struck before that was settled. One that is not admissible is
    /// not consistent either, if only because it is wrong where plans end.
    pub fn is_consistent(&self) -> Option<bool> {
        self.verdict(self.inadmissibility.is_some() || self.inconsistency.is_some())
    }

    fn verdict(&self, is_refuted: bool) -> Option<bool> {
        if is_refuted || self.stop.is_none() { Some(!is_refuted) } else { None }
    }

    /// The mean of the formula's value over the truth, in the states where that is not 0. A perfect formula has 1.
    ///
    /// A game that a limit cut short has no known truth, and is left out.
    pub fn mean_ratio(&self) -> Option<f64> {
        self.ratio.value()
    }

    /// The mean distance between the formula's value and the truth, in the games that no limit cut short.
    pub fn mean_error(&self) -> Option<f64> {
        self.error.value()
    }

    /// Adds the audit of another game. Of two findings the simpler is kept, and of equally simple ones the earlier.
    pub fn absorb(&mut self, other: Audit) {
        self.states += other.states;
        self.judged += other.judged;
        self.inadmissible += other.inadmissible;
        self.stop = self.stop.or(other.stop);
        self.ratio.absorb(other.ratio);
        self.error.absorb(other.error);
        let both = [self.inadmissibility.take(), other.inadmissibility];
        self.inadmissibility = both.into_iter().flatten().min_by_key(Inadmissibility::complexity);
        let both = [self.inconsistency.take(), other.inconsistency];
        self.inconsistency = both.into_iter().flatten().min_by_key(Inconsistency::complexity);
    }
}

struct Auditor<'a> {
    formula: &'a Formula,
    shared: &'a Shared<'a>,
}

impl Visitor for Auditor<'_> {
    type Output = Result<Audit, SpecError>;

    fn visit<G: Game>(self, game: &G) -> Self::Output {
        Requirements::of_formula(self.formula).check(game)?;
        let budget = Budget::new(self.shared, size_of::<(G::State, Value)>(), game.heap_bytes());
        let audit = Audit::of(&mut Numbered::new(game), self.formula, budget);
        game.error().map_or(audit, |message| Err(SpecError::of_game(message)))
    }
}

/// How a game's values are held against a formula's.
#[derive(Clone, Copy)]
struct Scale {
    goal: Goal,
    decimals: u32,
}

impl Scale {
    fn number(self, value: Value) -> f64 {
        value as f64 / Total::units_in_one(self.decimals)
    }

    /// Searches round estimates to a millionth of a value's last digit. A smaller excess, as from a square root or from the
    /// error of a float, is no fault.
    fn is_worse(self, total: f64, other: f64) -> bool {
        // Values with decimals may be floats that were rounded, whose errors add up along a plan.
        let noise = if self.decimals == 0 { 8.0 * f64::EPSILON } else { 1e-12 };
        let tolerance = 0.5e-6 * self.number(1) + noise * other.abs();
        self.goal.cost(total - other) > tolerance
    }
}

fn earliest_inconsistent_move(listing: &Listing, scale: Scale) -> Option<Move> {
    let states = &listing.states;
    let is_inconsistent =
        |step: &&Move| scale.is_worse(states[step.from].estimate, scale.number(step.value) + states[step.to].estimate);
    listing.moves.iter().filter(is_inconsistent).min_by_key(|step| states[step.from].depth).copied()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Mean {
    sum: f64,
    count: u64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.absorb(Mean { sum: value, count: 1 });
    }

    fn absorb(&mut self, other: Mean) {
        self.sum += other.sum;
        self.count += other.count;
    }

    fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}
