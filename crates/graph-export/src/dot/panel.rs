//! One search within a picture, at one time.

use super::look::Look;
use crate::model::{Exploration, Fate, Move, Status, Wave};
use petgraph::graph::NodeIndex;
use sharklab_rules::Network;

#[derive(Clone, Copy)]
pub(super) struct Panel<'a> {
    pub(super) exploration: &'a Exploration,
    /// Its place among the searches that are drawn side by side. A search drawn alone has none.
    pub(super) place: Option<usize>,
    /// The time that a frame shows. A still picture has none, and shows what became of each state.
    pub(super) time: Option<u64>,
    /// Whether moves run to the right, rather than down.
    pub(super) runs_right: bool,
    pub(super) explain: bool,
    pub(super) boards: bool,
    /// Whether a board or a network shows h and f.
    pub(super) shows_h: bool,
    /// The board that the search is drawn on, if it is drawn on one.
    pub(super) wave: Option<&'a Wave>,
    /// Whether a wave is drawn on all of its board, or only on the part that it came near.
    pub(super) shows_whole_board: bool,
    /// The same for a network. With neither, it is drawn as a tree.
    pub(super) network: Option<&'a Network>,
}

/// How a state appears in a panel.
#[derive(Clone, Copy)]
pub(super) struct Appearance {
    pub(super) status: Status,
    pub(super) look: Look,
    /// Its place in the order of expansion, once it has one.
    pub(super) order: Option<u64>,
}

impl Panel<'_> {
    /// The name of a node in DOT.
    pub(super) fn name(&self, node: NodeIndex) -> String {
        match self.place {
            Some(place) => format!("s{place}n{}", node.index()),
            None => format!("n{}", node.index()),
        }
    }

    pub(super) fn is_tree(&self) -> bool {
        self.wave.is_none() && self.network.is_none()
    }

    pub(super) fn shows_plan(&self) -> bool {
        self.time.is_none_or(|time| self.exploration.knows_plan_at(time))
    }

    /// How a state appears, unless it has not been generated yet.
    pub(super) fn appearance(&self, node: NodeIndex) -> Option<Appearance> {
        let state = &self.exploration.graph[node];
        let status = match self.time {
            Some(time) => *state.history.at(time)?,
            None => state.history.conclusion().copied().unwrap_or(Status::new(0, state.fate, state.total)),
        };
        let order = state.order.or(state.order_from_goal).filter(|&order| self.time.is_none_or(|time| order <= time));
        let look = match status.fate {
            _ if state.on_plan && self.shows_plan() => Look::Plan,
            _ if order.is_some() && order == self.time => Look::JustExpanded,
            Fate::Waiting if self.time.is_some() || !self.is_tree() => Look::Frontier,
            Fate::Waiting => Look::LeftWaiting,
            Fate::Pruned => Look::Pruned,
            Fate::Merged => Look::Merged,
            _ if state.is_backward => Look::FromGoal,
            _ => Look::Expanded,
        };
        let total = if look == Look::Plan { state.total } else { status.total };
        let estimate_holds = total == status.total;
        let status = if estimate_holds { status } else { Status { total, bound: None, estimate: None, ..status } };
        Some(Appearance { status, look, order })
    }

    /// Whether a move between two nodes has been made, and both exist.
    pub(super) fn shows_move(&self, from: NodeIndex, to: NodeIndex, step: &Move) -> bool {
        let made = self.time.is_none_or(|time| step.generated_at <= time) || (step.on_plan && self.shows_plan());
        made && self.appearance(from).is_some() && self.appearance(to).is_some()
    }

    /// How many of the states that are drawn wait to be expanded.
    pub(super) fn frontier(&self) -> usize {
        let appearances = self.exploration.graph.node_indices().filter_map(|node| self.appearance(node));
        appearances.filter(|appearance| appearance.status.fate == Fate::Waiting).count()
    }
}
