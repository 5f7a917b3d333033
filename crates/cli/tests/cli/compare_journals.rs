//! Journals: resuming, joining shards, and leaving other files alone.

use crate::{Desk, Ran};
use serde_json::{Value, json};

const SWEEP: &str =
    "compare --game teenage-shark --sizes 4..7 --boards 2 --max-states 2000 --runs 1 -s dfs -s beam:width=8 -s auto";
const FIRST_FORMAT: &str = include_str!("../data/journal-format-1.jsonl");

/// Everything in a comparison that is not a time.
fn counts(ran: Ran) -> Vec<String> {
    let fields =
        ["scenario", "strategy", "answer", "proved", "stop", "generated", "expanded", "merged", "plan", "moves"];
    let runs = ran.exits(0).json()["runs"].as_array().unwrap().clone();
    runs.iter().map(|run| fields.map(|field| run[field].to_string()).join(" ")).collect()
}

#[test]
fn shards_report_the_same_counts_as_one_sweep_and_a_missing_one_is_named() {
    let desk = Desk::empty();
    let whole = counts(desk.run(&format!("{SWEEP} --format json")));
    assert_eq!(whole.len(), 24);
    for shard in [1, 2, 3] {
        desk.run(&format!("{SWEEP} --shard {shard}/4 --journal {shard}.jsonl")).exits(0);
    }
    let missing = "6 of the 24 runs of a sweep are missing, with none from shard 4/4";
    desk.run("compare --report .").exits(0).prints(missing).says(missing);
    assert_eq!(desk.run("compare --report . --format json").json()["missing"], 6);

    desk.run(&format!("{SWEEP} --shard 4/4 --journal 4.jsonl")).exits(0);
    assert_eq!(counts(desk.run("compare --report 2.jsonl 4.jsonl 3.jsonl 1.jsonl --format json")), whole);
    assert_eq!(desk.run("compare --report .").exits(0).err, "");
    desk.run(&format!("{SWEEP} --shard 0/2")).exits(2).says("from 1 to N");
}

#[test]
fn another_sweep_does_not_make_up_for_a_missing_shard() {
    let desk = Desk::empty();
    desk.run(&format!("{SWEEP} --shard 1/2 --journal half.jsonl")).exits(0);
    for other in ["--set edges=wrap", "--seed 2"] {
        desk.run(&format!("{SWEEP} {other} --journal others.jsonl")).exits(0);
    }
    desk.write("old.jsonl", FIRST_FORMAT);
    desk.run("compare --report .").exits(0).says("12 of the 24 runs");
}

#[test]
fn a_sweep_that_grew_lacks_nothing() {
    let desk = Desk::new();
    for boards in ["--game baby-shark --sizes 4", "--game baby-shark --sizes 3..4 --boards 6"] {
        desk.run(&format!("compare {boards} -s dfs --runs 1 --journal random.jsonl")).exits(0);
    }
    for inputs in ["baby-sample-2 -s dfs", "baby-sample-1 baby-sample-2 baby-sample-1 -s dfs -s bfs"] {
        desk.run(&format!("compare {inputs} --runs 1 --journal named.jsonl")).exits(0);
    }
    assert_eq!(desk.run("compare --report .").exits(0).err, "");
}

#[test]
fn a_sweep_resumes_after_a_kill_in_mid_line() {
    let desk = Desk::empty();
    let command = format!("{SWEEP} --journal j.jsonl --format json");
    let whole = counts(desk.run(&command));
    let journal = desk.read("j.jsonl");
    let kept: String = journal.split_inclusive('\n').take(10).collect();
    for cut in [kept.len() - 1, kept.len(), kept.len() + 4, kept.len() + 90] {
        desk.write("j.jsonl", &journal[..cut]);
        desk.run("compare --report j.jsonl").exits(0).says("14 of the 24 runs");
        assert_eq!(counts(desk.run(&command).says("has 10 of the 24 runs")), whole);
        let resumed = desk.read("j.jsonl");
        assert!(resumed.starts_with(&kept));
        let lines: Vec<Value> = resumed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(lines.len(), 24);
    }
}

