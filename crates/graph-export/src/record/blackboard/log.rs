//! Listening to a search for its table of expansions.

use crate::record::visit::{Stepper, identity};
use sharklab_rules::Value;
use sharklab_search::{Birth, Estimate, Observer, Priority, Reason, Tag};

/// No more rows are begun once this many states are kept.
const MOST_ENTRIES: usize = 500_000;
/// The tag of every state that comes after the last row.
const UNKEPT: Tag = Tag::MAX;

/// One generated state. Times are counted in events.
pub(super) struct Entry {
    /// The index of its parent's entry, and of its move.
    pub(super) step: Option<(usize, usize)>,
    pub(super) identity: u64,
    pub(super) is_backward: bool,
    pub(super) total: Value,
    pub(super) estimate: Option<Estimate>,
    pub(super) bound: Option<Value>,
    pub(super) priority: Option<Priority>,
    /// When it was last expanded or dropped.
    pub(super) left_at: Option<u64>,
    pub(super) was_expanded: bool,
}

impl Entry {
    pub(super) fn waits_at(&self, time: u64) -> bool {
        self.left_at.is_none_or(|left| left > time)
    }
}

pub(super) struct Row {
    pub(super) entry: usize,
    /// The index of its pass.
    pub(super) pass: usize,
    /// The time and the number of entries when the next expansion or pass began, or the search ended.
    pub(super) end: Option<(u64, usize)>,
}

pub(super) struct Pass {
    /// The entry of its start.
    pub(super) start: usize,
    pub(super) limit: Option<Reason>,
}

/// It keeps the states of the first rows, and goes on hearing when those leave the frontier.
#[derive(Default)]
pub(super) struct Log {
    pub(super) entries: Vec<Entry>,
    pub(super) rows: Vec<Row>,
    pub(super) passes: Vec<Pass>,
    most_rows: usize,
    is_full: bool,
    now: u64,
    stepper: Stepper,
}

impl Log {
    pub(super) fn new(most_rows: usize) -> Self {
        Log { most_rows, ..Log::default() }
    }

    pub(super) fn end_row(&mut self) {
        if let Some(row) = self.rows.last_mut() {
            row.end.get_or_insert((self.now, self.entries.len()));
        }
        self.is_full |= self.rows.len() >= self.most_rows || self.entries.len() >= MOST_ENTRIES;
    }

    fn leave(&mut self, state: Tag) {
        self.now += 1;
        let now = self.now;
        self.change(state, |entry| entry.left_at = Some(now));
    }

    fn change(&mut self, state: Tag, change: impl FnOnce(&mut Entry)) {
        if let Some(entry) = self.entries.get_mut(state as usize) {
            change(entry);
        }
    }
}

impl Observer for Log {
    fn generated(&mut self, birth: Birth) -> Tag {
        let start = self.passes.last().map_or(0, |pass| pass.start as Tag);
        let step = self.stepper.step(&birth, start).map(|(parent, index)| (parent as usize, index));
        if step.is_none() {
            self.end_row();
        }
        if self.is_full {
            return UNKEPT;
        }
        if step.is_none() {
            self.passes.push(Pass { start: self.entries.len(), limit: None });
        }
        self.entries.push(Entry {
            step,
            identity: identity(&birth),
            is_backward: birth.is_backward,
            total: birth.total,
            estimate: None,
            bound: None,
            priority: None,
            left_at: None,
            was_expanded: false,
        });
        self.entries.len() as Tag - 1
    }

    fn limited(&mut self, limit: Reason) {
        if let Some(pass) = self.passes.last_mut().filter(|_| !self.is_full) {
            pass.limit = Some(limit);
        }
    }

    fn queued(&mut self, state: Tag, priority: Priority) {
        self.change(state, |entry| entry.priority = Some(priority));
    }

    fn expanded(&mut self, state: Tag) {
        self.end_row();
        self.leave(state);
        self.change(state, |entry| entry.was_expanded = true);
        if !self.is_full {
            self.rows.push(Row { entry: state as usize, pass: self.passes.len() - 1, end: None });
        }
    }

    fn estimated(&mut self, state: Tag, estimate: Estimate) {
        self.change(state, |entry| entry.estimate = Some(estimate));
    }

    fn bounded(&mut self, state: Tag, bound: Value) {
        self.change(state, |entry| entry.bound = Some(bound));
    }

    fn pruned(&mut self, state: Tag, _: Option<Value>, _: Option<Reason>) {
        self.leave(state);
    }

    fn merged(&mut self, state: Tag) {
        self.leave(state);
    }
}
