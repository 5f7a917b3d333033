//! What a run keeps track of: its counts and limits, its best plan, and the open nodes from which a proof follows.
//!
//! Nothing here depends on the game's type, so it is compiled once and not once for each game.

mod best;
mod budget;
mod ledger;
mod meter;
mod stamp;
mod threads;
mod trail;

pub(crate) use budget::{Budget, Shared};
pub(crate) use meter::Reservation;
pub(crate) use stamp::Stamp;
pub(crate) use trail::Trail;

use crate::error::SpecError;
use crate::limits::Stop;
use crate::observer::{Birth, Observer, Reason, Tag};
use crate::outcome::Outcome;
use best::Best;
use ledger::Ledger;
use sharklab_rules::{Goal, Value};

/// The floor of a node about which nothing is known. It leaves room to subtract from any real cost.
///
/// A floor is a bound as a cost: no plan through the node costs less.
pub(crate) const UNKNOWN: Value = Value::MIN / 2;

/// The floor of a node through which no plan passes, and the cost of the best plan while there is none.
pub(crate) const NO_PLAN: Value = Value::MAX;

/// The floor of a state with this total, for whose remaining moves the game gave the bound `rest`.
#[inline]
pub(crate) fn floor_of(goal: Goal, has_cycles: bool, total: Value, rest: Option<Value>) -> Value {
    match rest {
        Some(rest) if rest == goal.worst() => NO_PLAN,
        // With cycles, totals are costs and no move lowers them.
        _ if has_cycles => total + rest.unwrap_or(0).max(0),
        Some(rest) => goal.cost(total + rest),
        None => UNKNOWN,
    }
}

/// How many slow bounds or estimates come between two looks at the clock. On the largest boards one takes milliseconds.
const SLOW_CALLS_BETWEEN_CHECKS: u32 = 8;

pub(crate) struct Accounts<'a> {
    pub(crate) goal: Goal,
    pub(crate) decimals: u32,
    pub(crate) observer: Option<&'a mut dyn Observer>,
    pub(crate) budget: Budget<'a>,
    pub(crate) best: Best,
    pub(crate) ledger: Ledger,
    /// The stamp of the nodes of this pass.
    pub(crate) pass: Stamp,
    /// What earlier passes proved: no unknown plan costs less.
    floor: Value,
    /// The lowest floor of the nodes of this pass that were merged although they were the better way to their state.
    forgone: Value,
    /// The floor that the start's tight bound gives, once it has been needed.
    pub(crate) start_floor: Option<Value>,
    /// Whether this is one of several threads, whose ledger is only a part of the whole.
    is_worker: bool,
    slow_calls: u32,
    fault: Option<String>,
    error: Option<SpecError>,
}

impl<'a> Accounts<'a> {
    #[inline]
    pub(crate) fn new(goal: Goal, decimals: u32, budget: Budget<'a>, observer: Option<&'a mut dyn Observer>) -> Self {
        Accounts {
            goal,
            decimals,
            observer,
            budget,
            best: Best::default(),
            ledger: Ledger::default(),
            pass: Stamp::default(),
            floor: UNKNOWN,
            forgone: NO_PLAN,
            start_floor: None,
            is_worker: false,
            slow_calls: 0,
            fault: None,
            error: None,
        }
    }

    /// Forgets the nodes of the last pass, and opens the start node of a new one.
    pub(crate) fn begin_pass(&mut self) -> Result<(), Stop> {
        self.budget.release_all();
        if !self.budget.admit() {
            self.budget.status()?;
        }
        self.budget.note_peak();
        if self.is_worker {
            self.blame("it started over inside `work_through`");
        }
        self.floor = self.searched_floor();
        self.pass = self.pass.next();
        self.ledger.clear();
        self.forgone = NO_PLAN;
        self.ledger.add(UNKNOWN, 1);
        Ok(())
    }

