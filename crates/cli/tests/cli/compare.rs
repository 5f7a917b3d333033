//! Running comparisons: on one board, in sweeps, under limits and signals.

use crate::{Desk, Ran};

#[test]
fn the_table_fits_100_columns_and_a_limit_is_a_row() {
    let long = "branch-bound:bound=quick,batch=64,threads=2";
    let board = "baby-sample-4 --set choice=any-nearest --max-states 200000";
    let ran = Desk::new().run(&format!("compare {board} -s dfs -s memo -s {long} -s greedy --by generated"));
    let ran = ran.exits(0).prints(", states").prints("gap 23").prints("≥").prints(long);
    assert!(ran.out.lines().all(|line| line.chars().count() <= 100), "{}", ran.out);
}

#[test]
fn json_and_csv_have_a_run_for_each_strategy() {
    let desk = Desk::new();
    let document = desk.run("compare teenage-sample-3 --format json --runs 2").exits(0).json();
    assert_eq!(document["runs"].as_array().unwrap().len(), 11);
    assert_eq!(document["agree"], true);
    assert_eq!(document["runs"][0]["runs"], 2);
    assert_eq!(document["runs"][0]["plan"], desk.run("solve teenage-sample-3 -s dfs --format json").json()["plan"]);

    desk.run("compare teenage-sample-3 -s dfs -s beam:width=1,bound=none -o table.csv").exits(0);
    let rows: Vec<_> = csv::Reader::from_path(desk.path("table.csv")).unwrap().records().map(Result::unwrap).collect();
    assert_eq!(&rows[0][10], "18");
    assert_eq!(&rows[1][5], "beam:width=1,bound=none");
}

#[test]
fn identical_rows_point_to_steps_and_choice() {
    let desk = Desk::empty();
    desk.run("compare baby-sample-4 --runs 1").exits(0).says("Add --steps").says("--set choice=any");
    for other in ["baby-sample-4 --steps", "baby-sample-3 --set choice=any", "teenage-sample-3"] {
        assert_eq!(desk.run(&format!("compare {other} -s bfs -s astar --runs 1")).exits(0).err, "");
    }
}

#[test]
fn work_is_not_averaged_over_no_boards() {
    let ran = Desk::empty().run("compare --game teenage-shark --sizes 9 --boards 2 --max-states 50 -s dfs -s bfs");
    let ran = ran.exits(0).prints("their work is not averaged");
    assert!(!ran.out.contains("0 boards") && !ran.out.contains("ratio"), "{}", ran.out);
}

#[test]
fn a_shard_makes_only_its_own_boards() {
    // All of them would take gigabytes.
    let sweep = "compare --game baby-shark --sizes 256 --fish 1 --boards 100000 -s greedy --shard 7/100000";
    Desk::empty().run_in_64_mib(sweep).exits(0).prints("baby-shark-256x256-seed-6:");
}

#[test]
fn a_size_that_cannot_be_made_is_refused_before_any_run() {
    let desk = Desk::empty();
    desk.run("compare --game teenage-shark --sizes 4..16 --journal j.jsonl").exits(2).says("16");
    assert!(!desk.path("j.jsonl").exists());
}

#[test]
fn the_plans_of_large_boards_are_not_held_in_memory() {
    let sweep = "compare --game baby-shark --sizes 256 --boards 6 -s dfs -s greedy --runs 1 --format json";
    let ran = Desk::empty().run_in_64_mib(sweep).exits(0);
    assert_eq!(ran.out.matches(r#""strategy":"greedy","steps""#).count(), 6);
    assert!(ran.out.matches(r#"{"row":"#).count() > 200_000);
}

#[test]
fn an_input_that_cannot_be_read_keeps_the_old_file_and_marks_the_table() {
    let desk = Desk::empty();
    desk.write("o", "old").write("d/bad.txt", "nonsense").write("d/good.txt", crate::BABY_SAMPLE_3);
    desk.run("compare d -s dfs -o o").exits(2).prints("Partial results: 1 input could not be read.");
    assert_eq!(desk.read("o"), "old");
}

#[cfg(unix)]
mod signals {
    use crate::{Desk, Ran, SHARKLAB, eventually, signal};
    use std::process::{Child, Command, Stdio};

    /// Starts a sweep after the shell command `prelude`, and waits for the first of its three runs.
    fn sweep(desk: &Desk, prelude: &str, flags: &str) -> Child {
        let sweep = "compare --game teenage-shark --sizes 15 --boards 1 -s greedy -s dfs -s dfs:batch=2";
        let script = format!("{prelude}; exec \"$0\" {sweep} --journal j.jsonl {flags}");
        let mut command = Command::new("sh");
        command.args(["-c", &script, SHARKLAB]).current_dir(desk.path(""));
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("a run is written", || {
            std::fs::read(desk.path("j.jsonl")).is_ok_and(|bytes| bytes.ends_with(b"\n"))
        });
        child
    }

    #[test]
    fn ctrl_c_shows_a_marked_part_and_keeps_the_old_files() {
        let desk = Desk::empty();
        desk.write("o", "old").write("plots/teenage-shark-bars.svg", "old");
        let child = sweep(&desk, "true", "--max-time 1h -o o --plots plots");
        assert!(signal("INT", &child.id().to_string()));
        let ran = Ran::from(child.wait_with_output().unwrap());
        ran.dies().prints("Partial results: interrupted after 1 of 3 runs.").prints("\ngreedy ");
        assert_eq!(desk.read("o"), "old");
        assert_eq!(desk.read("plots/teenage-shark-bars.svg"), "old");
        assert!(!desk.read("j.jsonl").contains("interrupted"));
    }

    #[test]
    fn a_sweep_under_nohup_outlives_a_hangup() {
        let desk = Desk::empty();
        let child = sweep(&desk, "trap '' HUP", "--max-time 300ms");
        assert!(signal("HUP", &child.id().to_string()));
        Ran::from(child.wait_with_output().unwrap()).exits(0);
        assert_eq!(desk.read("j.jsonl").lines().count(), 3);
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_recipe_for_gnu_parallel_works() {
    let page = std::fs::read_to_string(crate::repository("docs/comparing.md")).unwrap();
    let recipe = page.split("```sh\n").find(|block| block.contains("parallel sharklab")).unwrap();
    let folder = std::path::Path::new(crate::SHARKLAB).parent().unwrap().display();
    let script = format!("PATH='{folder}':$PATH HOME=$PWD; export HOME\n{}", recipe.split("```").next().unwrap());
    let ran: Ran = Desk::empty().shell(&script).exits(0).prints("teenage-shark: 20 boards");
    assert!(!ran.out.contains("Partial"));
}
