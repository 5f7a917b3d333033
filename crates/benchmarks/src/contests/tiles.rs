//! Sliding tiles, against `tiles.cpp` and pathfinding.

use super::print_row;
use crate::Result;
use crate::board::Board;
use crate::contender::{WHOLE_PROCESS, race};
use crate::programs::{Programs, baseline_source};

/// IDA* with the Manhattan distance, on three of Korf's 15-puzzles.
pub(super) fn ida_star(programs: &Programs) -> Result<()> {
    let baseline = programs.compile("tiles", &baseline_source("tiles")?, &[])?;
    let worker = programs.ours.worker()?;
    let contenders =
        [&worker.with(&["ida-star", "game=tiles"]), &worker.with(&["pathfinding", "game=tiles"]), &baseline];

    let mut seconds = [0.0; 3];
    let mut states = [0.0; 3];
    for length in [45, 55, 57] {
        let board = Board::stored(&format!("tiles-korf-{length}"), Some(length))?;
        let runs = race(contenders, &board, 2, WHOLE_PROCESS)?;
        eprintln!("{}: {runs:.3?}", board.name);
        for (index, run) in runs.iter().enumerate() {
            seconds[index] += run.seconds;
            states[index] += run.detail;
        }
    }

    // The last pass ends at the first solution, so a program that tries moves in another order makes more or fewer states.
    for (index, name) in [(1, "pathfinding's `idastar`"), (2, "`tiles.cpp`")] {
        let speed = seconds[index] / seconds[0];
        let speed_per_state = speed * states[0] / states[index];
        let result = format!("{speed:.2}× as fast, and {speed_per_state:.2}× for each state");
        print_row("Three of Korf's 15-puzzles, `ida-star`", name, &result);
    }
    Ok(())
}