    /// No plan that is still unknown costs less than this, by the passes so far.
    fn searched_floor(&self) -> Value {
        let has_started = self.pass != Stamp::default();
        if !has_started || self.is_worker {
            return self.floor;
        }
        let lowest = self.ledger.lowest();
        // A better way to a state can better a plan, but cannot make one where the worse way has led to none.
        let has_no_plan = lowest == NO_PLAN && self.best.cutoff == NO_PLAN;
        self.floor.max(if has_no_plan { lowest } else { lowest.min(self.forgone) })
    }

    /// The better of what the search and the start's own bound have shown.
    fn proved_floor(&self) -> Value {
        self.searched_floor().max(self.start_floor.unwrap_or(UNKNOWN))
    }

    /// Whether no plan can beat the best so far. While there is none, that means that no plan exists.
    pub(crate) fn proved(&self) -> bool {
        self.is_proved_by(self.proved_floor())
    }

    fn is_proved_by(&self, floor: Value) -> bool {
        self.fault.is_none() && self.error.is_none() && self.best.cutoff <= floor
    }

    /// The total that a cost or a floor stands for, if it stands for any.
    #[inline]
    pub(crate) fn total_of(&self, cost: Value) -> Option<Value> {
        if cost == UNKNOWN || cost == NO_PLAN { None } else { Some(self.goal.cost(cost)) }
    }

    /// Books expanded nodes that had this floor and have had all their children, which inherit it.
    #[inline]
    pub(crate) fn settle(&mut self, floor: Value, nodes: usize, children: u32) {
        self.budget.counts.expanded += nodes as u64;
        self.budget.released += nodes as i64;
        self.ledger.add(floor, i64::from(children) - nodes as i64);
    }

    /// Books a node whose expansion was cut short, so that it stays open beside the children that it had.
    #[cold]
    pub(crate) fn leave_open(&mut self, floor: Value, children: u32) {
        self.budget.counts.expanded += 1;
        self.ledger.add(floor, children.into());
    }

    /// Moves an open node from one floor to a higher one.
    #[inline]
    pub(crate) fn raise_floor(&mut self, tag: Tag, old: Value, new: Value) {
        self.ledger.add(old, -1);
        self.ledger.add(new, 1);
        if let Some(observer) = &mut self.observer
            && new != NO_PLAN
        {
            observer.bounded(tag, self.goal.cost(new));
        }
    }

    /// Books a node that is settled because an equal state, with a total at least as good, is accounted for.
    #[inline]
    pub(crate) fn merge(&mut self, tag: Tag, floor: Value) {
        self.budget.released += 1;
        self.ledger.add(floor, -1);
        self.count_merged(tag);
    }

    /// Books a node that is settled because an equal state is accounted for, although with a worse total.
    pub(crate) fn forgo(&mut self, tag: Tag, floor: Value) {
        if self.is_worker {
            self.blame("it used `Marks` inside `work_through`");
        }
        self.forgone = self.forgone.min(floor);
        self.merge(tag, floor);
    }

    /// Counts a state that is known already, be it a node or one that never became a node.
    #[inline]
    pub(crate) fn count_merged(&mut self, tag: Tag) {
        self.budget.counts.merged += 1;
        if let Some(observer) = &mut self.observer {
            observer.merged(tag);
        }
    }

    /// Books a node that is dropped. It stays open in the ledger.
    #[inline]
    pub(crate) fn prune(&mut self, tag: Tag, floor: Value, reason: Option<Reason>) {
        self.budget.released += 1;
        self.count_pruned(tag, floor, reason);
    }

    /// Counts a state that is dropped, be it a node or one that never became a node.
    #[inline]
    pub(crate) fn count_pruned(&mut self, tag: Tag, floor: Value, reason: Option<Reason>) {
        self.budget.counts.pruned += 1;
        if self.observer.is_some() {
            self.report_pruned(tag, floor, reason);
        }
    }

