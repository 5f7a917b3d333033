//! Any game behind one concrete type.

use super::game::{Address, Bound, Game, Goal, Shape, Value, Vocabulary};
use super::grid::Cell;
use super::measure::{Measure, Piece};
use super::picture::Picture;
use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Any [`Game`] behind one concrete type, so that code which searches it is compiled once.
///
/// It has the same moves, bounds and counts as the game inside. Each state costs an allocation, so it is slower.
#[derive(Clone)]
pub struct BoxedGame(Arc<dyn DynGame>);

/// A state of a [`BoxedGame`]. It hashes as the state inside does.
#[derive(Clone)]
pub struct BoxedState(Arc<dyn DynState>);

/// The working memory of a [`BoxedGame`], made when it is first needed.
#[derive(Default)]
pub struct BoxedScratch(Option<Box<dyn Any>>);

impl BoxedGame {
    /// Hides the type of `game`.
    pub fn new<G: Game + Send + 'static>(game: G) -> Self {
        BoxedGame(Arc::new(game))
    }
}

impl BoxedState {
    fn new<S: DynState>(state: S) -> Self {
        BoxedState(Arc::new(state))
    }

    fn get<S: 'static>(&self) -> &S {
        let state: &dyn Any = &*self.0;
        state.downcast_ref().expect("a state is only given to the game that made it")
    }
}

impl BoxedScratch {
    fn get<S: Default + 'static>(&mut self) -> &mut S {
        let scratch = self.0.get_or_insert_with(|| Box::new(S::default()));
        scratch.downcast_mut().expect("working memory serves one game only")
    }
}

/// What [`Eq`] and [`Hash`] do, in a form that can be `dyn`.
trait DynState: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
    fn feed(&self, hasher: &mut dyn Hasher);
}

impl<S: Eq + Hash + Send + Sync + 'static> DynState for S {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn feed(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }
}

impl PartialEq for BoxedState {
    fn eq(&self, other: &Self) -> bool {
        DynState::equals(&*self.0, &*other.0)
    }
}

impl Eq for BoxedState {}

impl Hash for BoxedState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        DynState::feed(&*self.0, hasher);
    }
}

