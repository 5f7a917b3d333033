//! Breadth-first search, in memory that follows the widest layer.
//!
//! It marks each state as it joins the queue, and stops at its first goal. That is the one with the fewest moves, which
//! is the cheapest only if every move costs the same. Where a game breaks ties between goals, it finishes that layer.
//!
//! With `until=proved`, a state joins the queue again whenever a cheaper way to it turns up, and the search goes on
//! until nothing can beat its plan. A game without goals or cycles needs no marks, so [`Layers`] visits its whole tree.

use crate::strategies::phases::Layers;
use crate::{Exactness, Marks, Node, Params, Queue, Run, Seen, Stop, Strategy};
use sharklab_rules::{Bound, Game};
use std::collections::VecDeque;

/// The strategy `bfs`.
pub struct Bfs {
    stops_at_first_goal: bool,
    merge: bool,
}

impl Strategy for Bfs {
    const NAME: &'static str = "bfs";
    const SUMMARY: &'static str = "breadth first, to the first goal or through the whole tree";
    const EXACTNESS: Exactness = Exactness::WithoutGoals;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if !(self.stops_at_first_goal && run.has_goals()) {
            return self.search_until_proved(run);
        }
        let mut children = vec![run.start()?];
        let mut queue = VecDeque::new();
        let mut marks = Marks::new(run);
        loop {
            marks.visit_all(run, &mut children)?;
            run.bound_many(&mut children, Bound::None)?;
            queue.extend(children.drain(..));
            match queue.pop_front() {
                Some(node) if run.best().is_none() || may_win_tie(run, &node) => run.expand(node, &mut children)?,
                _ => return Ok(()),
            }
        }
    }

    fn configure(params: &mut Params) -> Self {
        Bfs {
            stops_at_first_goal: params.stops_at_first_goal(),
            merge: params.flag("merge", false, "keep only the best of the equal states in a layer"),
        }
    }
}

fn may_win_tie<G: Game>(run: &Run<G>, node: &Node<G>) -> bool {
    run.best() == Some(node.total()) && run.would_improve(run.goal().cost(node.total()))
}

impl Bfs {
    fn search_until_proved<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if !run.has_cycles() {
            return Layers { merge: self.merge }.search(run);
        }
        let mut children = vec![run.start()?];
        let mut queue = Queue::default();
        let mut seen = Seen::default();
        queue.append(&mut children);
        while let Some(mut batch) = queue.pop_batch() {
            seen.keep_all(run, &mut batch)?;
            run.bound_many(&mut batch, Bound::None)?;
            for node in batch.drain(..) {
                if !run.can_improve(&node) {
                    run.prune(node);
                    continue;
                }
                run.expand(node, &mut children)?;
                seen.keep_all(run, &mut children)?;
                queue.append(&mut children);
            }
        }
        Ok(())
    }
}
