//! Swimming 32 states at once, one in each byte of an AVX2 register.
//!
//! A fish step is a chain of dependent loads, so one state leaves most of the processor idle. Here the states are
//! transposed, so that a register holds the spot of one rank in every state. Vectors cannot look up "who is at this spot",
//! so a step compares its landing with every other fish. That is quadratic, and still the faster way up to 15×15.
//!
//! This is the workspace's only `unsafe` code: one call, into a function that needs AVX2 and the bit instructions that
//! came with it. Memory is only ever touched through safe Rust. The twin for other processors is `Water::swim_together`,
//! and a test in `game.rs` compares them.

use super::transpose::{gather, scatter};
use crate::games::teenage::direction::Offset;
use crate::games::teenage::moves::rank::slot_of;
use crate::games::teenage::moves::state::{NONE, State};
use crate::games::teenage::moves::tables::Tables;
use crate::games::teenage::rules::{Edges, FishTurn};
use crate::model::game::Value;
use crate::model::grid::bits;
use bytemuck::{cast, cast_slice};
use std::arch::x86_64::*;

pub(crate) const LANES: usize = 32;
/// A lane's meals are the bits of two bytes.
const LONGEST_LINE: usize = 16;
/// Any byte is an index into this many, and lanes that lie so far apart do not crowd the same sets of the cache.
const SWUM: usize = 256 + 32;

type Vector = __m256i;

/// Sixteen bytes in both halves of a register, for `shuffle` to look up. An index with its top bit set gives 0.
fn table(entry: impl Fn(usize) -> u8) -> Vector {
    cast(std::array::from_fn::<u8, LANES, _>(|index| entry(index % 16)))
}

/// What rows, or columns, contribute to a step. Sets of headings are bit masks.
struct Axis {
    /// By coordinate: the headings that do not leave the board.
    inside: Vector,
    /// By the shark's coordinate minus the fish's: the headings that go to the shark.
    towards_shark: Vector,
    /// By heading: what to add to the coordinate.
    step: Vector,
    /// Coordinates are taken modulo this. Between walls it is 16, which no two cells are apart.
    modulus: Vector,
}

impl Axis {
    fn new(tables: &Tables, side: usize, component: impl Fn(Offset) -> isize) -> Self {
        let modulus = if tables.rules.edges == Edges::Wrap { side } else { 16 };
        let delta = |heading: usize| component(tables.direction(heading as u8 & 7).offset());
        let step = |heading: usize| delta(heading).rem_euclid(modulus as isize) as usize;
        let headings =
            |holds: &dyn Fn(usize) -> bool| (0..8).filter(|&heading| holds(heading)).map(|heading| 1 << heading).sum();
        Axis {
            inside: table(|at| headings(&|heading| at < side && tables.shift(at, delta(heading), side).is_some())),
            towards_shark: table(|gap| headings(&|heading| tables.rules.fish_avoid_shark && step(heading) == gap)),
            step: table(|heading| step(heading) as u8),
            modulus: table(|_| modulus as u8),
        }
    }

    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn blocked_by(&self, shark: Vector, at: Vector) -> Vector {
        let gap = _mm256_sub_epi8(shark, at);
        _mm256_shuffle_epi8(self.towards_shark, _mm256_min_epu8(gap, _mm256_add_epi8(gap, self.modulus)))
    }

    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn advance(&self, at: Vector, heading: Vector) -> Vector {
        let next = _mm256_add_epi8(at, _mm256_shuffle_epi8(self.step, heading));
        _mm256_min_epu8(next, _mm256_sub_epi8(next, self.modulus))
    }
}

/// The rules as vectors. That one exists proves that the processor has the features that they need.
pub(crate) struct Swimmer {
    rows: Axis,
    cols: Axis,
    /// By heading: those that a fish tries before it has turned past 7.
    from_here: Vector,
    /// Those that it tries after that.
    after_wrapping: Vector,
    /// By nibble: the lowest heading in the low and the high half of a set, or `NONE`.
    lowest: [Vector; 2],
    /// By heading: the set that holds only it.
    only: Vector,
    /// All ones if a fish forgets its turn.
    forgets: Vector,
    /// All ones if the shark's line ends at such a cell.
    stops_at_empty: Vector,
    stops_at_fish: Vector,
}

/// For each lane, the distances that hold a meal, as bits.
struct Meals {
    /// The first eight, in a byte.
    near: [Vector; 1],
    /// All, in two bytes.
    all: [Vector; 2],
}

/// Working memory.
pub(crate) struct Lanes<const N: usize> {
    /// By rank, a byte for each lane.
    spot: [Vector; N],
    heading: [Vector; N],
    /// By distance, the rank on each lane's line.
    prey: [[u8; LANES]; LONGEST_LINE],
    /// Each meal's lane, rank and slot, in a word.
    meals: [[u8; 4]; LANES * LONGEST_LINE],
    /// By lane, the spots and the headings after the swim.
    swum: [([u8; SWUM], [u8; SWUM]); LANES],
    /// The most fish that any of those has.
    most: usize,
}

