//! A game and a strategy from outside the tree have the whole command line.

use crate::Desk;
use serde_json::json;

const SCENARIO: &str = "game = 'knapsack'\nboard = '''\n7\nrope 3 4\nlamp 5 9\n'''\n[expect]\nanswer = 9\n";

#[test]
fn a_game_is_solved_and_its_moves_are_labelled() {
    let desk = Desk::for_example("knapsack");
    let run = desk.run("solve camping --format json").exits(0).json();
    assert_eq!((&run["answer"], &run["moves"]), (&json!(95), &json!(["tent", "water", "map"])));
    assert_eq!(run["plan"][0], json!({"label": "tent", "value": 40}));
    assert_eq!(desk.feed("solve", "4\nmap 1 5\n").exits(0).out, "5\n");
    desk.feed("solve", "4\nmap one 5\n").exits(2).says("stdin:2:5").says("a weight is a number");
}

#[test]
fn a_games_switch_works_in_flags_scenarios_and_the_schema() {
    let desk = Desk::for_example("knapsack");
    assert_eq!(desk.run("solve camping --set copies=3").exits(0).out, "155\n");
    desk.run("solve camping --set copis=3").exits(2).says("did you mean `copies`");
    desk.write("s.toml", format!("{SCENARIO}[rules]\ncopies = 2\n")).run("solve s.toml").exits(0);
    desk.run("snapshot s.toml").exits(0).prints("copies = 2  (the standard game has 1)").prints("Plan, 1 move: lamp");
    desk.run("diff camping --set copies=2").exits(1).prints("95 → 140").prints("first differ");
    desk.run("list schema").exits(0).prints("How many of each item");
    assert!(!desk.run("list").exits(0).prints("Switches of knapsack").out.contains("baby-shark"));
}

#[test]
fn a_game_is_compared_drawn_and_traced() {
    let desk = Desk::for_example("knapsack");
    assert_eq!(desk.run("compare camping --format json").exits(0).json()["agree"], true);
    desk.run("graph camping -s dfs").exits(0).prints("Knapsack: best worth 95 = 40 + 50 + 5");
    desk.run("trace camping").exits(0).prints("Chosen: tent.").prints("Total: 95 after 3 moves.");
    desk.run("trace camping --tree").exits(0).prints("Best total: 95.");
    desk.run("trace camping --plan 'tent, stove'").exits(2).says("move 2 is illegal").says("radio, water and map");
}

#[test]
fn a_command_that_needs_what_the_game_lacks_says_so() {
    let desk = Desk::for_example("knapsack");
    for command in ["generate knapsack", "compare --game knapsack --sizes 4", "diff --game knapsack --set copies=2"] {
        desk.run(command).exits(2).says("knapsack has no generator");
    }
    desk.run("trace camping --format numbers").exits(2).says("no boards in numbers");
}

#[test]
fn a_strategy_is_listed_compared_and_drawn() {
    let desk = Desk::for_example("discrepancy");
    desk.run("list").exits(0).prints("discrepancy:most");
    let run = desk.run("solve teenage-sample-3 -s discrepancy --format json").exits(0).json();
    assert_eq!((&run["answer"], &run["proved"]), (&json!(76), &json!(true)));
    desk.run("compare teenage-sample-3").exits(0).prints("\ndiscrepancy ");
    desk.run("graph teenage-sample-3 -s discrepancy").exits(0).prints("discrepancy: ");
}

#[test]
fn an_outside_game_with_a_goal_gets_the_textbooks_searches_and_its_table() {
    let desk = Desk::for_example("jugs");
    desk.run("compare four-litres").exits(0).prints("iddfs").prints("ucs");
    desk.run("graph four-litres --format csv").exits(0).prints("bfs,1,,2,3/0,1,,,0/5; 3/5; 0/3,0/0; 3/0\n");
    desk.run("solve four-litres -s bidirectional").exits(2).says("can move backwards");
}

#[test]
fn the_help_has_no_examples_that_need_a_shark() {
    let desk = Desk::for_example("jugs");
    assert!(!desk.run("--help").exits(0).prints("Exit codes").out.contains("baby"));
    assert!(!desk.run("solve --help").exits(0).out.contains("baby-sample"));
}
