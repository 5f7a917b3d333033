//! Sliding tiles, against `tiles.cpp` and pathfinding.

use super::print_row;
use crate::Result;
use crate::contender::{Board, Programs, baseline_source, race, wall_time};

/// IDA* with the Manhattan distance, on three of Korf's 15-puzzles.
pub(super) fn ida_star(programs: &Programs) -> Result<()> {
    const BOARDS: [Board; 3] = [
        Board { name: "tiles-korf-45", answer: 45 },
        Board { name: "tiles-korf-55", answer: 55 },
        Board { name: "tiles-korf-57", answer: 57 },
    ];
    let baseline = programs.compile("tiles", &baseline_source("tiles")?, &[])?;
    let worker = programs.worker()?;
    let contenders =
        [&worker.with(&["ida-star", "game=tiles"]), &worker.with(&["pathfinding", "game=tiles"]), &baseline];

    let mut seconds = [0.0; 3];
    let mut states = [0.0; 3];
    for board in BOARDS {
        let runs = race(contenders, board, 2, wall_time)?;
        eprintln!("{}: {runs:.3?}", board.name);
        for (index, run) in runs.iter().enumerate() {
            seconds[index] += run.seconds;
            states[index] += run.detail;
        }
    }

    // The last pass ends at the first solution, so a program that tries moves in another order makes more or fewer states.
    for (index, name) in [(1, "pathfinding"), (2, "`tiles.cpp`")] {
        let speed = seconds[index] / seconds[0];
        let speed_per_state = speed * states[0] / states[index];
        let result = format!("{speed:.2}× as fast, and {speed_per_state:.2}× for each state");
        print_row("Three of Korf's 15-puzzles, `ida-star`", name, &result);
    }
    Ok(())
}
