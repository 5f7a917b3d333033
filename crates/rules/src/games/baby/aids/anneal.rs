//! Finding a short tour by simulated annealing, with the moves 2-opt and Or-opt.
//!
//! Once the shark can eat everything, a tour is a plain path, and a change to it is priced by the few edges that it
//! touches. The first walks can cost more than that, or be impossible. Their surcharge is worked out only for a change
//! that would be taken without it.

use super::change::Change;
use super::distances::{Distances, IMPOSSIBLE, Table};
use crate::games::baby::moves::fish_set::Fish;
use crate::model::random::Random;

/// A change joins a fish to one of this many nearest.
const NEIGHBOURS: usize = 10;
/// How many temperatures a run passes through. The limits are looked at once for each.
const TEMPERATURES: u32 = 100;
/// The first and the last temperature, as parts of the mean walk between two meals.
const HOT: f64 = 1.0;
const COLD: f64 = 0.15;
/// How many changes are tried at each temperature, for each fish and each round so far.
const TRIES: usize = 25;

pub(super) struct Annealer<'a> {
    distances: &'a Distances,
    /// The distances once the shark has grown.
    table: &'a Table,
    /// The start, and then the fish in the order of eating.
    tour: Vec<Fish>,
    /// Where each fish is in the tour.
    places: Vec<usize>,
    /// The nearest fish to each fish and to the start.
    neighbours: Vec<Vec<Fish>>,
    /// What the tour would take if the shark were grown from the start.
    length: i64,
    /// What the first walks take beyond that.
    surcharge: i64,
}

impl<'a> Annealer<'a> {
    /// Begins with the tour that leads from `start` through the fish in this `order`.
    pub(super) fn new(distances: &'a Distances, start: Fish, order: &[Fish]) -> Self {
        let table = distances.last();
        let tour: Vec<Fish> = std::iter::once(start).chain(order.iter().copied()).collect();
        let mut places = vec![0; start + 1];
        let mut neighbours = vec![Vec::new(); start + 1];
        for (place, &fish) in tour.iter().enumerate() {
            places[fish] = place;
            let mut others: Vec<Fish> = tour.iter().copied().filter(|&other| other != fish).collect();
            others.sort_by_key(|&other| table.between(fish, other));
            others.truncate(NEIGHBOURS);
            neighbours[fish] = others;
        }
        let length = tour.windows(2).map(|pair| i64::from(table.between(pair[0], pair[1]))).sum();
        let mut annealer = Annealer { distances, table, tour, places, neighbours, length, surcharge: 0 };
        annealer.surcharge = annealer.surcharge_with(|place| annealer.tour[place]);
        annealer
    }

    /// Cools the tour from hot to cold, and gives the best order that it has met. Later rounds cool more slowly.
    pub(super) fn run(mut self, round: u32, keep_going: &mut dyn FnMut() -> bool) -> Vec<Fish> {
        let fish = self.tour.len() - 1;
        let mut best_order = self.tour[1..].to_vec();
        let mut best_time = self.length + self.surcharge;
        if fish < 2 {
            return best_order;
        }
        let mut random = Random::new(round.into());
        let mean_walk = self.length as f64 / fish as f64;
        let tries = TRIES * fish * (round as usize + 1);
        let mut temperature = HOT * mean_walk;
        let cooling = (COLD / HOT).powf(1.0 / f64::from(TEMPERATURES));
        for _ in 0..TEMPERATURES {
            if !keep_going() {
                break;
            }
            let allowances = allowances(temperature);
            for _ in 0..tries {
                let mut dice = Dice(random.bits());
                let Some(change) = self.propose(&mut dice) else { continue };
                self.attempt(change, allowances[dice.below(allowances.len())]);
                if self.length + self.surcharge < best_time {
                    best_time = self.length + self.surcharge;
                    best_order.copy_from_slice(&self.tour[1..]);
                }
            }
            temperature *= cooling;
        }
        best_order
    }

