//! Whether any work has become slower than in an earlier version.

use super::{print_row, teenage};
use crate::Result;
use crate::board::Board;
use crate::contender::{Clock, Contender, IN_PROCESS, WHOLE_PROCESS, race};
use crate::programs::{Build, Programs};

/// A row is marked if it takes more than this many times the earlier version's time or memory.
const TOLERANCE: f64 = 1.05;

/// Work that every version since the first can do.
struct Work {
    name: &'static str,
    program: fn(&Build) -> Result<Contender>,
    arguments: &'static [&'static str],
    boards: Vec<Board>,
    rounds: usize,
    clock: Clock,
    /// Whether memory is compared too, which it is where the other contests report it.
    weighs_memory: bool,
}

fn works() -> Result<Vec<Work>> {
    let stored = |name, answer| Board::stored(name, Some(answer));
    let trees = |name, arguments, rounds| -> Result<Work> {
        let boards = teenage::tree_boards()?;
        Ok(Work { name, program: Build::worker, arguments, boards, rounds, clock: WHOLE_PROCESS, weighs_memory: false })
    };
    Ok(vec![
        trees("Three 7×7 trees, `dfs`, one thread", &["dfs"], 8)?,
        trees("Three 7×7 trees, `auto`, one thread", &["auto"], 10)?,
        trees("Three 7×7 trees, `auto`, two threads", &["auto", "threads=2"], 10)?,
        Work {
            name: "Three 20×20 boards by the judge's rules, in process",
            program: Build::worker,
            arguments: &["auto", "repeats=2000"],
            boards: vec![stored("baby-dense-20", 409)?, stored("baby-35-fish", 147)?, stored("baby-maze-20", 109)?],
            rounds: 100,
            clock: IN_PROCESS,
            weighs_memory: false,
        },
        Work {
            name: "A full 200×200 board, whole process",
            program: Build::command,
            arguments: &["solve"],
            boards: vec![stored("baby-dense-200", 39_380)?],
            rounds: 300,
            clock: WHOLE_PROCESS,
            weighs_memory: true,
        },
        Work {
            name: "baby-sample-6, `astar:bound=none`",
            program: Build::worker,
            arguments: &["astar:bound=none", "choice=any"],
            boards: vec![stored("baby-sample-6", 35)?],
            rounds: 20,
            clock: WHOLE_PROCESS,
            weighs_memory: true,
        },
        Work {
            name: "baby-35-fish, `astar:bound=tight`",
            program: Build::worker,
            arguments: &["astar:bound=tight", "choice=any"],
            boards: vec![stored("baby-35-fish", 134)?],
            rounds: 150,
            clock: WHOLE_PROCESS,
            weighs_memory: true,
        },
    ])
}

pub(super) fn against_earlier(programs: &Programs) -> Result<()> {
    let Some(earlier) = &programs.earlier else { return Ok(()) };
    let commit = earlier.commit()?;
    for work in works()? {
        let ours = (work.program)(&programs.ours)?.with(work.arguments);
        let theirs = (work.program)(earlier)?.with(work.arguments);
        let mut seconds = [0.0; 2];
        let mut mebibytes = [0.0; 2];
        for board in &work.boards {
            for (side, run) in race([&ours, &theirs], board, work.rounds, work.clock)?.iter().enumerate() {
                seconds[side] += (work.clock)(run);
                mebibytes[side] = run.mebibytes.max(mebibytes[side]);
            }
        }
        eprintln!("{}: {seconds:?} s, {mebibytes:.1?} MiB", work.name);

        let time = seconds[0] / seconds[1];
        let memory = mebibytes[0] / mebibytes[1];
        let mark = |ratio: f64| if ratio > TOLERANCE { " (**worse**)" } else { "" };
        let mut result = format!("{:.2}× as fast{}", 1.0 / time, mark(time));
        if work.weighs_memory {
            result += &format!(", {memory:.2}× the memory{}", mark(memory));
        }
        print_row(work.name, &commit, &result);
    }
    Ok(())
}
