//! The spanning-tree bound for up to 64 fish, sharpened as Held and Karp did for the travelling salesman.
//!
//! A path enters and leaves every fish but its last. So if each fish charges a toll on every edge that touches it, all
//! paths pay the same, while a tree that branches at dear fish pays more. Any tolls give a valid bound. They are tuned
//! once, for the start, and each state takes the better of the bounds with and without them.

use super::edges::{Among, Edges, LONGEST, Row};
use super::forest::Forest;
use crate::model::game::Value;
use crate::model::grid::bits;

/// Tolls are in these parts of a second.
const SCALE: i16 = 4;
const TUNING_ROUNDS: i32 = 60;
/// Many paths leave the same fish, so recent trees are worth remembering.
const REMEMBERED_TREES: usize = 1 << 15;

/// By fish, and last the start: the length of the edge to each fish.
type Lengths = Vec<[i16; 64]>;

pub(super) struct Tour {
    fish: usize,
    plain: Edges,
    tolled: Edges,
    tolls: Row,
}

/// Where a bound gets its trees.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Company {
    /// The state comes alone, so they are remembered or else grown.
    Alone,
    /// Its siblings come with it, so they are cut from their parent's.
    Siblings,
}

#[derive(Default)]
pub(super) struct Trees {
    /// A cache: sets of fish, each with its plain tree and its tolled tree less the tolls.
    recent: Vec<(u64, [i32; 2])>,
    parent: Option<Box<Forest>>,
}

impl Tour {
    /// `all` are the fish that will be eaten, and `first` those of them that are edible at the start.
    pub(super) fn new(mut lengths: Lengths, all: u64, first: u64) -> Self {
        lengths.iter_mut().flatten().for_each(|length| *length = (*length).min(LONGEST));
        let (fish, tolls) = (lengths.len() - 1, tune(&lengths, all, first));
        Tour {
            fish,
            plain: Edges::new(fish + 1, |from, to| lengths[from][to]),
            tolled: Edges::new(fish, |from, to| SCALE * lengths[from][to] + tolls[from] + tolls[to]),
            tolls: bytemuck::cast(tolls),
        }
    }

    /// The least time in which a shark at the fish `at` can eat the fish `left`, starting with one of `edible`.
    pub(super) fn bound(&self, at: usize, left: u64, edible: u64, company: Company, trees: &mut Trees) -> Value {
        let bound = match self.fish.div_ceil(8) {
            _ if edible == 0 => return 0,
            ..=2 => Self::bound_in::<2>,
            3 => Self::bound_in::<3>,
            4 => Self::bound_in::<4>,
            5 => Self::bound_in::<5>,
            6 => Self::bound_in::<6>,
            7 => Self::bound_in::<7>,
            _ => Self::bound_in::<8>,
        };
        bound(self, at, left, edible, company, trees)
    }

    /// With the number of vectors known, they stay in registers.
    fn bound_in<const V: usize>(
        &self,
        at: usize,
        left: u64,
        edible: u64,
        company: Company,
        trees: &mut Trees,
    ) -> Value {
        let tables = [&self.plain, &self.tolled];
        let less_tolls = |[plain, tolled]: [i32; 2]| {
            let left = Among::<V>::of(left);
            [plain, tolled + i32::from(left.least(|index| self.tolls[index])) - 2 * i32::from(left.sum(&self.tolls))]
        };
        let [plain, tolled] = if company == Company::Siblings && at < self.fish {
            let parent = trees.parent.get_or_insert_with(Forest::new);
            parent.span::<V>(tables, left | 1 << at);
            less_tolls(parent.without::<V>(at))
        } else {
            if trees.recent.is_empty() {
                trees.recent = vec![(0, [0; 2]); REMEMBERED_TREES.min(2 << self.fish.min(15))];
            }
            let index = (left.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (trees.recent.len() - 1);
            if trees.recent[index].0 != left {
                trees.recent[index] = (left, less_tolls(Edges::trees::<V>(tables, left, |_, _, _, _| {})));
            }
            trees.recent[index].1
        };
        let edible = Among::<V>::of(edible);
        let walk = edible.least(|index| self.plain.lengths(at, index));
        let tolled_walk = edible.least(|index| self.plain.lengths(at, index) * SCALE + self.tolls[index]);
        let scale = i32::from(SCALE);
        (plain + i32::from(walk)).max((tolled + i32::from(tolled_walk) + scale - 1) / scale).into()
    }
}

/// Subgradient ascent: raises the toll of each fish that has more than two edges, and lowers it for those with fewer.
fn tune(plain: &Lengths, all: u64, first: u64) -> [i16; 64] {
    const FINE: i32 = 16 * SCALE as i32;
    let (mut tolls, mut best) = ([0; 64], (i32::MIN, [0; 64]));
    for round in 0..TUNING_ROUNDS {
        let edge = |from: usize, to: usize| FINE * i32::from(plain[from][to]) + tolls[to];
        let walk = bits(first).map(|fish| (edge(plain.len() - 1, fish), fish)).min();
        let (Some((walk, entry)), Some(exit)) = (walk, bits(all).min_by_key(|&fish| tolls[fish])) else { break };
        let mut length = walk + tolls[exit] - 2 * bits(all).map(|fish| tolls[fish]).sum::<i32>();
        let mut edges = [0; 64];
        edges[entry] += 1;
        edges[exit] += 1;
        let (mut links, mut latest, mut outside) = ([(i32::MAX, 0); 64], entry, all & !(1 << entry));
        while outside != 0 {
            bits(outside).for_each(|fish| links[fish] = links[fish].min((edge(latest, fish) + tolls[latest], latest)));
            latest = bits(outside).min_by_key(|&fish| links[fish].0).unwrap_or(latest);
            outside &= !(1 << latest);
            length += links[latest].0;
            edges[latest] += 1;
            edges[links[latest].1] += 1;
        }
        best = best.max((length, tolls));
        let step = 1 + FINE / 4 * (TUNING_ROUNDS - round) / TUNING_ROUNDS;
        bits(all).for_each(|fish| tolls[fish] += step * (edges[fish] - 2));
    }
    // Only the differences matter, and keys cannot be negative.
    let least = best.1.iter().min().copied().unwrap_or(0);
    best.1.map(|toll| ((toll - least + 8) / 16).min(LONGEST.into()) as i16)
}
