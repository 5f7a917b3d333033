//! Following a plan, and playing by hand. Moves are indices.

use super::{Reply, reply};
use crate::input::{Input, limits};
use serde::Deserialize;
use serde_json::{Value, json};
use sharklab_engine::Engine;
use sharklab_rules::{Frame, Total};

/// The best plan that begins with some moves.
#[derive(Deserialize)]
pub(super) struct Line {
    input: Input,
    opening: Vec<usize>,
}

impl Line {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let scenario = self.input.scenario(engine)?;
        reply(&engine.play_on(&scenario, &self.opening, limits(&scenario))?)
    }
}

/// What happens after some moves, up to the next.
#[derive(Deserialize)]
pub(super) struct Stage {
    input: Input,
    plan: Vec<usize>,
    /// The next move, if it is known.
    chosen: Option<usize>,
    /// Whether to tell every small step.
    detailed: bool,
}

impl Stage {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let (play, _) = self.input.scenario(engine)?.play(&self.plan)?;
        let chosen = self.chosen.filter(|&index| index < play.move_count());
        let frames = play.frames(chosen, self.detailed);
        reply(&json!({
            "total": Total::shown(play.total(), play.decimals()),
            "frames": Vec::from_iter(frames.iter().map(exhibit)),
            "has_details": play.frames(chosen, !self.detailed).len() != frames.len(),
            "moves": Vec::from_iter((0..play.move_count()).map(|index| play.move_name(index))),
        }))
    }
}

pub(super) fn exhibit(frame: &Frame) -> Value {
    json!({ "caption": frame.caption, "picture": frame.picture, "text": frame.text })
}
