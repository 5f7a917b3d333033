use crate::{BABY_SAMPLE_3, Desk};
use serde_json::{Value, json};
use std::sync::LazyLock;

/// The example of that name. It runs thousands of times, so optimising it here is quicker than using Cargo's build.
pub(crate) static FAULTY_SOLVER: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/faulty_solver{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let source = crate::repository("examples/faulty_solver/main.rs");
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

pub(crate) fn names(report: &Value) -> Vec<&str> {
    report["diagnosis"].as_array().unwrap().iter().map(|diagnosis| diagnosis["name"].as_str().unwrap()).collect()
}

#[test]
fn correct_solvers_pass_and_extra_output_fails_although_its_answers_are_checked() {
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
    let noisy = format!("check baby-shark --boards 5 -- {} noisy", *FAULTY_SOLVER);
    desk.run(&noisy).exits(1).prints("Your answers are right on all 11 boards").prints("remove this print");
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
        ("teenage-shark", "last-fish-stays", "wrong-answer", &["fish-left-out"]),
        ("teenage-shark", "four-turns", "wrong-answer", &["too-few-turns"]),
        ("teenage-shark", "stale-index", "wrong-answer", &["stale-index"]),
        ("teenage-shark", "avoids-start", "wrong-answer", &["fish-avoid-start"]),
        // It crashes on nearly every board, and so would a program with any of a hundred faults.
        ("teenage-shark", "no-wrap", "crash", &[]),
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
    let report = caught("baby-shark", "nine-under-shark", "--timeout 200ms");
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

#[test]
fn the_users_own_boards_come_first_and_must_be_the_judges_kind() {
    let desk = Desk::empty();
    desk.write("mine.txt", format!("{BABY_SAMPLE_3}\n3\n3 1 0\n1 9 1\n0 0 1\n"));
    let check = |file: &str| desk.run(&format!("check 16236 --input {file} -- {} first-found", *FAULTY_SOLVER));
    check("mine.txt").exits(1).prints("after passing 1 board ").prints("It fails on mine.txt#2: expected 6, got 7.");
    desk.write("large-fish.txt", "2\n9 7\n1 0\n");
    check("large-fish.txt").exits(2).says("the judge never gives").says("from 1 to 6");
    check("teenage-sample-1").exits(2).says("is for teenage-shark");
}

#[test]
fn the_report_starts_with_the_diagnosis_and_fits_a_screen() {
    for (problem, mistake) in [("16236 --timeout 100ms", "nine-under-shark"), ("19236", "forgets-turn")] {
        let ran = Desk::empty().run(&format!("check {problem} -- {} {mistake}", *FAULTY_SOLVER)).exits(1);
        assert_eq!(ran.out.lines().nth(2), Some("Diagnosis"));
        assert!(ran.out.lines().count() <= 46, "{}", ran.out);
    }
}

#[test]
fn the_saved_board_and_the_report_cannot_be_one_file() {
    let desk = Desk::empty();
    desk.run("check baby-shark --save z -o z -- echo 5").exits(2).says("named for two outputs");
    assert!(!desk.path("z").exists());
}

/// Tests whose programs are lines for a shell.
#[cfg(unix)]
mod with_a_shell {
    use super::{FAULTY_SOLVER, names};
    use crate::{Desk, Ran, eventually, signal};
    use serde_json::json;
    use std::process::Stdio;

    /// A desk on which `sh mine` runs `script`, with the faulty solver as `solver`.
    fn desk_with(script: &str) -> Desk {
        let desk = Desk::empty();
        desk.write("mine", format!("solver() {{ {} \"$@\"; }}\n{script}\n", *FAULTY_SOLVER));
        desk
    }

    #[test]
    fn a_closed_pipe_keeps_the_verdict() {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Desk::empty().command("check baby-shark -- echo 5").stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
    }

    #[test]
    fn anything_before_the_answer_is_extra_output_and_white_space_after_it_is_not() {
        let verdict = |script: &str| {
            desk_with(script).run("check 19236 --boards 0 --format json -- sh mine").json()["verdict"].clone()
        };
        for script in ["echo +$(solver)", "echo 0$(solver)", "echo; solver", "echo \" $(solver)\""] {
            assert_eq!(verdict(script), "extra-output", "{script}");
        }
        assert_eq!(verdict("printf '%s \\r\\n\\n' $(solver)"), "passed");
        assert_eq!(verdict("echo; solver forgets-turn"), "wrong-answer");
    }

    #[test]
    fn a_stray_timeout_is_no_verdict_and_spoils_no_diagnosis() {
        let hangs_now_and_then = "echo >> runs; case $(($(wc -l < runs))) in 2|15|30) sleep 600;; esac";
        let check = "check 16236 --boards 30 --timeout 250ms --threads 1 --format json -- sh mine";
        desk_with(&format!("{hangs_now_and_then}; solver")).run(check).exits(0);
        let report = desk_with(&format!("{hangs_now_and_then}; solver first-found")).run(check).exits(1).json();
        assert_eq!((names(&report), &report["other_verdicts"]), (vec!["first-found"], &json!([])));
    }

    #[test]
    fn a_near_fit_is_only_a_guess() {
        let desk = desk_with("answer=$(solver forgets-turn); echo $((answer + (answer % 5 == 0)))");
        let report = desk.run("check 19236 --format json -- sh mine").exits(1).json();
        assert_eq!((names(&report), &report["guess"]["names"]), (vec![], &json!(["fish-forget-turn"])));
        assert!(report["guess"]["matches"].as_u64() < report["guess"]["boards"].as_u64());
    }

    #[test]
    fn a_fit_of_few_failures_is_not_even_a_guess() {
        let desk = desk_with("answer=$(solver forgets-turn); echo $((answer + (answer % 5 > 0) * 1000))");
        let report = desk.run("check 19236 --format json -- sh mine").exits(1).json();
        assert_eq!((names(&report), &report["guess"]), (vec![], &json!(null)));
    }

    #[test]
    fn a_crash_shows_standard_output_if_standard_error_is_empty() {
        let check = |script| desk_with(script).run("check 19236 -- sh mine").exits(1);
        check("echo no room; exit 1").prints("Its standard output\n  no room\n");
        assert!(
            !check("echo 7; echo no room >&2; exit 1").prints("Its standard error\n  no room\n").out.contains("output")
        );
    }

    #[test]
    fn a_program_that_never_ends_in_time_is_told_so() {
        let ran = desk_with("sleep 600").run("check 19236 --timeout 20ms -- sh mine").exits(1);
        ran.prints("too slow for the limit of 20ms").prints("`--timeout`");
    }

    #[test]
    fn a_game_without_known_mistakes_is_checked_and_says_so() {
        let desk = Desk::for_example("knapsack");
        desk.run("check knapsack -- echo 95").exits(0).says("knapsack has no generator");
        desk.write("small.txt", "4\nmap 1 5\n");
        let ran = desk.run("check knapsack --input small.txt -- echo 95").exits(1);
        ran.prints("knapsack has no known mistakes").prints("Expected: 5");
    }

    #[test]
    fn ctrl_c_after_a_failure_still_prints_and_saves_it() {
        let desk = desk_with("if [ -e answered ]; then touch waiting; sleep 600; fi; touch answered; echo 5");
        let mut command = desk.command("check 19236 --threads 1 --timeout 1h --save found.toml -- sh mine");
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("the diagnosis starts", || desk.path("waiting").exists());
        assert!(signal("INT", &child.id().to_string()));
        let ran = Ran::from(child.wait_with_output().unwrap());
        ran.dies().says("found a failing board").prints("Expected: 33").prints("was interrupted");
        assert_eq!(desk.run("solve found.toml").exits(0).out, "33\n");
    }

    fn assert_all_end(desk: &Desk) {
        // In a container nobody may reap them, and a zombie still takes signals.
        let is_zombie =
            |id: &str| std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| stat.contains(") Z "));
        eventually("they are all gone", || {
            desk.read("processes").split_whitespace().all(|id| !signal("0", id) || is_zombie(id))
        });
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn what_a_program_leaves_in_the_background_ends_with_the_check() {
        let desk = desk_with("setsid sleep 600 >/dev/null 2>&1 & echo $! >> processes; sleep 0.1; solver");
        desk.run("check 19236 --boards 0 -- sh mine").exits(0);
        assert_all_end(&desk);
    }

    #[test]
    fn a_timeout_or_a_signal_ends_the_program_and_its_children() {
        for (timeout, name) in [("100ms", None), ("1h", Some("INT")), ("1h", Some("TERM")), ("1h", Some("QUIT"))] {
            // `timeout` leaves the group of its parent.
            let child = if cfg!(target_os = "linux") { "timeout 700 sleep 600" } else { "sleep 600" };
            let desk = desk_with(&format!("{child} & echo $$ $! >> processes; wait"));
            let mut command = desk.command(&format!("check teenage-shark --timeout {timeout} -- sh mine"));
            let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            let has_started = || std::fs::read(desk.path("processes")).is_ok_and(|bytes| bytes.ends_with(b"\n"));
            eventually("the program starts", has_started);
            assert!(name.is_none_or(|name| signal(name, &child.id().to_string())));
            assert_eq!(child.wait().unwrap().code(), name.is_none().then_some(1));
            assert_all_end(&desk);
        }
    }
}
