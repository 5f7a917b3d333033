//! One way to a state. Visits form a trie by parent and move, so a strategy that starts over meets its earlier visits.

use super::position::{BoxedPosition, Start};
use crate::model::{Fate, History};
use sharklab_rules::Value;
use sharklab_search::{Birth, Stop, Tag};

/// The last step on the way to a visit.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Step {
    /// The visit before.
    pub(super) parent: usize,
    /// Which of the parent's moves it is.
    pub(super) index: usize,
}

/// A search from the goals hangs below the start, as if the goals were its moves from this index on.
pub(super) const FIRST_GOAL: usize = 1 << 30;

/// Tells the steps to the states that an observer hears of.
#[derive(Default)]
pub(super) struct Stepper {
    goals: usize,
}

impl Stepper {
    /// The parent's tag and the move's index, where `start` is the tag of the start. The start itself has none.
    pub(super) fn step(&mut self, birth: &Birth, start: Tag) -> Option<(Tag, usize)> {
        match birth.parent {
            None if birth.is_backward => {
                self.goals += 1;
                Some((start, FIRST_GOAL + self.goals - 1))
            }
            None => {
                self.goals = 0;
                None
            }
            step => step,
        }
    }
}

/// A fingerprint that also tells a state of a search from the goals from the same state of one from the start.
pub(super) fn identity(birth: &Birth) -> u64 {
    birth.fingerprint ^ u64::from(birth.is_backward)
}

pub(super) struct Visit {
    /// The start has none.
    pub(super) step: Option<Step>,
    pub(super) depth: usize,
    pub(super) total: Value,
    pub(super) fingerprint: u64,
    pub(super) on_plan: bool,
    pub(super) is_backward: bool,
    /// It is empty if the search never made this visit, as where the best plan crosses a merge.
    pub(super) history: History,
    /// How many states that were generated below it are not kept.
    pub(super) hidden: u64,
}

impl Visit {
    pub(super) fn new(step: Option<Step>, depth: usize, total: Value, fingerprint: u64) -> Self {
        Visit {
            step,
            depth,
            total,
            fingerprint,
            on_plan: false,
            is_backward: false,
            history: History::default(),
            hidden: 0,
        }
    }

    pub(super) fn generated_at(&self) -> Option<u64> {
        self.history.statuses().first().map(|status| status.since)
    }

    /// Whether the search left this state to another way of reaching it.
    pub(super) fn is_duplicate(&self) -> bool {
        self.history.conclusion().is_none_or(|status| status.fate == Fate::Merged)
    }
}

/// The visits of a plan, from the start.
pub(super) fn replay(start: &Start, plan: &[usize], cancelled: &dyn Fn() -> bool) -> Result<Vec<Visit>, Stop> {
    let mut visits = vec![Visit::new(None, 0, start.total, start.position.fingerprint())];
    let mut reached: Option<BoxedPosition> = None;
    for (parent, &index) in plan.iter().enumerate() {
        if cancelled() {
            return Err(Stop::Interrupted);
        }
        let mut next = None;
        let position = reached.as_ref().unwrap_or(&start.position);
        position.follow(&[index], &mut |child, value| next = Some((child, value)));
        let Some((child, value)) = next else { break };
        let total = visits[parent].total + value;
        visits.push(Visit::new(Some(Step { parent, index }), parent + 1, total, child.fingerprint()));
        reached = Some(child);
    }
    Ok(visits)
}
