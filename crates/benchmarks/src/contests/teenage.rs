//! Teenage Shark, against `teenage.cpp`.

use super::print_row;
use crate::Result;
use crate::contender::{Board, Programs, baseline_source, race, wall_time};

/// The whole trees of three 7×7 boards, on which the bound never cuts.
pub(super) fn trees(programs: &Programs) -> Result<()> {
    const BOARDS: [Board; 3] = [
        Board { name: "teenage-7x7-a", answer: 1215 },
        Board { name: "teenage-7x7-b", answer: 1215 },
        Board { name: "teenage-7x7-c", answer: 1214 },
    ];
    let baseline = programs.compile("teenage-7", &baseline_source("teenage")?, &["-DN=7"])?;
    let worker = programs.worker()?;
    let contenders = [&baseline, &worker.with(&["dfs"]), &worker.with(&["auto"]), &worker.with(&["auto", "threads=2"])];

    let mut seconds = [0.0; 4];
    for board in BOARDS {
        let runs = race(contenders, board, 5, wall_time)?;
        let [baseline, dfs, ..] = &runs;
        if baseline.detail != dfs.detail {
            return Err(format!("the trees of {} differ in size", board.name).into());
        }
        eprintln!("{}: {:.3?} s", board.name, runs.each_ref().map(wall_time));
        for (sum, run) in seconds.iter_mut().zip(runs) {
            *sum += run.seconds;
        }
    }

    let [baseline, ours @ ..] = seconds;
    for (name, ours) in ["`dfs`, one thread", "`auto`, one thread", "`auto`, two threads"].into_iter().zip(ours) {
        print_row(&format!("Three 7×7 trees, {name}"), "`teenage.cpp`", &format!("{:.2}× as fast", baseline / ours));
    }
    Ok(())
}

/// How close each side gets to eating every fish of a 12×12 board, in the same time.
pub(super) fn endings(programs: &Programs) -> Result<()> {
    const BOARDS: u32 = 10;
    const EVERY_FISH: i64 = 144 * 145 / 2;
    let baseline = programs.compile("teenage-12", &baseline_that_stops()?, &["-DN=12"])?;
    let worker = programs.worker()?;

    let mut their_shortfall = 0.0;
    let mut our_shortfall = 0.0;
    for number in 0..BOARDS {
        let board = format!("teenage-12x12-{number}");
        let theirs = baseline.run(&board)?;
        let ours = worker.with(&["auto", &format!("seconds={}", theirs.seconds)]).run(&board)?;
        eprintln!("{board}: {} against {} in {:.2} s", ours.answer, theirs.answer, theirs.seconds);
        their_shortfall += (EVERY_FISH - theirs.answer) as f64 / f64::from(BOARDS);
        our_shortfall += (EVERY_FISH - ours.answer) as f64 / f64::from(BOARDS);
    }
    print_row(
        "Ten 12×12 boards, `auto`, one thread, in the baseline's time for 5 million states",
        &format!("its mean shortfall of {their_shortfall:.1}"),
        &format!("a shortfall of {our_shortfall:.1}"),
    );
    Ok(())
}

/// The baseline, made to print its best score and exit after 5 million states.
fn baseline_that_stops() -> Result<String> {
    const AT_EACH_STATE: &str = "if (score > best) best = score;";
    let source = baseline_source("teenage")?;
    if !source.contains(AT_EACH_STATE) {
        return Err(format!("`teenage.cpp` no longer has the line `{AT_EACH_STATE}`").into());
    }
    let stopping = format!("{AT_EACH_STATE} if (states == 5000000) printf(\"%d\\n\", best), exit(0);");
    Ok(format!("#include <cstdlib>\n{}", source.replace(AT_EACH_STATE, &stopping)))
}
