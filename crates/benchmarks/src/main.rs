//! sharklab beside hand-written C++ and other Rust search libraries, as ratios within one run.
//!
//! `cargo run --release -p sharklab-benchmarks [-- CONTEST …]` needs a C++ compiler: `g++`, or `$CXX`. Every contender
//! runs in a process of its own, in turn with the others, and every answer is checked.

mod contender;
mod contests;
mod peers;
#[path = "../../cli/examples/tiles.rs"]
#[expect(dead_code, reason = "the example's `main` is not called")]
mod tiles;
mod worker;

use contender::Programs;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if words.first().is_some_and(|word| word == "worker") {
        return worker::work(&words[1..]);
    }
    if cfg!(debug_assertions) {
        return Err("run this with --release".into());
    }
    let names: Vec<&str> = contests::ALL.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = words.iter().find(|word| !names.contains(&word.as_str())) {
        return Err(format!("there is no contest `{unknown}`: choose from {}", names.join(", ")).into());
    }

    let programs = Programs::new()?;
    println!("| Work | Against | Result |\n| --- | --- | --- |");
    for (name, contest) in contests::ALL {
        if words.is_empty() || words.iter().any(|word| word == name) {
            contest(&programs)?;
        }
    }
    Ok(())
}
