//! Tables that are cut from journals.

use crate::Desk;
use serde_json::{Value, json};

const BOARDS: &str = "compare --game baby-shark --sizes 4..5 --boards 3 --seed 7 --fish 6 --max-states 5000 --runs 1";

/// A desk whose `j.jsonl` has the same boards under two sets of rules, and in steps.
pub(super) fn desk_with_three_sweeps() -> Desk {
    let desk = Desk::empty();
    for flags in ["--set choice=any", "", "--steps"] {
        desk.run(&format!("{BOARDS} {flags} -s bfs -s astar -s astar:weight=2 --journal j.jsonl")).exits(0);
    }
    desk
}

/// The first word of each row of the first table.
fn first_column(text: &str) -> Vec<&str> {
    let rows = text.lines().skip_while(|line| !line.starts_with("strategy")).skip(1);
    rows.map_while(|line| line.split_whitespace().next()).collect()
}

#[test]
fn rows_of_joined_sweeps_describe_themselves() {
    let desk = desk_with_three_sweeps();
    let line: Value = serde_json::from_str(desk.read("j.jsonl").lines().next().unwrap()).unwrap();
    assert_eq!(line["rules"], json!({"choice": "any"}));
    assert_eq!(line["limits"], json!({"states": 5000, "seconds": 10.0, "bytes": 2u64 << 30, "threads": 1}));
    assert_eq!((&line["seed"], &line["fish"]), (&json!(7), &json!(6)));

    let csv = desk.run("compare --report j.jsonl -s bfs --format csv").exits(0).out;
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let first_release = "scenario,title,game,rows,cols,strategy,answer,proved,bound,stop,generated,merged,expanded,\
                         pruned,peak_states,peak_bytes,seconds,spread,runs,";
    assert!(csv.starts_with(&format!("{first_release}rules,limits,version,seed,fish,steps,")));
    let limits = "states=5000 time=10s memory=2GiB threads=1";
    for (row, (rules, steps)) in
        rows[1..].iter().zip([("choice=any", "false"), ("standard", "false"), ("standard", "true")])
    {
        assert_eq!(row[0], "baby-shark-4x4-seed-7");
        assert_eq!(row[19..25], [rules, limits, env!("CARGO_PKG_VERSION"), "7", "6", steps]);
    }
}

#[test]
fn a_report_groups_by_rules_steps_and_size() {
    let desk = desk_with_three_sweeps();
    let ran = desk.run("compare --report j.jsonl").exits(0).prints("baby-shark, choice = \"any\": 6 boards");
    let ran = ran.prints("\nbaby-shark: 6 boards").prints("baby-shark, in steps: 6 boards");
    assert_eq!(ran.out.lines().filter(|line| line.starts_with("5×5 ")).count(), 9);
    assert!(ran.out.lines().all(|line| line.chars().count() <= 100), "{}", ran.out);

    assert!(!desk.run("compare --report j.jsonl --group rules").exits(0).out.contains("By size"));
    let pooled = desk.run("compare --report j.jsonl --group game").exits(0).says("the summary pools them");
    pooled.prints("under several rules: 12 boards").prints("in steps: 6 boards");
}

#[test]
fn a_report_takes_a_subset_whose_first_is_the_baseline() {
    let desk = desk_with_three_sweeps();
    let ran = desk.run("compare --report j.jsonl -s astar:weight=2 -s bfs").exits(0).prints("Against astar:weight=2");
    assert_eq!(first_column(&ran.out), ["astar:weight=2", "bfs"]);
    desk.run("compare --report j.jsonl -s dfs").exits(2).says("no run of `dfs`").says("bfs, astar, astar:weight=2");
}

