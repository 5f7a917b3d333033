use crate::{Desk, Ran};
use serde_json::Value;

const SWEEP: &str =
    "compare --game teenage-shark --sizes 4..7 --boards 2 --max-states 20000 -s dfs -s beam:width=8 -s auto";

/// Everything in a comparison that is not a time.
fn counts(ran: Ran) -> Vec<String> {
    let fields =
        ["scenario", "strategy", "answer", "proved", "stop", "generated", "expanded", "merged", "pruned", "plan"];
    let runs = ran.exits(0).json()["runs"].as_array().unwrap().clone();
    runs.iter().map(|run| fields.map(|field| run[field].to_string()).join(" ")).collect()
}

#[test]
fn the_table_fits_100_columns_and_a_limit_is_a_row() {
    let long = "branch-bound:bound=quick,batch=64,threads=2";
    let ran = Desk::new().run(&format!(
        "compare baby-sample-4 --set choice=any-nearest --max-states 200000 -s dfs -s memo -s {long} -s greedy"
    ));
    let ran = ran.exits(0).prints(", states").prints("gap 23").prints(long);
    assert!(ran.out.lines().all(|line| line.chars().count() <= 100), "{}", ran.out);
}

#[test]
fn json_and_csv_have_a_run_for_each_strategy() {
    let desk = Desk::new();
    let document = desk.run("compare teenage-sample-3 --format json --runs 2").exits(0).json();
    let listed = desk.run("list --format json").exits(0).json();
    assert_eq!(document["runs"].as_array().unwrap().len(), listed["strategies"].as_array().unwrap().len());
    assert_eq!((&document["agree"], &document["runs"][0]["runs"]), (&true.into(), &2.into()));
    desk.run("compare teenage-sample-3 -s dfs -s beam:width=1,bound=none -o table.csv").exits(0);
    let rows: Vec<_> = csv::Reader::from_path(desk.path("table.csv")).unwrap().records().map(Result::unwrap).collect();
    assert_eq!((&rows[0][10], &rows[1][5]), ("18", "beam:width=1,bound=none"));
}

#[test]
fn shards_report_the_same_counts_as_one_sweep() {
    let desk = Desk::new();
    let whole = counts(desk.run(&format!("{SWEEP} --format json")));
    assert_eq!(whole.len(), 24);
    for shard in [1, 2] {
        desk.run(&format!("{SWEEP} --shard {shard}/2 --journal {shard}.jsonl")).exits(0);
    }
    assert_eq!(counts(desk.run("compare --report 2.jsonl 1.jsonl --format json")), whole);
    desk.run(&format!("{SWEEP} --shard 0/2")).exits(2).says("from 1 to N");
}

#[test]
fn a_sweep_resumes_after_a_kill_in_mid_line() {
    let desk = Desk::new();
    let whole = counts(desk.run(&format!("{SWEEP} --journal j.jsonl --format json")));
    let journal = desk.read("j.jsonl");
    let kept: String = journal.split_inclusive('\n').take(10).collect();
    for cut in [kept.len() - 1, kept.len(), kept.len() + 4, kept.len() + 90] {
        desk.write("j.jsonl", &journal[..cut]);
        assert_eq!(
            counts(desk.run(&format!("{SWEEP} --journal j.jsonl --format json")).says("has 10 of the 24 runs")),
            whole
        );
        let resumed = desk.read("j.jsonl");
        assert!(
            resumed.starts_with(&kept)
                && resumed.lines().filter(|line| serde_json::from_str::<Value>(line).is_ok()).count() == 24
        );
    }
}

#[test]
fn a_file_that_is_no_journal_is_left_alone() {
    let desk = Desk::new();
    desk.write("notes.txt", "my notes").run("compare baby-sample-1 --journal notes.txt").exits(2).says("notes.txt:1");
    assert_eq!(desk.read("notes.txt"), "my notes");
    desk.write("new.jsonl", "{\"format\":2}\n").run("compare --report new.jsonl").exits(2).says("a later sharklab");
}

#[test]
fn a_journal_of_the_first_format_still_opens_and_resumes() {
    let desk = Desk::new();
    desk.write("j.jsonl", include_str!("../data/journal-format-1.jsonl"));
    desk.run("compare teenage-sample-1 -s dfs -s greedy --journal j.jsonl")
        .exits(0)
        .says("has 2 of the 2 runs")
        .prints("gap 103");
}

#[test]
fn proved_answers_that_disagree_fail_loudly() {
    let desk = Desk::new();
    let journal = include_str!("../data/journal-format-1.jsonl");
    desk.write(
        "j.jsonl",
        journal.replace("\"answer\":33,\"proved\":false,\"bound\":136", "\"answer\":34,\"proved\":true,\"bound\":34"),
    );
    let ran = desk.run("compare --report j.jsonl --format json").exits(1).says("dfs proves 33, but greedy has 34");
    assert_eq!(ran.json()["agree"], false);
}

#[test]
fn a_sweep_has_a_summary_and_three_plots() {
    let desk = Desk::new();
    desk.run(&format!("{SWEEP} --plots plots")).exits(0).prints("teenage-shark: 8 boards").prints("geometric means");
    for (plot, axis) in [("work", "states generated"), ("proved", "boards proved"), ("best", "best total so far")] {
        let svg = desk.read(&format!("plots/teenage-shark-{plot}.svg"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts: Vec<_> = document.descendants().filter_map(|node| Some(node.text()?.trim())).collect();
        assert!([axis, "beam:width=8"].iter().all(|words| texts.contains(words)), "{texts:?}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_sweep_with_what_there_is() {
    let desk = Desk::new();
    let mut command = desk.command("compare --game teenage-shark --sizes 15 --boards 1 -s greedy -s ida-star -s dfs --max-time 1h --journal j.jsonl");
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    crate::eventually("a run is written", || {
        std::fs::read(desk.path("j.jsonl")).is_ok_and(|bytes| bytes.ends_with(b"\n"))
    });
    assert!(crate::signal("INT", &child.id().to_string()));
    Ran::from(child.wait_with_output().unwrap()).exits(130).prints("greedy");
    assert!(!desk.read("j.jsonl").contains("interrupted"));
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_recipe_for_gnu_parallel_works() {
    let (desk, page) = (Desk::new(), std::fs::read_to_string(crate::repository("docs/comparing.md")).unwrap());
    let recipe =
        page.split("```sh\n").find(|block| block.starts_with("parallel")).unwrap().split("```").next().unwrap();
    let path = format!(
        "{}:{}",
        std::path::Path::new(crate::SHARKLAB).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let output =
        std::process::Command::new("sh").args(["-ec", recipe]).env("PATH", path).current_dir(desk.path("")).output();
    Ran::from(output.unwrap()).exits(0).prints("teenage-shark: 20 boards");
    assert!(desk.path("shard-4.jsonl").exists());
}
