//! No command gives a false all-clear.

use crate::{BABY_SAMPLE_3, Desk};

fn desk_with_a_wrong_expectation() -> Desk {
    let desk = Desk::new();
    desk.write("wrong.toml", format!("game = 'baby-shark'\nboard = '''\n{BABY_SAMPLE_3}'''\n[expect]\nanswer = 15\n"));
    desk
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let desk = desk_with_a_wrong_expectation();
    for command in [
        "solve baby-sample-1 baby-sample-2 wrong.toml",
        "trace wrong.toml",
        "compare wrong.toml -s dfs",
        "snapshot wrong.toml",
        "diff baby-sample-3 --set neighbours=8",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk.command(command).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{command}");
    }
}

#[test]
fn a_snapshot_with_a_broken_expectation_is_a_mismatch() {
    let ran = desk_with_a_wrong_expectation().run("snapshot wrong.toml");
    ran.exits(1).prints("(the scenario expects 15)").says("expected 15, but dfs has 14");
}

#[test]
fn diff_proves_answers_where_the_trees_are_too_large_to_count() {
    let ran = Desk::new().run("diff configs/baby-shark/any-order.toml --set neighbours=8 --max-states 200000");
    ran.exits(1).prints("35 → 30").prints("answer changed");
}

#[test]
fn a_strict_diff_exits_3_while_anything_is_undecided() {
    let desk = Desk::new();
    let undecided = "diff teenage-sample-3 --set shark_reach=3 --max-states 5";
    assert_eq!(desk.run(&format!("{undecided} --format json")).exits(3).json()["undecided"], true);
    desk.run(&format!("{undecided} --strict")).exits(3).prints("undecided");
    desk.run("diff teenage-sample-3 --set shark_reach=3 --strict").exits(0);
    desk.run("diff teenage-sample-3 --set edges=wrap --strict").exits(1);
    desk.run("diff --game teenage-shark --set shark_reach=3 --max-time 1ns --strict").exits(3).prints("stopped early");
}

#[test]
fn an_expectation_that_the_strategies_leave_open_is_settled_by_auto() {
    let desk = Desk::new();
    let scenario = desk.read("configs/baby-shark/any-order.toml").replace("answer = 35", "answer = 36");
    desk.write("p/a.toml", scenario);
    for command in ["solve p", "compare p", "snapshot p/a.toml", "snapshot p --dir s --accept"] {
        desk.run(&format!("{command} -s greedy")).exits(1).says("expected 36, but auto has 35");
    }
    desk.run("snapshot p --dir s -s greedy --accept --update-expect").exits(0).prints("now says 35");
    desk.run("compare p -s greedy --journal j.jsonl").exits(0);
    desk.run("compare --report j.jsonl").exits(3).says("no run in the journals settles");
}

#[test]
fn an_expectation_that_auto_cannot_settle_is_undecided() {
    let desk = Desk::empty();
    let scenario = desk.run("generate teenage-shark --size 15 --format toml").out;
    desk.write("p/a.toml", scenario + "strategies = ['greedy']\nlimits.memory = '8KiB'\nexpect.answer = 25000");
    for command in ["compare p", "snapshot p --dir s --accept", "snapshot p --dir s --check"] {
        desk.run(command).exits(3).says("it is undecided whether the answer is 25000");
    }
}
