//! Graphs of real searches, and what Graphviz makes of them.

use sharklab_graph_export::petgraph::visit::EdgeRef;
use sharklab_graph_export::petgraph::{self, Incoming};
use sharklab_graph_export::{
    Direction, DotStyle, Exploration, Fate, Graphviz, GraphvizError, Image, Labels, Selection, to_html,
};
use sharklab_rules::{Board, GameKind, Puzzle, Rules, Setting, probe};
use sharklab_search::{Limits, Registry};
use std::time::Duration;

const AWKWARD_TITLE: &str = "\"q\" \\ \\N \\\\G <b>&amp;</b> & ] </script> @@data@@\n아기 상어";

fn sample_three() -> Puzzle {
    let text = "12 6 14 5 4 5 6 7\n15 1 11 7 3 7 7 5\n10 3 8 3 16 6 1 1\n5 8 2 7 13 6 9 2\n";
    Puzzle::judge(Board::read(text, None).unwrap().board)
}

fn pond() -> Puzzle {
    let mut rules = Rules::judge(GameKind::BabyShark);
    rules.set("choice", &Setting::Word("any".into())).unwrap();
    Puzzle::new(Board::read("1 0 0 2 0 1\n0 3 9 3 0 0\n2 0 1 0 0 0\n", Some(GameKind::BabyShark)).unwrap().board, rules)
        .unwrap()
}

fn explore(spec: &str, puzzle: &Puzzle, limits: Limits, change: impl Fn(&mut Selection)) -> Exploration {
    let mut selection = Selection::default();
    change(&mut selection);
    Exploration::of(&Registry::builtin().parse(spec).unwrap(), puzzle, limits, selection)
}

fn whole(spec: &str, puzzle: &Puzzle) -> Exploration {
    explore(spec, puzzle, Limits::default(), |selection| selection.max_nodes = usize::MAX)
}

fn count(exploration: &Exploration, fate: Fate) -> usize {
    exploration.graph().node_weights().filter(|state| state.fate == fate).count()
}

#[test]
fn depth_first_and_breadth_first_draw_one_tree_in_two_orders() {
    let depths_in_order = |spec| {
        let mut states: Vec<_> = whole(spec, &sample_three())
            .graph()
            .node_weights()
            .map(|state| (state.order.unwrap(), state.depth))
            .collect();
        states.sort();
        states.into_iter().map(|(_, depth)| depth).collect::<Vec<_>>()
    };
    assert_eq!(depths_in_order("dfs"), [0, 1, 2, 3, 4, 5, 6, 5, 6, 6, 2, 3, 3, 4, 4, 1, 2, 1]);
    assert_eq!(depths_in_order("bfs"), [0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 6]);
}

#[test]
fn merges_are_edges_and_the_nodes_are_the_distinct_states() {
    for spec in ["memo", "bfs:merge=true"] {
        let exploration = whole(spec, &pond());
        let merges = exploration.graph().edge_weights().filter(|step| step.merge).count();
        assert_eq!((exploration.graph().node_count(), merges, exploration.hidden()), (42, 30, 0), "{spec}");
    }
}

#[test]
fn pruned_and_waiting_states_are_marked() {
    let cut = whole("branch-bound", &pond());
    assert_eq!(count(&cut, Fate::Pruned) as u64, cut.outcome().counts.pruned);
    assert!(
        cut.graph()
            .node_weights()
            .all(|state| (state.fate == Fate::Pruned) == state.bound.is_some_and(|bound| bound >= 17))
    );
    let stopped = explore("bfs", &sample_three(), Limits::default().with_states(7), |_| {});
    assert_eq!((stopped.graph().node_count(), count(&stopped, Fate::Waiting)), (7, 2));
}

#[test]
fn under_any_cap_the_best_plan_is_whole_and_every_state_is_accounted_for() {
    let registry = Registry::<Puzzle>::builtin();
    let puzzles = GameKind::ALL.iter().flat_map(|&game| probe::variations(game, 1).take(40)).chain([pond()]);
    for (puzzle, cap) in puzzles.flat_map(|puzzle| [1, 12, 30, 5_000].map(|cap| (puzzle.clone(), cap))) {
        for name in registry.entries().map(|entry| entry.name).chain(["bfs:merge=true"]) {
            let exploration = explore(name, &puzzle, Limits::default(), |selection| selection.max_nodes = cap);
            let (graph, outcome) = (exploration.graph(), exploration.outcome());
            let context = format!("{name} within {cap} on {puzzle:?}");
            assert!(graph.node_count() <= cap.max(outcome.plan.len() + 1), "{context}");
            assert!(!petgraph::algo::is_cyclic_directed(graph), "{context}");
            for node in graph.node_indices() {
                let parents = graph.edges_directed(node, Incoming).filter(|edge| !edge.weight().merge).count();
                assert_eq!(parents, usize::from(node.index() > 0), "{context}");
            }
            let mut at = 0.into();
            for &index in &outcome.plan {
                at = graph
                    .edges(at)
                    .find(|edge| edge.weight().on_plan && edge.weight().index == index)
                    .expect(&context)
                    .target();
            }
            assert_eq!(
                (Some(graph[at].total), graph[at].fate, graph[at].on_plan),
                (outcome.answer, Fate::DeadEnd, true),
                "{context}"
            );
            if ["dfs", "bfs", "branch-bound", "greedy"].contains(&name) {
                assert_eq!(graph.node_count() as u64 + exploration.hidden(), outcome.counts.generated, "{context}");
            }
        }
    }
}

