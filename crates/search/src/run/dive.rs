//! Following one line of play to its end.

use super::{Node, Run, announce};
use crate::accounts::{Trail, UNKNOWN};
use crate::limits::Stop;
use crate::metered::Fingerprints;
use crate::observer::{Reason, Tag, fingerprint_in};
use sharklab_rules::{Game, Shape, Value};

/// Is shown each move of a state in turn, by its value and whether it is the first. Says whether it is the best so far.
type Prefer<'a> = dyn FnMut(Value, bool) -> bool + 'a;

/// Prefers the move with the lowest `rank`, and the first of equals.
fn lowest<R: Ord>(mut rank: impl FnMut(Value) -> R) -> impl FnMut(Value, bool) -> bool {
    let mut lowest = None;
    move |value, is_first| {
        let rank = Some(rank(value));
        let is_lowest = is_first || rank < lowest;
        if is_lowest {
            lowest = rank;
        }
        is_lowest
    }
}

/// The move that a line of play goes on with.
struct Choice<S> {
    index: u32,
    state: S,
    total: Value,
    tag: Tag,
}

/// Where a line of play stopped.
struct End {
    total: Value,
    is_plan: bool,
}

/// Single lines of play, for greedy and random strategies.
impl<G: Game> Run<'_, G> {
    /// Plays from `node` as far as it can, and gives the total there. At each state it takes the move whose value has
    /// the lowest `rank`, the first of equals, and prunes the others.
    ///
    /// In a game with goals it may stop without a plan. With cycles it never returns to a state that it has been
    /// through, and it stops once it cannot beat the best plan.
    pub fn dive<R: Ord>(&mut self, node: Node<G>, rank: impl FnMut(Value) -> R) -> Result<Value, Stop> {
        let pruned_before = self.counts().pruned;
        let end = self.play_out(&node, &mut lowest(rank))?;
        self.accounts.budget.released += 1;
        let had_no_choice = self.counts().pruned == pruned_before;
        if had_no_choice && self.accounts.owns(node.stamp) {
            self.accounts.ledger.add(node.floor, -1);
        }
        Ok(end.total)
    }

    /// Does what [`dive`](Run::dive) does, but leaves `node` to be searched. It counts as generating a copy of the node.
    pub fn sample<R: Ord>(&mut self, node: &Node<G>, rank: impl FnMut(Value) -> R) -> Result<Value, Stop> {
        Ok(self.play_out_copy(node, &mut lowest(rank))?.total)
    }

    /// Does what [`sample`](Run::sample) does, but gives a total only if it is that of a plan.
    pub fn rollout<R: Ord>(&mut self, node: &Node<G>, rank: impl FnMut(Value) -> R) -> Result<Option<Value>, Stop> {
        let end = self.play_out_copy(node, &mut lowest(rank))?;
        Ok(end.is_plan.then_some(end.total))
    }

    fn play_out_copy(&mut self, node: &Node<G>, prefer: &mut Prefer) -> Result<End, Stop> {
        if self.accounts.budget.admit() {
            self.accounts.budget.released += 1;
        }
        self.play_out(node, prefer)
    }

    #[inline(never)]
    fn play_out(&mut self, node: &Node<G>, prefer: &mut Prefer) -> Result<End, Stop> {
        self.check()?;
        let has_cycles = self.has_cycles();
        let mut visited = if has_cycles { Some(Fingerprints::default()) } else { None };
        let mut trail = node.trail.clone();
        let mut at = Choice { index: 0, state: node.state.clone(), total: node.total, tag: node.tag };
        if self.shape() == Shape::Line && !has_cycles && self.accounts.observer.is_none() {
            trail = self.follow_only_moves(&mut at, trail);
        }
        loop {
            if let Some(visited) = &mut visited {
                visited.insert(&mut self.accounts.budget, fingerprint_in(self.game, &at.state))?;
            }
            if let Some(observer) = &mut self.accounts.observer {
                observer.expanded(at.tag);
            }
            let is_goal = self.game.is_goal(&at.state);
            let (choice, moves) = match is_goal {
                Some(true) => (None, 0),
                _ => self.choose(&at, visited.as_mut(), prefer),
            };
            self.accounts.budget.counts.expanded += 1;
            self.check_game()?;
            self.accounts.budget.status()?;

            let Some(choice) = choice else {
                let is_plan = is_goal.unwrap_or(moves == 0);
                if moves == 0 {
                    self.accounts.report_end(at.tag, is_plan);
                }
                if is_plan {
                    self.record(&at.state, at.total, trail);
                }
                return Ok(End { total: at.total, is_plan });
            };
            at = choice;
            trail = trail.then(at.index, &self.accounts.budget.meter);
            if has_cycles && !self.would_improve(at.total) {
                self.accounts.count_pruned(at.tag, at.total, None);
                return Ok(End { total: at.total, is_plan: false });
            }
        }
    }

    /// Goes on from `at` for as long as each state has one move, and gives the trail there. It counts as the general
    /// loop does, which takes over at the last state, in a fraction of the time.
    #[inline]
    fn follow_only_moves(&mut self, at: &mut Choice<G::State>, trail: Trail) -> Trail {
        let mut length = 0;
        let budget = &mut self.accounts.budget;
        while self.game.is_goal(&at.state) != Some(true) {
            let mut last_move = None;
            let mut moves = 0;
            self.game.expand(&at.state, &mut self.scratch, |state, value| {
                last_move = Some((state, value));
                moves += 1;
            });
            let Some((state, value)) = last_move.filter(|_| moves == 1 && budget.admit()) else { break };
            budget.released += 1;
            at.state = state;
            at.total += value;
            length += 1;
        }
        budget.counts.expanded += length;
        trail.then_first_moves(length, &budget.meter)
    }

    /// Generates the children of `parent` and prunes all but one. Gives that one, and how many there were.
    #[inline]
    fn choose(
        &mut self,
        parent: &Choice<G::State>,
        mut visited: Option<&mut Fingerprints>,
        prefer: &mut Prefer,
    ) -> (Option<Choice<G::State>>, u32) {
        let accounts = &mut self.accounts;
        let mut chosen: Option<Choice<G::State>> = None;
        let mut index = 0;
        self.game.expand(&parent.state, &mut self.scratch, |state, value| {
            if !accounts.budget.admit() {
                return;
            }
            accounts.budget.released += 1;
            let total = parent.total + value;
            let tag = announce(self.game, accounts, Some((parent.tag, index as usize)), &state, total);
            let is_repeat = visited.as_mut().is_some_and(|visited| visited.contains(fingerprint_in(self.game, &state)));
            let loser = if !is_repeat && prefer(value, chosen.is_none()) {
                chosen.replace(Choice { index, state, total, tag }).map(|earlier| earlier.tag)
            } else {
                Some(tag)
            };
            if let Some(loser) = loser {
                accounts.count_pruned(loser, UNKNOWN, Some(Reason::NotChosen));
            }
            index += 1;
        });
        (chosen, index)
    }
}
