//! Teenage Shark, against `teenage.cpp`.

use super::print_row;
use crate::Result;
use crate::board::Board;
use crate::contender::{WHOLE_PROCESS, race};
use crate::programs::{Programs, baseline_source};
use sharklab::rules::TeenageShark;

/// The score for eating every fish of a 12×12 board. It proves itself, since no plan can score more.
const EVERY_FISH: i64 = 144 * 145 / 2;

/// Three 7×7 boards on which no plan eats every fish, so that the bound never cuts.
pub(super) fn tree_boards() -> Result<Vec<Board>> {
    let boards = [("teenage-7x7-a", 1215), ("teenage-7x7-b", 1215), ("teenage-7x7-c", 1214)];
    boards.into_iter().map(|(name, answer)| Board::stored(name, Some(answer))).collect()
}

/// The time for whole trees.
pub(super) fn trees(programs: &Programs) -> Result<()> {
    let baseline = programs.compile("teenage-7", &baseline_source("teenage")?, &["-DN=7"])?;
    let worker = programs.ours.worker()?;
    let contenders = [&baseline, &worker.with(&["dfs"]), &worker.with(&["auto"]), &worker.with(&["auto", "threads=2"])];

    let mut seconds = [0.0; 4];
    for board in tree_boards()? {
        let runs = race(contenders, &board, 5, WHOLE_PROCESS)?;
        let [baseline, dfs, ..] = &runs;
        if baseline.detail != dfs.detail {
            return Err(format!("the trees of {} differ in size", board.name).into());
        }
        eprintln!("{}: {:.3?} s", board.name, runs.each_ref().map(WHOLE_PROCESS));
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
    const WORK: &str = "Ten 12×12 boards, `auto`, one thread, in the baseline's time for 5 million states";
    let baseline = programs.compile("teenage-12", &baseline_that_stops()?, &["-DN=12"])?;
    let worker = programs.ours.worker()?;
    let (mut ours, mut theirs) = (0.0, 0.0);
    for number in 0..10 {
        let board = Board::stored(&format!("teenage-12x12-{number}"), None)?;
        let run = baseline.run(&board)?;
        theirs += shortfall(run.answer)? as f64 / 10.0;
        ours +=
            shortfall(worker.with(&["auto", &format!("seconds={}", run.seconds)]).run(&board)?.answer)? as f64 / 10.0;
    }
    print_row(WORK, "`teenage.cpp`", &format!("a mean shortfall of {ours:.1} against {theirs:.1}"));
    Ok(())
}

fn shortfall(answer: Option<i64>) -> Result<i64> {
    Ok(EVERY_FISH - answer.ok_or("a contender gave no answer")?)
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

/// On how many 12×12 boards `auto` finds a plan that eats every fish.
pub(super) fn sweeps(programs: &Programs) -> Result<()> {
    let auto = programs.ours.worker()?.with(&["auto", "threads=2", "seconds=4"]);
    let (mut proved, mut quickly) = (0, 0);
    for board in Board::generated::<TeenageShark>(12, None, 20)? {
        let run = auto.run(&board)?;
        eprintln!("{}: {} short after {:.2} s", board.name, shortfall(run.answer)?, run.seconds);
        proved += usize::from(run.answer == Some(EVERY_FISH));
        quickly += usize::from(run.answer == Some(EVERY_FISH) && run.seconds <= 1.0);
    }
    print_row(
        "Twenty 12×12 boards, `auto`, two threads",
        "a limit of 4 s",
        &format!("{proved} proved, {quickly} of them within 1 s"),
    );
    Ok(())
}
