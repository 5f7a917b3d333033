//! The rules, held against a separately written model, a plain second version and the judge's statement.

mod aids;
mod cases;
mod generating;
mod plain;
mod probing;
mod properties;
mod reading;
mod stepping;
mod telling;
mod twins;

use sharklab_rules::{BoardOrder, Instance, Kind, Random, Setting, Switches};

const TEENAGE_SAMPLE_1: &str = "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n";
const BABY_SAMPLE_3: &str = "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n";

fn setting(value: &serde_json::Value) -> Setting {
    match value {
        serde_json::Value::Bool(flag) => Setting::Flag(*flag),
        serde_json::Value::String(word) => Setting::Word(word.clone()),
        serde_json::Value::Array(list) => Setting::Numbers(list.iter().map(|n| n.as_i64().unwrap()).collect()),
        number => Setting::Number(number.as_i64().unwrap()),
    }
}

fn puzzle<K: Kind>(board: &str, switches: serde_json::Value) -> Instance<K> {
    let mut rules = K::Rules::default();
    for (name, value) in switches.as_object().unwrap() {
        rules.set(name, &setting(value)).unwrap();
    }
    Instance::new(K::read(board).unwrap(), rules).unwrap()
}

fn generated<K: Kind>(rows: usize, cols: usize, fish: Option<usize>, seed: u64) -> Instance<K> {
    Instance::generate(BoardOrder::new(Some((rows, cols)), fish), seed).unwrap()
}

/// The boards that `check` tries, under the judge's rules.
fn challenges<K: Kind>(seed: u64) -> impl Iterator<Item = Instance<K>> {
    let mut random = Random::new(seed);
    (0..).map(move |index| Instance::new(K::challenge(index, &mut random).unwrap(), Default::default()).unwrap())
}

/// Calls a function that is generic over the game, once for each shark.
macro_rules! for_both_sharks {
    ($function:ident) => {
        $function::<sharklab_rules::TeenageShark>();
        $function::<sharklab_rules::BabyShark>();
    };
}
use for_both_sharks;
