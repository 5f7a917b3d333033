//! sharklab beside hand-written C++, other Rust search libraries and its own earlier versions, as ratios within one run.
//!
//! `cargo run --release -p sharklab-benchmarks [-- [OPTION …] [CONTEST …]]` needs a C++ compiler: `g++`, or
//! `$CXX`. The contenders take turns, and every answer is checked.

mod board;
mod contender;
mod contests;
mod maps;
mod peers;
mod programs;
mod worker;

use programs::Programs;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

const HOME: &str = env!("CARGO_MANIFEST_DIR");

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let result = match words.split_first() {
        Some((first, job)) if first == "worker" => worker::work(job),
        _ => hold_contests(&words),
    };
    if let Err(error) = result {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn hold_contests(words: &[String]) -> Result<()> {
    if cfg!(debug_assertions) {
        return Err("run this with --release".into());
    }
    let names: Vec<&str> = contests::ALL.iter().map(|(name, _)| *name).collect();
    let mut chosen = Vec::new();
    let (mut earlier, mut maps, mut tiles) = (None, None, None);
    let mut words = words.iter().map(String::as_str);
    while let Some(word) = words.next() {
        if word == "--earlier" {
            earlier = Some(Path::new(words.next().ok_or("`--earlier` needs the folder of another checkout")?));
        } else if word == "--maps" {
            maps = Some(words.next().ok_or("`--maps` needs a folder of Moving AI's maps and scenarios")?.into());
        } else if word == "--tiles" {
            tiles = Some(words.next().ok_or("`--tiles` needs a file with a 15-puzzle on each line")?.into());
        } else if names.contains(&word) {
            chosen.push(word);
        } else {
            return Err(format!("there is no contest `{word}`: choose from {}", names.join(", ")).into());
        }
    }
    if chosen.contains(&"regressions") && earlier.is_none() {
        return Err("`regressions` needs `--earlier CHECKOUT`".into());
    }

    let programs = Programs::new(earlier, maps, tiles)?;
    println!("| Work | Against | Result |\n| --- | --- | --- |");
    for (name, contest) in contests::ALL {
        if chosen.is_empty() || chosen.contains(name) {
            let began = Instant::now();
            contest(&programs)?;
            eprintln!("The contest `{name}` took {:.0?}.", began.elapsed());
        }
    }
    Ok(())
}
