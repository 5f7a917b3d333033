//! Scenarios that take their rules, limits and strategies from another file.

use crate::{Desk, scenario};
use serde_json::json;

#[test]
fn the_nearer_file_wins_key_by_key() {
    let desk = Desk::empty();
    let base = "rules = { neighbours = 8, choice = 'any' }\nlimits = { states = 900, time = '1h' }";
    desk.write("base.toml", format!("strategies = ['dfs', 'bfs']\n{base}"));
    desk.write("p/variant.toml", "extends = '../base.toml'\nstrategies = ['astar']\nrules.choice = 'any-nearest'");
    desk.write("p/x/a.toml", scenario("extends = '../variant.toml'\nlimits.states = 500\nrules.max_size = 9"));
    let runs = desk.run("compare p --format json").exits(0).json()["runs"].take();
    let [run] = &runs.as_array().unwrap()[..] else { panic!("{runs}") };
    assert_eq!(run["rules"], json!({"choice": "any-nearest", "max_size": 9, "neighbours": 8}));
    assert_eq!(
        json!([run["strategy"], run["limits"]["states"], run["limits"]["seconds"]]),
        json!(["astar", 500, 3600.0])
    );
    desk.run("solve p/x/a.toml -o base.toml").exits(2).says("is an input");
}

#[test]
fn a_whole_scenario_hands_on_neither_its_board_nor_its_answer() {
    let desk = Desk::empty();
    desk.write("a.toml", scenario("rules.neighbours = 8\nexpect.answer = 9"));
    desk.write("b.toml", "extends = 'a.toml'\ngame = 'baby-shark'\nboard = '''\n0 1\n9 0'''");
    assert_eq!(desk.run("solve b.toml").exits(0).out, "1\n");
}

#[test]
fn a_fault_is_named_in_the_file_that_has_it() {
    let desk = Desk::empty();
    desk.write("a.toml", scenario("extends = 'v.toml'"))
        .run("solve a.toml")
        .exits(2)
        .says("no file v.toml")
        .says("a.toml:9");
    for (variant, cause) in [
        ("extends = './a.toml'", "circle: v.toml → a.toml → v.toml"),
        ("rules.neighbors = 8", "did you mean `neighbours`"),
        ("game = 'teenage-shark'", "a scenario of baby-shark cannot extend this"),
        ("steps = true", "`steps` is not handed on"),
    ] {
        desk.write("v.toml", variant).run("solve a.toml").exits(2).says(cause).says("v.toml");
    }
    desk.write("a.toml", scenario("")).run("solve .").exits(2).says("v.toml");
}
