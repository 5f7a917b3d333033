//! The spanning-tree bound from a table of the distances between up to 64 fish, sharpened as Held and Karp did for the
//! travelling salesman.
//!
//! A path enters and leaves every fish but its last. So if each fish adds a penalty to every edge that touches it, all
//! paths pay the same, while a tree that branches at costly fish pays more. Any penalties give a valid bound. Here they
//! are tuned once, for the start, and each state takes the better of the bounds with and without them.

use super::edges::{Edges, LONGEST, Row, Subset, row_of};
use super::forest::Forest;
use crate::games::baby::moves::fish_set::Fish;
use crate::model::game::Value;
use crate::model::grid::bits;

/// Penalties are in these parts of a second.
const SCALE: i16 = 4;
/// While they are tuned, each of those parts is split into this many.
const TUNING_SCALE: i32 = 16;
const TUNED_SECOND: i32 = TUNING_SCALE * SCALE as i32;
const TUNING_ROUNDS: i32 = 60;
/// Many paths leave the same fish, so recent trees are worth remembering.
const CACHED_TREES: usize = 1 << 15;

/// For each fish, and last for the start, the length of the edge to each fish. None is above [`LONGEST`].
type Lengths = [[i16; 64]];

/// The spanning-tree bound for up to 64 fish. Its sets of fish are words, with a bit for each.
pub(super) struct TableBound {
    fish_count: usize,
    /// The lengths in seconds.
    plain: Edges,
    /// The lengths with the penalties of both ends, in parts of a second.
    penalised: Edges,
    penalties: Row,
}

/// Where a bound gets its trees.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TreeSource {
    /// They are looked up among recent ones, or else grown. That suits a state that comes alone.
    Cache,
    /// They are cut from the parent's. That suits a state whose siblings come with it.
    Parent,
}

/// The trees that one thread keeps from bound to bound.
#[derive(Default)]
pub(super) struct Trees {
    cache: Vec<CachedTrees>,
    /// The trees of the last state whose children were asked about.
    parent: Option<Box<Forest>>,
}

/// A set of fish, and the plain and the penalised [`TreeLengths`] that were last worked out for it.
///
/// It is a tuple since `vec!` then asks the system for zeroed pages, which take no memory until they are used. With a
/// struct it would write the whole cache, of which `astar` needs one entry.
type CachedTrees = (u64, i32, i32);

/// Two bounds on a path through some fish, without the walk to the first of them.
#[derive(Clone, Copy)]
struct TreeLengths {
    plain: i32,
    /// The penalised tree, less the penalties that any path pays, in parts of a second.
    penalised: i32,
}

impl TableBound {
    /// `all` are the fish that will be eaten, and `first` those of them that are edible at the start.
    pub(super) fn new(lengths: &Lengths, all: u64, first: u64) -> Self {
        let fish_count = lengths.len() - 1;
        let penalties = tune(lengths, all, first);
        TableBound {
            fish_count,
            plain: Edges::new(fish_count + 1, |from, to| lengths[from][to]),
            penalised: Edges::new(fish_count, |from, to| SCALE * lengths[from][to] + penalties[from] + penalties[to]),
            penalties: row_of(|fish| penalties[fish]),
        }
    }

    /// The least time in which a shark at the fish `at` can eat the fish `left`, starting with one of `edible`.
    #[inline]
    pub(super) fn bound(&self, at: Fish, left: u64, edible: u64, source: TreeSource, trees: &mut Trees) -> Value {
        if edible == 0 {
            return 0;
        }
        let bound = match self.fish_count.div_ceil(8) {
            ..=2 => Self::bound_in::<2>,
            3 => Self::bound_in::<3>,
            4 => Self::bound_in::<4>,
            5 => Self::bound_in::<5>,
            6 => Self::bound_in::<6>,
            7 => Self::bound_in::<7>,
            _ => Self::bound_in::<8>,
        };
        bound(self, at, left, edible, source, trees)
    }

    /// The bound for fish that fit in `V` vectors. With that number known, they stay in registers.
    fn bound_in<const V: usize>(
        &self,
        at: Fish,
        left: u64,
        edible: u64,
        source: TreeSource,
        trees: &mut Trees,
    ) -> Value {
        let tables = [&self.plain, &self.penalised];
        let has_parent = at < self.fish_count;
        let lengths = if source == TreeSource::Parent && has_parent {
            let parent = trees.parent.get_or_insert_with(Forest::new);
            parent.grow::<V>(tables, left | 1 << at);
            self.refund::<V>(left, parent.without::<V>(at))
        } else {
            let (fish, plain, penalised) = self.cache_entry(&mut trees.cache, left);
            if *fish != left {
                let lengths = self.refund::<V>(left, Edges::trees::<V>(tables, left, |_| {}));
                (*fish, *plain, *penalised) = (left, lengths.plain, lengths.penalised);
            }
            TreeLengths { plain: *plain, penalised: *penalised }
        };

        let edible = Subset::<V>::of(edible);
        let walk = edible.least(|index| self.plain.lengths(at, index));
        let penalised_walk = edible.least(|index| self.plain.lengths(at, index) * SCALE + self.penalties[index]);
        let plain = lengths.plain + i32::from(walk);
        let penalised = lengths.penalised + i32::from(penalised_walk);
        let scale = i32::from(SCALE);
        plain.max((penalised + scale - 1) / scale).into()
    }

