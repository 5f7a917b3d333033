use crate::Desk;
use serde_json::{Value, json};
use std::sync::LazyLock;

/// The example of that name, built here since a filtered test run does not build examples.
pub(crate) static FAULTY_SOLVER: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/faulty_solver{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let source = crate::repository("crates/cli/examples/faulty_solver/main.rs");
    let status =
        std::process::Command::new("rustc").args(["-O", "--edition=2024", "-o", &program]).arg(source).status();
    assert!(status.unwrap().success());
    format!("'{program}'")
});

/// Gives the report, having checked that its board really is a counterexample.
fn caught(game: &str, mistake: &str, flags: &str) -> Value {
    let desk = Desk::new();
    let report = desk
        .run(&format!("check {game} {flags} --format json --save found.toml -- {} {mistake}", *FAULTY_SOLVER))
        .exits(1)
        .json();
    assert_eq!(desk.feed("solve", report["board"].as_str().unwrap()).out.trim(), report["expected"].to_string());
    assert_ne!(report["got"], report["expected"]);
    desk.run("solve found.toml").exits(0);
    report
}

fn names(report: &Value) -> Vec<&str> {
    report["diagnosis"].as_array().unwrap().iter().map(|diagnosis| diagnosis["name"].as_str().unwrap()).collect()
}

#[test]
fn correct_solvers_pass_and_extra_output_earns_a_warning() {
    let desk = Desk::new();
    for game in ["baby-shark", "teenage-shark"] {
        assert_eq!(
            desk.run(&format!("check {game} -- {}", *FAULTY_SOLVER))
                .exits(0)
                .prints("Passed all 20")
                .prints("seed 0")
                .err,
            ""
        );
    }
    desk.run(&format!("check baby-shark --boards 5 -- {} noisy", *FAULTY_SOLVER))
        .exits(0)
        .says("the judge would reject");
}

#[test]
fn a_misread_switch_is_named_and_baby_sharks_shrink_to_three_by_three() {
    for (game, mistake, rules) in [
        ("baby-shark", "first-found", json!({"tie_break": "first-found"})),
        ("baby-shark", "manhattan", json!({"pass_larger": true})),
        ("baby-shark", "start-not-cleared", json!({"start_cell": "fish"})),
        ("baby-shark", "smaller-wins-ties", json!({"tie_break": "smallest"})),
        ("baby-shark", "count-not-reset", json!({"growth_count": "running"})),
        ("teenage-shark", "forgets-turn", json!({"fish_keep_turn": false})),
        ("teenage-shark", "ignores-shark", json!({"fish_avoid_shark": false})),
        ("teenage-shark", "empty-stops", json!({"shark_over_empty": false})),
        ("teenage-shark", "avoids-empty", json!({"fish_enter_empty": false})),
    ] {
        let report = caught(game, mistake, "");
        assert_eq!(
            (&report["verdict"], &report["diagnosis"][0]["rules"], names(&report).len()),
            (&json!("wrong-answer"), &rules, 1)
        );
        assert!(report["board"].as_str().unwrap().lines().count() <= 4, "{report}");
    }
}

#[test]
fn other_mistakes_are_explained_and_the_unknown_are_not_guessed_at() {
    for (game, mistake, verdict, diagnosis) in [
        ("baby-shark", "smaller-first", "wrong-answer", &["size-before-distance"][..]),
        ("baby-shark", "unreachable", "wrong-answer", &["walled-off-fish"]),
        ("baby-shark", "size-one", "wrong-answer", &["constant-output"]),
        ("baby-shark", "deaf", "wrong-answer", &["constant-output"]),
        ("baby-shark", "arbitrary", "wrong-answer", &[]),
        ("baby-shark", "silent", "no-answer", &[]),
        ("baby-shark", "wordy", "no-answer", &[]),
        ("teenage-shark", "no-copy", "wrong-answer", &["choice"]),
        ("teenage-shark", "directions-leak", "wrong-answer", &["choice"]),
        ("teenage-shark", "forgets-when-displaced", "wrong-answer", &["turn-lost-when-displaced"]),
        ("teenage-shark", "last-fish-stays", "wrong-answer", &[]),
        ("teenage-shark", "four-turns", "wrong-answer", &[]),
        ("teenage-shark", "stale-index", "wrong-answer", &[]),
        ("teenage-shark", "avoids-start", "wrong-answer", &["fish-avoid-start"]),
        ("teenage-shark", "no-wrap", "crash", &["turn-past-eight"]),
        ("teenage-shark", "best-at-walls", "wrong-answer", &["best-only-at-walls"]),
        ("teenage-shark", "greedy", "wrong-answer", &["greedy"]),
        ("teenage-shark", "first-twice", "wrong-answer", &["first-fish-twice"]),
    ] {
        let report = caught(game, mistake, "");
        assert_eq!((report["verdict"].as_str().unwrap(), names(&report)), (verdict, diagnosis.to_vec()), "{mistake}");
    }
}

#[test]
fn a_hang_from_size_ten_is_explained() {
    let report = caught("baby-shark", "nine-under-shark", "");
    assert_eq!((&report["verdict"], names(&report)), (&json!("timeout"), vec!["size-ten"]));
}

#[test]
fn slowness_on_large_boards_is_explained() {
    let report = caught("baby-shark", "slow", "--timeout 700ms");
    assert_eq!((&report["verdict"], names(&report)), (&json!("timeout"), vec!["large-board"]));
}

#[test]
fn endless_output_is_a_timeout() {
    assert_eq!(caught("teenage-shark", "endless", "--timeout 50ms")["verdict"], "timeout");
}

#[test]
fn changed_rules_are_checked_and_slow_boards_are_skipped() {
    let desk = Desk::new();
    desk.run(&format!("check baby-shark --set tie_break=first-found -- {} first-found", *FAULTY_SOLVER)).exits(0);
    let report =
        desk.run(&format!("check baby-shark --set neighbours=8 --format json -- {}", *FAULTY_SOLVER)).exits(1).json();
    assert_eq!(report["diagnosis"][0]["rules"], json!({"neighbours": 4}));
    let ours = format!("'{}' solve --set choice=any", crate::SHARKLAB);
    desk.run(&format!("check baby-shark --set choice=any --boards 8 --timeout 1m -- {ours}"))
        .exits(0)
        .prints("whose answer is slow to prove");
}

#[test]
fn a_command_that_cannot_start_is_a_usage_error() {
    assert_eq!(Desk::new().run("check baby-shark -- 'python3 mine.py'").exits(2).says("no shell").out, "");
}

#[cfg(unix)]
#[test]
fn a_timeout_or_ctrl_c_ends_the_programs_children_too() {
    for (flags, code) in [("--timeout 100ms", 1), ("--timeout 1h", 130)] {
        let desk = Desk::new();
        let mut command =
            desk.command(&format!("check teenage-shark {flags} -- sh -c 'sleep 600 & echo $! >> children; wait'"));
        let child = command.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::null()).spawn().unwrap();
        crate::eventually("the program starts", || {
            std::fs::read(desk.path("children")).is_ok_and(|bytes| bytes.ends_with(b"\n"))
        });
        assert!(code == 1 || crate::signal("INT", &child.id().to_string()));
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(code));
        // In a container nobody may reap them, and a zombie still takes signals.
        let zombie =
            |id: &str| std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| stat.contains(") Z "));
        crate::eventually("its children are gone", || {
            desk.read("children").lines().all(|id| !crate::signal("0", id) || zombie(id))
        });
    }
}
