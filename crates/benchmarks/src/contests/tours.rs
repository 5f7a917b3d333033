//! Baby Shark with `choice = "any"`, where the best plan is a shortest tour of the fish.

use super::print_row;
use crate::Result;
use crate::board::Board;
use crate::contender::{Contender, Measurement, WHOLE_PROCESS, race};
use crate::peers::Peer;
use crate::programs::Programs;
use sharklab::rules::BabyShark;

/// A* against other libraries, with the same moves and the same bound.
pub(super) fn astar(programs: &Programs) -> Result<()> {
    astar_with_bound(programs, &Board::stored("baby-sample-6", Some(35))?, "none", 3)?;
    astar_with_bound(programs, &Board::stored("baby-35-fish", Some(134))?, "tight", 20)
}

fn astar_with_bound(programs: &Programs, board: &Board, bound: &str, rounds: usize) -> Result<()> {
    let worker = programs.ours.worker()?;
    let spec = format!("astar:bound={bound}");
    let ours = worker.with(&[&spec, "choice=any"]);
    let peers = Peer::ALL.map(|peer| worker.with(&[peer.name(), "choice=any", &format!("bound={bound}")]));
    let [ours, peers @ ..] = race([&ours, &peers[0], &peers[1], &peers[2]], board, rounds, WHOLE_PROCESS)?;
    eprintln!("{}: {ours:.3?} against {peers:.3?}", board.name);
    for (peer, theirs) in Peer::ALL.into_iter().zip(peers) {
        let speed = theirs.seconds / ours.seconds;
        let memory = ours.mebibytes / theirs.mebibytes;
        let result = format!("{speed:.2}× as fast, {memory:.2}× the memory");
        let against = if bound == "none" { peer.blind_search() } else { peer.informed_search() };
        print_row(&format!("{}, `{spec}`", board.name), against, &result);
    }
    Ok(())
}

/// How many boards of 100 fish `auto` proves in 5 s, and what other libraries make of some of them.
pub(super) fn hundred_fish(programs: &Programs) -> Result<()> {
    /// The peers use all their time on every board, so they get only the first few.
    const BOARDS_FOR_PEERS: usize = 3;
    let boards = Board::generated::<BabyShark>(20, Some(100), 15)?;
    let worker = programs.ours.worker()?;
    let in_five_seconds = |solver, option| worker.with(&[solver, option, "choice=any", "seconds=5"]);

    let alone = run_on_each(&in_five_seconds("auto", "threads=1"), &boards)?;
    let in_two = run_on_each(&in_five_seconds("auto", "threads=2"), &boards)?;
    check_against_each_other(&alone, &in_two, &boards)?;
    let work = "Fifteen 20×20 boards of 100 fish, `auto`";
    print_row(&format!("{work}, one thread"), "a limit of 5 s", &describe_proofs(&alone));
    let speed = total_seconds(&alone) / total_seconds(&in_two);
    let result = format!("{speed:.2}× as fast: {}", describe_proofs(&in_two));
    print_row(&format!("{work}, two threads"), "one thread", &result);

    let ours = &alone[..BOARDS_FOR_PEERS];
    for peer in Peer::ALL {
        let theirs = run_on_each(&in_five_seconds(peer.name(), "bound=tight"), &boards[..BOARDS_FOR_PEERS])?;
        check_against_each_other(ours, &theirs, &boards)?;
        let result = format!("ours: {}; theirs: {}", describe_answers(ours), describe_answers(&theirs));
        print_row("The first three of those, `auto`, one thread, 5 s", peer.informed_search(), &result);
    }
    Ok(())
}

/// How close `auto` gets to its own bound on boards of 150 fish in 10 s.
pub(super) fn hundred_and_fifty_fish(programs: &Programs) -> Result<()> {
    let boards = Board::generated::<BabyShark>(20, Some(150), 4)?;
    let worker = programs.ours.worker()?.with(&["auto", "choice=any", "seconds=10"]);
    let alone = run_on_each(&worker.with(&["threads=1"]), &boards)?;
    let in_two = run_on_each(&worker.with(&["threads=2"]), &boards)?;
    check_against_each_other(&alone, &in_two, &boards)?;

    for (threads, runs) in [("one thread", alone), ("two threads", in_two)] {
        let mut gaps = Vec::new();
        for run in &runs {
            let (answer, bound) = run.answer.zip(run.bound).ok_or("`auto` gave no answer or no bound")?;
            gaps.push(100.0 * (answer - bound) as f64 / bound as f64);
        }
        let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
        let widest = gaps.into_iter().fold(0.0, f64::max);
        let result =
            format!("{mean:.1}% above it in the mean and {widest:.1}% at most, {} proved", count_proved(&runs));
        print_row(&format!("Four 20×20 boards of 150 fish, `auto`, {threads}, 10 s"), "its own bound", &result);
    }
    Ok(())
}

/// How many boards of 200 fish `auto` proves in 10 s.
pub(super) fn two_hundred_fish(programs: &Programs) -> Result<()> {
    let auto = programs.ours.worker()?.with(&["auto", "choice=any", "seconds=10", "threads=2"]);
    let runs = run_on_each(&auto, &Board::generated::<BabyShark>(20, Some(200), 12)?)?;
    let widest = runs.iter().filter_map(|run| Some(run.answer? - run.bound?)).max().unwrap_or(0);
    let result = format!("{} proved, and the widest gap is {widest}", count_proved(&runs));
    print_row("Twelve 20×20 boards of 200 fish, `auto`, two threads", "a limit of 10 s", &result);
    Ok(())
}

fn run_on_each(contender: &Contender, boards: &[Board]) -> Result<Vec<Measurement>> {
    let mut runs = Vec::new();
    for board in boards {
        let run = contender.run(board)?;
        eprintln!("{}: {run:.2?}", board.name);
        runs.push(run);
    }
    Ok(runs)
}

/// Fails if one side has a plan that is shorter than the other's bound allows.
fn check_against_each_other(ours: &[Measurement], theirs: &[Measurement], boards: &[Board]) -> Result<()> {
    let beats = |one: &Measurement, other: &Measurement| one.answer.is_some() && one.answer < other.bound;
    for ((ours, theirs), board) in ours.iter().zip(theirs).zip(boards) {
        if beats(ours, theirs) || beats(theirs, ours) {
            return Err(format!("on {}, {ours:?} contradicts {theirs:?}", board.name).into());
        }
    }
    Ok(())
}

fn total_seconds(runs: &[Measurement]) -> f64 {
    runs.iter().map(WHOLE_PROCESS).sum()
}

fn count_proved(runs: &[Measurement]) -> usize {
    runs.iter().filter(|run| run.is_proved()).count()
}

fn describe_proofs(runs: &[Measurement]) -> String {
    let mean = total_seconds(runs) / runs.len() as f64;
    let longest = runs.iter().map(WHOLE_PROCESS).fold(0.0, f64::max);
    format!("{} proved, in {mean:.2} s in the mean and {longest:.2} s at most", count_proved(runs))
}

fn describe_answers(runs: &[Measurement]) -> String {
    let answers: Vec<String> = runs.iter().filter_map(|run| run.answer).map(|answer| answer.to_string()).collect();
    match answers.len() {
        0 => "no plan".into(),
        _ => format!("{} ({} proved)", answers.join(", "), count_proved(runs)),
    }
}