#[test]
fn a_file_that_is_no_journal_is_left_alone() {
    let desk = Desk::empty();
    let with_cr = FIRST_FORMAT.replace('\n', "\r");
    for (contents, cause) in [
        ("my notes", "j:1: this is not a run"),
        (r#"{"format":"A4","pages":2}"#, "j:1: this is not a run"),
        (r#"{"format":1,"scenario":"mine"}"#, "j:1: this is not a run"),
        (r#"{"format":1,"pages":"#, "j:1: this is not a run"),
        (r#"{"format":2}"#, "a later sharklab"),
        (&with_cr, "end in CR alone"),
        (&with_cr[..with_cr.len() - 9], "end in CR alone"),
    ] {
        desk.write("j", contents).run("compare baby-sample-1 --journal j").exits(2).says(cause);
        assert_eq!(desk.read("j"), contents);
    }
}

#[test]
fn a_report_on_no_runs_keeps_the_old_file() {
    let desk = Desk::empty();
    desk.write("o", "old").write("empty.jsonl", "").write("folder/notes.txt", "");
    for (journal, cause) in [("none.jsonl", "cannot read"), ("empty.jsonl", "no runs"), ("folder", "no journal")] {
        desk.run(&format!("compare --report {journal} -o o")).exits(2).says(cause);
        assert_eq!(desk.read("o"), "old");
    }
}

#[test]
fn a_journal_is_never_an_input_or_an_output() {
    let desk = Desk::empty();
    desk.write("d/j.jsonl", FIRST_FORMAT).write("b.txt", crate::BABY_SAMPLE_3);
    desk.run("compare --report d -o d/j.jsonl").exits(2).says("is an input");
    desk.run("compare b.txt --journal b.txt").exits(2).says("is an input");
    assert_eq!(desk.read("d/j.jsonl"), FIRST_FORMAT);
    assert_eq!(desk.read("b.txt"), crate::BABY_SAMPLE_3);
}

#[test]
fn a_journal_of_the_first_release_still_opens_and_is_added_to() {
    let desk = Desk::empty();
    for journal in [FIRST_FORMAT.to_string(), format!("\u{FEFF}{}", FIRST_FORMAT.replace('\n', "\r\n"))] {
        desk.write("j.jsonl", &journal);
        let command = "compare teenage-sample-1 -s dfs -s greedy --journal j.jsonl";
        desk.run(command).exits(0).says("has 2 runs by another build").prints("gap 103");
        assert!(desk.read("j.jsonl").starts_with(&journal));
        desk.write("old.jsonl", &journal).run("compare --report old.jsonl").exits(0).prints("rules not recorded");
    }
    desk.run("compare teenage-sample-1 -s dfs -s greedy -s bfs --journal j.jsonl").exits(0).says("has 2 of the 3");
    let report = desk.run("compare --report j.jsonl --format json").exits(0).json();
    assert_eq!(report["partial"], false);
    assert_eq!(report["runs"][0]["plan"][1], json!({"row": 3, "col": 3, "fish": 11, "value": 11}));

    desk.write("shard.jsonl", FIRST_FORMAT.replace(r#""place":[0,"#, r#""place":[2,"#));
    desk.run("compare --report shard.jsonl").exits(0).says("at least 2 boards of a sweep are missing");
}

#[test]
fn proved_answers_that_disagree_fail_loudly() {
    let desk = Desk::empty();
    let honest = r#""answer":33,"proved":false,"bound":136"#;
    desk.write("j.jsonl", FIRST_FORMAT.replace(honest, r#""answer":34,"proved":true,"bound":34"#));
    let ran = desk.run("compare --report j.jsonl --format json").exits(1).says("dfs proves 33, but greedy has 34");
    assert_eq!(ran.json()["agree"], false);
}

#[test]
fn runs_that_another_program_made_are_made_again_and_stay_in_the_file() {
    let desk = Desk::empty();
    let sweep = "compare --game baby-shark --sizes 4 --boards 2 -s dfs --journal j.jsonl";
    desk.run(sweep).exits(0);
    let first = desk.read("j.jsonl");
    let other = Desk { program: crate::example("discrepancy"), ..desk };
    other.run(sweep).exits(0).says("has 2 runs by another build");
    other.run(sweep).exits(0).says("has 2 of the 2 runs already");
    assert!(other.read("j.jsonl").starts_with(&first));
    assert_eq!(other.read("j.jsonl").lines().count(), 4);
}
