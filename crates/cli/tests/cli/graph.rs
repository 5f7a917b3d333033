use crate::{Desk, Ran};

#[test]
fn dot_is_the_default_and_json_counts_what_is_hidden() {
    let desk = Desk::new();
    let dot = desk.run("graph teenage-sample-3").exits(0);
    assert_eq!((dot.out.matches(" -> ").count(), dot.err.as_str()), (17, ""));
    let ran = desk.run("graph teenage-sample-3 --format json --max-nodes 10").exits(0).says("8 are hidden");
    let graph = ran.json();
    assert_eq!((graph["nodes"].as_array().unwrap().len(), &graph["hidden"]), (10, &8.into()));
    assert_eq!(
        (&graph["edges"][0]["from"], &graph["edges"][0]["to"]),
        (&graph["nodes"][0]["id"], &graph["nodes"][1]["id"])
    );
}

#[test]
fn only_html_takes_several_strategies_and_an_unknown_extension_is_refused() {
    let desk = Desk::new();
    desk.run("graph teenage-sample-3 -s dfs -s bfs -o race.html").exits(0);
    assert!(desk.read("race.html").contains("bfs: all 18 states"));
    desk.run("graph teenage-sample-3 -s dfs -s bfs").exits(2).says("only HTML");
    desk.run("graph teenage-sample-3 -o tree.jpg").exits(2).says("`.jpg` is not a format");
}

#[test]
fn without_graphviz_it_says_how_to_get_it_and_leaves_the_file_as_it_was() {
    let desk = Desk::new();
    let output = desk
        .write("tree.svg", "old")
        .command("graph teenage-sample-3 -o tree.svg")
        .env("PATH", desk.path("configs"))
        .output();
    Ran::from(output.unwrap()).exits(2).says("apt install graphviz").says(".html");
    assert_eq!(desk.read("tree.svg"), "old");
}

#[test]
#[ignore = "needs Graphviz"]
fn every_scenario_renders_without_a_warning() {
    let desk = Desk::new();
    for line in desk.run("solve configs").out.lines() {
        let scenario = line.split(':').next().unwrap();
        let ran = desk.run(&format!("graph {scenario} --format svg")).exits(0).prints("</svg>");
        assert!(!ran.err.contains("warning"), "{scenario}: {}", ran.err);
    }
    for (file, magic) in [("tree.png", b"\x89PNG"), ("tree.pdf", b"%PDF")] {
        desk.run(&format!("graph teenage-sample-3 -o {file}")).exits(0);
        assert!(std::fs::read(desk.path(file)).unwrap().starts_with(magic));
    }
}
