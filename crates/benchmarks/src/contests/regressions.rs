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
}

impl Work {
    fn search(name: &'static str, arguments: &'static [&'static str], boards: Vec<Board>, rounds: usize) -> Work {
        Work { name, program: Build::worker, arguments, boards, rounds, clock: WHOLE_PROCESS }
    }
}

fn works() -> Result<Vec<Work>> {
    let stored = |name, answer| Board::stored(name, Some(answer));
    let ponds = vec![stored("baby-dense-20", 409)?, stored("baby-35-fish", 147)?, stored("baby-maze-20", 109)?];
    Ok(vec![
        Work::search("Three 7×7 trees, `dfs`, one thread", &["dfs"], teenage::tree_boards()?, 5),
        Work::search("Three 7×7 trees, `auto`, one thread", &["auto"], teenage::tree_boards()?, 10),
        Work::search("Three 7×7 trees, `auto`, two threads", &["auto", "threads=2"], teenage::tree_boards()?, 10),
        Work {
            name: "Three 20×20 boards by the judge's rules, in process",
            program: Build::worker,
            arguments: &["auto", "repeats=2000"],
            boards: ponds,
            rounds: 100,
            clock: IN_PROCESS,
        },
        Work {
            name: "A full 200×200 board, whole process",
            program: Build::command,
            arguments: &["solve"],
            boards: vec![stored("baby-dense-200", 39_380)?],
            rounds: 300,
            clock: WHOLE_PROCESS,
        },
        Work::search(
            "baby-sample-6, `astar:bound=none`",
            &["astar:bound=none", "choice=any"],
            vec![stored("baby-sample-6", 35)?],
            5,
        ),
        Work::search(
            "baby-35-fish, `astar:bound=tight`",
            &["astar:bound=tight", "choice=any"],
            vec![stored("baby-35-fish", 134)?],
            50,
        ),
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
        let result = format!("{:.2}× as fast{}, {memory:.2}× the memory{}", 1.0 / time, mark(time), mark(memory));
        print_row(work.name, &commit, &result);
    }
    Ok(())
}
