//! The swim of a group of states: in vector lanes where that pays, and otherwise one by one.

use crate::games::teenage::moves::packed::Rank;
use crate::games::teenage::moves::state::{AnyState, SwumFish};
use crate::games::teenage::moves::swim::{Prey, swim_and_look};
use crate::games::teenage::moves::tables::Tables;
use crate::games::teenage::vector::{GROUP, Kernel, Workspace};

/// Fewer states than this swim faster one by one.
const FEWEST_FOR_LANES: usize = 6;

/// The working memory for up to [`GROUP`] states.
#[derive(Default)]
pub(super) struct Group {
    swum: Vec<SwumFish>,
    prey: Vec<Prey>,
    /// It is made when the kernel first runs, so that a tiny search does not pay for it.
    workspace: Option<Box<Workspace>>,
}

/// What the children of a group are made from.
pub(super) struct Outlook<'a> {
    /// The fish of each state after their swim.
    pub(super) swum: &'a [SwumFish],
    /// The most fish that any of the states has.
    pub(super) most_fish: usize,
    /// Every meal, in the order of the states and nearest first.
    pub(super) prey: &'a [Prey],
}

impl Group {
    /// Swims the fish of `states`, and finds what each shark can then eat.
    pub(super) fn swim_and_look(
        &mut self,
        states: &[&AnyState],
        tables: &Tables,
        kernel: Option<&Kernel>,
    ) -> Outlook<'_> {
        debug_assert!(states.len() <= GROUP);
        if self.swum.len() < states.len() {
            self.swum.resize(states.len(), SwumFish::default());
        }
        self.prey.clear();
        let most_fish = states.iter().map(|state| state.count()).max().unwrap_or(0).into();
        match kernel {
            Some(kernel) if states.len() >= FEWEST_FOR_LANES => {
                let workspace = self.workspace.get_or_insert_with(Workspace::new);
                kernel.swim_and_look(states, most_fish, workspace, &mut self.swum, &mut self.prey);
            }
            _ => self.one_by_one(states, tables),
        }
        Outlook { swum: &self.swum, most_fish, prey: &self.prey }
    }

    fn one_by_one(&mut self, states: &[&AnyState], tables: &Tables) {
        let mut ranks = [Rank::NOBODY; 256];
        for (lane, (state, swum)) in states.iter().zip(&mut self.swum).enumerate() {
            let moves = swim_and_look(*state, tables, swum, &mut ranks);
            self.prey.extend(ranks[..moves].iter().map(|&rank| Prey { lane: lane as u8, rank }));
        }
    }
}
