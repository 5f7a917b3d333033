//! The first point at which two games differ.

use super::board::{Panel, panels};
use super::text::{counted, wrap};
use super::{Look, WIDTH};
use sharklab_rules::{Parting, Side};

const MOVES_SHOWN: usize = 8;

/// When they part, and both boards under these captions.
pub(crate) fn text(parting: &Parting, captions: [&str; 2], look: Look) -> String {
    let cells: Vec<String> = parting.after.iter().map(|meal| meal.cell().to_string()).collect();
    let when = match cells.len() {
        0 => "They part before the first move:".into(),
        count if count <= MOVES_SHOWN => format!("They part after {}, to {}:", counted(count, "move"), cells.join(" ")),
        count => format!("They part after {}, the last to {}:", counted(count, "move"), cells[count - 1]),
    };
    fn panel<'a>(caption: &'a str, side: &'a Side) -> Panel<'a> {
        Panel { caption, picture: &side.picture, text: &side.text }
    }
    wrap(&when, WIDTH).join("\n")
        + "\n"
        + &panels(&[panel(captions[0], &parting.left), panel(captions[1], &parting.right)], look)
}
