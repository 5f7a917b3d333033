//! Following one line of play to its end.

use super::{Node, Run, announce};
use crate::limits::Stop;
use sharklab_rules::{Game, Value};

impl<G: Game> Run<'_, G> {
    /// Plays from `node` to the end of a plan, and gives its total. At each state it takes the move whose value has
    /// the lowest `rank`, the first of equals, and prunes the others.
    pub fn dive<R: Ord>(&mut self, node: Node<G>, rank: impl FnMut(Value) -> R) -> Result<Value, Stop> {
        let pruned = self.budget.counts.pruned;
        let total = self.play_out(&node, rank)?;
        self.budget.released += 1;
        if self.budget.counts.pruned == pruned && self.owns(node.stamp) {
            self.ledger.add(node.floor, -1);
        }
        Ok(total)
    }

    /// Does what [`dive`](Run::dive) does, but leaves `node` to be searched. This is a rollout, and it
    /// counts as generating a copy of the node.
    pub fn sample<R: Ord>(&mut self, node: &Node<G>, rank: impl FnMut(Value) -> R) -> Result<Value, Stop> {
        self.budget.released += i64::from(self.budget.admit());
        self.play_out(node, rank)
    }

    fn play_out<R: Ord>(&mut self, node: &Node<G>, mut rank: impl FnMut(Value) -> R) -> Result<Value, Stop> {
        self.check()?;
        let (mut state, mut total, mut trail, mut tag) = (node.state.clone(), node.total, node.trail.clone(), node.tag);
        loop {
            self.tell(|observer| observer.expanded(tag));
            let Run { game, scratch, observer, budget, .. } = self;
            let (mut chosen, mut count) = (None, 0);
            game.expand(&state, scratch, |child, value| {
                if !budget.admit() {
                    return;
                }
                let child_tag = announce(observer, Some((tag, count as usize)), &child, total + value);
                let mut other = Some((rank(value), count, child, value, child_tag));
                if chosen
                    .as_ref()
                    .zip(other.as_ref())
                    .is_none_or(|((lowest, ..), (rank, ..)): (&(R, _, _, _, _), _)| rank < lowest)
                {
                    std::mem::swap(&mut chosen, &mut other);
                }
                if let Some((.., loser)) = other {
                    budget.counts.pruned += 1;
                    observer.iter_mut().for_each(|observer| observer.pruned(loser, None));
                }
                budget.released += 1;
                count += 1;
            });
            self.budget.counts.expanded += 1;
            self.budget.status()?;
            let Some((_, index, child, value, child_tag)) = chosen else { break };
            (state, total, tag) = (child, total + value, child_tag);
            trail = trail.then(index, &self.budget.meter);
        }
        self.tell(|observer| observer.finished(tag));
        self.record(total, trail);
        Ok(total)
    }
}
