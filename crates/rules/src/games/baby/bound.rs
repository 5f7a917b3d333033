//! Lower bounds on the time that Baby Shark still needs.
//!
//! A growing shark only gains cells, so every plan eats the same fish, and one play-through names them. What is left of
//! a plan is a walk to an edible fish, and then a path through all the rest. No such path is shorter than a minimum
//! spanning tree, measured through the cells that are open to the shark at its final size.

use super::branching::{Branching, State};
use super::fish_set::FishSet;
use super::line::play_through;
use super::pond::{Diet, Pond, Spot};
use super::rules::StartCell;
use super::tour::{Company, Tour, Trees};
use crate::model::game::{Game, Value};
use petgraph::unionfind::UnionFind;

pub(super) struct Span<S> {
    /// The fish that every plan eats.
    doomed: S,
    meals: u32,
    widest: Diet,
    /// With up to 64 fish.
    tour: Option<Tour>,
}

#[derive(Default)]
pub(super) struct Scratch {
    trees: Trees,
    regions: Regions,
}

/// A search from several spots at once, which gives each cell to the nearest of them.
#[derive(Default)]
struct Regions {
    /// By spot: the source and the distance to it.
    owner: Vec<Option<(u32, u32)>>,
    queue: Vec<Spot>,
    /// The length of a route between two sources whose regions touch.
    borders: Vec<(u32, u32, u32)>,
}

impl Regions {
    fn grow(&mut self, pond: &Pond, diet: Diet, sources: impl Iterator<Item = Spot>) {
        self.owner.clear();
        self.owner.resize(pond.contents.len(), None);
        self.borders.clear();
        self.queue.clear();
        self.queue.extend(sources);
        (0..).zip(&self.queue).for_each(|(source, &spot)| self.owner[spot as usize] = Some((source, 0)));
        let mut head = 0;
        while let Some(&at) = self.queue.get(head) {
            head += 1;
            let Some((source, distance)) = self.owner[at as usize] else { continue };
            for spot in pond.around(at).filter(|&spot| diet.enters(pond.contents[spot as usize])) {
                match self.owner[spot as usize] {
                    Some((other, rest)) if other < source => self.borders.push((distance + 1 + rest, other, source)),
                    Some(_) => {}
                    None => {
                        self.owner[spot as usize] = Some((source, distance + 1));
                        self.queue.push(spot);
                    }
                }
            }
        }
    }
}

impl<S: FishSet> Span<S> {
    /// Gives nothing under rules by which the shark can wall itself in, so that plans differ in what they eat.
    pub(super) fn new(game: &Branching<S>) -> Option<Self> {
        let (pond, rules) = (&game.pond, &game.pond.rules);
        if rules.start_cell == StartCell::Fish || (rules.pass_larger && !rules.pass_equal) {
            return None;
        }
        let (log, fish) = (play_through(pond), &game.spots[..game.spots.len() - 1]);
        let mut doomed = S::empty(fish.len());
        log[1..].iter().for_each(|meal| doomed.insert(game.fish_at(meal.spot)));
        let meals = log.len() - 1;
        // The last walk is made before the last meal.
        let widest = pond.diet(pond.sizes(meals).pop().unwrap_or(rules.start_size));

        let mut regions = Regions::default();
        let row = |&from: &Spot| {
            regions.grow(pond, widest, [from].into_iter());
            let distance =
                |spot: &Spot| regions.owner[*spot as usize].and_then(|(_, distance)| distance.try_into().ok());
            std::array::from_fn(|to| fish.get(to).and_then(distance).unwrap_or(i16::MAX))
        };
        let tour = (fish.len() <= 64).then(|| {
            let first = doomed.words()[0] & game.stage(&game.start().0).edible.words()[0];
            Tour::new(game.spots.iter().map(row).collect(), doomed.words()[0], first)
        });
        Some(Span { doomed, meals: meals as u32, widest, tour })
    }

    #[inline(always)]
    pub(super) fn meals_left(&self, state: &State<S>) -> Value {
        (self.meals - state.meals).into()
    }

    /// The walk and the tree from the table of distances, if there is one.
    #[inline]
    pub(super) fn through_table(
        &self,
        game: &Branching<S>,
        state: &State<S>,
        company: Company,
        scratch: &mut Scratch,
    ) -> Option<Value> {
        let left = self.doomed.words()[0] & !state.eaten.words()[0];
        let edible = left & game.stage(state).edible.words()[0];
        Some(self.tour.as_ref()?.bound(state.at as usize, left, edible, company, &mut scratch.trees))
    }

    /// The tree alone, for any number of fish. Mehlhorn showed that routes between touching regions contain one.
    pub(super) fn through_water(&self, game: &Branching<S>, state: &State<S>, scratch: &mut Scratch) -> Value {
        let regions = &mut scratch.regions;
        regions.grow(&game.pond, self.widest, self.doomed.without(&state.eaten).map(|fish| game.spots[fish]));
        regions.borders.sort_unstable_by_key(|&(length, ..)| length);
        let mut joined = UnionFind::<u32>::new(self.meals_left(state) as usize);
        regions.borders.iter().filter(|&&(_, a, b)| joined.union(a, b)).map(|&(length, ..)| Value::from(length)).sum()
    }
}
