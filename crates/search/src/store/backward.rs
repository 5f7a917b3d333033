//! Searching from the goals, against the moves.

use super::table::Table;
use crate::accounts::{NO_PLAN, Reservation};
use crate::limits::Stop;
use crate::metered::Pool;
use crate::observer::{Birth, Tag, fingerprint_in};
use crate::priority::Priority;
use crate::run::{Node, Run};
use sharklab_rules::{Game, Value};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A way from a state to a goal.
struct Way<S> {
    state: Option<S>,
    cost: Value,
    /// The way from the state that its first move leads to. A goal has none.
    rest: Option<u32>,
    tag: Tag,
    /// Whether a cheaper way from its state has turned up since.
    is_overtaken: bool,
}

impl<S> Default for Way<S> {
    fn default() -> Self {
        Way { state: None, cost: 0, rest: None, tag: 0, is_overtaken: false }
    }
}

/// A uniform-cost search from the goals of a game that can [move backwards](Game::expand_back).
///
/// What it learns is a bound. A state that it has expanded is as far from a goal as it has found, and any other is at least
/// as far as its [`radius`](Backward::radius). So a search from the start can prove its plan by it. Its work is counted.
pub struct Backward<G: Game> {
    /// The index in `ways` of the cheapest way from each state.
    cheapest: Table<G>,
    ways: Pool<Way<G::State>>,
    /// The cost and the index of each way that waits. Of equals, the earliest comes first.
    waiting: BinaryHeap<Reverse<(Value, u32)>>,
    /// No way that has not been expanded costs less. It is kept apart from `waiting`, since a limit may cut an expansion short.
    radius: Value,
    reservation: Reservation,
}

impl<G: Game> Backward<G> {
    /// Generates the goals. It ends the run with an error in a game that cannot move backwards, or has no cycles: only
    /// with those does a game promise to minimise and have no negative move.
    pub fn new(run: &mut Run<G>) -> Result<Self, Stop> {
        let goals =
            run.game.goals().filter(|_| run.has_cycles()).ok_or_else(|| run.fail("this game cannot move backwards"))?;
        let (cheapest, ways, waiting, reservation) = Default::default();
        let mut backward = Backward { cheapest, ways, waiting, radius: 0, reservation };
        for goal in goals {
            backward.reach(run, goal, 0, None)?;
        }
        Ok(backward)
    }

    /// How far from the goals it has searched. It is `Value::MAX` once it has expanded every state that leads to one.
    pub fn radius(&self) -> Value {
        self.radius
    }

    /// Expands the waiting state that is nearest to a goal, if there is one.
    pub fn expand(&mut self, run: &mut Run<G>) -> Result<(), Stop> {
        run.accounts.budget.status()?;
        if let Some(Reverse((cost, index))) = self.waiting.pop() {
            run.accounts.budget.counts.expanded += 1;
            if let Some(observer) = &mut run.accounts.observer {
                observer.expanded(self.ways[index].tag);
            }
            let state = self.ways[index].state.as_ref().expect("a way that waits has its state");
            let mut parents = Vec::new();
            run.game.expand_back(state, &mut run.scratch, &mut |parent, value| parents.push((parent, value)));
            run.check_game()?;
            for (move_index, (parent, value)) in parents.into_iter().enumerate() {
                if value < 0 {
                    return Err(run.accounts.fail_for_negative_move());
                }
                self.reach(run, parent, cost + value, Some((index, move_index)))?;
            }
        }
        while let Some(&Reverse((_, index))) = self.waiting.peek().filter(|next| self.ways[next.0.1].is_overtaken) {
            self.waiting.pop();
            run.accounts.count_merged(self.ways[index].tag);
        }
        self.radius = self.waiting.peek().map_or(NO_PLAN, |&Reverse((cost, _))| cost);
        Ok(())
    }

    /// Generates a state, whose way to a goal has this cost and goes on as another does.
    fn reach(
        &mut self,
        run: &mut Run<G>,
        state: G::State,
        cost: Value,
        rest: Option<(u32, usize)>,
    ) -> Result<(), Stop> {
        let accounts = &mut run.accounts;
        if !accounts.budget.admit() {
            return accounts.budget.status();
        }
        accounts.budget.released += 1;
        let parent = rest.map(|(index, move_index)| (self.ways[index].tag, move_index));
        let birth = || Birth { parent, is_backward: true, total: cost, fingerprint: fingerprint_in(run.game, &state) };
        let tag = accounts.observer.as_mut().map_or(0, |observer| observer.generated(birth()));

        let known = self.cheapest.get(&state).map(|index| *index as u32);
        if known.is_some_and(|known| self.ways[known].cost <= cost) {
            accounts.count_merged(tag);
            return Ok(());
        }
        accounts.budget.reserve(&mut self.reservation, run.game.heap_bytes())?;
        let index = self.ways.take(&mut accounts.budget, 2 * size_of::<(Value, u32)>())?;
        match self.cheapest.get(&state) {
            Some(cheapest) => self.ways[std::mem::replace(cheapest, index.into()) as u32].is_overtaken = true,
            None => self.cheapest.insert(run.game, &mut accounts.budget, state.clone(), index.into())?,
        }
        self.ways[index] = Way { state: Some(state), cost, rest: rest.map(|(rest, _)| rest), tag, is_overtaken: false };
        self.waiting.push(Reverse((cost, index)));
        if let Some(observer) = &mut accounts.observer {
            observer.queued(tag, Priority::of_floor(cost, cost).with_tie(index.into()));
        }
        accounts.budget.note_peak();
        Ok(())
    }

    /// Gives `node` the bound that follows from this search. If the two have met at its state, it offers their plan.
    pub fn meet(&mut self, run: &mut Run<G>, node: &mut Node<G>) -> Result<(), Stop> {
        let way = self.cheapest.get(&node.state).map(|index| *index as u32);
        let cost = way.map_or(NO_PLAN, |way| self.ways[way].cost);
        if way.is_some() && run.would_improve(node.total + cost) {
            self.offer(run, node, way)?;
        }
        run.raise_floor(node, Some(cost.min(self.radius)));
        Ok(())
    }

    fn offer(&self, run: &mut Run<G>, node: &Node<G>, mut way: Option<u32>) -> Result<(), Stop> {
        let game = run.game;
        let mut scratch = G::Scratch::default();
        run.offer_from(node, &mut |state| {
            let here = &self.ways[way?];
            way = here.rest;
            let next = &self.ways[way?];
            let mut moves = Vec::new();
            game.expand(state, &mut scratch, |child, value| moves.push((Some(child), value)));
            moves.iter().position(|(child, value)| *child == next.state && *value == here.cost - next.cost)
        })
    }
}
