//! Lower bounds on the time that Baby Shark still needs, for compact states.
//!
//! A growing shark only gains cells, so every plan eats the same fish, and one play-through names them. What is left of
//! a plan is a walk to an edible fish, and then a path through all the rest. No such path is shorter than a minimum
//! spanning tree, measured through the cells that are open to the shark at its final size.

mod edges;
mod forest;
mod menu;
mod table;

pub(super) use menu::Menu;
pub(super) use table::TreeSource;

use super::measures::Quantity;
use super::moves::compact::{self, Compact, StateRef};
use super::moves::fish_set::Fish;
use super::spanning_tree::Regions;
use crate::model::game::Value;
use std::borrow::Cow;
use std::sync::OnceLock;
use table::TableBound;

/// What the bounds know of one board. It is worked out when the first is asked for.
#[derive(Default)]
pub(super) struct Bounds {
    /// Holds `None` if the bound declines the rules.
    spanning_tree: OnceLock<Option<SpanningTreeBound>>,
}

struct SpanningTreeBound {
    menu: Menu,
    /// A faster and sharper form, for up to 64 fish.
    table: Option<TableBound>,
}

/// The working memory for moves and bounds.
#[derive(Default)]
pub(super) struct Scratch {
    pub(super) moves: compact::Scratch,
    trees: table::Trees,
    regions: Regions,
}

impl Bounds {
    /// A second for each meal that is sure to come.
    pub(super) fn quick(&self, compact: &Compact, state: StateRef, scratch: &mut Scratch) -> Value {
        match self.spanning_tree(compact) {
            Some(bound) => (bound.menu.meals - state.meals).into(),
            None => compact.nearest(state, &mut scratch.moves).min(1).into(),
        }
    }

    /// The walk to the next meal, and the spanning tree where it holds.
    #[inline(always)]
    pub(super) fn tight(&self, compact: &Compact, state: StateRef, trees: TreeSource, scratch: &mut Scratch) -> Value {
        let Some(SpanningTreeBound { menu, table: Some(table) }) = self.spanning_tree(compact) else {
            return self.tight_without_table(compact, state, scratch);
        };
        let left = menu.fish_to_eat[0] & !state.eaten[0];
        let edible = left & compact.stage(state.meals).edible[0];
        table.bound(state.at as Fish, left, edible, trees, &mut scratch.trees)
    }

    fn tight_without_table(&self, compact: &Compact, state: StateRef, scratch: &mut Scratch) -> Value {
        let walk = Value::from(compact.nearest(state, &mut scratch.moves));
        match self.spanning_tree(compact) {
            Some(bound) => walk + bound.menu.tree_length(compact, state, &mut scratch.regions),
            None => walk,
        }
    }

    /// The measures are the parts that the bounds are made of.
    pub(super) fn measure(
        &self,
        compact: &Compact,
        state: StateRef,
        quantity: Quantity,
        scratch: &mut Scratch,
    ) -> Value {
        let mut menu = || match self.spanning_tree(compact) {
            Some(bound) => Cow::Borrowed(&bound.menu),
            None => Cow::Owned(Menu::of_first_plan(compact, state, &mut scratch.moves)),
        };
        match quantity {
            Quantity::Left => (menu().meals - state.meals).into(),
            Quantity::Tree => menu().tree_length(compact, state, &mut scratch.regions),
            Quantity::Nearest => compact.nearest(state, &mut scratch.moves).into(),
        }
    }

    #[inline]
    fn spanning_tree(&self, compact: &Compact) -> Option<&SpanningTreeBound> {
        self.spanning_tree.get_or_init(|| SpanningTreeBound::new(compact)).as_ref()
    }
}

impl SpanningTreeBound {
    fn new(compact: &Compact) -> Option<Self> {
        let menu = Menu::of_every_plan(compact)?;
        if compact.fish_count() > 64 {
            return Some(SpanningTreeBound { menu, table: None });
        }
        let pond = &compact.pond;
        let mut regions = Regions::default();
        let mut lengths = Vec::new();
        for &from in &compact.spots {
            regions.grow(pond.contents.len(), [from].into_iter(), |spot| pond.open_around(spot, menu.last_diet));
            let mut row = [edges::LONGEST; 64];
            for (length, &to) in row.iter_mut().zip(&compact.spots[..compact.fish_count()]) {
                if let Some(distance) = regions.distance(to) {
                    *length = distance.min(edges::LONGEST as u32) as i16;
                }
            }
            lengths.push(row);
        }
        let all = menu.fish_to_eat[0];
        let table = TableBound::new(&lengths, all, all & compact.stage(0).edible[0]);
        Some(SpanningTreeBound { menu, table: Some(table) })
    }
}
