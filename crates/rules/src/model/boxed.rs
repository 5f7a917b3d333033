//! Any game behind one concrete type.

use super::address::Address;
use super::game::{Bound, Game, Goal, Shape, Value};
use super::grid::Cell;
use super::measure::{Measure, Piece};
use super::picture::Picture;
use super::terrain::Terrain;
use super::vocabulary::Vocabulary;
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
    /// Hides the type of `game`, unless that is hidden already.
    pub fn new<G: Game + Send + 'static>(game: G) -> Self {
        let boxed = (&game as &dyn Any).downcast_ref().cloned();
        boxed.unwrap_or_else(|| BoxedGame(Arc::new(game)))
    }
}

impl BoxedState {
    fn new<S: DynState>(state: S) -> Self {
        BoxedState(Arc::new(state))
    }

    /// The state inside, if it is of this type.
    pub fn downcast_ref<S: 'static>(&self) -> Option<&S> {
        let state: &dyn Any = &*self.0;
        state.downcast_ref()
    }

    fn get<S: 'static>(&self) -> &S {
        self.downcast_ref().expect("a state is only given to the game that made it")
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

/// What [`Game`] does, in a form that can be `dyn`. These are the methods that make states, or count their boxes.
trait DynGame: Forwarded + Send + Sync {
    fn start(&self) -> (BoxedState, Value);
    fn expand(&self, state: &BoxedState, scratch: &mut BoxedScratch, emit: &mut dyn FnMut(BoxedState, Value));
    fn make_move(&self, state: &BoxedState, scratch: &mut BoxedScratch, index: usize) -> Option<(BoxedState, Value)>;
    fn goals(&self) -> Option<Vec<BoxedState>>;
    fn expand_back(&self, state: &BoxedState, scratch: &mut BoxedScratch, emit: &mut dyn FnMut(BoxedState, Value));
    fn jumps(&self, state: &BoxedState, before: Option<&BoxedState>, emit: &mut dyn FnMut(BoxedState, Value));
    fn heap_bytes(&self) -> usize;
}

impl<G: Game + Send + 'static> DynGame for G {
    fn start(&self) -> (BoxedState, Value) {
        let (state, total) = Game::start(self);
        (BoxedState::new(state), total)
    }

    fn expand(&self, state: &BoxedState, scratch: &mut BoxedScratch, emit: &mut dyn FnMut(BoxedState, Value)) {
        Game::expand(self, state.get(), scratch.get(), |child, value| emit(BoxedState::new(child), value));
    }

    fn make_move(&self, state: &BoxedState, scratch: &mut BoxedScratch, index: usize) -> Option<(BoxedState, Value)> {
        Game::make_move(self, state.get(), scratch.get(), index).map(|(child, value)| (BoxedState::new(child), value))
    }

    fn goals(&self) -> Option<Vec<BoxedState>> {
        Some(Game::goals(self)?.into_iter().map(BoxedState::new).collect())
    }

    fn expand_back(&self, state: &BoxedState, scratch: &mut BoxedScratch, emit: &mut dyn FnMut(BoxedState, Value)) {
        Game::expand_back(self, state.get(), scratch.get(), &mut |parent, value| emit(BoxedState::new(parent), value));
    }

    fn jumps(&self, state: &BoxedState, before: Option<&BoxedState>, emit: &mut dyn FnMut(BoxedState, Value)) {
        Game::jumps(self, state.get(), before.map(BoxedState::get), &mut |end, value| {
            emit(BoxedState::new(end), value)
        });
    }

    fn heap_bytes(&self) -> usize {
        // The box holds the state and two counts of references, behind an allocator's usual header.
        let the_box = (size_of::<G::State>() + 3 * size_of::<usize>()).next_multiple_of(16);
        the_box + Game::heap_bytes(self)
    }
}

