use crate::{BABY_SAMPLE_3, Desk, Ran};
use serde_json::json;

#[test]
fn a_folder_shows_what_changed_and_where_the_games_part() {
    let ran = Desk::new().run("diff configs/baby-shark/sample-4.toml configs/baby-shark/sample-3.toml configs/teenage-shark --set tie_break=first-found");
    ran.exits(1)
        .prints("60 → 56")
        .prints("1 changed, 1 the same")
        .prints("first differ on the way to move 7")
        .prints("the queue meets it first");
}

#[test]
fn a_limit_leaves_a_row_undecided_and_never_the_same() {
    let desk = Desk::new();
    desk.run("diff teenage-sample-3 --set shark_reach=3").exits(0).prints("1 the same");
    let ran =
        desk.run("diff teenage-sample-3 --set shark_reach=3 --max-states 5").exits(3).prints("undecided (states)");
    assert!(!ran.out.contains("same"));
}

#[test]
fn with_no_input_it_finds_a_small_board_or_says_that_there_is_none() {
    let desk = Desk::new();
    let found = desk.run("diff --game baby-shark --set growth_count=running --format json").exits(1).json();
    let board = found["board"].as_str().unwrap();
    assert!(board.starts_with(['2', '3']));
    assert_ne!(desk.feed("solve", board).out, desk.feed("solve --set growth_count=running", board).out);
    let found = desk.run("diff --game teenage-shark --set shark_reach=3 --format json").exits(1).json();
    assert_eq!(found["board"].as_str().unwrap().lines().count(), 5);
    let ran = desk.run("diff --game baby-shark --set max_size=99").exits(0);
    ran.prints("Found no board").prints("sizes from 2×2 to 32×32");
    desk.run("diff --set shark_reach=3").exits(2).says("--game");
}

#[test]
fn every_switch_has_a_scenario_whose_answer_or_tree_it_changes() {
    let desk = Desk::new();
    for game in desk.run("list --format json").json()["games"].as_array().unwrap() {
        for switch in game["switches"].as_array().unwrap() {
            let (game, name) = (game["name"].as_str().unwrap(), switch["name"].as_str().unwrap());
            let file = match name {
                "edges" => "memo-only-costs".into(),
                "choice" => "memo-wins".into(),
                _ => format!("switch-{}", name.replace('_', "-")),
            };
            desk.run(&format!("diff configs/{game}/{file}.toml --set '{name}={}'", switch["default"]))
                .exits(1)
                .prints("1 changed");
        }
    }
}

fn scenario(board: &str, rules: &str) -> String {
    format!("game = 'baby-shark'\nboard = '''\n{board}'''\n[rules]\n{rules}\n")
}

/// Writes a folder of scenarios as it was before an edit.
fn write_old(desk: &Desk, folder: &str) {
    for name in ["rules", "deep/board", "same", "removed"] {
        desk.write(format!("{folder}/{name}.toml"), scenario(BABY_SAMPLE_3, ""));
    }
}

/// Makes every kind of edit to that folder.
fn edit(desk: &Desk, folder: &str) {
    desk.write(format!("{folder}/rules.toml"), scenario(BABY_SAMPLE_3, "neighbours = 8"));
    desk.write(format!("{folder}/deep/board.toml"), scenario("0 1\n9 0\n", ""));
    desk.write(format!("{folder}/same.toml"), scenario(BABY_SAMPLE_3, "# Only a comment."));
    desk.write(format!("{folder}/added.txt"), BABY_SAMPLE_3);
    std::fs::remove_file(desk.path(format!("{folder}/removed.toml"))).unwrap();
}

#[track_caller]
fn assert_shows_every_edit(ran: Ran) {
    ran.exits(1)
        .prints(
            "Switch: neighbours 4 → 8 in p/rules.toml\nBoard changed: p/deep/board.toml\nAdded: p/added.txt\nRemoved: ",
        )
        .prints("14 → 9")
        .prints("14 → 2")
        .prints("5 inputs: 2 changed, 1 added, 1 removed, 1 with the same board and rules.")
        .prints("The two games differ from the start");
}