#[test]
fn a_depth_or_the_plans_siblings_narrow_the_graph() {
    let shallow = explore("dfs", &sample_three(), Limits::default(), |selection| selection.depth = Some(1));
    assert_eq!((shallow.graph().node_count(), shallow.hidden()), (9, 9));
    let beside = explore("dfs", &sample_three(), Limits::default(), |selection| selection.beside_plan = true);
    assert_eq!((beside.graph().node_count(), beside.hidden()), (11, 7));
    assert_eq!(beside.picture(0.into()).rows()[1][1].text, "14↓");
}

#[test]
fn boards_give_way_to_plain_labels_and_a_very_long_plan_is_folded() {
    assert!(whole("dfs", &sample_three()).to_dot(&DotStyle::default()).boards);
    assert!(!whole("dfs", &pond()).to_dot(&DotStyle::default()).boards);
    let long = whole("dfs", &Puzzle::judge(Board::generate(GameKind::BabyShark, 40, 40, Some(1_500), 1).unwrap()));
    let dot = long.to_dot(&DotStyle::default());
    assert_eq!((long.graph().edge_count(), dot.text.matches(" -> ").count() - 1 + dot.folded_moves), (1_500, 1_500));
}

#[test]
fn a_title_cannot_break_out_of_the_page() {
    let page = to_html(&[whole("dfs", &sample_three())], Some(AWKWARD_TITLE));
    assert_eq!((page.matches("</script>").count(), page.matches("<b>").count()), (2, 0));
    assert_eq!(page.matches("&lt;/script&gt; @@data@@\n아기 상어").count(), 2);
}

#[test]
fn a_missing_graphviz_is_its_own_error() {
    let mut graphviz = Graphviz::default();
    graphviz.program = "no-such-graphviz".into();
    assert!(matches!(graphviz.render("digraph {}", Image::Svg), Err(GraphvizError::Missing)));
}

fn svg_texts(dot: &str) -> Vec<String> {
    let rendered = Graphviz::default().render(dot, Image::Svg).unwrap();
    assert_eq!(rendered.warnings, "");
    let svg = String::from_utf8(rendered.bytes).unwrap();
    let document = roxmltree::Document::parse_with_options(
        &svg,
        roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() },
    )
    .unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text().map(String::from))
        .collect()
}

#[test]
#[ignore = "needs Graphviz"]
fn a_title_comes_out_as_that_very_text() {
    let mut style = DotStyle::default();
    style.title = Some(format!("{AWKWARD_TITLE}\n\n{}\u{7}", "x".repeat(20_000)));
    let texts = svg_texts(&whole("dfs", &sample_three()).to_dot(&style).text);
    assert_eq!(texts[..2].join("\n"), AWKWARD_TITLE);
    assert_eq!(texts.iter().filter(|text| text.starts_with('x')).map(|text| text.trim().len()).sum::<usize>(), 20_000);
}

#[test]
#[ignore = "needs Graphviz"]
fn every_strategy_renders_without_a_warning_in_every_style() {
    for entry in Registry::<Puzzle>::builtin().entries() {
        for (puzzle, direction, labels) in
            [(sample_three(), Direction::Right, Labels::Auto), (pond(), Direction::Down, Labels::Plain)]
        {
            let mut style = DotStyle::default();
            (style.direction, style.labels) = (direction, labels);
            let texts = svg_texts(&explore(entry.name, &puzzle, Limits::default(), |_| {}).to_dot(&style).text);
            assert!(texts.iter().any(|text| text == "★ best"), "{}", entry.name);
        }
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_is_ended_at_its_timeout_and_its_errors_are_passed_on() {
    let mut graphviz = Graphviz::default();
    assert!(
        matches!(graphviz.render("digraph { a -> }", Image::Png), Err(GraphvizError::Failed(why)) if why.contains("syntax"))
    );
    graphviz.timeout = Duration::from_millis(1);
    let tangle: String = (0..4_000).map(|edge| format!("{} -> {};", edge % 401, edge * 7 % 397)).collect();
    assert!(matches!(graphviz.render(&format!("digraph {{ {tangle} }}"), Image::Svg), Err(GraphvizError::TimedOut(_))));
}