    /// Takes off what any path through `fish` pays: each penalty twice, but only once for the fish where it ends.
    #[inline]
    fn refund<const V: usize>(&self, fish: u64, [plain, penalised]: [i32; 2]) -> TreeLengths {
        let fish = Subset::<V>::of(fish);
        let cheapest_end = i32::from(fish.least(|index| self.penalties[index]));
        TreeLengths { plain, penalised: penalised + cheapest_end - 2 * i32::from(fish.sum(&self.penalties)) }
    }

    /// The one entry that may hold the trees over `fish`.
    #[inline]
    fn cache_entry<'a>(&self, cache: &'a mut Vec<CachedTrees>, fish: u64) -> &'a mut CachedTrees {
        if cache.is_empty() {
            let sets_of_fish = 1 << self.fish_count.min(15);
            *cache = vec![(0, 0, 0); CACHED_TREES.min(2 * sets_of_fish)];
        }
        // This is Fibonacci hashing.
        let hash = (fish.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize;
        let index = hash & (cache.len() - 1);
        &mut cache[index]
    }
}

/// Subgradient ascent: raises the penalty of each fish that has more than two edges, and lowers it for those with fewer.
fn tune(lengths: &Lengths, all: u64, first: u64) -> [i16; 64] {
    let mut penalties = [0; 64];
    let mut best_length = i32::MIN;
    let mut best_penalties = penalties;
    for round in 0..TUNING_ROUNDS {
        let Some(relaxed) = RelaxedPath::new(lengths, &penalties, all, first) else { break };
        if (relaxed.length, penalties) > (best_length, best_penalties) {
            best_length = relaxed.length;
            best_penalties = penalties;
        }
        // Steps shrink evenly from a quarter of a second.
        let step = 1 + TUNED_SECOND / 4 * (TUNING_ROUNDS - round) / TUNING_ROUNDS;
        for fish in bits(all) {
            penalties[fish] += step * (relaxed.degrees[fish] - 2);
        }
    }
    // Only the differences matter, and keys cannot be negative.
    let least = best_penalties.iter().min().copied().unwrap_or(0);
    let rounded = best_penalties.map(|penalty| (penalty - least + TUNING_SCALE / 2) / TUNING_SCALE);
    rounded.map(|penalty| penalty.min(LONGEST.into()) as i16)
}

/// The cheapest walk to a first fish, spanning tree and last fish, under some penalties.
struct RelaxedPath {
    length: i32,
    /// How many edges touch each fish. In a real path, that would be two.
    degrees: [i32; 64],
}

/// The cheapest edge from a tree to a fish outside it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    cost: i32,
    /// The fish at its end in the tree.
    from: Fish,
}

impl RelaxedPath {
    /// Gives nothing if there is no first fish.
    fn new(lengths: &Lengths, penalties: &[i32; 64], all: u64, first: u64) -> Option<Self> {
        let cost_to = |from: usize, to: usize| TUNED_SECOND * i32::from(lengths[from][to]) + penalties[to];
        let start = lengths.len() - 1;
        let entry = bits(first).min_by_key(|&fish| cost_to(start, fish))?;
        let exit = bits(all).min_by_key(|&fish| penalties[fish])?;
        let paid_by_any_path = 2 * bits(all).map(|fish| penalties[fish]).sum::<i32>();
        let mut length = cost_to(start, entry) + penalties[exit] - paid_by_any_path;
        let mut degrees = [0; 64];
        degrees[entry] += 1;
        degrees[exit] += 1;

        // The tree is grown by Prim's algorithm.
        let mut links = [Link { cost: i32::MAX, from: 0 }; 64];
        let mut latest = entry;
        let mut outside = all & !(1 << entry);
        while outside != 0 {
            for fish in bits(outside) {
                links[fish] = links[fish].min(Link { cost: cost_to(latest, fish) + penalties[latest], from: latest });
            }
            latest = bits(outside).min_by_key(|&fish| links[fish].cost)?;
            outside &= !(1 << latest);
            length += links[latest].cost;
            degrees[latest] += 1;
            degrees[links[latest].from] += 1;
        }
        Some(RelaxedPath { length, degrees })
    }
}
