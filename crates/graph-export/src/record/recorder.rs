//! Listening to a search, in memory that follows the selection.

use super::position::Facts;
use super::selection::Selection;
use super::visit::{Step, Stepper, Visit, identity};
use crate::model::{Cause, Fate, Improvement, Status};
use foldhash::HashMap;
use sharklab_rules::Value;
use sharklab_search::{Birth, Control, Estimate, Observer, Reason, Stop, Tag};

/// Marks the tag of a state that is not kept. The other bits name its nearest ancestor that is.
const HIDDEN: Tag = 1 << 31;
/// How many hidden states are remembered, in order to say what a kept state was merged with.
const MOST_TWINS: usize = 25_000;
/// How many passes are remembered with their limits.
const MOST_PASSES: usize = 100_000;

/// A hidden state, which a kept one may turn out to equal.
#[derive(Clone, Copy)]
struct Twin {
    made_at: u64,
    total: Value,
}

/// What a [`Recorder`] heard.
pub(super) struct Recording {
    /// The best plan comes first, and a parent always before its children.
    pub(super) visits: Vec<Visit>,
    pub(super) improvements: Vec<Improvement>,
    pub(super) passes: Vec<(u64, Reason)>,
    /// Whether a state was turned away only because the selection was full.
    pub(super) overflowed: bool,
    /// Whether a state had an estimate, or a bound other than its own total.
    pub(super) is_informed: bool,
}

pub(super) struct Recorder<'a> {
    recording: Recording,
    /// The visit that each step leads to.
    children: HashMap<Step, usize>,
    /// The best of the hidden states with each fingerprint.
    twins: HashMap<u64, Twin>,
    /// The visits that have waited since the strategy last started.
    opened: Vec<usize>,
    /// The bound of the state last expanded, which its children inherit.
    parent_bound: Option<Value>,
    stepper: Stepper,
    selection: Selection,
    facts: &'a Facts,
    /// How many expansions there have been.
    now: u64,
    control: &'a Control<'a>,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Recorder<'a> {
    /// A recorder that keeps the visits of `plan` whatever the selection. Once `cancelled`, it halts `control`.
    pub(super) fn new(
        plan: Vec<Visit>,
        mut selection: Selection,
        facts: &'a Facts,
        control: &'a Control<'a>,
        cancelled: &'a dyn Fn() -> bool,
    ) -> Self {
        selection.max_nodes = selection.max_nodes.min(HIDDEN as usize);
        let children = plan.iter().enumerate().filter_map(|(index, visit)| Some((visit.step?, index))).collect();
        Recorder {
            recording: Recording {
                visits: plan,
                improvements: Vec::new(),
                passes: Vec::new(),
                overflowed: false,
                is_informed: false,
            },
            children,
            twins: HashMap::default(),
            opened: Vec::new(),
            parent_bound: None,
            stepper: Stepper::default(),
            selection,
            facts,
            now: 0,
            control,
            cancelled,
        }
    }

    /// A search from both ends bounds its states to prove its plan, and does not go by that.
    pub(super) fn finish(mut self) -> Recording {
        self.recording.is_informed &= !self.recording.visits.iter().any(|visit| visit.is_backward);
        self.recording
    }

    /// The visit that `step` leads to, which is added if it is new and the selection allows it.
    fn keep(&mut self, step: Step, birth: &Birth) -> Option<usize> {
        let visits = &mut self.recording.visits;
        let parent = visits.get(step.parent)?;
        if let Some(&known) = self.children.get(&step) {
            return Some(known);
        }
        let Selection { max_nodes, depth, beside_plan } = self.selection;
        let too_deep = depth.is_some_and(|most| parent.depth >= most);
        if too_deep || (beside_plan && !parent.on_plan) {
            return None;
        }
        if visits.len() >= max_nodes {
            self.recording.overflowed = true;
            return None;
        }
        self.children.insert(step, visits.len());
        let visit = Visit::new(Some(step), parent.depth + 1, birth.total, identity(birth));
        visits.push(Visit { is_backward: birth.is_backward, ..visit });
        Some(visits.len() - 1)
    }

    /// Counts a state that is not kept, and gives its tag.
    fn hide(&mut self, parent: Tag, birth: &Birth) -> Tag {
        self.recording.visits[(parent & !HIDDEN) as usize].hidden += 1;
        if self.twins.len() < MOST_TWINS {
            let twin = Twin { made_at: self.now, total: birth.total };
            let known = self.twins.entry(identity(birth)).or_insert(twin);
            if self.facts.goal.prefers(twin.total, known.total) {
                *known = twin;
            }
        }
        parent | HIDDEN
    }

    /// Puts a visit in the frontier.
    fn open(&mut self, index: usize) {
        let visit = &mut self.recording.visits[index];
        if !visit.history.was_expanded() {
            let waiting = Status::new(self.now, Fate::Waiting, visit.total);
            // In a game with cycles no move lowers the total, which may thus have passed the parent's bound.
            let bound =
                self.parent_bound.map(|bound| if self.facts.has_cycles { bound.max(visit.total) } else { bound });
            visit.history.set(Status { bound, inherited: true, ..waiting });
            // Rollouts make the same states again and again within one pass.
            if self.opened.len() > 2 * self.recording.visits.len() {
                self.opened.sort_unstable();
                self.opened.dedup();
            }
            self.opened.push(index);
        }
    }

    fn latest(&self, tag: Tag) -> Option<Status> {
        self.recording.visits.get(tag as usize)?.history.latest().copied()
    }

    /// Gives a kept state a new status from now on. What a later pass does to a state that was once expanded is ignored.
    fn update(&mut self, tag: Tag, change: &dyn Fn(&mut Status)) {
        let Some(mut status) = self.latest(tag) else { return };
        if !status.fate.is_expanded() {
            status.since = self.now;
            status.cause = None;
            change(&mut status);
            self.recording.visits[tag as usize].history.set(status);
        }
    }

    /// Says what the expansion of a kept state turned out to be.
    fn amend_expansion(&mut self, tag: Tag, fate: Fate) {
        if let Some(status) = self.latest(tag) {
            self.recording.visits[tag as usize].history.set(Status { fate, ..status });
        }
    }

    /// Empties the frontier, since the states of an earlier pass are never taken up again.
    fn start_over(&mut self) {
        self.parent_bound = None;
        for index in std::mem::take(&mut self.opened) {
            let tag = index as Tag;
            if self.latest(tag).is_some_and(|status| status.fate == Fate::Waiting) {
                self.drop_state(tag, Fate::Pruned, Some(Cause::StartedOver));
            }
        }
    }

    fn drop_state(&mut self, tag: Tag, fate: Fate, cause: Option<Cause>) {
        self.update(tag, &|status| {
            status.fate = fate;
            status.cause = cause;
        });
    }

    fn pass_on_cancellation(&self) {
        if (self.cancelled)() {
            self.control.halt(Stop::Interrupted);
        }
    }
}

