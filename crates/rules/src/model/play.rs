//! Playing a game one move at a time, and telling what happens.

use super::game::Value;
use super::picture::Picture;
use super::switch::listed;
use crate::text::ReadError;
use serde::{Serialize, Serializer};
use std::any::Any;
use std::fmt;
use std::sync::Arc;

/// A state with its total, which can name its moves, play them and tell what happens.
///
/// Moves have the same order as in search, so a plan of move indices replays here. Every game gets a plain one. A game
/// writes its own, and gives it from [`Kind::play`](crate::Kind::play), to have traces that explain themselves.
pub trait Play: Any + Send + Sync {
    /// The total so far.
    fn total(&self) -> Value;

    /// How many [decimals](crate::Game::decimals) the total has.
    fn decimals(&self) -> u32 {
        0
    }

    /// How many moves are legal.
    fn move_count(&self) -> usize;

    /// Whether a plan ends here.
    fn ends_plan(&self) -> bool {
        self.move_count() == 0
    }

    /// Whether the plan has come back to a state that it was in before, so that nothing new lies ahead.
    fn has_come_full_circle(&self) -> bool {
        false
    }

    /// The game's [error](crate::Game::error), if it has one.
    fn error(&self) -> Option<String> {
        None
    }

    /// What a plan calls the move at `index`. A move should keep its name when a rule changes.
    fn move_name(&self, index: usize) -> String;

    /// The move at `index`, as an entry of `plan` in a run's JSON.
    fn move_facts(&self, index: usize) -> Facts;

    /// Makes the move at `index`, which must be legal.
    fn make_move(&mut self, index: usize);

    /// A copy that can go on by itself.
    fn fork(&self) -> Box<dyn Play>;

    /// What happens from the last move up to the next, which is `chosen` if it is known. With `detailed`, every small
    /// step in between is wanted too.
    fn frames(&self, chosen: Option<usize>, detailed: bool) -> Vec<Frame>;

    /// The first frames that differ between this and `other`, which is the same game under other rules, up to their next
    /// moves. If there are none, the two must have moves of the same names.
    fn difference(&self, other: &dyn Play) -> Option<[Frame; 2]> {
        let same_moves = self.move_count() == other.move_count()
            && (0..self.move_count()).all(|index| find_move(other, &self.move_name(index)).is_some());
        let mut last = None;
        for (own, other) in self.frames(None, true).into_iter().zip(other.frames(None, true)) {
            if own.text != other.text || own.picture != other.picture {
                return Some([own, other]);
            }
            last = Some([own, other]);
        }
        if same_moves { None } else { last }
    }

    /// Follows a plan that a user typed. By default that is the names of its moves, with commas between them.
    fn follow(&self, text: &str) -> Result<Followed, ReadError> {
        let mut play = self.fork();
        let mut followed = Followed::default();
        let mut offset = 0;
        for piece in text.split(',') {
            let name = piece.trim();
            let start = offset + piece.len() - piece.trim_start().len();
            offset += piece.len() + 1;
            if name.is_empty() {
                continue;
            }
            let Some(index) = find_move(&*play, name) else {
                let help = match play.move_count() {
                    0 => "the game is over".into(),
                    count => format!("the moves here are {}", some_names(count, |index| play.move_name(index), "and")),
                };
                let message = format!("move {} is illegal", followed.moves.len() + 1);
                followed.illegal = Some(ReadError::new(start..start + name.len(), message, help));
                break;
            };
            play.make_move(index);
            followed.moves.push(index);
        }
        Ok(followed)
    }
}

/// The index of the move that has this name.
pub(crate) fn find_move(play: &dyn Play, name: &str) -> Option<usize> {
    (0..play.move_count()).find(|&index| play.move_name(index) == name)
}

/// The first few of `count` names, as a sentence would list them.
pub(crate) fn some_names(count: usize, name: impl Fn(usize) -> String, conjunction: &str) -> String {
    const SHOWN: usize = 8;
    let mut names: Vec<String> = (0..count.min(SHOWN)).map(name).collect();
    if count > SHOWN {
        names.push(format!("{} more", count - SHOWN));
    }
    listed(names.iter(), conjunction)
}

/// A typed plan, as far as it is legal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Followed {
    /// The index of each legal move.
    pub moves: Vec<usize>,
    /// What is wrong with the move after those.
    pub illegal: Option<ReadError>,
}

/// One thing that happens in a game, in words, as a picture and as data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// What happens. It may have several lines.
    pub text: String,
    /// The board, for people.
    pub picture: Picture,
    /// A few words to stand above the picture where two are side by side.
    pub caption: &'static str,
    /// The board as a program would print it. It is empty if the game has no such form, or the board is unchanged.
    pub numbers: Vec<Vec<i32>>,
    /// Further fields for a trace's JSON, as a struct or a map. One of them, `event`, should name what happens.
    pub facts: Facts,
}

impl Frame {
    /// A frame with no caption and no numbers.
    pub fn new(text: impl Into<String>, picture: Picture, facts: Facts) -> Self {
        Frame { text: text.into(), picture, caption: "", numbers: Vec::new(), facts }
    }
}

/// Any data that can be written as JSON.
#[derive(Clone)]
pub struct Facts(Arc<dyn erased_serde::Serialize + Send + Sync>);

impl Facts {
    /// Hides the type of `data`.
    pub fn new(data: impl Serialize + Send + Sync + 'static) -> Self {
        Facts(Arc::new(data))
    }
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&*self.0, serializer)
    }
}

impl fmt::Debug for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Facts").finish_non_exhaustive()
    }
}

/// Visits the tree below `start`, and says whether it ended within `budget` states.
pub(crate) fn walk(start: Box<dyn Play>, budget: usize, mut visit: impl FnMut(&dyn Play)) -> bool {
    let mut waiting = vec![start];
    for _ in 0..budget {
        let Some(mut play) = waiting.pop() else { break };
        visit(&*play);
        for index in 1..play.move_count() {
            let mut child = play.fork();
            child.make_move(index);
            waiting.push(child);
        }
        if play.move_count() > 0 {
            play.make_move(0);
            waiting.push(play);
        }
    }
    waiting.is_empty()
}