impl<const N: usize> Lanes<N> {
    pub(crate) fn new() -> Box<Self> {
        let (zero, swum) = ([table(|_| 0); N], [([NONE; SWUM], [0; SWUM]); LANES]);
        Box::new(Lanes {
            spot: zero,
            heading: zero,
            prey: [[0; LANES]; LONGEST_LINE],
            meals: [[0; 4]; LANES * LONGEST_LINE],
            swum,
            most: 0,
        })
    }

    /// Lists the meals of the first `used` lanes, and says how many there are. In a loop of its own, the long waits for
    /// their slots overlap.
    #[inline(always)]
    fn list<const W: usize>(&mut self, meals: Meals, lane: &[&State<N, W>; LANES], used: usize, reach: usize) -> usize {
        // A lane has `1 << shift` bits. A loop for each lane would be mispredicted about once a lane.
        let (vectors, shift) = if reach <= 8 { (&meals.near[..], 3) } else { (&meals.all[..], 4) };
        let (end, mut count) = (used << shift, 0);
        for (first, &word) in (0..end).step_by(64).zip(cast_slice::<_, u64>(vectors)) {
            for bit in bits(word & (u64::MAX >> (first + 64).saturating_sub(end))) {
                let (index, distance) = (((first + bit) >> shift) % LANES, bit % (1 << shift));
                let rank = self.prey[distance % LONGEST_LINE][index];
                self.meals[count % self.meals.len()] = [index as u8, rank, slot_of(&lane[index].alive, rank), 0];
                count += 1;
            }
        }
        count
    }
}

impl Swimmer {
    pub(crate) fn new(tables: &Tables) -> Option<Self> {
        let turns = tables.rules.fish_turn != FishTurn::Never;
        let lowest = |offset: u8| table(|set| if set == 0 { NONE } else { set.trailing_zeros() as u8 + offset });
        let unless = |switch: bool| table(|_| if switch { 0 } else { 0xFF });
        let able = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt");
        (able && tables.landings_suffice() && tables.reach <= LONGEST_LINE).then(|| Swimmer {
            rows: Axis::new(tables, tables.rows, |offset| offset.down),
            cols: Axis::new(tables, tables.cols, |offset| offset.right),
            from_here: table(|heading| (if turns { 0xFF } else { 1 }) << (heading & 7)),
            after_wrapping: unless(!turns),
            lowest: [lowest(0), lowest(4)],
            only: table(|heading| 1 << (heading & 7)),
            forgets: unless(tables.rules.fish_keep_turn),
            stops_at_empty: unless(tables.rules.shark_over_empty),
            stops_at_fish: unless(tables.rules.shark_over_fish),
        })
    }

