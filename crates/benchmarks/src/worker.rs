//! One contender's process: `worker SOLVER [key=value …]`, with the board on standard input.
//!
//! It prints the answer, then the nanoseconds that a solve takes if `repeats` is given or else the states generated, and
//! then the bound. Later versions call this one for their comparisons, so the options and the output only ever grow.

use crate::Result;
use crate::peers::{self, Peer};

use sharklab::rules::{AnyGame, BabyShark, Bound, Instance, Kind, Setting, SlidingTiles, TeenageShark, Text, Value};
use sharklab::search::strategies::IdaStar;
use sharklab::search::{Limits, Registry, Search};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The `key=value` words of a job.
struct Options<'a>(&'a [String]);

impl Options<'_> {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find_map(|option| option.strip_prefix(key)?.strip_prefix('='))
    }

    fn time_limit(&self) -> Result<Option<Duration>> {
        let Some(seconds) = self.get("seconds") else { return Ok(None) };
        Ok(Some(Duration::from_secs_f64(seconds.parse()?)))
    }
}

pub(crate) fn work(job: &[String]) -> Result<()> {
    let (solver, options) = job.split_first().ok_or("name a solver")?;
    let options = Options(options);
    let text = std::io::read_to_string(std::io::stdin())?;
    if options.get("game") == Some("tiles") {
        solve_tiles(&text, solver, &options)
    } else if options.get("game") == Some("many-tiles") {
        solve_many_tiles(&text, solver)
    } else if BabyShark::likeness(&Text::new(&text)) > TeenageShark::likeness(&Text::new(&text)) {
        solve_shark::<BabyShark>(&text, solver, &options)
    } else {
        solve_shark::<TeenageShark>(&text, solver, &options)
    }
}

fn solve_shark<K: Kind>(text: &str, solver: &str, options: &Options) -> Result<()> {
    let mut puzzle = Instance::<K>::read(text)?;
    if let Some(choice) = options.get("choice") {
        puzzle = puzzle.with("choice", Setting::Word(choice.into()))?;
    }

    let Some(peer) = Peer::named(solver) else {
        return solve(&Registry::builtin().parse(solver)?, &puzzle, options);
    };
    let bound = if options.get("bound") == Some("tight") { Bound::Tight } else { Bound::None };
    let time = options.time_limit()?;
    let finding = puzzle.accept(peers::Solve { peer, bound, time });
    if finding.answer != finding.bound && time.is_none() {
        return Err("the answer is not proved".into());
    }
    println!("{} - {}", or_dash(finding.answer), or_dash(finding.bound));
    Ok(())
}

fn solve_tiles(text: &str, solver: &str, options: &Options) -> Result<()> {
    let game = SlidingTiles::game(&SlidingTiles::read(text)?, &Default::default());
    if Peer::named(solver) != Some(Peer::Pathfinding) {
        return solve(&Registry::empty().with::<IdaStar>().parse(solver)?, &game, options);
    }
    let (length, states) = peers::pathfinding_ida_star(&game).ok_or("no plan")?;
    println!("{length} {states}");
    Ok(())
}

/// Prints the sum of the lengths of a board on each line, and the states generated.
fn solve_many_tiles(text: &str, solver: &str) -> Result<()> {
    let search = Registry::builtin().parse(solver)?;
    let (mut lengths, mut states) = (0, 0);
    for line in text.lines() {
        let outcome = search.run(&Instance::<SlidingTiles>::read(line)?, Limits::default().with_threads(1));
        lengths += outcome.answer.filter(|_| outcome.proved).ok_or("the answer is not proved")?;
        states += outcome.counts.generated;
    }
    println!("{lengths} {states}");
    Ok(())
}

fn solve<A>(search: &Search<A>, game: &A, options: &Options) -> Result<()> {
    let mut limits = Limits::default();
    if let Some(threads) = options.get("threads") {
        limits.threads = threads.parse()?;
    }
    limits.time = options.time_limit()?;
    let outcome = search.run(game, limits);
    let answer = outcome.answer.ok_or("no answer")?;
    if !outcome.proved && limits.time.is_none() {
        return Err("the answer is not proved".into());
    }

    let Some(repeats) = options.get("repeats") else {
        println!("{answer} {} {}", outcome.counts.generated, or_dash(outcome.bound));
        return Ok(());
    };
    let repeats: u32 = repeats.parse()?;
    let began = Instant::now();
    for _ in 0..repeats {
        black_box(search.run(black_box(game), limits));
    }
    println!("{answer} {}", (began.elapsed() / repeats).as_nanos());
    Ok(())
}

fn or_dash(number: Option<Value>) -> String {
    number.map_or("-".into(), |number| number.to_string())
}
