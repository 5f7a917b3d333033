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

use sharklab_rules::{Board, GameKind, Instance, Kind, Puzzle, Rules, Setting, Switches};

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

/// The board and rules of `puzzle`, as the types of its own family.
fn instance<K: Kind>(puzzle: &Puzzle) -> Instance<K> {
    let mut rules = K::Rules::default();
    for (name, value) in puzzle.rules().changes() {
        rules.set(name, &value).unwrap();
    }
    Instance::new(K::read(&puzzle.board().to_string()).unwrap(), rules).unwrap()
}

fn puzzle(game: GameKind, board: &str, switches: serde_json::Value) -> Puzzle {
    let mut rules = Rules::judge(game);
    for (name, value) in switches.as_object().unwrap() {
        rules.set(name, &setting(value)).unwrap();
    }
    Puzzle::new(Board::read(board, Some(game)).unwrap().board, rules).unwrap()
}
