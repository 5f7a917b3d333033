//! The interface between games and searches.

use crate::model::address::Address;
use crate::model::boxed::{BoxedGame, BoxedState};
use crate::model::grid::Cell;
use crate::model::measure::{Measure, Piece};
use crate::model::picture::Picture;
use crate::model::terrain::Terrain;
use crate::model::total::Total;
use crate::model::vocabulary::Vocabulary;
use std::hash::Hash;
use std::ops::Neg;

/// What a move is worth, and the total of a plan. It counts in the last of a game's [decimals](Game::decimals).
pub type Value = i64;

/// Which totals are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The highest total wins.
    Maximise,
    /// The lowest total wins.
    Minimise,
}

impl Goal {
    /// Turns a total into a cost, for which lower is always better, and a cost back into a total.
    #[inline]
    pub fn cost<T: Neg<Output = T>>(self, total: T) -> T {
        match self {
            Goal::Maximise => -total,
            Goal::Minimise => total,
        }
    }

    /// Whether `total` is strictly better than `other`.
    #[inline]
    pub fn prefers<T: Neg<Output = T> + Ord>(self, total: T, other: T) -> bool {
        self.cost(total) < self.cost(other)
    }

    /// A value that is worse than any total. As a [bound](Game::bound), it says that no plan passes through a state.
    #[inline]
    pub fn worst(self) -> Value {
        self.cost(Value::MAX)
    }
}

/// How much work a game may spend on [`Game::bound`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Bound {
    /// Only what holds of every state, such as "time never runs backwards".
    None,
    /// Something that takes a few instructions.
    Quick,
    /// The best that the game can work out on the spot.
    Tight,
    /// A look-up in [pattern databases](Game::pattern_bytes), which take a while to build. A game without them gives its
    /// tight bound.
    Patterns,
}

/// What a game's states form. It guides strategies that adapt, and never affects an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// No state has more than one move.
    Line,
    /// Remembering states does not pay, since plans seldom meet again or the states are far too many.
    Tree,
    /// Many plans lead to the same state.
    Graph,
}

/// A finite one-player game, whose moves come in a fixed order.
///
/// A plan runs from the start to a state with no move or, if the game has them, to a [goal](Game::is_goal). Its total is
/// the start's value plus that of each move. A game in which moves can lead back to a state must
/// [say so](Game::has_cycles).
pub trait Game: Sync {
    // Every game has these.

    /// A position, without the total so far. Equal states have the same moves.
    type State: Clone + Eq + Hash + Send + Sync;
    /// Working memory that one thread reuses from call to call.
    type Scratch: Default;

    /// Which totals are better.
    fn goal(&self) -> Goal;

    /// The start state, and the total that it already holds.
    fn start(&self) -> (Self::State, Value);

    /// Emits the state after each move with the move's value, in the game's fixed order.
    fn expand(&self, state: &Self::State, scratch: &mut Self::Scratch, emit: impl FnMut(Self::State, Value));

    // A search needs these to be right, where they apply.

    /// Whether `state` is a goal. A game answers for all of its states, or for none.
    ///
    /// A plan ends at the first goal that it reaches, whatever moves that state has, and any other state with no move
    /// is a dead end. A game that gives no answer has no goals: each of its states with no move ends a plan.
    fn is_goal(&self, _state: &Self::State) -> Option<bool> {
        None
    }

    /// Breaks ties: of plans with equal totals, the one whose last state has the lowest rank is the best.
    fn goal_rank(&self, _state: &Self::State) -> u32 {
        0
    }

    /// Whether moves can lead back to an earlier state. Such a game must minimise, and have no move of negative value.
    ///
    /// It emits every move, also the one that undoes the last. Depth-first searches leave that one out by themselves.
    fn has_cycles(&self) -> bool {
        false
    }

    /// A sum that the remaining moves of no plan through `state` can beat, if one is known.
    ///
    /// It is [`Goal::worst`] if the game can tell that no plan passes through `state`.
    fn bound(&self, _state: &Self::State, _scratch: &mut Self::Scratch, _effort: Bound) -> Option<Value> {
        None
    }

    /// How many decimals its values have, up to 18. With 2, the value 150 stands for 1.5, so that sums stay exact.
    fn decimals(&self) -> u32 {
        0
    }

    /// The most heap memory that one state owns, for memory limits.
    fn heap_bytes(&self) -> usize {
        0
    }

    /// What has gone wrong in this game's own code, if anything has, as when it calls a script that raises.
    ///
    /// The method that met the error returns as best it can. The run then ends with the error, and has no answer.
    fn error(&self) -> Option<String> {
        None
    }

