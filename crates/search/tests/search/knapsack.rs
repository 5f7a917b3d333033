//! A game with no sharks, made to be awkward for strategies.

use sharklab_rules::{Address, Bound, Game, Goal, Random, Value};

struct Item {
    weight: usize,
    worth: Value,
}

/// A move packs one of the later items that still fit. Plans differ in length, and worths may be negative.
pub(crate) struct Knapsack {
    items: Vec<Item>,
    capacity: usize,
    goal: Goal,
    /// Whether it gives bounds.
    bounded: bool,
    /// Whether it gives addresses.
    pub(crate) addressed: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct State {
    /// The first item that may still be packed.
    next: usize,
    room: usize,
}

impl Knapsack {
    /// The seed also decides the goal, how far apart worths lie, and whether there are bounds and addresses.
    pub(crate) fn random(count: usize, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let unit = [1_000, 30, 2, 1_000_000_000, 10][seed as usize % 5];
        let mut items = Vec::new();
        for _ in 0..count {
            let weight = 1 + random.below(6);
            let worth = random.below(9 * unit) as Value - 2 * unit as Value;
            items.push(Item { weight, worth });
        }
        let goal = if seed.is_multiple_of(2) { Goal::Maximise } else { Goal::Minimise };
        Knapsack { items, capacity: 2 * count, goal, bounded: !seed.is_multiple_of(3), addressed: seed % 7 < 3 }
    }
}

impl Game for Knapsack {
    type State = State;
    type Scratch = ();

    fn goal(&self) -> Goal {
        self.goal
    }

    fn start(&self) -> (State, Value) {
        (State { next: 0, room: self.capacity }, 5)
    }

    fn expand(&self, state: &State, _: &mut (), mut emit: impl FnMut(State, Value)) {
        for (index, item) in self.items.iter().enumerate().skip(state.next) {
            if item.weight <= state.room {
                emit(State { next: index + 1, room: state.room - item.weight }, item.worth);
            }
        }
    }

    /// The sum of the items that would help. It is not consistent, since every other state gets a looser one.
    fn bound(&self, state: &State, _: &mut (), effort: Bound) -> Option<Value> {
        if !self.bounded || effort == Bound::None {
            return None;
        }
        let would_help = |item: &&Item| item.weight <= state.room && self.goal.prefers(item.worth, 0);
        let gain: Value = self.items[state.next..].iter().filter(would_help).map(|item| item.worth).sum();
        let slack = self.goal.cost(-700 * (state.room % 2) as Value);
        Some(gain + slack)
    }

    /// Some states have none, and some disagree on the size of a family.
    fn address(&self, state: &State) -> Option<Address> {
        if !self.addressed {
            return None;
        }
        let disagrees = (state.next + state.room) % 5 == 4;
        let members = self.items.len() / 2 + if disagrees { state.next } else { 0 };
        Address::new(state.room as u64, state.next as u8, members as u8)
    }
}
