//! Checking and accepting a folder of snapshots.

use crate::{BABY_SAMPLE_3, Desk, repository, scenario};

const CHECK: &str = "snapshot p --dir s --check";
const ACCEPT: &str = "snapshot p --dir s --accept";

/// Two scenarios whose snapshots are accepted.
fn pinned() -> Desk {
    let desk = Desk::empty();
    desk.write("p/a.toml", scenario("")).write("p/deep/b.txt", BABY_SAMPLE_3);
    desk.run(CHECK).exits(1).prints("missing: there is no s/deep/b.snap").prints("2 missing");
    desk.run(ACCEPT).exits(0).prints("Wrote 2 snapshots");
    desk.run(CHECK).exits(0).prints("2 snapshots: 2 the same.");
    desk
}

#[test]
fn the_command_reads_and_writes_what_insta_does() {
    let desk = Desk::new();
    let pinned_by_insta = std::fs::read_to_string(repository("snapshots/teenage-shark/sample-1.snap")).unwrap();
    let accept = "snapshot configs/teenage-shark/sample-1.toml --dir snapshots --accept";
    desk.write("snapshots/teenage-shark/sample-1.snap", pinned_by_insta.replace('\n', "\r\n"));
    desk.run(accept).exits(0).prints("Wrote 0 snapshots");
    desk.write("snapshots/teenage-shark/sample-1.snap", pinned_by_insta.replace("Answer: 33", "Answer: 34"));
    desk.run(accept).exits(0).prints("answer: 34 → 33");
    assert_eq!(desk.read("snapshots/teenage-shark/sample-1.snap"), pinned_by_insta);
}

#[test]
fn a_check_leads_with_what_matters() {
    let desk = pinned();
    for (edit, headlines) in [
        ("[rules]\nneighbours = 8", "  rules: neighbours 4 → 8\n  answer: 14 → 9\n"),
        (
            "[rules]\ntie_break = 'left-top'",
            "  rules: tie_break \"top-left\" → \"left-top\"\n  plan: another of 4 moves\n",
        ),
        ("[rules]\nmax_size = 9", "  rules: max_size \"unlimited\" → 9\n"),
        ("strategies = ['dfs']", "  only counts\n"),
        ("title = 'Named'", "  only the heading\n"),
        (
            "[expect]\nanswer = 15",
            "  only what the scenario expects\n  [expect] is broken: it says 15, and the answer is 14\n",
        ),
    ] {
        let ran = desk.write("p/a.toml", scenario(edit)).run(CHECK).exits(1).prints("--- s/a.snap\n+++ p/a.toml\n@@");
        assert!(ran.out.starts_with(&format!("p/a.toml\n{headlines}\n")), "{}", ran.out);
    }
}

#[test]
fn a_report_in_markdown_keeps_a_title_as_text() {
    let desk = pinned();
    desk.write("p/a.toml", scenario("title = \"``` <b>\\u001b\""));
    let ran = desk.run(&format!("{CHECK} --format markdown")).exits(1);
    ran.prints("| p/a.toml | 14 | - | only the heading |").prints("````diff\n").prints("+``` <b>\\u{1b}\n");
}

#[test]
fn accepting_removes_its_own_orphans_and_no_other_file() {
    let desk = pinned();
    let foreign = "---\nsource: src/lib.rs\ninput_file: gone.txt\n---\nsomething else\n";
    desk.write("s/foreign.snap", foreign).write("s/notes.md", "mine").write("s/copy.snap", desk.read("s/a.snap"));
    std::fs::remove_file(desk.path("p/deep/b.txt")).unwrap();
    desk.run(CHECK).exits(1).prints("s/deep/b.snap\n  orphaned").prints("2 orphaned");
    desk.run(ACCEPT).exits(0).prints("removed 2 orphans");
    assert!(!desk.path("s/deep/b.snap").exists() && !desk.path("s/copy.snap").exists());
    assert_eq!([desk.read("s/foreign.snap"), desk.read("s/notes.md")], [foreign, "mine"]);
    desk.run(CHECK).exits(0);
}

#[test]
fn a_part_of_the_inputs_keeps_its_snapshots_and_orphans_none() {
    let desk = pinned();
    for part in ["p/deep", "p/deep/b.txt", "./p/a.toml"] {
        desk.run(&format!("snapshot {part} --dir s --accept")).exits(0).prints("Wrote 0 snapshots and removed 0");
    }
    desk.run(CHECK).exits(0).prints("2 the same");
}

#[test]
fn the_working_directory_does_not_matter() {
    let desk = pinned();
    let header = desk.read("s/deep/b.snap");
    std::fs::remove_file(desk.path("s/deep/b.snap")).unwrap();
    for (folder, line) in [("p/deep", ". --dir ../../s"), ("p", "deep --dir ../s"), ("s", "../p --dir .")] {
        let mut command = desk.command(&format!("snapshot {line} --accept"));
        crate::Ran::from(command.current_dir(desk.path(folder)).output().unwrap()).exits(0).prints("removed 0");
    }
    desk.run(CHECK).exits(0).prints("2 the same");
    assert_eq!(desk.read("s/deep/b.snap"), header);
}

#[test]
fn a_new_scenario_never_takes_the_snapshot_of_another() {
    let desk = pinned();
    desk.write("p/new/a.toml", scenario("title = 'New'")).write("q/a.toml", scenario("title = 'Elsewhere'"));
    desk.run("snapshot p/new/a.toml --dir s --accept").exits(0).prints("wrote s/new/a.snap");
    desk.run("snapshot q --dir s --accept").exits(2).says("would share the snapshot s/a.snap");
    desk.run(CHECK).exits(0).prints("3 the same");
}

