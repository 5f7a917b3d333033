//! One state of a trace, for people and for programs.

use super::board::{Panel, panels, prose};
use super::look::{Look, WIDTH};
use super::number::counted;
use super::text::indented;
use serde::Serialize;
use sharklab_rules::{Cell, Facts, Frame, Play};

/// Everything between one move and the next.
pub(crate) struct Stage<'a> {
    /// The number of moves made.
    pub(crate) depth: usize,
    /// In a whole tree: which move was taken at each state, counted from 1.
    pub(crate) branch: Option<&'a [usize]>,
    pub(crate) frames: Vec<Frame>,
}

#[derive(Serialize)]
struct StageJson<'a> {
    depth: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    branch: Option<&'a [usize]>,
    scenes: Vec<SceneJson<'a>>,
}

#[derive(Serialize)]
struct SceneJson<'a> {
    #[serde(flatten)]
    facts: &'a Facts,
    text: &'a str,
    origin: Cell,
    board: &'a [Vec<i32>],
}

impl Stage<'_> {
    pub(crate) fn text(&self, look: Look) -> String {
        let words = |frame: &Frame| indented(&prose(&frame.text, WIDTH - 2, look));
        let body = if let [first, second] = &self.frames[..] {
            let both = [first, second].map(|frame| Panel { caption: frame.caption, picture: &frame.picture, text: "" });
            words(first) + &words(second) + &panels(&both, look)
        } else {
            let alone = |frame: &Frame| {
                words(frame) + &panels(&[Panel { caption: "", picture: &frame.picture, text: "" }], look)
            };
            self.frames.iter().map(alone).collect::<Vec<_>>().join("\n")
        };
        format!("{}\n{body}\n", look.bold(&self.heading()))
    }

    fn heading(&self) -> String {
        match self.branch {
            _ if self.depth == 0 => "Start".into(),
            None => format!("Move {}", self.depth),
            Some(branch) => format!("Move {}, branch {}", self.depth, joined(branch, ".")),
        }
    }

    /// Only the boards, each followed by an empty line.
    pub(crate) fn numbers(&self) -> String {
        let mut text = String::new();
        for frame in self.frames.iter().filter(|frame| !frame.numbers.is_empty()) {
            for row in &frame.numbers {
                text += &joined(row, " ");
                text += "\n";
            }
            text += "\n";
        }
        text
    }

    pub(crate) fn json(&self) -> impl Serialize {
        let scenes = self.frames.iter().map(|frame| SceneJson {
            facts: &frame.facts,
            text: &frame.text,
            origin: frame.picture.origin(),
            board: &frame.numbers,
        });
        StageJson { depth: self.depth, branch: self.branch, scenes: scenes.collect() }
    }
}

fn joined(numbers: &[impl ToString], separator: &str) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

/// A plan from `play` on as text, with the middle left out if it has more than `most` moves.
pub fn abridged(mut play: Box<dyn Play>, plan: &[usize], most: usize, look: Look) -> String {
    let mut text = String::new();
    for depth in 0..=plan.len() {
        let chosen = plan.get(depth).copied();
        if depth < most || depth == plan.len() {
            text += &Stage { depth, branch: None, frames: play.frames(chosen, false) }.text(look);
        } else if depth == most {
            text += &format!("({} left out)\n\n", counted(plan.len() - most, "move"));
        }
        if let Some(index) = chosen {
            play.make_move(index);
        }
    }
    text
}