/// What [`Game`] does, in a form that can be `dyn`.
trait DynGame: Send + Sync {
    fn goal(&self) -> Goal;
    fn start(&self) -> (BoxedState, Value);
    fn expand(&self, state: &BoxedState, scratch: &mut BoxedScratch, emit: &mut dyn FnMut(BoxedState, Value));
    fn bound(&self, state: &BoxedState, scratch: &mut BoxedScratch, effort: Bound) -> Option<Value>;
    fn is_goal(&self, state: &BoxedState) -> Option<bool>;
    fn goal_rank(&self, state: &BoxedState) -> u32;
    fn has_cycles(&self) -> bool;
    fn has_aids(&self) -> bool;
    fn improve_plan(
        &self,
        plan: &[usize],
        round: u32,
        scratch: &mut BoxedScratch,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<usize>>;
    fn dominated_moves(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Vec<usize>;
    fn retuned_bound(
        &self,
        state: &BoxedState,
        scratch: &mut BoxedScratch,
        tuning: &mut Vec<i16>,
        enough: Value,
    ) -> Option<Value>;
    fn measures(&self) -> &'static [Measure];
    fn measure(&self, state: &BoxedState, scratch: &mut BoxedScratch, name: &str) -> Option<f64>;
    fn pieces(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Vec<Piece>;
    fn shape(&self) -> Shape;
    fn address(&self, state: &BoxedState) -> Option<Address>;
    fn heap_bytes(&self) -> usize;
    fn picture(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Picture;
    fn cell(&self, state: &BoxedState) -> Option<Cell>;
    fn move_labels(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Vec<String>;
    fn vocabulary(&self) -> Vocabulary;
}

impl<G: Game + Send + 'static> DynGame for G {
    fn goal(&self) -> Goal {
        Game::goal(self)
    }

    fn start(&self) -> (BoxedState, Value) {
        let (state, total) = Game::start(self);
        (BoxedState::new(state), total)
    }

    fn expand(&self, state: &BoxedState, scratch: &mut BoxedScratch, emit: &mut dyn FnMut(BoxedState, Value)) {
        Game::expand(self, state.get(), scratch.get(), |child, value| emit(BoxedState::new(child), value));
    }

    fn bound(&self, state: &BoxedState, scratch: &mut BoxedScratch, effort: Bound) -> Option<Value> {
        Game::bound(self, state.get(), scratch.get(), effort)
    }

    fn is_goal(&self, state: &BoxedState) -> Option<bool> {
        Game::is_goal(self, state.get())
    }

    fn goal_rank(&self, state: &BoxedState) -> u32 {
        Game::goal_rank(self, state.get())
    }

    fn has_cycles(&self) -> bool {
        Game::has_cycles(self)
    }

    fn has_aids(&self) -> bool {
        Game::has_aids(self)
    }

    fn improve_plan(
        &self,
        plan: &[usize],
        round: u32,
        scratch: &mut BoxedScratch,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<usize>> {
        Game::improve_plan(self, plan, round, scratch.get(), keep_going)
    }

    fn dominated_moves(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Vec<usize> {
        Game::dominated_moves(self, state.get(), scratch.get())
    }

    fn retuned_bound(
        &self,
        state: &BoxedState,
        scratch: &mut BoxedScratch,
        tuning: &mut Vec<i16>,
        enough: Value,
    ) -> Option<Value> {
        Game::retuned_bound(self, state.get(), scratch.get(), tuning, enough)
    }

    fn measures(&self) -> &'static [Measure] {
        Game::measures(self)
    }

    fn measure(&self, state: &BoxedState, scratch: &mut BoxedScratch, name: &str) -> Option<f64> {
        Game::measure(self, state.get(), scratch.get(), name)
    }

    fn pieces(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Vec<Piece> {
        Game::pieces(self, state.get(), scratch.get())
    }

    fn shape(&self) -> Shape {
        Game::shape(self)
    }

    fn address(&self, state: &BoxedState) -> Option<Address> {
        Game::address(self, state.get())
    }

    fn heap_bytes(&self) -> usize {
        // The box holds the state and two counts of references, behind an allocator's usual header.
        let the_box = (size_of::<G::State>() + 3 * size_of::<usize>()).next_multiple_of(16);
        the_box + Game::heap_bytes(self)
    }

    fn picture(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Picture {
        Game::picture(self, state.get(), scratch.get())
    }

    fn cell(&self, state: &BoxedState) -> Option<Cell> {
        Game::cell(self, state.get())
    }

    fn move_labels(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Vec<String> {
        Game::move_labels(self, state.get(), scratch.get())
    }

    fn vocabulary(&self) -> Vocabulary {
        Game::vocabulary(self)
    }
}

impl Game for BoxedGame {
    type State = BoxedState;
    type Scratch = BoxedScratch;

    fn goal(&self) -> Goal {
        self.0.goal()
    }

    fn start(&self) -> (BoxedState, Value) {
        self.0.start()
    }

    fn expand(&self, state: &BoxedState, scratch: &mut BoxedScratch, mut emit: impl FnMut(BoxedState, Value)) {
        self.0.expand(state, scratch, &mut emit);
    }

    fn bound(&self, state: &BoxedState, scratch: &mut BoxedScratch, effort: Bound) -> Option<Value> {
        self.0.bound(state, scratch, effort)
    }

    fn is_goal(&self, state: &BoxedState) -> Option<bool> {
        self.0.is_goal(state)
    }

    fn goal_rank(&self, state: &BoxedState) -> u32 {
        self.0.goal_rank(state)
    }

    fn has_cycles(&self) -> bool {
        self.0.has_cycles()
    }

    fn has_aids(&self) -> bool {
        self.0.has_aids()
    }

    fn improve_plan(
        &self,
        plan: &[usize],
        round: u32,
        scratch: &mut BoxedScratch,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<usize>> {
        self.0.improve_plan(plan, round, scratch, keep_going)
    }

    fn dominated_moves(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Vec<usize> {
        self.0.dominated_moves(state, scratch)
    }

    fn retuned_bound(
        &self,
        state: &BoxedState,
        scratch: &mut BoxedScratch,
        tuning: &mut Vec<i16>,
        enough: Value,
    ) -> Option<Value> {
        self.0.retuned_bound(state, scratch, tuning, enough)
    }

    fn measures(&self) -> &'static [Measure] {
        self.0.measures()
    }

    fn measure(&self, state: &BoxedState, scratch: &mut BoxedScratch, name: &str) -> Option<f64> {
        self.0.measure(state, scratch, name)
    }

    fn pieces(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Vec<Piece> {
        self.0.pieces(state, scratch)
    }

    fn shape(&self) -> Shape {
        self.0.shape()
    }

    fn address(&self, state: &BoxedState) -> Option<Address> {
        self.0.address(state)
    }

    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }

    fn picture(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Picture {
        self.0.picture(state, scratch)
    }

    fn cell(&self, state: &BoxedState) -> Option<Cell> {
        self.0.cell(state)
    }

    fn move_labels(&self, state: &BoxedState, scratch: &mut BoxedScratch) -> Vec<String> {
        self.0.move_labels(state, scratch)
    }

    fn vocabulary(&self) -> Vocabulary {
        self.0.vocabulary()
    }
}
