//! The first point at which two games differ.

use super::board::{Panel, panels, prose};
use super::look::{Look, WIDTH};
use super::number::commas;
use sharklab_rules::FirstDifference;

/// Of a longer way there, only the last move is named.
const MOVES_SHOWN: usize = 8;

/// When they first differ, and both boards under these captions and their frames' own.
pub fn text(difference: &FirstDifference, captions: [&str; 2], look: Look) -> String {
    let captions = [0, 1].map(|side| format!("{}\n{}", captions[side], difference.frames[side].caption));
    let both = [0, 1].map(|side| {
        let frame = &difference.frames[side];
        Panel { caption: &captions[side], picture: &frame.picture, text: &frame.text }
    });
    prose(&when(difference), WIDTH, look).join("\n") + "\n" + &panels(&both, look)
}

/// When they first differ, as a sentence that leads up to the two boards.
pub fn when(difference: &FirstDifference) -> String {
    let shared = &difference.names;
    let next_move = commas(shared.len() + 1);
    match &shared[..] {
        [] => "The two games differ from the start:".into(),
        [.., last] if shared.len() > MOVES_SHOWN => {
            format!("The two games first differ on the way to move {next_move}, just after {last}:")
        }
        _ => format!("The two games first differ on the way to move {next_move}, after {}:", shared.join(" ")),
    }
}
