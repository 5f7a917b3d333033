//! Showing a plan, or a whole tree, stage by stage.

mod tree;
mod writer;

pub(crate) use tree::show_tree;
pub(crate) use writer::{Format, TraceWriter};

use crate::catalog::Puzzle;
use crate::failure::Failure;
use sharklab_rules::Play;

/// Writes each stage of a plan, as far as the writer goes on, and gives the last position that was written.
pub(crate) fn show_plan(puzzle: &Puzzle, plan: &[usize], writer: &mut TraceWriter) -> Result<Box<dyn Play>, Failure> {
    let mut play = puzzle.play();
    for (depth, &index) in plan.iter().enumerate() {
        writer.write(&*play, depth, Some(index), None)?;
        if !writer.goes_on() {
            return Ok(play);
        }
        play.make_move(index);
    }
    writer.write(&*play, plan.len(), None, None)?;
    Ok(play)
}
