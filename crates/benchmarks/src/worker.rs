//! One contender's process: `worker SOLVER [key=value …]`, with the board on standard input.
//!
//! It prints the answer, and then the nanoseconds a solve if `repeats` is given, or else the states generated.

use crate::{Result, peers};
use sharklab::rules::{AnyGame, Board, Bound, Puzzle, Rules, Setting};
use sharklab::search::{Limits, Registry};
use std::hint::black_box;
use std::time::{Duration, Instant};

pub(crate) fn work(job: &[String]) -> Result<()> {
    let (solver, options) = job.split_first().ok_or("name a solver")?;
    let option = |key: &str| options.iter().find_map(|option| option.strip_prefix(key)?.strip_prefix('='));
    let board = Board::read(&std::io::read_to_string(std::io::stdin())?, None)?.board;
    let mut rules = Rules::judge(board.game());
    option("choice").map(|choice| rules.set("choice", &Setting::Word(choice.into()))).transpose()?;
    let puzzle = Puzzle::new(board, rules)?;

    if let Some(peer) = peers::Peer::named(solver) {
        let bound = if option("bound") == Some("tight") { Bound::Tight } else { Bound::None };
        println!("{}", puzzle.accept(peers::Solve(peer, bound)).ok_or("no plan")?);
        return Ok(());
    }
    let mut limits = Limits::default().with_threads(option("threads").map_or(Ok(1), str::parse)?);
    limits.time = option("seconds").map(str::parse).transpose()?.map(Duration::from_secs_f64);
    let search = Registry::builtin().parse(solver)?;
    let outcome = search.run(&puzzle, limits);
    let answer = outcome.answer.filter(|_| outcome.proved || limits.time.is_some()).ok_or("no proved answer")?;
    let detail = match option("repeats").map(str::parse::<u32>).transpose()? {
        None => outcome.counts.generated.into(),
        Some(repeats) => {
            let began = Instant::now();
            (0..repeats).for_each(|_| drop(black_box(search.run(black_box(&puzzle), limits))));
            (began.elapsed() / repeats).as_nanos()
        }
    };
    println!("{answer} {detail}");
    Ok(())
}
