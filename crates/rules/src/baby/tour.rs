//! The spanning-tree bound for up to 64 fish, sharpened as Held and Karp did for the travelling salesman.
//!
//! A path enters and leaves every fish but its last. So if each fish charges a toll on every edge that touches it, all
//! paths pay the same, while a tree that branches at dear fish pays more. Any tolls give a valid bound. They are tuned
//! once, for the start, and each state takes the better of the bounds with and without them.

use crate::game::Value;
use crate::grid::bits;

/// Tolls are in these parts of a second.
const SCALE: i16 = 4;
/// Lengths are capped here, which keeps them lower bounds and leaves six bits of a key for a fish's number.
const LONGEST: i16 = (i16::MAX >> 6) - 1;
const TUNING_ROUNDS: i32 = 60;
/// Sibling states differ in one fish, and many paths leave the same fish, so recent trees are worth remembering.
const REMEMBERED_TREES: usize = 1 << 15;

/// By fish, and last the start: the length of the edge to each fish.
type Lengths = Vec<[i16; 64]>;

pub(super) struct Tour {
    plain: Lengths,
    tolled: Lengths,
    tolls: [i16; 64],
}

/// A cache: sets of fish, each with its plain tree and its tolled tree less the tolls.
#[derive(Default)]
pub(super) struct Trees(Vec<(u64, i32, i32)>);

impl Tour {
    /// `all` are the fish that will be eaten, and `first` those of them that are edible at the start.
    pub(super) fn new(mut plain: Lengths, all: u64, first: u64) -> Self {
        plain.iter_mut().flatten().for_each(|length| *length = (*length).min(LONGEST));
        let tolls = tune(&plain, all, first);
        let row = |(from, row): (usize, &[i16; 64])| {
            let own = if from + 1 < plain.len() { tolls[from] } else { 0 };
            std::array::from_fn(|to| (SCALE * row[to] + own + tolls[to]).min(LONGEST))
        };
        Tour { tolled: plain.iter().enumerate().map(row).collect(), plain, tolls }
    }

    /// The least time in which a shark at the fish `at` can eat the fish `left`, starting with one of `edible`.
    #[inline]
    pub(super) fn bound(&self, at: usize, left: u64, edible: u64, trees: &mut Trees) -> Value {
        if edible == 0 {
            return 0;
        }
        if trees.0.is_empty() {
            trees.0.resize(REMEMBERED_TREES.min(1 << self.plain.len().min(16)), (0, 0, 0));
        }
        let index = (left.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (trees.0.len() - 1);
        if trees.0[index].0 != left {
            let tolls = bits(left).map(|fish| i32::from(self.tolls[fish]));
            let (sum, last) = tolls.fold((0, i32::MAX), |(sum, least), toll| (sum + toll, least.min(toll)));
            let [plain, tolled] = prim([&self.plain, &self.tolled], left);
            trees.0[index] = (left, plain, tolled + last - 2 * sum);
        }
        let (_, plain, tolled) = trees.0[index];
        let (walk, tolled_walk) = bits(edible).fold((i16::MAX, i16::MAX), |(walk, tolled), fish| {
            let length = self.plain[at][fish];
            (walk.min(length), tolled.min(SCALE * length + self.tolls[fish]))
        });
        let scale = i32::from(SCALE);
        (plain + i32::from(walk)).max((tolled + i32::from(tolled_walk) + scale - 1) / scale).into()
    }
}

/// Prim's algorithm for two sets of lengths at once, on whole rows so that the compiler can use vectors.
fn prim(tables: [&Lengths; 2], fish: u64) -> [i32; 2] {
    let width = (64 - fish.leading_zeros() as usize).next_multiple_of(8);
    // A key is a length above a fish's number, so that the least key names both.
    let mut names =
        [std::array::from_fn::<_, 64, _>(|index| if fish >> index & 1 == 1 { index as i16 } else { i16::MAX }); 2];
    let (mut nearest, mut latest, mut length) = ([[LONGEST; 64]; 2], [fish.trailing_zeros() as usize % 64; 2], [0; 2]);
    for _ in 1..fish.count_ones() {
        for which in 0..2 {
            names[which][latest[which]] = i16::MAX;
            let (row, mut least) = (&tables[which][latest[which]], i16::MAX);
            for ((nearest, &length), &name) in
                nearest[which][..width].iter_mut().zip(&row[..width]).zip(&names[which][..width])
            {
                *nearest = length.min(*nearest);
                least = least.min(*nearest << 6 | name);
            }
            latest[which] = (least & 63) as usize;
            length[which] += i32::from(least >> 6);
        }
    }
    length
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
