//! A game with no sharks, written against the public API alone.

use sharklab_rules::{Address, Bound, Game, Goal, Random, Value};

/// A move packs one of the later items that still fit. Plans differ in length, and worths may be negative.
pub(crate) struct Knapsack {
    /// Weight and worth.
    items: Vec<(usize, Value)>,
    capacity: usize,
    goal: Goal,
    bounded: bool,
    pub(crate) addressed: bool,
}

impl Knapsack {
    pub(crate) fn random(count: usize, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let unit = [1_000, 30, 2, 1_000_000_000, 10][seed as usize % 5];
        let worth = |random: &mut Random| random.below(9 * unit) as Value - 2 * unit as Value;
        let items = (0..count).map(|_| (1 + random.below(6), worth(&mut random))).collect();
        let goal = if seed.is_multiple_of(2) { Goal::Maximise } else { Goal::Minimise };
        Knapsack { items, capacity: 2 * count, goal, bounded: !seed.is_multiple_of(3), addressed: seed % 7 < 3 }
    }
}

impl Game for Knapsack {
    /// The next item, and the room left.
    type State = (usize, usize);
    type Scratch = ();

    fn goal(&self) -> Goal {
        self.goal
    }

    fn start(&self) -> (Self::State, Value) {
        ((0, self.capacity), 5)
    }

    fn expand(&self, &(next, room): &Self::State, _: &mut (), mut emit: impl FnMut(Self::State, Value)) {
        for (index, &(weight, worth)) in self.items.iter().enumerate().skip(next).filter(|(_, item)| item.0 <= room) {
            emit((index + 1, room - weight), worth);
        }
    }

    /// It is not consistent: every other state gets a looser one.
    fn bound(&self, &(next, room): &Self::State, _: &mut (), effort: Bound) -> Option<Value> {
        let gains = self.items[next..].iter().filter(|item| item.0 <= room && self.goal.prefers(item.1, 0));
        let slack = self.goal.cost(-700 * (room % 2) as Value);
        (self.bounded && effort != Bound::None).then(|| gains.map(|item| item.1).sum::<Value>() + slack)
    }

    /// Some states have none, and some disagree on the size of a family.
    fn address(&self, &(next, room): &Self::State) -> Option<Address> {
        let members = self.items.len() / 2 + [0, 0, 0, 0, next][(next + room) % 5];
        Address::new(room as u64, next as u8, members as u8).filter(|_| self.addressed)
    }
}
