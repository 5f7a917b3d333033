//! A graph as its file gives it.

use super::words::quoted;
use crate::model::game::Value;
use crate::model::terrain::{Link, Network};
use crate::model::total::Total;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

/// A graph, with the start, the goals and the h table of its file. It displays as an edge list.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(super) network: Arc<Network>,
    /// The indices of the links at each place, in the order of the file.
    pub(super) links_at: Arc<[Vec<usize>]>,
    pub(super) start: Option<usize>,
    /// The h of each place that has one.
    pub(super) table: Arc<BTreeMap<usize, Value>>,
    pub(super) decimals: u32,
}

impl Board {
    pub(super) fn new(network: Network, start: Option<usize>, table: BTreeMap<usize, Value>, decimals: u32) -> Self {
        let mut links_at = vec![Vec::new(); network.places.len()];
        for (index, link) in network.links.iter().enumerate() {
            links_at[link.from].push(index);
            if link.to != link.from {
                links_at[link.to].push(index);
            }
        }
        Board { network: network.into(), links_at: links_at.into(), start, table: table.into(), decimals }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |place: usize| quoted(&self.network.places[place]);
        if let Some(start) = self.start {
            writeln!(f, "start: {}", name(start))?;
        }
        for &goal in &self.network.goals {
            writeln!(f, "goal: {}", name(goal))?;
        }
        for &Link { from, to, value, is_one_way } in &self.network.links {
            let arrow = if is_one_way { " ->" } else { "" };
            writeln!(f, "{}{arrow} {} {}", name(from), name(to), Total::new(value, self.decimals))?;
        }
        for (&place, &h) in self.table.iter() {
            writeln!(f, "h({}) = {}", name(place), Total::new(h, self.decimals))?;
        }
        Ok(())
    }
}