    // These let some strategies do more, or stop sooner.

    /// A guess at what the remaining moves add, which informed strategies go by in place of the bound. It may be wrong,
    /// since it only orders states.
    fn guess(&self, _state: &Self::State) -> Option<Value> {
        None
    }

    /// Every goal, in a game that can also [move backwards](Game::expand_back). Such a game must say that it
    /// [has cycles](Game::has_cycles).
    fn goals(&self) -> Option<Vec<Self::State>> {
        None
    }

    /// Emits each state from which a move leads to `state`, with that move's value. Proofs rest on its missing none.
    fn expand_back(
        &self,
        _state: &Self::State,
        _scratch: &mut Self::Scratch,
        _emit: &mut dyn FnMut(Self::State, Value),
    ) {
    }

    /// Whether moves that add just `rest` might lead from `state` to a goal whose [rank](Game::goal_rank) is below `rank`.
    fn may_win_tie(&self, _state: &Self::State, _rest: Value, _rank: u32) -> bool {
        true
    }

    /// Whether the game has [`jumps`](Game::jumps), or else why not. Such a game has cycles and a
    /// [count of its states](Game::state_count).
    fn can_jump(&self) -> Result<(), &'static str> {
        Err("this game has none")
    }

    /// Emits the states that a search must try after `state`, each with the value of the moves that lead there. The search
    /// came by a jump from `before`, unless it sets out here.
    ///
    /// Proofs rest on a best plan being made of such jumps, whichever of equally good ways to a state is kept.
    fn jumps(&self, _state: &Self::State, _before: Option<&Self::State>, _emit: &mut dyn FnMut(Self::State, Value)) {}

    /// Appends the index of each move of the jump between two states.
    fn spell_jump(&self, _from: &Self::State, _to: &Self::State, _moves: &mut Vec<usize>) {}

    /// The memory that the game needs for [`Bound::Patterns`], if it has pattern databases.
    fn pattern_bytes(&self) -> Option<usize> {
        None
    }

    /// Builds those, unless an earlier search has. A search calls this before it asks for such a bound, and ends if it
    /// has had to say no to `keep_going`.
    fn build_patterns(&self, _keep_going: &mut dyn FnMut() -> bool) {}

    // Formulas read these.

    /// The numbers that a heuristic's formula can use. They guide searches, and never affect a proof.
    fn measures(&self) -> &'static [Measure] {
        &[]
    }

    /// Works out the one of the [`measures`](Game::measures) that has this name.
    fn measure(&self, _state: &Self::State, _scratch: &mut Self::Scratch, _name: &str) -> Option<f64> {
        None
    }

    /// What stands on the board, for measures that are written outside the game.
    ///
    /// By default it is read from the [`picture`](Game::picture). A game overrides this if that can be only a part of
    /// the board.
    fn pieces(&self, state: &Self::State, scratch: &mut Self::Scratch) -> Vec<Piece> {
        Piece::all_in(&self.picture(state, scratch))
    }

    /// The game and `state` in a form that a script can keep. Only a [`BoxedGame`] has one.
    #[doc(hidden)]
    fn as_boxed<'a>(&'a self, _state: &'a Self::State) -> Option<(&'a BoxedGame, &'a BoxedState)> {
        None
    }

    // Graphs and traces show these.

    /// How to draw a state. An empty picture leaves graphs with plain labels.
    fn picture(&self, _state: &Self::State, _scratch: &mut Self::Scratch) -> Picture {
        Picture::default()
    }

    /// The cell of its [`picture`](Game::picture) that `state` stands on, in a game that is a walk over one board.
    ///
    /// Where every state has one, graphs can draw the search on the board itself.
    fn cell(&self, _state: &Self::State) -> Option<Cell> {
        None
    }

    /// What the table of expansions calls `state`. By default that is its cell, if it has one.
    fn state_name(&self, state: &Self::State) -> Option<String> {
        self.cell(state).map(|cell| cell.to_string())
    }

    /// A number that only states equal to `state` have. Graphs go by a state's hash, so a game whose hashes collide gives this.
    fn serial_number(&self, _state: &Self::State) -> Option<u64> {
        None
    }

    /// All that the game is a walk over, if that has at most `most` cells or places, and three times as many links.
    fn terrain(&self, _most: usize) -> Option<Terrain> {
        None
    }

    /// A short label for each move of `state`, in order.
    fn move_labels(&self, state: &Self::State, scratch: &mut Self::Scratch) -> Vec<String> {
        let mut labels = Vec::new();
        self.expand(state, scratch, |_, value| labels.push(format!("{:+}", Total::new(value, self.decimals()))));
        labels
    }

    /// The words for titles and legends.
    fn vocabulary(&self) -> Vocabulary {
        Vocabulary::new("Search", "total")
    }

    // These give the same results faster.

    /// What the states form.
    fn shape(&self) -> Shape {
        Shape::Graph
    }

    /// Does what [`expand`](Game::expand) does for each state in turn, and also emits the parent's index.
    ///
    /// A game overrides this where working on several states at once is faster.
    fn expand_many<'a>(
        &self,
        states: impl Iterator<Item = &'a Self::State>,
        scratch: &mut Self::Scratch,
        mut emit: impl FnMut(usize, Self::State, Value),
    ) where
        Self::State: 'a,
    {
        for (parent, state) in states.enumerate() {
            self.expand(
                state,
                scratch,
                #[inline(always)]
                |child, value| emit(parent, child, value),
            );
        }
    }

    /// Emits what [`bound`](Game::bound) gives for each state in turn.
    ///
    /// The children of one state mostly come together. A game overrides this where they can share work. It should take
    /// each state only when it needs it, since that is when a search looks at its limits.
    fn bound_many<'a>(
        &self,
        states: impl Iterator<Item = &'a Self::State>,
        scratch: &mut Self::Scratch,
        effort: Bound,
        mut emit: impl FnMut(Option<Value>),
    ) where
        Self::State: 'a,
    {
        states.for_each(|state| emit(self.bound(state, scratch, effort)));
    }

    /// What [`expand`](Game::expand) emits for the move at `index`, if there is one. Plans are replayed with this.
    ///
    /// A game overrides it where one move is much quicker to find than all.
    fn make_move(
        &self,
        state: &Self::State,
        scratch: &mut Self::Scratch,
        index: usize,
    ) -> Option<(Self::State, Value)> {
        let mut wanted = None;
        let mut moves = 0;
        self.expand(state, scratch, |child, value| {
            if moves == index {
                wanted = Some((child, value));
            }
            moves += 1;
        });
        wanted
    }

    /// The label of the move at `index`. A game overrides it for the reason that it overrides [`make_move`](Game::make_move).
    fn move_label(&self, state: &Self::State, scratch: &mut Self::Scratch, index: usize) -> Option<String> {
        self.move_labels(state, scratch).into_iter().nth(index)
    }

    /// A number that every state's [`serial_number`](Game::serial_number) is below. In a game with cycles, A* then keeps its
    /// totals in an array of that length.
    fn state_count(&self) -> Option<usize> {
        None
    }

    /// A compact name for `state`, by which searches can merge it. It changes only their time and memory, and any state
    /// may go without.
    fn address(&self, _state: &Self::State) -> Option<Address> {
        None
    }

    // `auto` takes these as aids to a long proof.

    /// A whole plan, as move indices, if the game knows one without searching. `auto` replays it, and sets out to beat it.
    fn quick_plan(&self, _scratch: &mut Self::Scratch) -> Option<Vec<usize>> {
        None
    }

    /// Whether the game has any of the aids to a long proof: [`improve_plan`](Game::improve_plan),
    /// [`dominated_moves`](Game::dominated_moves) and [`retuned_bound`](Game::retuned_bound). `auto` then uses them.
    fn has_aids(&self) -> bool {
        false
    }

    /// Looks for a better plan than `plan`. Both are whole, and given as move indices. The search replays the result, so
    /// nothing here can harm a proof.
    ///
    /// `round` counts the earlier calls, so that each can try something else, or try harder. Long work should ask `keep_going` now and then.
    fn improve_plan(
        &self,
        _plan: &[usize],
        _round: u32,
        _scratch: &mut Self::Scratch,
        _keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<usize>> {
        None
    }

    /// The indices, in order, of moves that need not be tried: a best way on from `state` begins with some other move.
    ///
    /// Like a bound, this is a promise on which proofs rest. A game with cycles is not asked.
    fn dominated_moves(&self, _state: &Self::State, _scratch: &mut Self::Scratch) -> Vec<usize> {
        Vec::new()
    }

    /// A [`bound`](Game::bound) that is sharpened by tuning some numbers, which a search hands down from parent to child.
    ///
    /// `tuning` is empty at the start, and the game leaves in it what it likes. The bound must hold whatever is in it.
    /// The game may stop tuning once the bound is `enough` or worse, which is all that the search needs to know for now.
    fn retuned_bound(
        &self,
        state: &Self::State,
        scratch: &mut Self::Scratch,
        _tuning: &mut Vec<i16>,
        _enough: Value,
    ) -> Option<Value> {
        self.bound(state, scratch, Bound::Tight)
    }
}
