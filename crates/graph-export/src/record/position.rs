//! A state of any game behind one trait object, so that the code which replays a search is compiled once.

use super::visit::FIRST_GOAL;
use sharklab_rules::{Cell, Game, Goal, Picture, Terrain, Value, Visitor, Vocabulary};
use sharklab_search::fingerprint_in;
use std::cell::RefCell;

/// A state, together with its game.
pub(super) trait Position<'game> {
    fn fingerprint(&self) -> u64;
    fn picture(&self) -> Picture;
    fn cell(&self) -> Option<Cell>;
    fn name(&self) -> Option<String>;
    fn terrain(&self, most: usize) -> Option<Terrain>;

    /// The labels of the `wanted` moves.
    fn move_labels(&self, wanted: &[usize]) -> Vec<String>;

    /// Emits the position after each of the `wanted` moves, with the move's value. The moves are in rising order.
    fn follow(&self, wanted: &[usize], emit: &mut dyn FnMut(BoxedPosition<'game>, Value));
}

pub(super) type BoxedPosition<'game> = Box<dyn Position<'game> + 'game>;

/// A game at its start.
pub(super) struct Start<'game> {
    pub(super) position: BoxedPosition<'game>,
    pub(super) total: Value,
    pub(super) facts: Facts,
}

/// What a game says of itself.
#[derive(Clone)]
pub(super) struct Facts {
    pub(super) vocabulary: Vocabulary,
    pub(super) goal: Goal,
    pub(super) has_goals: bool,
    pub(super) has_cycles: bool,
}

/// Hands the start of a game to a function that does not know the game's type, and then gives the game's error.
pub(super) struct WithStart<'a>(pub(super) &'a mut dyn FnMut(&Start));

impl Visitor for WithStart<'_> {
    type Output = Option<String>;

    fn visit<G: Game>(self, game: &G) -> Option<String> {
        let shared = Shared { game, for_moves: RefCell::default(), for_pictures: RefCell::default() };
        let (state, total) = game.start();
        let has_goals = game.is_goal(&state).is_some();
        let facts =
            Facts { vocabulary: game.vocabulary(), goal: game.goal(), has_goals, has_cycles: game.has_cycles() };
        (self.0)(&Start { position: Box::new(Typed { shared: &shared, state, is_backward: false }), total, facts });
        game.error()
    }
}

/// What the positions of one game share.
struct Shared<'game, G: Game> {
    game: &'game G,
    for_moves: RefCell<G::Scratch>,
    /// A second working memory, since a child may be drawn while its parent is still being expanded.
    for_pictures: RefCell<G::Scratch>,
}

struct Typed<'game, G: Game> {
    shared: &'game Shared<'game, G>,
    state: G::State,
    /// Whether its moves are those that lead to it.
    is_backward: bool,
}

impl<'game, G: Game> Position<'game> for Typed<'game, G> {
    fn fingerprint(&self) -> u64 {
        fingerprint_in(self.shared.game, &self.state)
    }

    fn picture(&self) -> Picture {
        self.shared.game.picture(&self.state, &mut self.shared.for_pictures.borrow_mut())
    }

    fn cell(&self) -> Option<Cell> {
        self.shared.game.cell(&self.state)
    }

    fn name(&self) -> Option<String> {
        self.shared.game.state_name(&self.state)
    }

    fn terrain(&self, most: usize) -> Option<Terrain> {
        self.shared.game.terrain(most)
    }

    fn move_labels(&self, wanted: &[usize]) -> Vec<String> {
        let mut labels = self.shared.game.move_labels(&self.state, &mut self.shared.for_moves.borrow_mut());
        let label = |&index: &usize| match index {
            FIRST_GOAL.. => "from the goal".into(),
            _ if self.is_backward => "back".into(),
            _ => labels.get_mut(index).map(std::mem::take).unwrap_or_default(),
        };
        wanted.iter().map(label).collect()
    }

    fn follow(&self, mut wanted: &[usize], emit: &mut dyn FnMut(BoxedPosition<'game>, Value)) {
        let shared = self.shared;
        let wants_goals = wanted.last() >= Some(&FIRST_GOAL);
        let mut pass_on = |index: usize, state, value| {
            if wanted.first() == Some(&index) {
                wanted = &wanted[1..];
                emit(Box::new(Typed { shared, state, is_backward: self.is_backward || index >= FIRST_GOAL }), value);
            }
        };
        let mut moves = 0..;
        let mut pass_on_move = |state, value| pass_on(moves.next().unwrap_or(0), state, value);
        if self.is_backward {
            shared.game.expand_back(&self.state, &mut shared.for_moves.borrow_mut(), &mut pass_on_move);
        } else {
            shared.game.expand(&self.state, &mut shared.for_moves.borrow_mut(), pass_on_move);
        }
        if wants_goals {
            (FIRST_GOAL..)
                .zip(shared.game.goals().unwrap_or_default())
                .for_each(|(index, goal)| pass_on(index, goal, 0));
        }
    }
}
