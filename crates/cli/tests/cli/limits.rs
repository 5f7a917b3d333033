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

#[cfg(target_os = "linux")]
mod signals {
    use crate::{Desk, Ran, SHARKLAB, eventually, signal};
    use std::process::{Child, Command, Stdio};

    /// Starts a search that never ends by itself, after the shell command `prelude`.
    fn endless_search(desk: &Desk, prelude: &str) -> Child {
        desk.run("generate teenage-shark --size 15 -o big.txt").exits(0);
        let script = format!("{prelude}; exec \"$0\" solve big.txt -s dfs -o o");
        let mut command = Command::new("sh");
        command
            .args(["-c", &script, SHARKLAB])
            .current_dir(desk.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let child = command.spawn().unwrap();
        // Beside the main thread, one waits for signals and one watches the search.
        let threads = || std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
        eventually("the search has begun", || threads() >= 3);
        child
    }

    /// Whether a process ignores SIGHUP, which is the lowest bit of its mask.
    fn ignores_hangup(process: &str) -> bool {
        let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
        u128::from_str_radix(mask.trim(), 16).unwrap() & 1 == 1
    }

    #[test]
    fn nohup_is_respected() {
        let desk = Desk::new();
        let child = endless_search(&desk, "trap '' HUP");
        let id = child.id().to_string();
        let still_ignored = ignores_hangup(&id);
        assert!(signal("TERM", &id));
        child.wait_with_output().unwrap();
        assert!(still_ignored);
    }

    #[test]
    fn a_signal_shows_the_best_so_far_and_leaves_the_old_file() {
        // These tests may themselves run under `nohup`, which a child inherits.
        let hangup = (!ignores_hangup("self")).then_some("HUP");
        for name in ["INT", "TERM", "QUIT"].into_iter().chain(hangup) {
            let desk = Desk::new();
            let child = endless_search(desk.write("o", "old"), "true");
            assert!(signal(name, &child.id().to_string()));
            Ran::from(child.wait_with_output().unwrap()).exits(130).says("was interrupted");
            assert_eq!(desk.read("o"), "old");
        }
    }
}