impl Observer for Recorder<'_> {
    fn generated(&mut self, birth: Birth) -> Tag {
        let Some((parent, index)) = self.stepper.step(&birth, 0) else {
            self.start_over();
            self.open(0);
            return 0;
        };
        match self.keep(Step { parent: parent as usize, index }, &birth) {
            Some(visit) => {
                self.open(visit);
                visit as Tag
            }
            None => self.hide(parent, &birth),
        }
    }

    fn limited(&mut self, limit: Reason) {
        if self.recording.passes.len() < MOST_PASSES {
            self.recording.passes.push((self.now, limit));
        }
    }

    fn expanded(&mut self, state: Tag) {
        self.pass_on_cancellation();
        self.now += 1;
        self.parent_bound = self.latest(state).and_then(|status| status.bound);
        self.update(state, &|status| status.fate = Fate::Expanded);
    }

    fn finished(&mut self, state: Tag) {
        self.amend_expansion(state, Fate::DeadEnd);
    }

    fn dead_end(&mut self, state: Tag) {
        self.amend_expansion(state, Fate::Stuck);
    }

    fn estimated(&mut self, state: Tag, estimate: Estimate) {
        self.pass_on_cancellation();
        self.recording.is_informed = true;
        self.update(state, &|status| status.estimate = Some(estimate));
    }

    fn bounded(&mut self, state: Tag, bound: Value) {
        self.pass_on_cancellation();
        self.recording.is_informed |= self.latest(state).is_some_and(|status| status.total != bound);
        self.update(state, &|status| {
            status.bound = Some(bound);
            status.inherited = false;
        });
    }

    fn improved(&mut self, total: Value) {
        self.recording.improvements.push(Improvement { time: self.now, total });
    }

    fn pruned(&mut self, state: Tag, bound: Option<Value>, reason: Option<Reason>) {
        self.update(state, &|status| status.bound = bound);
        self.drop_state(state, Fate::Pruned, reason.map(Cause::Given));
    }

    fn merged(&mut self, state: Tag) {
        let Some(visit) = self.recording.visits.get(state as usize) else { return };
        let twin = self.twins.get(&visit.fingerprint);
        let cause = twin.map(|twin| Cause::HiddenTwin { made_at: twin.made_at, total: twin.total });
        self.drop_state(state, Fate::Merged, cause);
    }
}
