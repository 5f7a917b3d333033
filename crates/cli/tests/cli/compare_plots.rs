//! The files that `--plots` writes.

use crate::Desk;
use crate::compare_reports::desk_with_three_sweeps;

/// Within this limit, `bfs` solves the small boards and has no plan for the large ones.
const SWEEP: &str = "compare --game teenage-shark --sizes 4..7 --boards 2 --max-states 300 --runs 1 -s greedy -s bfs";

struct Picture {
    texts: Vec<String>,
    /// How many points each thick line has. Those are the curves, and their keys in the legend.
    curves: Vec<usize>,
}

fn picture(desk: &Desk, name: &str) -> Picture {
    let svg = desk.read(name);
    assert!(!svg.contains("NaN") && !svg.contains("inf,"), "{svg}");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text());
    let curves = document.descendants().filter(|node| node.attribute("stroke-width") == Some("1.8"));
    Picture {
        texts: texts.map(String::from).collect(),
        curves: curves.map(|node| node.attribute("points").unwrap().split(' ').count()).collect(),
    }
}

impl Picture {
    #[track_caller]
    fn shows(self, words: &str) -> Self {
        assert!(self.texts.iter().any(|text| text == words), "no `{words}` in {:?}", self.texts);
        self
    }
}

#[test]
fn a_sweep_has_a_curve_for_each_strategy_and_a_scatter_plot() {
    let desk = Desk::empty();
    desk.run(&format!("{SWEEP} --plots p")).exits(0);
    for (plot, axis) in [("work", "states generated"), ("proved", "time"), ("best", "gap to the best known answer")] {
        let curves = picture(&desk, &format!("p/teenage-shark-{plot}.svg")).shows(axis).shows("bfs").curves;
        assert_eq!(curves.len(), 4, "{plot}");
        assert!(curves.iter().all(|&points| points >= 2), "{plot}");
    }
    picture(&desk, "p/teenage-shark-scatter-bfs.svg").shows("greedy: time").shows("bfs: time").shows("unsolved");
}

#[test]
fn every_plot_shows_the_chosen_measure() {
    let desk = Desk::empty();
    desk.run(&format!("{SWEEP} --plots p --by memory")).exits(0);
    for (plot, axis) in [("work", "memory"), ("proved", "memory"), ("best", "memory"), ("scatter-bfs", "bfs: memory")] {
        picture(&desk, &format!("p/teenage-shark-{plot}.svg")).shows(axis);
    }
}

#[test]
fn one_board_has_bars_and_its_title_stays_text() {
    let desk = Desk::empty();
    let board = crate::BABY_SAMPLE_3;
    desk.write("t.toml", format!("title = '<b>&'\ngame = 'baby-shark'\nboard = '''\n{board}'''\n"));
    desk.run("compare t.toml -s dfs -s bfs --runs 1 --plots p").exits(0);
    picture(&desk, "p/baby-shark-bars.svg").shows("<b>&").shows("states generated").shows("memory").shows("14, proved");
    assert_eq!(std::fs::read_dir(desk.path("p")).unwrap().count(), 1);
}

#[test]
fn each_set_of_rules_has_files_of_its_own() {
    let desk = desk_with_three_sweeps();
    desk.run("compare --report j.jsonl --plots p").exits(0);
    for stem in ["baby-shark", "baby-shark-choice-any", "baby-shark-steps"] {
        picture(&desk, &format!("p/{stem}-scatter-astar-weight-2.svg")).shows("astar:weight=2 against bfs");
    }
}

#[test]
fn a_plot_never_replaces_an_input_or_another_output() {
    let desk = Desk::empty();
    let plot = "p/baby-shark-bars.svg";
    desk.write(plot, crate::BABY_SAMPLE_3);
    for (arguments, cause) in [
        (plot.to_string(), "is an input"),
        (format!("baby-sample-3 --format text -o {plot}"), "two outputs"),
        (format!("baby-sample-3 --journal {plot}"), "JSON Lines"),
    ] {
        desk.run(&format!("compare {arguments} -s dfs --runs 1 --plots p")).exits(2).says(cause);
        assert_eq!(desk.read(plot), crate::BABY_SAMPLE_3);
    }
    desk.run("compare baby-sample-3 --plots new -o new").exits(2).says("two outputs");
}
