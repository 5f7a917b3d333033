//! A* in one call, for games whose states are numbered.
//!
//! An array takes the place of a hash table, and no state below the root becomes a [`Node`](super::Node): a way to a state only names
//! the way before it, and the ledger hears only of the root. Over single moves it expands what the plain loop of `astar`
//! does, in the same order.

use super::{Run, announce};
use crate::accounts::{Budget, NO_PLAN, Reservation, Trail};
use crate::limits::Stop;
use crate::metered::{Entry, RadixHeap, Totals};
use crate::observer::{Estimate, Reason, Tag};
use crate::priority::Priority;
use sharklab_rules::{Bound, Game, Value};

/// How a search gets from a state to its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// By each move.
    Move,
    /// By each of the game's [jumps](Game::jumps).
    Jump,
}

/// A way to a state that was the best when it was found. The root's is the first.
struct Way<S> {
    state: S,
    total: Value,
    /// The index of the way that it extends.
    before: u32,
    /// The index of its last move or jump.
    last_move: u32,
    tag: Tag,
}

struct Tables<G: Game> {
    effort: Bound,
    stride: Stride,
    totals: Totals,
    ways: Vec<Way<G::State>>,
    open: RadixHeap,
    reservation: Reservation,
}

impl<G: Game> Tables<G> {
    /// Keeps a way as the best to its state, and gives its index.
    #[inline(always)]
    fn keep(&mut self, budget: &mut Budget, game: &G, way: Way<G::State>) -> Result<u32, Stop> {
        if self.ways.len() == self.ways.capacity() {
            self.grow(budget, game.heap_bytes())?;
        }
        self.totals.set(number_of(game, &way.state), way.total);
        self.ways.push(way);
        Ok(self.ways.len() as u32 - 1)
    }

    #[cold]
    fn grow(&mut self, budget: &mut Budget, heap_bytes: usize) -> Result<(), Stop> {
        let more = (self.ways.len() / 2).max(32);
        u32::try_from(self.ways.len() + more).map_err(|_| budget.halt(Stop::Memory))?;
        // Few ways wait at any one time, so an entry for each covers the spare room of the heap.
        budget.reserve(&mut self.reservation, more * (size_of::<Way<G::State>>() + heap_bytes + size_of::<Entry>()))?;
        self.ways.reserve_exact(more);
        Ok(())
    }
}

#[inline]
fn number_of<G: Game>(game: &G, state: &G::State) -> usize {
    game.serial_number(state).expect("a game with a `state_count` gives each state a `serial_number`") as usize
}