    /// A node that its bound rules out is said to be dropped for that, whatever the strategy's reason was.
    #[cold]
    fn report_pruned(&mut self, tag: Tag, floor: Value, given: Option<Reason>) {
        let reason = match self.best_total() {
            _ if floor == NO_PLAN => Some(Reason::NoPlan),
            Some(best) if floor >= self.best.cutoff => Some(Reason::Bound { best }),
            _ => given,
        };
        let bound = self.total_of(floor);
        if let Some(observer) = &mut self.observer {
            observer.pruned(tag, bound, reason);
        }
    }

    /// Tells the observer of a new state, and gives the observer's tag for it.
    #[cold]
    pub(crate) fn report_birth(&mut self, parent: Option<(Tag, usize)>, total: Value, fingerprint: u64) -> Tag {
        match &mut self.observer {
            Some(observer) => observer.generated(Birth { parent, is_backward: false, total, fingerprint }),
            None => 0,
        }
    }

    /// Tells the observer that the state just expanded leads nowhere, and whether a plan ends there.
    #[cold]
    pub(crate) fn report_end(&mut self, tag: Tag, ends_plan: bool) {
        match &mut self.observer {
            Some(observer) if ends_plan => observer.finished(tag),
            Some(observer) => observer.dead_end(tag),
            None => {}
        }
    }

    /// Counts a call into the game that may be slow, and now and then looks at the limits.
    #[inline]
    pub(crate) fn count_slow_call(&mut self) -> Result<(), Stop> {
        self.slow_calls = self.slow_calls.wrapping_add(1);
        if self.slow_calls.is_multiple_of(SLOW_CALLS_BETWEEN_CHECKS) { self.budget.check() } else { Ok(()) }
    }

    /// Whether a node with this stamp is of this pass. If not, that is the strategy's fault.
    #[inline]
    pub(crate) fn owns(&mut self, stamp: Stamp) -> bool {
        let owned = stamp.pass() == self.pass;
        if !owned {
            self.blame("it used a node from before its last `start`");
        }
        owned
    }

    /// Notes something that the strategy did wrong. The run goes on, and is never proved.
    #[cold]
    pub(crate) fn blame(&mut self, fault: &str) {
        self.fault.get_or_insert_with(|| fault.into());
    }

    /// Ends the run, because it cannot be carried out as it was asked for.
    #[cold]
    pub(crate) fn fail(&mut self, error: SpecError) -> Stop {
        if error.asks_for_other_decimals() {
            self.budget.halt_alone(Stop::Error);
        }
        if !self.is_broken_off() {
            self.error.get_or_insert(error);
        }
        self.budget.halt(Stop::Error)
    }

    #[cold]
    pub(crate) fn fail_for_negative_move(&mut self) -> Stop {
        self.fail(SpecError::negative_move())
    }

    /// Ends the run because the game's own code has failed. What it said since may be false, so no plan stands.
    #[cold]
    pub(crate) fn fail_for_the_game(&mut self, message: String) -> Stop {
        self.best = Best::default();
        self.floor = UNKNOWN;
        self.start_floor = Some(UNKNOWN);
        self.ledger.add(UNKNOWN, 1);
        self.error = self.error.take().filter(|_| self.is_broken_off());
        self.fail(SpecError::of_game(message))
    }

    /// Whether the game's or the strategy's code is being [ended by force](crate::Control::break_off).
    pub(crate) fn is_broken_off(&self) -> bool {
        self.budget.shared.control.is_broken_off()
    }

    /// What came of the run. It leaves the accounts spent.
    pub(crate) fn take_outcome(&mut self) -> Outcome {
        let floor = self.proved_floor();
        Outcome {
            answer: self.total_of(self.best.cost),
            decimals: self.decimals,
            plan: self.best.trail.moves(),
            proved: self.is_proved_by(floor),
            bound: self.total_of(floor.min(self.best.cost)),
            stop: self.budget.status().err(),
            counts: self.budget.counts,
            peak_bytes: self.budget.peak_bytes,
            elapsed: self.budget.elapsed(),
            improvements: std::mem::take(&mut self.best.history),
            fault: self.fault.take(),
            error: self.error.take(),
        }
    }
}