    /// A random change that puts a fish next to one of its neighbours, or at the end of the tour.
    fn propose(&self, dice: &mut Dice) -> Option<Change> {
        let end = self.tour.len() - 1;
        let own = 1 + dice.below(end);
        let neighbours = &self.neighbours[self.tour[own]];
        let Some(&neighbour) = neighbours.get(dice.below(neighbours.len() + 1)) else {
            return Some(Change::Reverse { first: own, last: end });
        };
        let other = self.places[neighbour];
        let goes_after = dice.one_in(2);
        if dice.one_in(3) {
            let first = own.min(other) + usize::from(goes_after);
            let last = own.max(other) - usize::from(!goes_after);
            return (first > 0 && first < last).then_some(Change::Reverse { first, last });
        }

        // The fish takes along a few of those after or before it, and now and then many.
        let companions = if dice.one_in(4) { dice.below(end / 2) } else { dice.below(3) };
        let leads = dice.one_in(2);
        let first = if leads { own } else { own.checked_sub(companions)? };
        let last = first + companions;
        let after = if goes_after { other } else { other.checked_sub(1)? };
        let fits = first > 0 && last <= end && (after + 1 < first || after > last);
        fits.then_some(Change::Shift { first, last, after, reversed: leads != goes_after })
    }

    /// Makes `change` unless it costs more than `allowance` seconds.
    fn attempt(&mut self, change: Change, allowance: i64) {
        let longer = self.added_length(change);
        let is_early = change.first_place() <= self.distances.early_walks();
        let most_saved = if is_early { self.surcharge } else { 0 };
        if longer - most_saved > allowance {
            return;
        }
        let surcharge =
            if is_early { self.surcharge_with(|place| self.tour[change.source(place)]) } else { self.surcharge };
        if longer + surcharge - self.surcharge > allowance {
            return;
        }
        change.apply(&mut self.tour);
        for place in change.first_place()..=change.last_place() {
            self.places[self.tour[place]] = place;
        }
        self.length += longer;
        self.surcharge = surcharge;
    }

    fn added_length(&self, change: Change) -> i64 {
        // There is no walk after the last fish.
        let walk = |from: usize, to: usize| match self.tour.get(to) {
            Some(&to) => i64::from(self.table.between(self.tour[from], to)),
            None => 0,
        };
        match change {
            Change::Reverse { first, last } => {
                walk(first - 1, last) + walk(first, last + 1) - walk(first - 1, first) - walk(last, last + 1)
            }
            Change::Shift { first, last, after, reversed } => {
                let (head, tail) = if reversed { (last, first) } else { (first, last) };
                let added = walk(first - 1, last + 1) + walk(after, head) + walk(tail, after + 1);
                added - walk(first - 1, first) - walk(last, last + 1) - walk(after, after + 1)
            }
        }
    }

    /// The surcharge of the tour that has these fish at its places. It stops counting at an impossible walk.
    fn surcharge_with(&self, fish_at: impl Fn(usize) -> Fish) -> i64 {
        let mut surcharge = 0;
        let mut from = fish_at(0);
        for meals in 0..self.distances.early_walks() {
            let to = fish_at(meals + 1);
            surcharge += i64::from(self.distances.after(meals).between(from, to) - self.table.between(from, to));
            if surcharge > i64::from(IMPOSSIBLE / 2) {
                break;
            }
            from = to;
        }
        surcharge
    }
}

/// What a change may lose at this temperature. If one of these is picked at random, a change that loses d seconds is
/// taken with the chance e^(-d/T).
fn allowances(temperature: f64) -> [i64; 256] {
    std::array::from_fn(|index| {
        let chance = (index as f64 + 0.5) / 256.0;
        (-temperature * chance.ln()) as i64
    })
}

/// Several small random numbers, cut from one word.
struct Dice(u64);

impl Dice {
    fn below(&mut self, end: usize) -> usize {
        let product = u128::from(self.0) * end as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }
}