/// Passes each listed method of [`Game`] on to the game in the box. An argument with `=> get` is taken out of its own box.
macro_rules! forward {
    ($(fn $name:ident($($argument:ident: $kind:ty $(=> $unbox:ident)?),*) -> $result:ty;)*) => {
        trait Forwarded {
            $(fn $name(&self, $($argument: $kind),*) -> $result;)*
        }

        impl<G: Game + 'static> Forwarded for G {
            $(fn $name(&self, $($argument: $kind),*) -> $result {
                Game::$name(self, $($argument $(.$unbox())?),*)
            })*
        }

        impl Game for BoxedGame {
            type State = BoxedState;
            type Scratch = BoxedScratch;

            fn start(&self) -> (BoxedState, Value) {
                self.0.start()
            }

            fn expand(&self, state: &BoxedState, scratch: &mut BoxedScratch, mut emit: impl FnMut(BoxedState, Value)) {
                self.0.expand(state, scratch, &mut emit);
            }

            fn make_move(&self, state: &BoxedState, scratch: &mut BoxedScratch, index: usize) -> Option<(BoxedState, Value)> {
                self.0.make_move(state, scratch, index)
            }

            fn goals(&self) -> Option<Vec<BoxedState>> {
                self.0.goals()
            }

            fn expand_back(&self, state: &BoxedState, scratch: &mut BoxedScratch, emit: &mut dyn FnMut(BoxedState, Value)) {
                self.0.expand_back(state, scratch, emit);
            }

            fn jumps(&self, state: &BoxedState, before: Option<&BoxedState>, emit: &mut dyn FnMut(BoxedState, Value)) {
                self.0.jumps(state, before, emit);
            }

            fn heap_bytes(&self) -> usize {
                self.0.heap_bytes()
            }

            fn as_boxed<'a>(&'a self, state: &'a BoxedState) -> Option<(&'a BoxedGame, &'a BoxedState)> {
                Some((self, state))
            }

            $(fn $name(&self, $($argument: $kind),*) -> $result {
                self.0.$name($($argument),*)
            })*
        }
    };
}

// A new method of `Game` needs one line here.
forward! {
    fn goal() -> Goal;
    fn is_goal(state: &BoxedState => get) -> Option<bool>;
    fn goal_rank(state: &BoxedState => get) -> u32;
    fn has_cycles() -> bool;
    fn bound(state: &BoxedState => get, scratch: &mut BoxedScratch => get, effort: Bound) -> Option<Value>;
    fn error() -> Option<String>;
    fn decimals() -> u32;
    fn guess(state: &BoxedState => get) -> Option<Value>;
    fn may_win_tie(state: &BoxedState => get, rest: Value, rank: u32) -> bool;
    fn can_jump() -> Result<(), &'static str>;
    fn spell_jump(from: &BoxedState => get, to: &BoxedState => get, moves: &mut Vec<usize>) -> ();
    fn state_count() -> Option<usize>;
    fn pattern_bytes() -> Option<usize>;
    fn build_patterns(keep_going: &mut dyn FnMut() -> bool) -> ();
    fn measures() -> &'static [Measure];
    fn measure(state: &BoxedState => get, scratch: &mut BoxedScratch => get, name: &str) -> Option<f64>;
    fn pieces(state: &BoxedState => get, scratch: &mut BoxedScratch => get) -> Vec<Piece>;
    fn picture(state: &BoxedState => get, scratch: &mut BoxedScratch => get) -> Picture;
    fn cell(state: &BoxedState => get) -> Option<Cell>;
    fn state_name(state: &BoxedState => get) -> Option<String>;
    fn serial_number(state: &BoxedState => get) -> Option<u64>;
    fn terrain(most: usize) -> Option<Terrain>;
    fn move_labels(state: &BoxedState => get, scratch: &mut BoxedScratch => get) -> Vec<String>;
    fn vocabulary() -> Vocabulary;
    fn shape() -> Shape;
    fn move_label(state: &BoxedState => get, scratch: &mut BoxedScratch => get, index: usize) -> Option<String>;
    fn address(state: &BoxedState => get) -> Option<Address>;
    fn quick_plan(scratch: &mut BoxedScratch => get) -> Option<Vec<usize>>;
    fn has_aids() -> bool;
    fn improve_plan(
        plan: &[usize], round: u32, scratch: &mut BoxedScratch => get, keep_going: &mut dyn FnMut() -> bool
    ) -> Option<Vec<usize>>;
    fn dominated_moves(state: &BoxedState => get, scratch: &mut BoxedScratch => get) -> Vec<usize>;
    fn retuned_bound(
        state: &BoxedState => get, scratch: &mut BoxedScratch => get, tuning: &mut Vec<i16>, enough: Value
    ) -> Option<Value>;
}
