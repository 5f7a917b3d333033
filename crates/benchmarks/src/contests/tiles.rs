//! Sliding tiles, against `tiles.cpp` and pathfinding.

use super::print_row;
use crate::Result;
use crate::board::Board;
use crate::contender::{WHOLE_PROCESS, race};
use crate::programs::{Programs, baseline_source};
use sharklab::rules::SlidingTiles;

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

/// `auto` on many 15-puzzles in one process, which builds its pattern databases once.
pub(super) fn many_boards(programs: &Programs) -> Result<()> {
    let boards = match &programs.tiles {
        Some(file) => Board::each_line_of(file)?,
        None => Board::generated::<SlidingTiles>(4, None, 20)?,
    };
    let baseline = programs.compile("tiles", &baseline_source("tiles")?, &[])?;
    let (mut lengths, mut seconds) = (0, 0.0);
    for board in &boards {
        let run = baseline.run(board)?;
        lengths += run.answer.ok_or("the baseline gave no answer")?;
        seconds += run.seconds;
    }

    // No plan is shorter than the best, so if the sums agree then each length does.
    let text = boards.iter().map(|board| board.text.replace('\n', " ") + "\n").collect();
    let all = Board { name: format!("{} 15-puzzles", boards.len()), text, answer: Some(lengths) };
    let [ours] = race([&programs.ours.worker()?.with(&["auto", "game=many-tiles"])], &all, 2, WHOLE_PROCESS)?;
    eprintln!("{} with {lengths} moves: {seconds:.1} s against {ours:.2?}", all.name);
    let result = format!("{:.0}× as fast, all proved, in {:.0} MiB", seconds / ours.seconds, ours.mebibytes);
    print_row(&format!("{}, `auto`, one thread, with its tables", all.name), "`tiles.cpp`", &result);
    Ok(())
}
