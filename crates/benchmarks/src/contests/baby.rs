//! Baby Shark, against `baby.cpp` and other libraries.

use super::print_row;
use crate::Result;
use crate::contender::{Board, Programs, baseline_source, race, wall_time};
use crate::peers::Peer;

/// Baby Shark by the judge's rules.
pub(super) fn ponds(programs: &Programs) -> Result<()> {
    const BOARDS: [Board; 3] = [
        Board { name: "baby-dense-20", answer: 409 },
        Board { name: "baby-35-fish", answer: 147 },
        Board { name: "baby-maze-20", answer: 109 },
    ];
    let baseline = programs.compile("baby", &baseline_source("baby")?, &[])?;
    let in_process = [&baseline.with(&["2000"]), &programs.worker()?.with(&["auto", "repeats=2000"])];
    let mut ratios = [0.0; BOARDS.len()];
    for (ratio, board) in ratios.iter_mut().zip(BOARDS) {
        let [theirs, ours] = race(in_process, board, 200, |run| run.detail)?;
        eprintln!("{}: {} ns against {} ns", board.name, ours.detail, theirs.detail);
        *ratio = theirs.detail / ours.detail;
    }
    let [dense, sparse, maze] = ratios;
    let mean = (dense * sparse * maze).cbrt();
    let result = format!("{mean:.2}× as fast (dense {dense:.2}×, 35 fish {sparse:.2}×, maze {maze:.2}×)");
    print_row("Baby Shark by the judge's rules, in process", "`baby.cpp`", &result);

    let board = Board { name: "baby-dense-200", answer: 39_380 };
    let [theirs, ours] = race([&baseline, &programs.command()?.with(&["solve"])], board, 300, wall_time)?;
    eprintln!("{}: {:.4} s against {:.4} s", board.name, ours.seconds, theirs.seconds);
    let result = format!("{:.2}× its time, {:.0} MiB", ours.seconds / theirs.seconds, ours.mebibytes);
    print_row("A full 200×200 board, whole process", "`baby.cpp`", &result);
    Ok(())
}

/// Baby Shark with `choice = "any"`, against other libraries.
pub(super) fn astar(programs: &Programs) -> Result<()> {
    astar_with_bound(programs, Board { name: "baby-sample-6", answer: 35 }, "none", 5)?;
    astar_with_bound(programs, Board { name: "baby-35-fish", answer: 134 }, "tight", 30)
}

fn astar_with_bound(programs: &Programs, board: Board, bound: &str, rounds: usize) -> Result<()> {
    let worker = programs.worker()?;
    let spec = format!("astar:bound={bound}");
    let ours = worker.with(&[&spec, "choice=any"]);
    let peers = Peer::ALL.map(|peer| worker.with(&[peer.name(), "choice=any", &format!("bound={bound}")]));
    let [ours, peers @ ..] = race([&ours, &peers[0], &peers[1], &peers[2]], board, rounds, wall_time)?;
    eprintln!("{}: {ours:.3?} against {peers:.3?}", board.name);
    for (peer, theirs) in Peer::ALL.into_iter().zip(peers) {
        let speed = theirs.seconds / ours.seconds;
        let memory = ours.mebibytes / theirs.mebibytes;
        let result = format!("{speed:.2}× as fast, {memory:.2}× the memory");
        print_row(&format!("{}, `{spec}`", board.name), peer.name(), &result);
    }
    Ok(())
}
