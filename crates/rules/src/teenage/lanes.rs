//! Swimming 32 states at once, one in each byte of an AVX2 register.
//!
//! A fish step is a chain of dependent loads, so one state leaves most of the processor idle. Here the states are
//! transposed, so that a register holds one fish's spot in every state. Vectors cannot look up "who is at this spot",
//! so a step compares its landing with every other fish. That is quadratic, and still the faster way up to 15×15.
//!
//! This is the workspace's only `unsafe` code: one call, into a function that needs AVX2. Memory is only ever touched
//! through safe Rust. The twin for other processors is `Water::swim_together`, and a test in `game.rs` compares them.

use super::rules::{Edges, FishTurn};
use super::state::{NONE, State, each_slot};
use super::tables::Tables;
use crate::game::Value;
use crate::grid::bits;
use bytemuck::{cast, cast_slice, pod_read_unaligned};
use std::arch::x86_64::*;

pub(super) const LANES: usize = 32;
/// A lane's meals are the bits of two bytes.
const LONGEST_LINE: usize = 16;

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
    fn new(tables: &Tables, side: usize, component: impl Fn((isize, isize)) -> isize) -> Self {
        let modulus = if tables.rules.edges == Edges::Wrap { side } else { 16 };
        let delta = |heading: usize| component(tables.direction(heading as u8 & 7).step());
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

/// The rules as vectors. That one exists proves that the processor has AVX2.
pub(super) struct Swimmer {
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

/// Working memory.
pub(super) struct Lanes<const N: usize> {
    /// By slot, a byte for each lane.
    spot: [Vector; N],
    heading: [Vector; N],
    /// The spots of the fish that live in any lane, side by side for the inner loop.
    living: [Vector; N],
    slots: [u8; N],
    /// By distance, the slot on each lane's line.
    prey: [[u8; LANES]; LONGEST_LINE],
    /// By lane, the spots and the headings after the swim.
    swum: [([u8; N], [u8; N]); LANES],
}

impl<const N: usize> Lanes<N> {
    pub(super) fn new() -> Box<Self> {
        let zero = [table(|_| 0); N];
        let prey = [[0; LANES]; LONGEST_LINE];
        Box::new(Lanes {
            spot: zero,
            heading: zero,
            living: zero,
            slots: [0; N],
            prey,
            swum: [([0; N], [0; N]); LANES],
        })
    }
}

impl Swimmer {
    pub(super) fn new(tables: &Tables) -> Option<Self> {
        let turns = tables.rules.fish_turn != FishTurn::Never;
        let lowest = |offset: u8| table(|set| if set == 0 { NONE } else { set.trailing_zeros() as u8 + offset });
        let unless = |switch: bool| table(|_| if switch { 0 } else { 0xFF });
        let able = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt");
        (able && tables.landings_suffice() && tables.reach <= LONGEST_LINE).then(|| Swimmer {
            rows: Axis::new(tables, tables.rows, |(down, _)| down),
            cols: Axis::new(tables, tables.cols, |(_, right)| right),
            from_here: table(|heading| (if turns { 0xFF } else { 1 }) << (heading & 7)),
            after_wrapping: table(|_| if turns { 0xFF } else { 0 }),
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
    pub(super) fn expand<const N: usize, const W: usize>(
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
        let alive: [u64; W] = std::array::from_fn(|word| lane.iter().fold(0, |any, state| any | state.alive[word]));
        let (shark, facing) = (cast(lane.map(|state| state.shark)), cast(lane.map(|state| state.facing)));
        let is_alive = |first: &usize| (alive[first / 64] >> (first % 64)) as u16 != 0;

        for first in (0..N).step_by(16).filter(is_alive) {
            gather(&mut lanes.spot[first..first + 16], |index| &lane[index].spot[first..first + 16]);
            gather(&mut lanes.heading[first..first + 16], |index| &lane[index].heading[first..first + 16]);
        }
        let mut count = 0;
        each_slot(&alive, |slot| {
            (lanes.living[count], lanes.slots[count]) = (lanes.spot[usize::from(slot)], slot);
            count += 1;
        });
        let (living, slots) = (&mut lanes.living[..count], &lanes.slots[..count]);
        self.swim(living, slots, &mut lanes.heading, shark);
        let meals = self.look_ahead(living, slots, (shark, facing), &mut lanes.prey[..tables.reach]);

        living.iter().zip(slots).for_each(|(&spots, &slot)| lanes.spot[usize::from(slot)] = spots);
        for first in (0..N).step_by(16) {
            let (swum, block) = (&mut lanes.swum, first..first + 16);
            if is_alive(&first) {
                scatter(&lanes.spot[block.clone()], |index, bytes| swum[index].0[block.clone()].copy_from_slice(bytes));
                scatter(&lanes.heading[block.clone()], |index, bytes| {
                    swum[index].1[block.clone()].copy_from_slice(bytes)
                });
            } else {
                for (spots, headings) in swum {
                    spots[block.clone()].fill(NONE);
                    headings[block.clone()].fill(0);
                }
            }
        }

        // One loop for all the lanes of a word, since one for each lane would be mispredicted about once a lane.
        let words = if tables.reach <= 8 { &meals[..1] } else { &meals[1..] };
        let (shift, end) = (2 + words.len(), states.len() << (2 + words.len()));
        for (first, &word) in (0..end).step_by(64).zip(cast_slice::<_, u64>(words)) {
            for bit in bits(word & u64::MAX >> (first + 64).saturating_sub(end)) {
                let index = ((first + bit) >> shift) % LANES;
                let slot = lanes.prey[bit & ((1 << shift) - 1) & (LONGEST_LINE - 1)][index];
                let (spots, headings) = &lanes.swum[index];
                let (child, value) = lane[index].after_eating(spots, headings, slot.into(), tables);
                emit(index, child, value);
            }
        }
    }

    /// An eaten fish is at row and column 15, from which no heading is inside the board, so it stays there.
    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn swim(&self, living: &mut [Vector], slots: &[u8], headings: &mut [Vector], shark: Vector) {
        let (shark_row, shark_col) = nibbles(shark);
        for (index, &slot) in slots.iter().enumerate() {
            let (from, heading) = (living[index], &mut headings[usize::from(slot)]);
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

    /// Fills `prey`, and returns for each lane the distances that hold a meal: the first eight in a byte, and then all in two.
    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn look_ahead(
        &self,
        living: &[Vector],
        slots: &[u8],
        (shark, facing): (Vector, Vector),
        prey: &mut [[u8; LANES]],
    ) -> [Vector; 3] {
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
            // Slots are gathered inverted, so that finding nobody reads as `NONE`.
            let mut found = _mm256_setzero_si256();
            for (&fish, &slot) in living.iter().zip(slots) {
                found = _mm256_or_si256(
                    found,
                    _mm256_and_si256(_mm256_cmpeq_epi8(fish, spot), _mm256_set1_epi8(!slot as i8)),
                );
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
        [meals[0], _mm256_permute2x128_si256::<0x20>(low, high), _mm256_permute2x128_si256::<0x31>(low, high)]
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

/// Transposes the 16×16 bytes in each half of the registers: four perfect shuffles.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn transpose(mut rows: [Vector; 16]) -> [Vector; 16] {
    for _ in 0..4 {
        let before = rows;
        for index in 0..8 {
            rows[2 * index] = _mm256_unpacklo_epi8(before[index], before[index + 8]);
            rows[2 * index + 1] = _mm256_unpackhi_epi8(before[index], before[index + 8]);
        }
    }
    rows
}

/// Turns 16 bytes of each lane into 16 vectors.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn gather<'a>(vectors: &mut [Vector], bytes_of_lane: impl Fn(usize) -> &'a [u8]) {
    let mut rows = [_mm256_setzero_si256(); 16];
    for (index, row) in rows.iter_mut().enumerate() {
        *row =
            _mm256_set_m128i(pod_read_unaligned(bytes_of_lane(index + 16)), pod_read_unaligned(bytes_of_lane(index)));
    }
    vectors.copy_from_slice(&transpose(rows));
}

/// The reverse of [`gather`].
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn scatter(vectors: &[Vector], mut store: impl FnMut(usize, &[u8; 16])) {
    for (index, row) in transpose(std::array::from_fn(|index| vectors[index])).into_iter().enumerate() {
        let [low, high]: [[u8; 16]; 2] = cast(row);
        store(index, &low);
        store(index + 16, &high);
    }
}
