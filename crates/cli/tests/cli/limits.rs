//! Limits bind all of a command's work, and signals do what people expect of them.

use crate::Desk;

/// The largest board, full of the smallest fish.
fn desk_with_a_full_board() -> Desk {
    let row = |first: &str| format!("{first}{}\n", " 1".repeat(255));
    let board = row("9") + &row("1").repeat(255);
    let desk = Desk::new();
    desk.write("any.toml", format!("game = 'baby-shark'\nboard = '''\n{board}'''\n[rules]\nchoice = 'any'\n"));
    desk.write("full.txt", board);
    desk
}

#[test]
fn a_deep_tree_is_traced_in_little_memory() {
    let command = "trace full.txt --tree --set choice=any-nearest --format numbers --max-states 1500";
    desk_with_a_full_board().run_in_64_mib(command).exits(3).says("goes on after 1,500 states");
}

#[test]
fn the_trace_of_a_long_plan_stops_when_time_is_up() {
    let plan: String = (1..256).map(|col| format!("0,{col} ")).collect();
    let ran = desk_with_a_full_board().run(&format!("trace full.txt --plan '{plan}' --max-time 1ns"));
    ran.exits(3).prints("The plan goes on.").says("raise --max-time");
}

#[test]
fn a_diff_of_the_largest_board_keeps_to_its_limits() {
    let command = "diff any.toml --set tie_break=left-top --max-time 100ms --strict";
    desk_with_a_full_board().run_in_64_mib(command).exits(3).prints("undecided");
}

#[test]
fn the_largest_board_gets_the_judges_plan_before_any_search() {
    let desk = Desk::empty();
    desk.run("generate baby-shark --size 256 -o big.txt").exits(0);
    let judges = desk.run("solve big.txt").exits(0).out;
    assert_eq!(desk.run("solve big.txt --set choice=any --max-states 10").exits(3).out, judges);
    let run = desk.run("solve big.txt --set choice=any --max-states 10 --format json").exits(3).json();
    assert_eq!(run["moves"], desk.run("solve big.txt --format json").json()["moves"]);
}

#[cfg(target_os = "linux")]
mod signals {
    use crate::{Desk, Ran, SHARKLAB, eventually, signal};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    /// Sends `signals` to a comparison that never ends by itself, and gives the one that it died of.
    fn interrupt(desk: &Desk, hangup: &str, signals: &[&str]) -> (Option<i32>, Ran) {
        desk.run("generate teenage-shark --size 15 -o big.txt").exits(0);
        let mut command = Command::new("env");
        command
            .args([hangup, SHARKLAB])
            .args("compare big.txt -s greedy -s dfs --max-time 1h --journal j -o o".split(' '));
        let child = command.current_dir(desk.path("")).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("the first run is done", || {
            std::fs::metadata(desk.path("j")).is_ok_and(|journal| journal.len() > 0)
        });
        for name in signals {
            assert!(signal(name, &child.id().to_string()));
        }
        let output = child.wait_with_output().unwrap();
        (output.status.signal(), output.into())
    }

    #[test]
    fn nohup_is_respected() {
        assert_eq!(interrupt(&Desk::empty(), "--ignore-signal=HUP", &["HUP", "TERM"]).0, Some(15));
    }

    #[test]
    fn a_signal_shows_what_there_is_and_leaves_the_old_file() {
        for (name, number) in [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)] {
            let desk = Desk::empty();
            let (cause, ran) = interrupt(desk.write("o", "old"), "--default-signal=HUP", &[name]);
            // Only dying of the signal makes a shell leave its loop.
            assert_eq!(cause, Some(number));
            ran.prints("interrupted after 1 of 2 runs").prints("\ngreedy ");
            assert_eq!(desk.read("o"), "old");
        }
    }
}
