//! What Graphviz really makes of the graphs: still pictures, waves and frames.

use crate::Desk;
use std::collections::BTreeMap;

const OPEN_WATER: &str = "configs/baby-shark/steps-open-water.toml";

/// A piece of text in a picture.
struct Text {
    words: String,
    /// The name of the node or the edge that it is on.
    owner: String,
    x: f64,
    y: f64,
}

fn texts(svg: &str) -> Vec<Text> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(svg, options).unwrap();
    let mut texts = Vec::new();
    for element in document.descendants().filter(|node| node.has_tag_name("text")) {
        let title = element.prev_siblings().find(|node| node.has_tag_name("title"));
        let number = |name| element.attribute(name).unwrap().parse().unwrap();
        texts.push(Text {
            words: element.text().unwrap_or_default().trim().into(),
            owner: title.and_then(|title| title.text()).unwrap_or_default().into(),
            x: number("x"),
            y: number("y"),
        });
    }
    texts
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

/// The names in a folder, in order.
fn names_in(desk: &Desk, folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(desk.path(folder)).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
#[ignore = "needs Graphviz"]
fn frames_replace_those_of_an_earlier_run_and_no_other_file() {
    let desk = Desk::new();
    desk.write("slides/frame-400.svg", "mine");
    desk.run("graph teenage-sample-3 -s bfs --labels plain --frames slides").exits(0).says("wrote 19 frames");
    assert!(desk.read("slides/frame-007.svg").contains("After 7 expansions: frontier 3 · best so far 28"));
    let frame = desk.read("slides/frame-007.svg");
    assert!(frame.contains("After 7 expansions") && !frame.contains("best score 76") && !frame.contains("proved"));
    desk.run("graph baby-sample-2 --frames slides").exits(0);
    assert_eq!(names_in(&desk, "slides"), ["frame-000.svg", "frame-001.svg", "frame-002.svg", "frame-400.svg"]);

    desk.write("slides/frame-001.svg", "mine");
    desk.run("graph baby-sample-2 --frames slides").exits(2).says("frame-001.svg is not a frame");
    assert_eq!(desk.read("slides/frame-001.svg"), "mine");
}

#[test]
#[ignore = "needs Graphviz"]
fn too_many_frames_are_refused_before_any_is_made() {
    let desk = Desk::new();
    let ran = desk.run("graph configs/baby-shark/memo-wins.toml -s bfs --max-states 900 --max-nodes 900 --frames f");
    ran.exits(2).says("the most is 500");
    assert!(!desk.path("f").exists());
}

#[test]
#[ignore = "needs Graphviz"]
fn the_layout_of_frames_stays_still() {
    let desk = Desk::new();
    for search in ["-s branch-bound", "-s astar -s beam --labels plain --direction down"] {
        desk.run(&format!("graph configs/baby-shark/rectangle.toml {search} --frames slides")).exits(0);
        let mut places = BTreeMap::new();
        for name in names_in(&desk, "slides") {
            // An edge's label is the same text in every frame, and moves if either of its ends does.
            for text in
                texts(&desk.read(&format!("slides/{name}"))).into_iter().filter(|text| text.owner.contains("->"))
            {
                let first = *places.entry((text.owner.clone(), text.words)).or_insert((text.x, text.y));
                assert_eq!(first, (text.x, text.y), "{} in {name} of {search}", text.owner);
            }
        }
        assert!(places.len() > 20);
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn searches_side_by_side_keep_the_order_of_strategies_and_of_moves() {
    let desk = Desk::new();
    for direction in ["right", "down"] {
        let line = format!("graph teenage-sample-3 -s dfs -s bfs --labels plain --direction {direction} --format svg");
        let texts = texts(&desk.run(&line).exits(0).out);
        let across = |panel: &str, words: &str| {
            let text = texts.iter().find(|text| text.owner.starts_with(panel) && text.words == words).unwrap();
            if direction == "right" { text.y } else { text.x }
        };
        assert!(across("s0", "score 12") < across("s1", "score 12"));
        for panel in ["s0", "s1"] {
            for (first, second) in [(26, 19), (19, 28), (33, 39), (54, 45)] {
                let [first, second] = [first, second].map(|score| format!("score {score}"));
                assert!(across(panel, &first) < across(panel, &second), "{first} in {panel}, running {direction}");
            }
        }
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn a_wave_shows_each_order_once_and_the_route_to_the_meal() {
    let desk = Desk::new();
    for strategy in ["bfs", "astar"] {
        let line = format!("graph {OPEN_WATER} -s {strategy}");
        let graph = desk.run(&format!("{line} --format json")).json();
        let expanded = graph["nodes"].as_array().unwrap().iter().filter(|node| !node["order"].is_null()).count();
        let texts = texts(&desk.run(&format!("{line} --format svg")).exits(0).out);
        let cells = || texts.iter().filter(|text| text.owner == "n0").map(|text| text.words.as_str());

        let mut orders: Vec<usize> = cells().filter_map(|words| words.strip_prefix('#')?.parse().ok()).collect();
        orders.sort_unstable();
        assert_eq!(orders, Vec::from_iter(1..=expanded));
        let on_route = cells().filter_map(|words| words.strip_suffix(['↑', '→', '★'])?.parse().ok());
        let mut distances: Vec<usize> = on_route.collect();
        distances.sort_unstable();
        assert_eq!(distances, Vec::from_iter(0..=10));
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn a_title_stays_text_side_by_side_on_a_wave_and_in_frames() {
    const TITLE: &str = r#""q" \ \N <b>&amp;</b> & ] 아기 상어"#;
    let desk = Desk::new();
    for subject in ["teenage-sample-1 -s dfs -s bfs", "baby-sample-2 --steps", "baby-sample-2 --steps -s bfs -s astar"]
    {
        let line = format!("graph {subject} --title '{TITLE}'");
        assert_eq!(desk.run(&format!("{line} -o still.svg")).exits(0).err, "");
        desk.run(&format!("{line} --frames slides")).exits(0);
        for file in ["still.svg", "slides/frame-001.svg"] {
            assert_eq!(texts(&desk.read(file))[0].words, TITLE, "{file} of {subject}");
        }
    }
}
