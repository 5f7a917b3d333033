//! Searching in steps, formulas, and auditing them.

use crate::{BABY_SAMPLE_3, Desk};
use serde_json::json;

#[test]
fn in_steps_every_exact_strategy_plays_the_judges_game() {
    let desk = Desk::new();
    let judge = desk.run("solve baby-sample-4 --format json").exits(0).json();
    for strategy in ["bfs", "dfs:until=proved", "memo", "branch-bound", "astar", "ida-star", "beam", "auto", "ucs"] {
        let run = desk.run(&format!("solve baby-sample-4 --steps -s {strategy} --format json")).exits(0).json();
        for field in ["answer", "proved", "plan", "moves"] {
            assert_eq!(run[field], judge[field], "{field} of {strategy}");
        }
        assert!(run["steps"] == true && run["expanded"].as_u64() > judge["expanded"].as_u64(), "{run}");
    }
}

#[test]
fn an_inexact_run_in_steps_is_another_game_and_no_mismatch() {
    let ran = Desk::new().run("solve baby-sample-4 --steps -s best-first").exits(0).says("is not proved");
    assert_ne!(ran.out, "60\n");
}

#[test]
fn a_scenario_can_ask_for_steps_and_what_makes_no_sense_there_is_named() {
    let desk = Desk::new();
    desk.write("s.toml", format!("game = 'baby-shark'\nsteps = true\nboard = '''\n{BABY_SAMPLE_3}'''\n"));
    assert_eq!(desk.run("solve s.toml --format json").exits(0).json()["steps"], true);
    desk.run("trace s.toml").exits(0).prints("Total: 14 after 4 moves");
    desk.run("solve s.toml --set choice=any").exits(2).says("`choice`").says("steps = true");
    desk.run("solve teenage-sample-1 --steps").exits(2).says("teenage-shark have no finer steps");
}

#[test]
fn a_formula_that_cannot_be_used_gets_a_caret() {
    let desk = Desk::new();
    for command in ["solve", "compare", "graph", "trace", "snapshot"] {
        let line = format!("{command} baby-sample-3 --set choice=any -s");
        desk.run(&format!("{line} 'astar:h=max(left, nerest)'")).exits(2).says("^^^^^^\n").says("`nearest`");
        desk.run(&format!("{line} astar:h=1/left")).exits(2).says("no finite value where left = 0");
    }
    desk.run("list measures").exits(0).prints("Measures of baby-shark in steps").prints("\ntree ");
}

#[test]
fn an_audit_passes_a_sound_formula_and_draws_where_another_fails() {
    let desk = Desk::new();
    let audit = "audit --game baby-shark --set choice=any --boards 20 --heuristic";
    desk.run(&format!("{audit} left")).exits(0).prints("20 random boards").prints("Consistent: found no counter");
    let ran = desk.run(&format!("{audit} 'left + nearest'")).exits(1).prints("too high").prints("[2] S3");
    ran.prints("Here left = 1 and nearest = 1, so the formula gives 2. But the rest can be played for 1, in 1");
    desk.run("audit teenage-sample-3 --heuristic left").exits(0).prints("Admissible: yes\nConsistent: yes");
    desk.run("audit teenage-sample-3 --heuristic largest").exits(1).prints("too low");
}

#[test]
fn an_audit_tells_admissible_from_consistent_and_says_how_close() {
    let desk = Desk::new();
    // By the judge's rules the truths along the one plan of this sample are 14, 11, 5, 4 and 0.
    let audit = desk.run("audit baby-sample-3 --heuristic left --format json").exits(0).json();
    assert_eq!((&audit["states"], &audit["mean_error"]), (&json!(5), &json!(4.8)));
    let jumpy = "audit baby-sample-3 --heuristic '14 * (left == 4)'";
    desk.run(jumpy).exits(0).prints("Admissible: yes\nConsistent: no").prints("falls by 14");
}

#[test]
fn an_audit_holds_the_bound_that_searches_use() {
    // By the judge's rules the tight bound is the truth itself.
    let audit = Desk::new().run("audit baby-sample-4 --heuristic bound --format json").exits(0).json();
    assert_eq!(audit["mean_ratio"], 1.0);
}

#[test]
fn an_audit_that_a_limit_cuts_short_exits_3() {
    let ran = Desk::new().run("audit baby-sample-6 --set choice=any --heuristic left --max-states 500");
    ran.exits(3).prints("undecided (states)");
}

#[test]
fn an_audit_in_steps_knows_which_distance_suits_the_rules() {
    let desk = Desk::new();
    desk.run("audit baby-sample-4 --steps --heuristic manhattan").exits(0);
    desk.run("audit baby-sample-4 --steps --set neighbours=8 --heuristic manhattan").exits(1);
    desk.run("audit baby-sample-4 --steps --set neighbours=8 --heuristic chebyshev").exits(0);
}

#[test]
fn a_sample_has_sparse_boards_too_and_never_says_yes() {
    let desk = Desk::empty();
    let audit = "audit --game baby-shark --set choice=any --heuristic";
    desk.run(&format!("{audit} 'floor(tree*1.1)'")).exits(1).prints("Admissible: no");
    desk.run(&format!("{audit} 'ceil(100 * tree / 100)' --boards 20"))
        .exits(0)
        .prints("Admissible: found no counterexample");
}
