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
    /// Every meal, in the order of the states and nearest first.
    pub(super) prey: &'a [Prey],
}

impl Group {
    /// Swims the fish of `states`, and finds what each shark can then eat. None has more than `most_fish`.
    pub(super) fn swim_and_look(
        &mut self,
        states: &[&AnyState],
        most_fish: usize,
        tables: &Tables,
        kernel: Option<&Kernel>,
    ) -> Outlook<'_> {
        debug_assert!(states.len() <= GROUP);
        if self.swum.len() < states.len() {
            self.swum.resize(states.len(), SwumFish::default());
        }
        let prey = match kernel {
            Some(kernel) if states.len() >= FEWEST_FOR_LANES => {
                let workspace = self.workspace.get_or_insert_with(Workspace::new);
                kernel.swim_and_look(states, most_fish, workspace, &mut self.swum)
            }
            _ => one_by_one(states, tables, &mut self.swum, &mut self.prey),
        };
        Outlook { swum: &self.swum, prey }
    }
}

fn one_by_one<'a>(states: &[&AnyState], tables: &Tables, swum: &mut [SwumFish], prey: &'a mut Vec<Prey>) -> &'a [Prey] {
    let mut ranks = [Rank::NOBODY; 256];
    prey.clear();
    for (lane, (&state, swum)) in states.iter().zip(swum).enumerate() {
        let moves = swim_and_look(state, tables, swum, &mut ranks);
        prey.extend(ranks[..moves].iter().map(|&rank| Prey { lane: lane as u8, rank }));
    }
    prey
}
