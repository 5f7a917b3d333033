//! Baby Shark by the judge's rules, against `baby.cpp`.

use super::print_row;
use crate::Result;
use crate::board::Board;
use crate::contender::{IN_PROCESS, WHOLE_PROCESS, race, total_times};
use crate::programs::{Programs, baseline_source};
use sharklab::rules::BabyShark;

/// One solve without reading the board, on four kinds of board.
pub(super) fn in_process(programs: &Programs) -> Result<()> {
    /// The runs of each contender on each kind, shared among its boards.
    const RUNS: usize = 200;
    let kinds = [
        ("ten full boards", Board::generated::<BabyShark>(20, Some(399), 10)?),
        ("ten of 35 fish", Board::generated::<BabyShark>(20, Some(35), 10)?),
        ("a maze", vec![Board::stored("baby-maze-20", Some(109))?]),
        ("sample 6", vec![Board::stored("baby-sample-6", Some(39))?]),
    ];
    let theirs = programs.compile("baby", &baseline_source("baby")?, &[])?.with(&["2000"]);
    let ours = programs.ours.worker()?.with(&["auto", "repeats=2000"]);

    let mut product = 1.0;
    let mut parts = Vec::new();
    for (name, boards) in &kinds {
        let [their_time, our_time] = total_times([&theirs, &ours], boards, RUNS / boards.len(), IN_PROCESS)?;
        product *= their_time / our_time;
        parts.push(format!("{name} {:.2}×", their_time / our_time));
    }
    let mean = product.powf(1.0 / kinds.len() as f64);
    let result = format!("{mean:.2}× as fast in the geometric mean: {}", parts.join(", "));
    print_row("Baby Shark by the judge's rules, in process", "`baby.cpp`", &result);
    Ok(())
}

/// The command from its start to its exit, on the smallest and the largest of boards.
pub(super) fn whole_process(programs: &Programs) -> Result<()> {
    let baseline = programs.compile("baby", &baseline_source("baby")?, &[])?;
    let command = programs.ours.command()?.with(&["solve"]);
    let works = [
        ("Baby Shark's sample 6, whole process", Board::stored("baby-sample-6", Some(39))?),
        ("A full 200×200 board, whole process", Board::stored("baby-dense-200", Some(39_380))?),
    ];
    for (work, board) in works {
        let [theirs, ours] = race([&baseline, &command], &board, 300, WHOLE_PROCESS)?;
        let ratio = ours.seconds / theirs.seconds;
        let result = format!("{ratio:.2}× its time: {:.1} ms and {:.0} MiB", 1e3 * ours.seconds, ours.mebibytes);
        print_row(work, "`baby.cpp`", &result);
    }
    Ok(())
}