/// A whole A* search at once, for speed where states are numbered.
impl<G: Game> Run<'_, G> {
    /// Whether the game has cycles and a [count of its states](Game::state_count), and an array for them leaves half the memory.
    pub fn is_numbered(&self) -> bool {
        let fits = |states: usize| self.accounts.budget.has_room_for(states.saturating_mul(2 * size_of::<Value>()));
        self.has_cycles() && self.game.state_count().is_some_and(fits)
    }

    /// Begins a pass, and searches best first by the game's bound until no state could beat the best plan.
    ///
    /// It ends the run with an error unless the game has cycles, a count of its states, and any jumps that are asked for.
    #[inline(never)]
    pub fn search_numbered(&mut self, effort: Bound, stride: Stride) -> Result<(), Stop> {
        let is_able = self.has_cycles() && (stride == Stride::Move || self.game.can_jump().is_ok());
        let Some(states) = self.game.state_count().filter(|_| is_able) else {
            return Err(self.fail("`search_numbered` does not suit this game"));
        };
        let mut root = self.start()?;
        self.bound(&mut root, effort)?;
        if !self.can_improve(&root) {
            self.prune(root);
            return Ok(());
        }
        let mut tables = Tables {
            effort,
            stride,
            totals: Totals::new(&mut self.accounts.budget, states)?,
            ways: Vec::new(),
            open: RadixHeap::new(root.floor),
            reservation: Reservation::default(),
        };
        self.accounts.budget.released += 1;
        self.report_waiting(root.tag, root.total, root.floor, root.floor);
        let first = Way { state: root.state, total: root.total, before: 0, last_move: 0, tag: root.tag };
        let first = tables.keep(&mut self.accounts.budget, self.game, first)?;
        tables.open.push(Entry::new(root.floor, root.total, first));

        // Bounds are worked out in the run's own scratch while the moves are using this one.
        let mut scratch = G::Scratch::default();
        // Every unknown plan passes through a way that waits, or through the one whose expansion was cut short.
        let (floor, result) = loop {
            let Some(best) = tables.open.pop() else { break (NO_PLAN, Ok(())) };
            if !self.would_improve(best.floor()) {
                break (best.floor(), Ok(()));
            }
            if let Err(stop) = self.take_up(&mut tables, best, &mut scratch) {
                break (best.floor(), Err(stop));
            }
        };
        self.accounts.ledger.add(root.floor, -1);
        self.accounts.ledger.add(floor, 1);
        self.accounts.budget.tabled += tables.ways.len() as i64;
        self.accounts.budget.note_peak();
        tables.totals.hand_on(tables.ways.iter().map(|way| number_of(self.game, &way.state)));
        result
    }

    #[inline(always)]
    fn take_up(&mut self, tables: &mut Tables<G>, waiting: Entry, scratch: &mut G::Scratch) -> Result<(), Stop> {
        let way = &tables.ways[waiting.index() as usize];
        let (state, total, tag) = (way.state.clone(), way.total, way.tag);
        if total > tables.totals.get(number_of(self.game, &state)) {
            self.accounts.count_merged(tag);
            return Ok(());
        }
        self.accounts.budget.counts.expanded += 1;
        if let Some(observer) = &mut self.accounts.observer {
            observer.expanded(tag);
        }

        let game = self.game;
        let is_goal = game.is_goal(&state);
        let mut moves = 0;
        if is_goal != Some(true) {
            let before = (waiting.index() > 0).then(|| tables.ways[way.before as usize].state.clone());
            match tables.stride {
                Stride::Move => game.expand(
                    &state,
                    scratch,
                    #[inline(always)]
                    |child, value| self.reach(tables, waiting, total, &mut moves, child, value),
                ),
                Stride::Jump => game.jumps(&state, before.as_ref(), &mut |child, value| {
                    self.reach(tables, waiting, total, &mut moves, child, value)
                }),
            }
        }
        self.check_game()?;
        self.accounts.budget.status()?;
        if moves == 0 {
            self.accounts.report_end(tag, is_goal != Some(false));
            if self.is_better_plan(is_goal != Some(false), total) {
                self.record_way(tables, waiting.index());
            }
        }
        Ok(())
    }

    /// Takes in one child of `parent`. A limit that strikes here shows in the budget's status.
    #[inline(always)]
    fn reach(
        &mut self,
        tables: &mut Tables<G>,
        parent: Entry,
        so_far: Value,
        moves: &mut u32,
        state: G::State,
        value: Value,
    ) {
        let index = std::mem::replace(moves, *moves + 1);
        if value < 0 {
            self.accounts.fail_for_negative_move();
        }
        if !self.accounts.budget.admit() {
            return;
        }
        self.accounts.budget.released += 1;
        let total = so_far + value;
        let is_observed = self.accounts.observer.is_some();
        let tag = if is_observed { self.report_child(tables, parent.index(), index, &state, total) } else { 0 };
        if total >= tables.totals.get(number_of(self.game, &state)) {
            return self.accounts.count_merged(tag);
        }
        let rest = self.game.bound(&state, &mut self.scratch, tables.effort);
        let floor = self.floor_of(total, rest).max(parent.floor());
        if is_observed {
            self.report_waiting(tag, total, parent.floor(), floor);
        }
        let way = Way { state, total, before: parent.index(), last_move: index, tag };
        match tables.keep(&mut self.accounts.budget, self.game, way) {
            Ok(way) if self.would_improve(floor) => tables.open.push(Entry::new(floor, total, way)),
            _ => self.accounts.count_pruned(tag, floor, None),
        }
    }

    #[cold]
    fn record_way(&mut self, tables: &Tables<G>, last: u32) {
        let line = std::iter::successors(Some(last), |&way| (way > 0).then(|| tables.ways[way as usize].before));
        let line: Vec<&Way<G::State>> = line.map(|way| &tables.ways[way as usize]).collect();
        let mut moves = Vec::new();
        for pair in line.windows(2).rev() {
            match tables.stride {
                Stride::Move => moves.push(pair[0].last_move as usize),
                Stride::Jump => self.game.spell_jump(&pair[1].state, &pair[0].state, &mut moves),
            }
        }
        let meter = &self.accounts.budget.meter;
        let trail = moves.iter().fold(Trail::EMPTY, |trail, &index| trail.then(index as u32, meter));
        self.record(&line[0].state, line[0].total, trail);
    }

    /// Tells the observer of a child, and gives its tag. It first hears of each state that a jump passes over.
    #[cold]
    fn report_child(&mut self, tables: &Tables<G>, parent: u32, index: u32, child: &G::State, total: Value) -> Tag {
        let parent = &tables.ways[parent as usize];
        let mut moves = Vec::new();
        match tables.stride {
            Stride::Move => moves.push(index as usize),
            Stride::Jump => self.game.spell_jump(&parent.state, child, &mut moves),
        }
        let last = moves.pop().expect("a jump has a move");
        let (mut state, mut so_far, mut tag) = (parent.state.clone(), parent.total, parent.tag);
        for index in moves {
            let (next, value) = self.game.make_move(&state, &mut self.scratch, index).expect("a jump has legal moves");
            (state, so_far) = (next, so_far + value);
            tag = announce(self.game, &mut self.accounts, Some((tag, index)), &state, so_far);
            if let Some(observer) = &mut self.accounts.observer {
                observer.pruned(tag, None, Some(Reason::Jumped));
            }
        }
        announce(self.game, &mut self.accounts, Some((tag, last)), child, total)
    }

    #[inline(never)]
    fn report_waiting(&mut self, tag: Tag, total: Value, inherited: Value, floor: Value) {
        let Some(observer) = self.accounts.observer.as_mut().filter(|_| floor != NO_PLAN) else { return };
        if floor > inherited {
            observer.bounded(tag, floor);
        }
        observer.estimated(tag, Estimate { h: (floor - total) as f64, f: floor as f64 });
        observer.queued(tag, Priority::of_floor(floor, total));
    }
}
