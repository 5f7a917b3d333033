//! The narration that every game gets: its pictures, its totals and the labels of its moves.

use super::boxed::{BoxedGame, BoxedScratch, BoxedState};
use super::game::{Game, Value};
use super::play::{Facts, Frame, Play, some_names};
use super::total::Total;
use serde::Serialize;

/// A [`Play`] that knows nothing but the [`Game`].
#[derive(Clone)]
pub(super) struct Stroll {
    game: BoxedGame,
    state: BoxedState,
    total: Value,
    moves: Vec<Move>,
    /// The states before this one, in a game with cycles.
    earlier: Vec<BoxedState>,
}

#[derive(Clone, Serialize)]
struct Move {
    label: String,
    value: Total,
    #[serde(skip)]
    adds: Value,
    #[serde(skip)]
    leads_to: BoxedState,
}

/// A state, as a trace's JSON has it.
#[derive(Serialize)]
struct StateFacts {
    event: &'static str,
    total: Total,
    moves: Vec<Move>,
    /// The text of each tile, row by row.
    picture: Vec<Vec<String>>,
}

impl Stroll {
    pub(super) fn start(game: BoxedGame) -> Self {
        let (state, total) = game.start();
        let moves = moves_of(&game, &state);
        Stroll { game, state, total, moves, earlier: Vec::new() }
    }

    /// What can be done from here, as a sentence.
    fn outlook(&self) -> String {
        match (self.moves.len(), self.game.is_goal(&self.state)) {
            (_, Some(true)) => "This is a goal.".into(),
            (0, Some(false)) => "There is no move, so this is a dead end.".into(),
            (0, None) => "There is no move.".into(),
            (1, _) => format!("The only move is {}.", self.move_name(0)),
            (count, _) => format!("The moves are {}.", some_names(count, |index| self.move_name(index), "and")),
        }
    }
}

fn moves_of(game: &BoxedGame, state: &BoxedState) -> Vec<Move> {
    if game.is_goal(state) == Some(true) {
        return Vec::new();
    }
    let mut scratch = BoxedScratch::default();
    let mut labels = game.move_labels(state, &mut scratch).into_iter();
    let mut moves = Vec::new();
    game.expand(state, &mut scratch, |leads_to, adds| {
        let value = Total::new(adds, game.decimals());
        let label = labels.next().unwrap_or_else(|| format!("{value:+}"));
        moves.push(Move { label, value, adds, leads_to });
    });
    moves
}

impl Play for Stroll {
    fn total(&self) -> Value {
        self.total
    }

    fn decimals(&self) -> u32 {
        self.game.decimals()
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn ends_plan(&self) -> bool {
        self.game.is_goal(&self.state).unwrap_or(self.moves.is_empty())
    }

    fn has_come_full_circle(&self) -> bool {
        self.earlier.contains(&self.state)
    }

    fn error(&self) -> Option<String> {
        self.game.error()
    }

    fn move_name(&self, index: usize) -> String {
        self.moves[index].label.clone()
    }

    fn move_facts(&self, index: usize) -> Facts {
        Facts::new(self.moves[index].clone())
    }

    fn make_move(&mut self, index: usize) {
        let chosen = self.moves.swap_remove(index);
        self.total += chosen.adds;
        self.moves = moves_of(&self.game, &chosen.leads_to);
        let left = std::mem::replace(&mut self.state, chosen.leads_to);
        if self.game.has_cycles() {
            self.earlier.push(left);
        }
    }

    fn fork(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn frames(&self, chosen: Option<usize>, _detailed: bool) -> Vec<Frame> {
        let total = Total::new(self.total, self.decimals());
        let mut text = format!(
            "The {} is {}. {}",
            self.game.vocabulary().total,
            Total::shown(self.total, self.decimals()),
            self.outlook()
        );
        if self.has_come_full_circle() {
            text += " The plan has been in this state before.";
        }
        if let Some(index) = chosen
            && self.moves.len() > 1
        {
            text += &format!("\nChosen: {}.", self.move_name(index));
        }

        let picture = self.game.picture(&self.state, &mut BoxedScratch::default());
        let tiles = picture.rows().iter().map(|row| row.iter().map(|tile| tile.text.clone()).collect()).collect();
        let facts = StateFacts { event: "state", total, moves: self.moves.clone(), picture: tiles };
        vec![Frame::new(text, picture, Facts::new(facts))]
    }
}
