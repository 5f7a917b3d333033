//! One state of a trace, for people, for `diff` and for programs.

use super::board::{Panel, panels};
use super::text::{counted, wrap};
use super::{Look, WIDTH};
use serde::Serialize;
use sharklab_rules::{Event, Position, Puzzle, Scene};

/// Everything between one meal and the next.
#[derive(Serialize)]
pub(crate) struct Stage {
    /// The number of moves made.
    depth: usize,
    /// In a whole tree: which move was taken at each state, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    branch: Option<Vec<usize>>,
    /// The arrival, any fish steps, and the outlook.
    scenes: Vec<Scene>,
}

impl Stage {
    pub(crate) fn new(position: &Position, depth: usize, chosen: Option<usize>, fish_steps: bool) -> Self {
        let steps = if fish_steps { position.fish_steps() } else { Vec::new() };
        Stage {
            depth,
            branch: None,
            scenes: [vec![position.arrival()], steps, vec![position.outlook(chosen)]].concat(),
        }
    }

    pub(crate) fn in_tree(self, branch: &[usize]) -> Self {
        Stage { branch: Some(branch.to_vec()), ..self }
    }

    pub(crate) fn text(&self, look: Look) -> String {
        let heading = match &self.branch {
            _ if self.depth == 0 => "Start".into(),
            None => format!("Move {}", self.depth),
            Some(branch) => format!(
                "Move {}, branch {}",
                self.depth,
                branch.iter().map(usize::to_string).collect::<Vec<_>>().join(".")
            ),
        };
        let words = |scene: &Scene| -> String {
            wrap(&look.spell(&scene.text), WIDTH - 2).iter().map(|line| format!("  {line}\n")).collect()
        };
        let panel = |scene, caption| Panel { caption, picture: scene, text: "" };
        let body = match &self.scenes[..] {
            [arrival, outlook] => {
                let captions = match outlook.event {
                    Event::Search { .. } => ["The board", "Seconds from the shark"],
                    _ => ["After the meal", "After the fish swim"],
                };
                words(arrival)
                    + &words(outlook)
                    + &panels(&[panel(&arrival.picture, captions[0]), panel(&outlook.picture, captions[1])], look)
            }
            scenes => scenes
                .iter()
                .map(|scene| words(scene) + &panels(&[panel(&scene.picture, "")], look))
                .collect::<Vec<_>>()
                .join("\n"),
        };
        format!("{}\n{body}\n", look.bold(&heading))
    }

    /// Only the boards, each followed by an empty line.
    pub(crate) fn numbers(&self) -> String {
        let row = |row: &Vec<i32>| row.iter().map(i32::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let boards = self.scenes.iter().filter(|scene| !scene.numbers.is_empty());
        boards.map(|scene| scene.numbers.iter().map(row).collect::<String>() + "\n").collect()
    }
}

/// A plan as text, with the middle left out if it has more than `most` moves.
pub(crate) fn abridged(puzzle: &Puzzle, plan: &[usize], most: usize, look: Look) -> String {
    let (mut position, mut text) = (puzzle.position(), String::new());
    for depth in 0..=plan.len() {
        let chosen = plan.get(depth).copied();
        if depth < most || depth == plan.len() {
            text += &Stage::new(&position, depth, chosen, false).text(look);
        } else if depth == most {
            text += &format!("({} left out)\n\n", counted(plan.len() - most, "move"));
        }
        chosen.and_then(|index| position.play(index));
    }
    text
}