#[test]
fn a_gap_does_not_depend_on_which_strategies_are_shown() {
    let desk = Desk::empty();
    let sweep = format!("{BOARDS} --set choice=any -s greedy -s astar --journal j.jsonl --format json");
    let whole = desk.run(&sweep).exits(0).json();
    let gap = &whole["summary"][0]["mean_gap"];
    assert!(gap.as_f64().unwrap() > 0.0);
    let alone = desk.run("compare --report j.jsonl -s greedy --format json").exits(0).json();
    assert_eq!(alone["summary"][0]["mean_gap"], *gap);

    // Held against its own answers, greedy would be drawn with no gap at all.
    let greedy_lines: Vec<String> =
        desk.read("j.jsonl").lines().filter(|line| line.contains("\"greedy\",\"steps\"")).map(String::from).collect();
    assert_eq!(greedy_lines.len(), 6);
    desk.write("greedy.jsonl", greedy_lines.join("\n") + "\n");
    let percents = |journal: &str| {
        desk.run(&format!("compare --report {journal} -s greedy --by expanded --plots p")).exits(0);
        desk.read("p/baby-shark-best.svg").matches("%</text>").count()
    };
    assert!(percents("j.jsonl") > percents("greedy.jsonl"));
}

/// Text on one line, wherever it was wrapped.
fn unwrapped(text: &str) -> String {
    text.replace('\n', " ")
}

