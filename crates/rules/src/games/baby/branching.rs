//! Baby Shark with choices, for search.

use super::bitboard::{Bitboard, Bits, any};
use super::bound::{self, Span};
use super::fish_set::FishSet;
use super::flood::{Flood, Range};
use super::narrate::{self, View};
use super::pond::{Diet, Pond, Spot};
use super::rules::Choice;
use super::tour::Company;
use crate::model::game::{Address, Bound, Game, Goal, Value, Vocabulary};
use crate::model::grid::bits;
use crate::model::picture::Picture;
use std::array::from_fn;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

/// The shark's size follows from the number of meals, and the board from which fish they were.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State<S> {
    pub(super) eaten: S,
    /// The last fish eaten. At the start it is the number of fish.
    pub(super) at: u32,
    pub(super) meals: u32,
}

impl<S: Hash> Hash for State<S> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.eaten.hash(hasher);
        hasher.write_u32(self.at);
    }
}

/// What holds for every shark of one diet.
pub(super) struct Stage<S> {
    diet: Diet,
    pub(super) edible: S,
}

struct Sweep<const W: usize> {
    board: Bitboard<W>,
    /// By stage.
    open: Vec<Bits<W>>,
    /// By fish, and last the start: its word and bit.
    places: Vec<(usize, u64)>,
    /// By word and bit.
    fish_at: [[u16; 64]; W],
    /// Whether fish are numbered in the order of their bits.
    in_order: bool,
}

impl<const W: usize> Sweep<W> {
    fn new<S>(pond: &Pond, spots: &[Spot], stages: &[Stage<S>]) -> Option<Box<Self>> {
        let board = Bitboard::new(pond)?;
        let open = stages.iter().map(|stage| board.open(stage.diet)).collect();
        let places: Vec<(usize, u64)> =
            spots.iter().map(|&spot| board.locate(pond.cell(spot))).map(|(word, bit)| (word, 1 << bit)).collect();
        let (of_fish, mut fish_at) = (&places[..spots.len() - 1], [[0; 64]; W]);
        (0..).zip(of_fish).for_each(|(fish, &(word, bit))| fish_at[word][bit.ilog2() as usize] = fish);
        Some(Box::new(Sweep { board, open, in_order: of_fish.is_sorted(), places, fish_at }))
    }
}

enum Sight {
    OneWord(Box<Sweep<1>>),
    EightWords(Box<Sweep<8>>),
    Queue,
}

pub(super) struct Branching<S> {
    pub(super) pond: Pond,
    /// By fish, and last the start. Fish are numbered in the order that breaks ties.
    pub(super) spots: Vec<Spot>,
    /// By spot.
    fish_at: Vec<u32>,
    /// By the number of meals.
    sizes: Vec<i64>,
    /// By size, up to the one that eats everything.
    stages: Vec<Stage<S>>,
    range: Range,
    sight: Sight,
    span: OnceLock<Option<Span<S>>>,
}

#[derive(Default)]
pub(super) struct Scratch {
    flood: Flood,
    layer: Vec<u32>,
    span: bound::Scratch,
}

impl<S: FishSet> Branching<S> {
    pub(super) fn new(pond: Pond) -> Self {
        let mut spots: Vec<Spot> = pond.fish().collect();
        spots.sort_by_key(|&spot| pond.rank(spot));
        let mut fish_at = vec![0; pond.contents.len()];
        (0..).zip(&spots).for_each(|(fish, &spot)| fish_at[spot as usize] = fish);
        let stage = |size| {
            let (diet, mut edible) = (pond.diet(size), S::empty(spots.len()));
            (0..spots.len())
                .filter(|&fish| diet.eats(pond.contents[spots[fish] as usize]))
                .for_each(|fish| edible.insert(fish));
            Stage { diet, edible }
        };
        let stages: Vec<_> = (0..=10).map(stage).collect();
        spots.push(pond.start);
        let sight = (Sweep::new(&pond, &spots, &stages).map(Sight::OneWord))
            .or_else(|| Sweep::new(&pond, &spots, &stages).map(Sight::EightWords))
            .unwrap_or(Sight::Queue);
        let range = if pond.rules.choice == Choice::Any { Range::Everywhere } else { Range::Nearest };
        Branching { sizes: pond.sizes(spots.len()), pond, spots, fish_at, stages, range, sight, span: OnceLock::new() }
    }

    pub(super) fn fish_at(&self, spot: Spot) -> usize {
        self.fish_at[spot as usize] as usize
    }

    #[inline(always)]
    fn stage_index(&self, state: &State<S>) -> usize {
        self.sizes[state.meals as usize].min(10) as usize
    }

    #[inline(always)]
    pub(super) fn stage(&self, state: &State<S>) -> &Stage<S> {
        &self.stages[self.stage_index(state)]
    }

    #[inline(always)]
    fn content(&self, state: &State<S>, spot: Spot) -> u8 {
        let first = self.pond.contents[spot as usize];
        if self.stage(state).diet.eats(first) && state.eaten.contains(self.fish_at(spot)) { 0 } else { first }
    }

    /// Calls `found` with each fish within `range` and its distance, in move order.
    #[inline(always)]
    fn look(&self, state: &State<S>, range: Range, scratch: &mut Scratch, mut found: impl FnMut(u32, u32)) {
        match &self.sight {
            Sight::OneWord(sweep) => self.sweep(sweep, state, range, &mut scratch.layer, found),
            Sight::EightWords(sweep) => self.sweep(sweep, state, range, &mut scratch.layer, found),
            Sight::Queue => {
                let search = (self.spots[state.at as usize], self.stage(state).diet, range);
                for sighting in scratch.flood.look(&self.pond, search, |spot| self.content(state, spot), |_, _, _| {}) {
                    found(self.fish_at[sighting.spot as usize], sighting.distance);
                }
            }
        }
    }