#[test]
fn a_folder_or_a_file_is_compared_with_another() {
    let desk = Desk::empty();
    write_old(&desk, "old");
    write_old(&desk, "p");
    desk.run("diff p --base old").exits(0).prints("4 with the same board and rules");
    edit(&desk, "p");
    assert_shows_every_edit(desk.run("diff p --base old"));
    let document = desk.run("diff p/rules.toml --base old/same.toml --format json").exits(1).json();
    assert_eq!(document["inputs"][0]["switches"], json!([{"name": "neighbours", "before": 4, "after": 8}]));
    desk.run("diff p/same.toml --base old").exits(0);
    desk.write("p/deep/same.toml", scenario("0 1\n9 0\n", ""))
        .write("old/deep/same.toml", desk.read("p/deep/same.toml"));
    desk.run("diff p/deep/same.toml --base old").exits(0);
    desk.run("diff p --base old/same.toml").exits(2).says("is no folder");
    desk.run("diff p --base old -o old/same.toml").exits(2).says("is an input");
}

#[cfg(unix)]
#[test]
fn a_folder_is_compared_with_a_git_revision() {
    let desk = Desk::empty();
    write_old(&desk, "p");
    desk.write("p/notes.md", "no input").write("p/.hidden/bad.txt", "no input");
    desk.shell("git init --quiet && git add . && git commit --quiet -m first").exits(0);
    edit(&desk, "p");
    assert_shows_every_edit(desk.run("diff p --since HEAD"));
    desk.run("diff p/rules.toml --since HEAD").exits(1).prints("1 input: 1 changed.");
    desk.run("diff p/added.txt --since HEAD").exits(1).prints("1 input: 1 added.");
    desk.run("diff p --since=--help").exits(2).says("git knows no revision `--help`");
    desk.run("diff baby-sample-1 --since HEAD").exits(2).says("has no history");
}

#[test]
fn a_change_that_no_input_notices_gets_a_scenario_that_does() {
    let desk = Desk::empty();
    desk.write("old.toml", scenario(BABY_SAMPLE_3, ""));
    desk.run("diff old.toml --set tie_break=first-found").exits(0).prints("No input notices the change. Add --save");
    desk.run("diff old.toml --set tie_break=first-found --save tie.toml").exits(1).says("saved the board");
    desk.run("diff tie.toml --set tie_break=first-found").exits(1).prints("answer changed");

    desk.write("new.toml", scenario(BABY_SAMPLE_3, "tie_break = 'first-found'"));
    desk.run("diff new.toml --base old.toml --save made.toml").exits(1).prints("A small board");
    desk.run("diff made.toml --set tie_break=top-left").exits(1).prints("answer changed");
    desk.run("solve tie.toml made.toml").exits(0);
    desk.run("diff old.toml --set neighbours=8 --save tie.toml").exits(2).says("exists already");
}

#[test]
fn an_undecided_tree_fails_only_a_strict_diff() {
    let desk = Desk::new();
    let command = "diff configs/teenage-shark/memo-only-costs.toml --set shark_reach=9 --max-states 5000";
    desk.run(command).exits(0).prints("undecided (states)");
    desk.run(&format!("{command} --strict")).exits(3);
}

#[test]
fn one_board_of_a_file_is_compared_with_another_input() {
    let desk = Desk::empty();
    desk.write("d.txt", format!("{BABY_SAMPLE_3}2\n0 1\n9 0\n")).write("e.txt", BABY_SAMPLE_3);
    for pair in ["e.txt --base 'd.txt#1'", "'d.txt#1' --base e.txt", "'d.txt#2' --base d.txt"] {
        desk.run(&format!("diff {pair}")).exits(0).prints("1 input: 1 with the same");
    }
    desk.run("diff e.txt --base 'd.txt#2'").exits(1).prints("2 → 14");
    desk.write("m.txt", "2\n0 1\n9 0\n".repeat(10_000))
        .run("diff m.txt --base m.txt")
        .exits(0)
        .prints("10,000 with the");
}
