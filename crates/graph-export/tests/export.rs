//! Graphs of real searches, and what Graphviz makes of them.

use sharklab_graph_export::petgraph::visit::EdgeRef;
use sharklab_graph_export::petgraph::{self, Incoming};
use sharklab_graph_export::{Direction, DotStyle, Drawing, Exploration, Fate, Labels, Selection, State, to_html};
use sharklab_rules::{BabyShark, BoardOrder, BoxedGame, Instance, Kind, Setting, TeenageShark, probe};
use sharklab_search::{Limits, Registry};

const AWKWARD_TITLE: &str = "\"q\" \\ \\N \\\\G <b>&amp;</b> & ] </script> @@data@@\n아기 상어";

fn sample_three() -> Instance<TeenageShark> {
    Instance::read(TeenageShark::SAMPLES[2].board).unwrap()
}

fn pond() -> Instance<BabyShark> {
    Instance::read("1 0 0 2 0 1\n0 3 9 3 0 0\n2 0 1 0 0 0\n")
        .unwrap()
        .with("choice", Setting::Word("any".into()))
        .unwrap()
}

fn explore<K: Kind>(spec: &str, puzzle: &Instance<K>, limits: Limits, change: impl Fn(&mut Selection)) -> Exploration {
    let mut selection = Selection::default();
    change(&mut selection);
    Exploration::of(&Registry::builtin().parse(spec).unwrap(), puzzle, limits, selection)
}

fn whole<K: Kind>(spec: &str, puzzle: &Instance<K>) -> Exploration {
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
    let is_hopeless = |state: &State| state.order.is_none() && state.bound.is_some_and(|bound| bound >= 17);
    assert!(cut.graph().node_weights().all(|state| (state.fate == Fate::Pruned) == is_hopeless(state)));
    let stopped = explore("bfs", &sample_three(), Limits::default().with_states(7), |_| {});
    assert_eq!((stopped.graph().node_count(), count(&stopped, Fate::Waiting)), (7, 2));
}

#[test]
fn under_any_cap_the_best_plan_is_whole_and_every_state_is_accounted_for() {
    probe::variations::<TeenageShark>(1).take(40).for_each(try_caps);
    probe::variations::<BabyShark>(1).take(40).chain([pond()]).for_each(try_caps);
}

fn try_caps<K: Kind>(puzzle: Instance<K>) {
    let registry = Registry::<BoxedGame>::builtin();
    for cap in [1, 12, 30, 5_000] {
        for name in
            registry.entries().filter(|entry| entry.needs.is_none()).map(|entry| entry.name).chain(["bfs:merge=true"])
        {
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
    assert_eq!(serde_json::json!(beside)["nodes"][0]["board"][1][1], "14↓");
}

#[test]
fn boards_give_way_to_plain_labels_and_a_very_long_plan_is_folded() {
    let style = DotStyle::default();
    assert!(!Drawing::new(&[whole("dfs", &sample_three())], &style).leaves_out_boards());
    assert!(Drawing::new(&[whole("dfs", &pond())], &style).leaves_out_boards());
    let long = Instance::<BabyShark>::generate(BoardOrder::new(Some((40, 40)), Some(1_500)), 1).unwrap();
    let long = [whole("dfs", &long)];
    let drawing = Drawing::new(&long, &style);
    let moves = drawing.to_string().matches(" -> ").count() - 1 + drawing.folded_moves();
    assert_eq!((long[0].graph().edge_count(), moves), (1_500, 1_500));
}

#[test]
fn a_title_cannot_break_out_of_the_page() {
    let page = to_html(&[whole("dfs", &sample_three())], Some(AWKWARD_TITLE));
    assert_eq!((page.matches("</script>").count(), page.matches("<b>").count()), (2, 0));
    assert_eq!(page.matches("&lt;/script&gt; @@data@@\n아기 상어").count(), 2);
}

/// The texts of the picture that Graphviz makes, which must give no warning.
fn svg_texts(exploration: Exploration, style: &DotStyle) -> Vec<String> {
    let dot = Drawing::new(&[exploration], style).to_string();
    let mut graphviz = assert_cmd::Command::new("dot");
    let svg = graphviz.arg("-Tsvg").write_stdin(dot).assert().success().stderr("").get_output().stdout.clone();
    let svg = String::from_utf8(svg).unwrap();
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
    let texts = svg_texts(whole("dfs", &sample_three()), &style);
    assert_eq!(texts[..2].join("\n"), AWKWARD_TITLE);
    assert_eq!(texts.iter().filter(|text| text.starts_with('x')).map(|text| text.trim().len()).sum::<usize>(), 20_000);
}

#[test]
#[ignore = "needs Graphviz"]
fn every_strategy_renders_without_a_warning_in_every_style() {
    for entry in Registry::<BoxedGame>::builtin().entries().filter(|entry| entry.needs.is_none()) {
        let tree = explore(entry.name, &sample_three(), Limits::default(), |_| {});
        let graph = explore(entry.name, &pond(), Limits::default(), |_| {});
        for (exploration, direction, labels) in
            [(tree, Direction::Right, Labels::Auto), (graph, Direction::Down, Labels::Plain)]
        {
            let mut style = DotStyle::default();
            (style.direction, style.labels) = (direction, labels);
            let texts = svg_texts(exploration, &style);
            assert!(texts.iter().any(|text| text == "★ best"), "{}", entry.name);
        }
    }
}