    #[inline(always)]
    fn sweep<const W: usize>(
        &self,
        sweep: &Sweep<W>,
        state: &State<S>,
        range: Range,
        layer: &mut Vec<u32>,
        mut found: impl FnMut(u32, u32),
    ) {
        let place = |cells: &mut Bits<W>, fish: usize| cells[sweep.places[fish].0 % W] |= sweep.places[fish].1;
        let (mut from, mut prey) = ([0; W], [0; W]);
        place(&mut from, state.at as usize);
        let left = self.stage(state).edible.without(&state.eaten);
        left.for_each(|fish| place(&mut prey, fish));
        let mut unseen = prey;
        sweep.board.look(from, &sweep.open[self.stage_index(state)], &prey, |meals, distance| {
            if W == 1 && sweep.in_order {
                bits(meals[0]).for_each(|bit| found(sweep.fish_at[0][bit].into(), distance));
            } else {
                layer.clear();
                for (&meals, fish_at) in meals.iter().zip(&sweep.fish_at) {
                    layer.extend(bits(meals).map(|bit| u32::from(fish_at[bit])));
                }
                if !layer.is_sorted() {
                    layer.sort_unstable();
                }
                layer.iter().for_each(|&fish| found(fish, distance));
            }
            unseen = from_fn(|word| unseen[word] ^ meals[word]);
            range == Range::Everywhere && any(&unseen)
        });
    }

    #[inline(always)]
    fn time_needed(&self, state: &State<S>, scratch: &mut Scratch, effort: Bound, company: Company) -> Value {
        if effort == Bound::None {
            return 0;
        }
        match (self.span.get_or_init(|| Span::new(self)), effort) {
            (None, Bound::Tight) => self.nearest_meal(state, scratch),
            (None, _) => self.nearest_meal(state, scratch).min(1),
            (Some(span), Bound::Tight) => match span.through_table(self, state, company, &mut scratch.span) {
                Some(bound) => bound,
                None => self.nearest_meal(state, scratch) + span.through_water(self, state, &mut scratch.span),
            },
            (Some(span), _) => span.meals_left(state),
        }
    }

    fn nearest_meal(&self, state: &State<S>, scratch: &mut Scratch) -> Value {
        let mut nearest = 0;
        self.look(state, Range::Nearest, scratch, |_, distance| nearest = distance);
        nearest.into()
    }
}

impl<S: FishSet> Game for Branching<S> {
    type State = State<S>;
    type Scratch = Scratch;

    #[inline(always)]
    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (Self::State, Value) {
        let count = self.spots.len() - 1;
        (State { eaten: S::empty(count), at: count as u32, meals: 0 }, 0)
    }

    #[inline]
    fn expand(&self, state: &Self::State, scratch: &mut Scratch, mut emit: impl FnMut(Self::State, Value)) {
        self.look(
            state,
            self.range,
            scratch,
            #[inline(always)]
            |fish, distance| {
                let mut eaten = state.eaten.clone();
                eaten.insert(fish as usize);
                emit(State { eaten, at: fish, meals: state.meals + 1 }, distance.into());
            },
        );
    }

    #[inline]
    fn bound(&self, state: &Self::State, scratch: &mut Scratch, effort: Bound) -> Option<Value> {
        Some(self.time_needed(state, scratch, effort, Company::Alone))
    }

    #[inline]
    fn bound_many<'a>(
        &self,
        states: impl Iterator<Item = &'a Self::State>,
        scratch: &mut Scratch,
        effort: Bound,
        mut emit: impl FnMut(Option<Value>),
    ) {
        let company = if self.range == Range::Everywhere { Company::Siblings } else { Company::Alone };
        states.for_each(|state| emit(Some(self.time_needed(state, scratch, effort, company))));
    }

    /// A family is the fish eaten before the last. With only ties to choose from, it would be nearly empty.
    #[inline(always)]
    fn address(&self, state: &Self::State) -> Option<Address> {
        let (&[eaten], Range::Everywhere) = (state.eaten.words(), self.range) else { return None };
        Address::new(eaten & !1u64.wrapping_shl(state.at), state.at as u8, (self.spots.len() - 1) as u8)
    }

    fn heap_bytes(&self) -> usize {
        self.stages[0].edible.heap_bytes()
    }

    fn picture(&self, state: &Self::State, scratch: &mut Scratch) -> Picture {
        let mut targets = Vec::new();
        self.look(state, self.range, scratch, |fish, _| targets.push(self.spots[fish as usize]));
        let (shark, size) = (self.spots[state.at as usize], self.sizes[state.meals as usize]);
        View { pond: &self.pond, content: &|spot| self.content(state, spot), shark, size }.picture(&targets)
    }

    fn move_labels(&self, state: &Self::State, scratch: &mut Scratch) -> Vec<String> {
        let mut labels = Vec::new();
        self.look(state, self.range, scratch, |fish, distance| {
            labels.push(narrate::move_label(&self.pond, self.spots[fish as usize], distance.into()));
        });
        labels
    }

    fn vocabulary(&self) -> Vocabulary {
        narrate::vocabulary()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_state_of_up_to_64_fish_takes_two_words() {
        assert_eq!(size_of::<super::State<u64>>(), 16);
    }
}
