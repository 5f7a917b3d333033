//! sharklab beside hand-written C++ and other Rust search libraries, as ratios within one run.
//!
//! `cargo run --release -p sharklab-benchmarks [-- trees|endings|ponds|astar …]` needs a C++ compiler: `g++`, or `$CXX`.
//! Every contender runs in a process of its own, in turn with the others, and every answer is checked.

mod contender;
mod contests;
mod peers;
mod worker;

use contender::Workshop;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Contest = fn(&Workshop) -> Result<()>;

const CONTESTS: [(&str, Contest); 4] = [
    ("trees", contests::trees),
    ("endings", contests::endings),
    ("ponds", contests::ponds),
    ("astar", contests::astar),
];

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if let Some(("worker", job)) = words.split_first().map(|(first, rest)| (first.as_str(), rest)) {
        return worker::work(job);
    }
    if cfg!(debug_assertions) {
        return Err("run this with --release".into());
    }
    if let Some(unknown) = words.iter().find(|word| CONTESTS.iter().all(|(name, _)| name != word)) {
        return Err(format!("there is no contest `{unknown}`: choose from {:?}", CONTESTS.map(|(name, _)| name)).into());
    }
    let workshop = Workshop::new()?;
    println!("| Work | Against | Result | Target | Met |\n| --- | --- | --- | --- | --- |");
    let chosen = CONTESTS.iter().filter(|(name, _)| words.is_empty() || words.iter().any(|word| word == name));
    chosen.into_iter().try_for_each(|(_, contest)| contest(&workshop))
}
