//! The table of expansions.

use crate::Desk;
use std::collections::HashMap;

type Row = HashMap<String, String>;

fn rows(desk: &Desk, arguments: &str) -> Vec<Row> {
    let text = desk.run(&format!("graph {arguments} --format csv")).exits(0).out;
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

#[test]
fn astar_on_romania_is_the_textbooks_table() {
    let rows = rows(&Desk::new(), "romania -s astar");
    assert_eq!(column(&rows, "state"), ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"]);
    assert_eq!(column(&rows, "f"), ["366", "393", "413", "415", "417", "418"]);
    assert_eq!(rows[4]["frontier"], "Bucharest (418); Timisoara (447); Zerind (449); Craiova (526); Oradea (671)");
    assert_eq!(rows[2]["explored"], "Arad; Sibiu; Rimnicu Vilcea");
}

#[test]
fn what_is_never_taken_is_listed_as_the_queue_or_the_stack_has_it() {
    let desk = Desk::new();
    assert_eq!(rows(&desk, "romania -s bfs").pop().unwrap()["frontier"], "Craiova; Pitesti; Mehadia");
    assert_eq!(rows(&desk, "romania -s dfs").pop().unwrap()["frontier"], "Rimnicu Vilcea; Timisoara");
}

#[test]
fn every_strategy_has_a_row_for_each_expansion_and_takes_what_its_frontier_has_first() {
    let desk = Desk::new();
    for entry in desk.run("list --format json").json()["strategies"].as_array().unwrap() {
        let name = entry["name"].as_str().unwrap();
        for input in [
            "romania",
            "easy-8",
            "maze",
            "marsh --set neighbours=8",
            "teenage-sample-3",
            "baby-sample-3 --set choice=any",
        ] {
            if (name == "bidirectional" && input.contains("sample")) || (name == "jps" && input != "maze") {
                continue;
            }
            let search = format!("{input} -s {name} --max-states 1000 --threads 1");
            let rows = rows(&desk, &format!("{search} --max-nodes 1000"));
            assert_eq!(desk.run(&format!("solve {search} --format json")).json()["expanded"], rows.len(), "{search}");
            if ["bfs", "dfs", "ucs", "astar", "best-first", "iddfs"].contains(&name) {
                for pair in rows.windows(2).filter(|pair| pair[0]["pass"] == pair[1]["pass"]) {
                    let next = pair[1]["state"].split(':').next().unwrap();
                    assert!(pair[0]["frontier"].starts_with(next), "{search}: {pair:?}");
                }
            }
        }
    }
}

#[test]
fn each_pass_is_shown_with_its_limit() {
    let desk = Desk::new();
    for (strategy, limits) in [
        ("iddfs", &["depth 0", "depth 1", "depth 2", "depth 3"][..]),
        (
            "ida-star",
            &["threshold 366", "threshold 393", "threshold 413", "threshold 415", "threshold 417", "threshold 418"],
        ),
    ] {
        let rows = rows(&desk, &format!("romania -s {strategy}"));
        let mut shown = column(&rows, "limit");
        shown.dedup();
        assert_eq!(shown, limits);
    }
    desk.run("graph romania -s iddfs").exits(0).prints("4 passes: depth 0, 1, 2, 3");
}

#[test]
fn a_long_table_states_its_caps() {
    let desk = Desk::new();
    let table = desk.run("graph hardest-8 -s astar --format markdown").exits(0).says("--max-nodes shows more");
    table.prints("capped at the first 100 expansions").prints("at most 24 states").prints("76 earlier");
    desk.run("graph romania --format text --max-nodes 10001").exits(2).says("at most 10,000 rows");
}

#[test]
fn names_stay_text_in_every_format() {
    let desk = Desk::new();
    desk.write("r.txt", "start: =1+1\ngoal: a|b_%\n=1+1 a|b_%\n");
    for (file, escaped) in [("t.csv", ",'=1+1,"), ("t.md", r"a\|b\_%"), ("t.tex", r"a\textbar{}b\_\%")] {
        desk.run(&format!("graph r.txt -o {file}")).exits(0);
        assert!(desk.read(file).contains(escaped), "{}", desk.read(file));
    }
}