#[test]
fn a_summary_names_the_limits_that_struck_and_what_its_gap_leaves_out() {
    let desk = Desk::empty();
    let sweep = "compare --game baby-shark --set choice=any --sizes 4 --boards 2 --runs 1 --journal j.jsonl";
    let unhindered = unwrapped(&desk.run(&format!("{sweep} -s greedy")).exits(0).out);
    assert!(!unhindered.contains("stopped") && !unhindered.contains("leaves out"), "{unhindered}");

    desk.run(&format!("{sweep} -s bfs --max-states 20")).exits(0);
    let text = unwrapped(&desk.run("compare --report j.jsonl -s greedy -s bfs").exits(0).out);
    for words in ["Of the 4 runs, 2 stopped at 20 states.", "leaves out boards with no plan", "before any limit"] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_table_says_when_different_versions_made_its_runs() {
    let desk = Desk::empty();
    for inputs in ["baby-sample-3", "baby-sample-3 baby-sample-4"] {
        desk.write("j.jsonl", "").run(&format!("compare {inputs} -s dfs -s bfs --runs 1 --journal j.jsonl")).exits(0);
        let has_caveat =
            || unwrapped(&desk.run("compare --report j.jsonl").exits(0).out).contains("Different versions");
        assert!(!has_caveat());
        let version = format!(r#""version":"{}","#, env!("CARGO_PKG_VERSION"));
        desk.write("j.jsonl", desk.read("j.jsonl").replacen(&version, "", 1));
        assert!(has_caveat());
    }
}

#[test]
fn a_report_warns_of_flags_that_look_like_filters() {
    let desk = Desk::empty();
    desk.write("j.jsonl", include_str!("../data/journal-format-1.jsonl"));
    for (flag, value) in [("--game", "baby-shark"), ("--max-states", "5"), ("--max-time", "1s"), ("--threads", "1")] {
        desk.run(&format!("compare --report j.jsonl {flag} {value}")).exits(0).says(&format!("{flag} has no effect"));
    }
    assert!(!desk.run("compare --report j.jsonl").exits(0).err.contains("no effect"));
}

#[test]
fn the_head_to_head_follows_from_the_runs_and_repeats() {
    let desk = Desk::empty();
    let command = format!("{BOARDS} --set choice=any -s bfs -s astar --by expanded --format json");
    let document = desk.run(&command).exits(0).json();
    let expanded = |run: &Value| run["expanded"].as_f64().unwrap();
    let boards = document["runs"].as_array().unwrap().chunks(2);
    let ratios: Vec<f64> = boards.map(|runs| expanded(&runs[1]) / expanded(&runs[0])).collect();

    let duel = &document["head_to_head"][0];
    assert_eq!(duel["both_solved"], 6);
    assert_eq!(duel["wins"], ratios.iter().filter(|&&ratio| ratio < 1.0).count());
    let [low, ratio, high] = [&duel["interval"][0], &duel["ratio"], &duel["interval"][1]].map(|x| x.as_f64().unwrap());
    assert!((ratio.powi(6) / ratios.iter().product::<f64>() - 1.0).abs() < 1e-9);
    assert!(low < ratio && ratio < high);
    assert_eq!(desk.run(&command).json()["head_to_head"][0], *duel);
}

#[test]
fn the_measure_decides_the_ranking() {
    let desk = Desk::empty();
    let by = |measure| {
        let board = "baby-sample-3 --set choice=any --runs 1";
        desk.run(&format!("compare {board} -s greedy -s dfs -s astar --by {measure}")).exits(0).out
    };
    assert_eq!(first_column(&by("expanded")), ["astar", "dfs", "greedy"]);
    assert_eq!(first_column(&by("memory")), ["dfs", "astar", "greedy"]);
}

#[test]
fn a_time_that_is_within_noise_has_no_ratio() {
    let desk = Desk::empty();
    let journal = include_str!("../data/journal-format-1.jsonl");
    let greedy_row = |journal: &str| {
        let table = desk.write("j.jsonl", journal).run("compare --report j.jsonl").exits(0).out;
        table.lines().find(|line| line.starts_with("greedy")).unwrap().to_string()
    };
    assert!(greedy_row(journal).ends_with(" noise"));
    assert!(greedy_row(&journal.replace("0.000011902", "0.0009367")).ends_with("0.010×"));
}

#[test]
fn a_game_with_no_plan_or_no_grid_has_its_tables_and_plots() {
    let desk = Desk::new();
    desk.write("d/odd.txt", "0 2 1\n3 4 5\n6 7 8\n").write("d/even.txt", "1 0 2\n3 4 5\n6 7 8\n");
    desk.run("compare d -s astar -s best-first --runs 1 --journal j.jsonl --plots p").exits(0).prints("2/2");
    desk.run("compare d/odd.txt -s astar --runs 1 --journal j.jsonl --plots p").exits(0).prints("none  proved");
    assert!(desk.read("p/tiles-best.svg").contains("1 board"));

    let desk = Desk::for_example("knapsack");
    desk.write("small.txt", "4\nmap 1 5\n")
        .run("compare camping small.txt -s dfs -s greedy --journal j.jsonl")
        .exits(0);
    let ran = desk.run("compare --report j.jsonl --plots p").exits(0).prints("knapsack: 2 boards");
    assert!(!ran.out.contains("0×0") && desk.read("p/knapsack-work.svg").contains("2/2 proved"));
}

/// Every sign that means something to LaTeX.
const HOSTILE_TITLE: &str = r#"\input{x} 50% $a_b^c$ & #1 ~ <|> "q" !` [x] -- é 상어"#;

fn write_latex(desk: &Desk) {
    let board = crate::BABY_SAMPLE_3;
    desk.write("t.toml", format!("title = '{HOSTILE_TITLE}'\ngame = 'baby-shark'\nboard = '''\n{board}'''\n"));
    desk.run("compare t.toml -s dfs -s 'astar:h=max(left^2, nearest + tree) + min(left, nearest)' -o one.tex").exits(0);
    desk.run("compare --report j.jsonl --format latex -o many.tex").exits(0);
}

#[test]
fn latex_has_booktabs_tables_with_the_text_escaped() {
    let desk = desk_with_three_sweeps();
    write_latex(&desk);
    assert!(desk.read("one.tex").contains(r"\caption{\textbackslash{}input\{x\} 50\% \$a\_b"));
    assert_eq!(desk.read("many.tex").matches(r"\toprule").count(), 9);
}

#[test]
#[ignore = "needs pdflatex and pdftotext"]
fn the_latex_compiles_fits_the_page_and_shows_the_text() {
    let desk = desk_with_three_sweeps();
    write_latex(&desk);
    for packages in ["booktabs", "booktabs,graphicx"] {
        let body = r"\begin{document}\input{one}\input{many}\end{document}";
        desk.write("paper.tex", format!(r"\documentclass{{article}}\usepackage{{{packages}}}{body}"));
        desk.shell("HOME=$PWD pdflatex -halt-on-error paper.tex").exits(0);
    }
    let log = String::from_utf8_lossy(&std::fs::read(desk.path("paper.log")).unwrap()).into_owned();
    assert!(!log.contains("Overfull") && !log.contains("Float too large"), "{log}");
    desk.shell("pdftotext paper.pdf -").exits(0).prints(r"\input{x} 50%").prints("(U+C0C1)").prints("astar:weight=2");
}
