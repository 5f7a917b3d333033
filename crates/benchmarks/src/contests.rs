//! What is measured against what. Each contest prints its rows of the table, and the raw figures to standard error.

use crate::Result;
use crate::contender::{Lap, Workshop, race};
use crate::peers::Peer;

fn row(work: &str, against: &str, result: &str, target: &str, met: bool) {
    println!("| {work} | {against} | {result} | {target} | {} |", if met { "yes" } else { "no" });
}

fn wall_time(lap: &Lap) -> f64 {
    lap.seconds
}

/// The whole trees of three 7×7 boards, on which the bound never cuts.
pub(crate) fn trees(workshop: &Workshop) -> Result<()> {
    let (baseline, worker) = (workshop.baseline("teenage", 7, |source| source)?, workshop.worker()?);
    let ours = [worker.with(&["dfs"]), worker.with(&["auto"]), worker.with(&["auto", "threads=2"])];
    let mut seconds = [0.0; 4];
    for board in [("teenage-7x7-a", 1215), ("teenage-7x7-b", 1215), ("teenage-7x7-c", 1214)] {
        let laps = race([&baseline, &ours[0], &ours[1], &ours[2]], board, 5, wall_time)?;
        if laps[0].detail != laps[1].detail {
            return Err(format!("the trees of {} differ in size", board.0).into());
        }
        eprintln!(
            "{}: {:.3?} s, dfs {:.2}×",
            board.0,
            laps.each_ref().map(wall_time),
            laps[0].seconds / laps[1].seconds
        );
        seconds.iter_mut().zip(laps).for_each(|(sum, lap)| *sum += lap.seconds);
    }
    for (index, (name, target)) in
        [("`dfs`, one thread", 1.3), ("`auto`, one thread", 3.0), ("`auto`, two threads", 5.0)].into_iter().enumerate()
    {
        let ratio = seconds[0] / seconds[index + 1];
        row(
            &format!("Three 7×7 trees, {name}"),
            "`teenage.cpp`",
            &format!("{ratio:.2}× as fast"),
            &format!("{target}×"),
            ratio >= target,
        );
    }
    Ok(())
}

/// How close each side gets to eating every fish of a 12×12 board, in the same time.
pub(crate) fn endings(workshop: &Workshop) -> Result<()> {
    const EVERY_FISH: i64 = 144 * 145 / 2;
    let stop = "if (score > best) best = score;";
    let stopping = format!("{stop} if (states == 5000000) printf(\"%d\\n\", best), exit(0);");
    let edit = |source: String| {
        assert!(source.contains(stop), "the baseline has changed");
        format!("#include <cstdlib>\n{}", source.replace(stop, &stopping))
    };
    let (baseline, worker) = (workshop.baseline("teenage", 12, edit)?, workshop.worker()?);
    let (mut theirs, mut ours) = (0.0, 0.0);
    for board in (0..10).map(|number| format!("teenage-12x12-{number}")) {
        let first = baseline.run(&board)?;
        let second = worker.with(&["auto", &format!("seconds={}", first.seconds)]).run(&board)?;
        eprintln!("{board}: {} against {} in {:.2} s", second.answer, first.answer, first.seconds);
        theirs += (EVERY_FISH - first.answer) as f64 / 10.0;
        ours += (EVERY_FISH - second.answer) as f64 / 10.0;
    }
    let work = "Ten 12×12 boards, `auto`, one thread, in the baseline's time for 5 million states";
    row(
        work,
        &format!("its mean shortfall of {theirs:.1}"),
        &format!("a shortfall of {ours:.1}"),
        "half",
        ours <= theirs / 2.0,
    );
    Ok(())
}

/// Baby Shark by the judge's rules.
pub(crate) fn ponds(workshop: &Workshop) -> Result<()> {
    let baseline = workshop.baseline("baby", 0, |source| source)?;
    let (theirs, ours) = (baseline.with(&["2000"]), workshop.worker()?.with(&["auto", "repeats=2000"]));
    let mut ratios = Vec::new();
    for board in [("baby-dense-20", 409), ("baby-35-fish", 147), ("baby-maze-20", 109)] {
        let [theirs, ours] = race([&theirs, &ours], board, 200, |lap| lap.detail)?;
        eprintln!("{}: {} ns against {} ns", board.0, ours.detail, theirs.detail);
        ratios.push(theirs.detail / ours.detail);
    }
    let mean = ratios.iter().product::<f64>().cbrt();
    let result =
        format!("{mean:.2}× as fast (dense {:.2}×, 35 fish {:.2}×, maze {:.2}×)", ratios[0], ratios[1], ratios[2]);
    row("Baby Shark by the judge's rules, in process", "`baby.cpp`", &result, "1.5×", mean >= 1.5);

    let [theirs, ours] =
        race([&baseline, &workshop.command()?.with(&["solve"])], ("baby-dense-200", 39_380), 300, wall_time)?;
    eprintln!("baby-dense-200: {:.4} s against {:.4} s", ours.seconds, theirs.seconds);
    let ratio = ours.seconds / theirs.seconds;
    let result = format!("{ratio:.2}× its time, {:.0} MiB", ours.mebibytes);
    row(
        "A full 200×200 board, whole process",
        "`baby.cpp`",
        &result,
        "2×, 50 MiB",
        ratio <= 2.0 && ours.mebibytes < 50.0,
    );
    Ok(())
}

/// Baby Shark with `choice = "any"`, against other libraries.
pub(crate) fn astar(workshop: &Workshop) -> Result<()> {
    let worker = workshop.worker()?;
    let contests = [(("baby-sample-6", 35), "none", 1.5, 5), (("baby-35-fish", 134), "tight", 1.0, 30)];
    for (board, bound, target, rounds) in contests {
        let [first, second, third] =
            Peer::ALL.map(|(name, _)| worker.with(&[name, "choice=any", &format!("bound={bound}")]));
        let ours = worker.with(&[&format!("astar:bound={bound}"), "choice=any"]);
        let [ours, peers @ ..] = race([&ours, &first, &second, &third], board, rounds, wall_time)?;
        eprintln!("{}: {ours:.3?} against {peers:.3?}", board.0);
        for ((name, _), peer) in Peer::ALL.iter().zip(peers) {
            let (speed, memory) = (peer.seconds / ours.seconds, ours.mebibytes / peer.mebibytes);
            let (work, result) = (
                format!("{}, `astar:bound={bound}`", board.0),
                format!("{speed:.2}× as fast, {memory:.2}× the memory"),
            );
            row(&work, name, &result, &format!("{target}×, less memory"), speed >= target && memory < 1.0);
        }
    }
    Ok(())
}