#[test]
fn one_board_of_a_file_orphans_none_of_the_others() {
    let desk = pinned();
    desk.write("p/two.txt", BABY_SAMPLE_3.repeat(2)).run(ACCEPT).exits(0).prints("wrote s/two#2.snap");
    desk.run("snapshot 'p/two.txt#2' --dir s --accept").exits(0).prints("removed 0");
    desk.write("p/two.txt", BABY_SAMPLE_3).run(ACCEPT).exits(0).prints("removed 2");
}

#[test]
fn an_expectation_changes_only_on_request_and_only_in_its_digits() {
    let desk = pinned();
    let text = format!("\u{FEFF}# 아기 상어\n{}", scenario("\n[expect]   # mine\n  answer   = 15 # was 15\n"))
        .replace('\n', "\r\n");
    desk.write("p/a.toml", &text).run(ACCEPT).exits(1).says("expected 15").says("--update-expect");
    assert_eq!(desk.read("p/a.toml"), text);
    desk.run(CHECK).exits(1).prints("[expect] is broken in 1 scenario");
    desk.run(&format!("{ACCEPT} --update-expect")).exits(0);
    assert_eq!(desk.read("p/a.toml"), text.replace("= 15", "= 14"));
    desk.run(CHECK).exits(0);
}

#[test]
fn one_bad_scenario_neither_stops_the_rest_nor_loses_its_snapshot() {
    let desk = pinned();
    desk.write("p/a.toml", "game = baby-shark").write("p/c.txt", BABY_SAMPLE_3).write("p/c.in", BABY_SAMPLE_3);
    desk.run(ACCEPT).exits(2).prints("wrote s/c.snap").says("p/a.toml:1").says("would share the snapshot s/c.snap");
    assert!(desk.path("s/a.snap").exists());
    desk.run(CHECK).exits(2).prints("2 the same, 2 not checked");
}

#[test]
fn the_order_does_not_depend_on_the_threads() {
    let desk = Desk::new();
    let check = "snapshot configs/teenage-shark --dir s --max-states 300 --threads";
    assert_eq!(desk.run(&format!("{check} 4")).exits(1).out, desk.run(&format!("{check} 1")).out);
}

#[test]
fn a_report_never_replaces_a_snapshot_and_a_folder_needs_a_place() {
    let desk = pinned();
    for command in [CHECK, ACCEPT, "snapshot p/a.toml", "solve p"] {
        desk.run(&format!("{command} -o s/a.snap")).exits(2).says("is a stored snapshot");
    }
    desk.write("q/new.toml", scenario("")).run("snapshot q --dir s --accept -o s/new.snap").exits(2);
    desk.run("snapshot p").exits(2).says("--dir");
    desk.run("snapshot p --dir s --review").exits(2).says("needs a terminal");
    desk.run(CHECK).exits(0);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs script, for a terminal"]
fn a_review_asks_about_each() {
    let desk = pinned();
    desk.write("p/a.toml", scenario("[rules]\nneighbours = 8\n[expect]\nanswer = 14\n"));
    desk.write("p/c.txt", BABY_SAMPLE_3).write("p/d.txt", BABY_SAMPLE_3);
    let review = format!("'{}' snapshot p --dir s --review", crate::SHARKLAB);
    let mut terminal = assert_cmd::Command::new("script");
    terminal.args(["--quiet", "--return", "--command", &review, "/dev/null"]).current_dir(desk.path(""));
    let ran = crate::Ran::from(terminal.write_stdin("y\ny\nmaybe\nn\ny\n").output().unwrap());
    ran.exits(1).prints("Change [expect] to 9?").prints("1 not accepted");
    assert!(desk.read("p/a.toml").ends_with("answer = 9\n") && desk.path("s/d.snap").exists());
    desk.run(CHECK).exits(1).prints("1 missing, 3 the same");
}

#[test]
fn a_snapshot_of_another_test_is_never_overwritten() {
    let desk = pinned();
    let foreign = "---\nsource: src/lib.rs\ninput_file: p/a.toml\n---\nsomething else\n";
    desk.write("s/a.snap", foreign).run(ACCEPT).exits(2).says("s/a.snap is no snapshot of sharklab's");
    assert_eq!(desk.read("s/a.snap"), foreign);
    desk.write("s/a.snap", "---\nsource: sharklab snapshot\n---\n<<<<<<< HEAD").run(ACCEPT).exits(0).prints("damaged");
}

#[test]
fn a_check_has_a_table_of_answers_with_the_first_other_move() {
    let desk = pinned();
    desk.write("p/a.toml", scenario("[rules]\nneighbours = 8\ntie_break = 'left-top'"));
    desk.run(CHECK).exits(1).prints("p/a.toml  14 → 9  move 1: (0, 3) → (3, 0)\n");
    let report = desk.run(&format!("{CHECK} --format markdown")).exits(1).prints("<details><summary>").out;
    assert!(report.starts_with("### Snapshots\n\n| input | answer |"), "{report}");
}

#[test]
fn a_report_in_markdown_fits_a_comment_however_much_has_changed() {
    let desk = Desk::empty();
    let board = desk.run("generate teenage-shark --size 5").out;
    desk.write("p/boards.txt", format!("{board}\n").repeat(150));
    desk.run(&format!("{ACCEPT} -s greedy")).exits(0);
    for command in [&format!("{CHECK} -s greedy"), "diff p"] {
        let ran = desk.run(&format!("{command} --set fish_turn=clockwise --format markdown")).exits(1);
        let report = ran.prints("| p/boards.txt\\#100 |").prints("<details>").prints("has no room for").out;
        assert!(report.len() < 65_536, "{}", report.len());
    }
}