    /// Emits the children of 1 to `LANES` states, each with its parent's lane.
    #[inline]
    #[allow(unsafe_code)]
    pub(crate) fn expand<const N: usize, const W: usize>(
        &self,
        lanes: &mut Lanes<N>,
        states: &[&State<N, W>],
        tables: &Tables,
        emit: impl FnMut(usize, State<N, W>, Value),
    ) {
        // SAFETY: `Swimmer::new` is the only way to get a `Swimmer`, and gives one only if these features were detected.
        unsafe { self.expand_with_avx2(lanes, states, tables, emit) }
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn expand_with_avx2<const N: usize, const W: usize>(
        &self,
        lanes: &mut Lanes<N>,
        states: &[&State<N, W>],
        tables: &Tables,
        mut emit: impl FnMut(usize, State<N, W>, Value),
    ) {
        // Spare lanes repeat the last state, and are never read.
        let lane: [&State<N, W>; LANES] = std::array::from_fn(|index| states[index.min(states.len() - 1)]);
        let most = usize::from(lane.iter().fold(0, |most, state| state.count.max(most)));
        let (shark, facing) = (cast(lane.map(|state| state.shark)), cast(lane.map(|state| state.facing)));
        // Children read past their last fish, so the fish of a larger group before this must be overwritten.
        let ranks = most.max(std::mem::replace(&mut lanes.most, most)).min(N);
        let blocks = (0..ranks).step_by(16).map(|first| first..first + 16);

        for block in blocks.clone() {
            gather(&mut lanes.spot[block.clone()], |index| &lane[index].spot[block.clone()]);
            gather(&mut lanes.heading[block.clone()], |index| &lane[index].heading[block.clone()]);
        }
        self.swim(&mut lanes.spot[..most], &mut lanes.heading, shark);
        let meals = self.look_ahead(&lanes.spot[..most], (shark, facing), &mut lanes.prey[..tables.reach]);
        for block in blocks {
            let swum = &mut lanes.swum;
            scatter(&lanes.spot[block.clone()], |index, bytes| swum[index].0[block.clone()].copy_from_slice(bytes));
            scatter(&lanes.heading[block.clone()], |index, bytes| swum[index].1[block.clone()].copy_from_slice(bytes));
        }

        let count = lanes.list(meals, &lane, states.len(), tables.reach);
        for &[index, rank, slot, _] in &lanes.meals[..count] {
            let index = usize::from(index) % LANES;
            let (spots, headings) = &lanes.swum[index];
            let (child, value) = lane[index].after_eating((spots, headings), most, (rank, slot), tables);
            emit(index, child, value);
        }
    }

    /// A lane with fewer fish has the rest at row and column 15, from which no heading is inside the board, so they stay there.
    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn swim(&self, living: &mut [Vector], headings: &mut [Vector], shark: Vector) {
        let (shark_row, shark_col) = nibbles(shark);
        for (index, heading) in headings.iter_mut().enumerate().take(living.len()) {
            let from = living[index];
            let (row, col) = nibbles(from);
            let blocked = _mm256_and_si256(self.rows.blocked_by(shark_row, row), self.cols.blocked_by(shark_col, col));
            let free = _mm256_andnot_si256(blocked, self.inside(row, col));

            let early = _mm256_and_si256(free, _mm256_shuffle_epi8(self.from_here, *heading));
            let late = _mm256_and_si256(_mm256_and_si256(free, self.after_wrapping), is_zero(early));
            let (high, low) = nibbles(_mm256_or_si256(early, late));
            let turned =
                _mm256_min_epu8(_mm256_shuffle_epi8(self.lowest[0], low), _mm256_shuffle_epi8(self.lowest[1], high));
            *heading = _mm256_blendv_epi8(turned, *heading, _mm256_or_si256(turned, self.forgets));

            let ahead = spots(self.rows.advance(row, turned), self.cols.advance(col, turned));
            let to = _mm256_blendv_epi8(ahead, from, turned);
            let swap = _mm256_xor_si256(from, to);
            for other in living.iter_mut() {
                *other = _mm256_xor_si256(*other, _mm256_and_si256(_mm256_cmpeq_epi8(*other, to), swap));
            }
            living[index] = to;
        }
    }

    /// Follows each lane's line, and fills `prey`.
    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn look_ahead(&self, living: &[Vector], (shark, facing): (Vector, Vector), prey: &mut [[u8; LANES]]) -> Meals {
        let (mut row, mut col) = nibbles(shark);
        let ahead = _mm256_shuffle_epi8(self.only, facing);
        let mut ended = _mm256_setzero_si256();
        let mut meals = [ended; 2];
        for (distance, prey) in prey.iter_mut().enumerate() {
            ended = _mm256_or_si256(ended, is_zero(_mm256_and_si256(self.inside(row, col), ahead)));
            (row, col) = (self.rows.advance(row, facing), self.cols.advance(col, facing));
            let spot = spots(row, col);
            ended = _mm256_or_si256(ended, _mm256_cmpeq_epi8(spot, shark));
            if _mm256_movemask_epi8(ended) == -1 {
                break;
            }
            // Ranks are gathered inverted, so that finding nobody reads as `NONE`.
            let (mut found, mut rank) = (_mm256_setzero_si256(), _mm256_set1_epi8(-1));
            for &fish in living {
                found = _mm256_or_si256(found, _mm256_and_si256(_mm256_cmpeq_epi8(fish, spot), rank));
                rank = _mm256_sub_epi8(rank, _mm256_set1_epi8(1));
            }
            *prey = cast(_mm256_xor_si256(found, _mm256_set1_epi8(-1)));
            let bit = _mm256_andnot_si256(
                _mm256_or_si256(ended, is_zero(found)),
                _mm256_set1_epi8((1u8 << (distance % 8)) as i8),
            );
            meals[distance / 8] = _mm256_or_si256(meals[distance / 8], bit);
            ended = _mm256_or_si256(ended, _mm256_blendv_epi8(self.stops_at_fish, self.stops_at_empty, is_zero(found)));
        }
        let (low, high) = (_mm256_unpacklo_epi8(meals[0], meals[1]), _mm256_unpackhi_epi8(meals[0], meals[1]));
        let all = [_mm256_permute2x128_si256::<0x20>(low, high), _mm256_permute2x128_si256::<0x31>(low, high)];
        Meals { near: [meals[0]], all }
    }

    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn inside(&self, row: Vector, col: Vector) -> Vector {
        _mm256_and_si256(_mm256_shuffle_epi8(self.rows.inside, row), _mm256_shuffle_epi8(self.cols.inside, col))
    }
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn is_zero(bytes: Vector) -> Vector {
    _mm256_cmpeq_epi8(bytes, _mm256_setzero_si256())
}

/// The high and the low half of each byte.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn nibbles(bytes: Vector) -> (Vector, Vector) {
    let mask = _mm256_set1_epi8(15);
    (_mm256_and_si256(_mm256_srli_epi16::<4>(bytes), mask), _mm256_and_si256(bytes, mask))
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn spots(row: Vector, col: Vector) -> Vector {
    _mm256_or_si256(_mm256_slli_epi16::<4>(row), col)
}
