//! Listening to a search in memory that follows the selection.
//!
//! Visits form a trie by parent and move, so a strategy that starts over meets its own earlier visits again.

use crate::exploration::Fate;
use foldhash::HashMap;
use sharklab_rules::{Game, Value, Visitor};
use sharklab_search::{Birth, Observer, Tag, fingerprint};

/// Marks the tag of a state that is not kept. The other bits name its nearest ancestor that is.
const HIDDEN: Tag = 1 << 31;

/// Which states to keep. The best plan is kept whole, whatever this says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// The most states, taken in the order generated. The default of 300 takes Graphviz well under a second.
    pub max_nodes: usize,
    /// The most moves from the start.
    pub depth: Option<usize>,
    /// Only the best plan's states and their siblings.
    pub beside_plan: bool,
}

impl Default for Selection {
    fn default() -> Self {
        Selection { max_nodes: 300, depth: None, beside_plan: false }
    }
}

/// One way to a state.
pub(crate) struct Visit {
    /// The visit before, and the move from it.
    pub(crate) parent: Option<(usize, usize)>,
    pub(crate) depth: usize,
    pub(crate) total: Value,
    pub(crate) fingerprint: u64,
    pub(crate) on_plan: bool,
    /// A plan that crosses a merge has visits that the search never made.
    pub(crate) generated_at: Option<u64>,
    pub(crate) settled_at: Option<u64>,
    pub(crate) fate: Fate,
    pub(crate) bound: Option<Value>,
    pub(crate) hidden: u64,
}

impl Visit {
    fn new(parent: Option<(usize, usize)>, depth: usize, total: Value, fingerprint: u64) -> Self {
        let (generated_at, settled_at, bound, fate) = (None, None, None, Fate::Waiting);
        Visit { parent, depth, total, fingerprint, on_plan: false, generated_at, settled_at, fate, bound, hidden: 0 }
    }

    pub(crate) fn was_expanded(&self) -> bool {
        matches!(self.fate, Fate::Expanded | Fate::DeadEnd)
    }
}

/// The visits of a plan, from the start.
pub(crate) struct PlanStates<'a>(pub(crate) &'a [usize]);

impl Visitor for PlanStates<'_> {
    type Output = Vec<Visit>;

    fn visit<G: Game>(self, game: &G) -> Vec<Visit> {
        let ((mut state, mut total), mut scratch) = (game.start(), G::Scratch::default());
        let mut visits = vec![Visit::new(None, 0, total, fingerprint(&state))];
        for (depth, &wanted) in self.0.iter().enumerate() {
            let (mut index, mut next) = (0, None);
            game.expand(&state, &mut scratch, |child, value| {
                if index == wanted {
                    next = Some((child, total + value));
                }
                index += 1;
            });
            let Some(next) = next else { break };
            (state, total) = next;
            visits.push(Visit::new(Some((depth, wanted)), depth + 1, total, fingerprint(&state)));
        }
        visits
    }
}

pub(crate) struct Recorder {
    /// The best plan comes first, and a parent always before its children.
    pub(crate) visits: Vec<Visit>,
    pub(crate) improvements: Vec<(u64, Value)>,
    children: HashMap<(usize, usize), usize>,
    selection: Selection,
    expansions: u64,
}

impl Recorder {
    pub(crate) fn new(mut plan: Vec<Visit>, finished: bool, mut selection: Selection) -> Self {
        plan.iter_mut().for_each(|visit| visit.on_plan = finished);
        selection.max_nodes = selection.max_nodes.min(HIDDEN as usize);
        let children = plan.iter().enumerate().filter_map(|(index, visit)| Some((visit.parent?, index))).collect();
        Recorder { visits: plan, improvements: Vec::new(), children, selection, expansions: 0 }
    }

    fn kept(&mut self, tag: Tag) -> Option<&mut Visit> {
        self.visits.get_mut(tag as usize)
    }

    fn child(&mut self, parent: usize, index: usize, birth: &Birth) -> Option<usize> {
        let above = self.visits.get(parent)?;
        if let Some(&known) = self.children.get(&(parent, index)) {
            return Some(known);
        }
        let Selection { max_nodes, depth, beside_plan } = self.selection;
        if self.visits.len() >= max_nodes
            || depth.is_some_and(|most| above.depth >= most)
            || (beside_plan && !above.on_plan)
        {
            return None;
        }
        self.children.insert((parent, index), self.visits.len());
        self.visits.push(Visit::new(Some((parent, index)), above.depth + 1, birth.total, birth.fingerprint));
        Some(self.visits.len() - 1)
    }

    /// What a later pass does to a state that was once expanded does not undo that.
    fn settle(&mut self, tag: Tag, fate: Fate, bound: Option<Value>) {
        let now = self.expansions;
        if let Some(visit) = self.kept(tag).filter(|visit| !visit.was_expanded()) {
            (visit.fate, visit.bound, visit.settled_at) = (fate, bound, Some(now));
        }
    }
}

impl Observer for Recorder {
    fn generated(&mut self, birth: Birth) -> Tag {
        let index = match birth.parent {
            None => 0,
            Some((parent, index)) => match self.child(parent as usize, index, &birth) {
                Some(child) => child,
                None => {
                    self.visits[(parent & !HIDDEN) as usize].hidden += 1;
                    return parent | HIDDEN;
                }
            },
        };
        self.visits[index].generated_at.get_or_insert(self.expansions);
        index as Tag
    }

    fn expanded(&mut self, state: Tag) {
        self.expansions += 1;
        self.settle(state, Fate::Expanded, None);
    }

    fn finished(&mut self, state: Tag) {
        if let Some(visit) = self.kept(state) {
            visit.fate = Fate::DeadEnd;
        }
    }

    fn bounded(&mut self, state: Tag, bound: Value) {
        if let Some(visit) = self.kept(state).filter(|visit| visit.fate == Fate::Waiting) {
            visit.bound = Some(bound);
        }
    }

    fn improved(&mut self, total: Value) {
        self.improvements.push((self.expansions, total));
    }

    fn pruned(&mut self, state: Tag, bound: Option<Value>) {
        self.settle(state, Fate::Pruned, bound);
    }

    fn merged(&mut self, state: Tag) {
        self.settle(state, Fate::Merged, None);
    }
}
