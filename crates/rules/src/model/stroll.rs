//! The narration that every game gets: its pictures, its totals and the labels of its moves.

use super::boxed::{BoxedGame, BoxedScratch, BoxedState};
use super::game::{Game, Value};
use super::play::{Facts, Frame, Play, some_names};
use serde::Serialize;

/// A [`Play`] that knows nothing but the [`Game`].
#[derive(Clone)]
pub(super) struct Stroll {
    game: BoxedGame,
    state: BoxedState,
    total: Value,
    moves: Vec<Move>,
}

#[derive(Clone, Serialize)]
struct Move {
    label: String,
    value: Value,
    #[serde(skip)]
    leads_to: BoxedState,
}

/// A state, as a trace's JSON has it.
#[derive(Serialize)]
struct StateFacts {
    event: &'static str,
    total: Value,
    moves: Vec<Move>,
}

impl Stroll {
    pub(super) fn start(game: BoxedGame) -> Self {
        let (state, total) = game.start();
        let moves = moves_of(&game, &state);
        Stroll { game, state, total, moves }
    }
}

fn moves_of(game: &BoxedGame, state: &BoxedState) -> Vec<Move> {
    if game.is_goal(state) == Some(true) {
        return Vec::new();
    }
    let mut scratch = BoxedScratch::default();
    let mut labels = game.move_labels(state, &mut scratch).into_iter();
    let mut moves = Vec::new();
    game.expand(state, &mut scratch, |leads_to, value| {
        moves.push(Move { label: labels.next().unwrap_or_default(), value, leads_to });
    });
    moves
}

impl Play for Stroll {
    fn total(&self) -> Value {
        self.total
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn move_name(&self, index: usize) -> String {
        self.moves[index].label.clone()
    }

    fn move_facts(&self, index: usize) -> Facts {
        Facts::new(self.moves[index].clone())
    }

    fn make_move(&mut self, index: usize) {
        let chosen = self.moves.swap_remove(index);
        self.total += chosen.value;
        self.moves = moves_of(&self.game, &chosen.leads_to);
        self.state = chosen.leads_to;
    }

    fn fork(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn frames(&self, chosen: Option<usize>, _detailed: bool) -> Vec<Frame> {
        let mut text = format!("The {} is {}.", self.game.vocabulary().total, self.total);
        text += &match self.moves.len() {
            0 => " There is no move.".into(),
            1 => format!(" The only move is {}.", self.move_name(0)),
            count => format!(" The moves are {}.", some_names(count, |index| self.move_name(index), "and")),
        };
        if let Some(index) = chosen
            && self.moves.len() > 1
        {
            text += &format!("\nChosen: {}.", self.move_name(index));
        }

        let picture = self.game.picture(&self.state, &mut BoxedScratch::default());
        let facts = StateFacts { event: "state", total: self.total, moves: self.moves.clone() };
        vec![Frame::new(text, picture, Facts::new(facts))]
    }
}
