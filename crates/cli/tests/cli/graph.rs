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
fn every_format_but_json_takes_several_strategies() {
    let desk = Desk::new();
    desk.run("graph teenage-sample-3 -s dfs -s bfs -o race.html").exits(0);
    assert!(desk.read("race.html").contains("bfs: all 18 states"));
    let dot = desk.run("graph teenage-sample-3 -s dfs -s bfs").exits(0);
    dot.prints("dfs: all 18 states").prints("bfs: all 18 states");
    desk.run("graph teenage-sample-3 -s dfs -s bfs --format json").exits(2).says("one strategy");
}

#[test]
fn an_unknown_extension_and_a_cap_past_the_ceiling_are_refused() {
    let desk = Desk::new();
    desk.run("graph teenage-sample-3 -o tree.jpg").exits(2).says("`.jpg` is not a format");
    desk.run("graph teenage-sample-3 --max-nodes 1000000").exits(0);
    desk.run("graph teenage-sample-3 --max-nodes 1000001").exits(2).says("at most 1,000,000 states");
}

#[test]
fn pictures_and_json_say_why_a_state_was_taken_or_dropped() {
    let desk = Desk::new();
    let pond = "graph configs/baby-shark/rectangle.toml";
    let graph = desk.run(&format!("{pond} -s astar --format json")).exits(0).json();
    let expanded: Vec<_> = graph["nodes"].as_array().unwrap().iter().filter(|node| !node["order"].is_null()).collect();
    assert!(expanded.len() > 7);
    for node in expanded {
        let figure = |name: &str| node[name].as_f64().unwrap();
        assert_eq!([figure("bound"), figure("f")], [figure("total") + figure("h"); 2], "{node}");
    }
    desk.run(&format!("{pond} -s astar")).prints("g 17 + h 0 = f 17");
    desk.run(&format!("{pond} -s branch-bound")).prints("pruned: at least 19, and").prints("plan then took 17");
}

const OPEN_WATER: &str = "graph configs/baby-shark/steps-open-water.toml";

#[test]
fn in_steps_the_graph_is_of_the_search_for_one_meal() {
    let desk = Desk::new();
    let distances = [1, 2, 3, 4].map(|meal| {
        let graph = desk.run(&format!("{OPEN_WATER} -s astar --meal {meal} --format json")).exits(0).json();
        assert_eq!(graph["proved"], true);
        graph["answer"].as_i64()
    });
    assert_eq!(distances, [Some(10), Some(4), Some(12), None]);
    desk.run(OPEN_WATER).exits(0).prints("Baby Shark, meal 1: best distance 10");
    desk.run("graph baby-sample-1 --steps").exits(0).prints("meal 1: no plan exists").prints("bfs: 9 cells expanded");
    desk.run(&format!("{OPEN_WATER} --meal 5")).exits(2).says("has 3 meals, so there is no meal 5");
}

#[test]
fn with_cycles_and_under_any_cap_each_state_has_one_parent_and_the_route_is_whole() {
    let desk = Desk::new();
    for strategy in sharklab::search::Registry::<sharklab::rules::BoxedGame>::builtin()
        .entries()
        .filter(|entry| entry.needs.is_none())
    {
        for cap in [1, 40, 5_000] {
            let line = format!("{OPEN_WATER} -s {} --max-nodes {cap} --max-states 3000 --format json", strategy.name);
            let graph = desk.run(&line).exits(0).json();
            let edges = graph["edges"].as_array().unwrap();
            let number = |value: &serde_json::Value| value.as_u64().unwrap();

            let tree_edges = edges.iter().filter(|edge| edge["merge"] == false);
            let mut children: Vec<u64> = tree_edges.map(|edge| number(&edge["to"])).collect();
            children.sort_unstable();
            assert_eq!(children, Vec::from_iter(1..graph["nodes"].as_array().unwrap().len() as u64), "{line}");

            let next = |at: &u64| {
                let edge = edges.iter().find(|edge| edge["on_plan"] == true && edge["from"] == *at)?;
                Some(number(&edge["to"]))
            };
            let steps = std::iter::successors(Some(0), next).take(edges.len() + 2).count() - 1;
            assert_eq!(steps as u64, graph["answer"].as_u64().unwrap_or(0), "{line}");
        }
    }
}

#[test]
fn a_wave_too_large_for_a_picture_is_refused_and_still_makes_a_page() {
    let desk = Desk::new();
    desk.write("far.txt", format!("101\n9{} 1\n", " 0".repeat(101 * 101 - 2)));
    let line = "graph far.txt --game baby-shark --steps -s best-first";
    desk.run(line).exits(2).says("spreads over 101×101 cells, and a picture holds 10,000");
    desk.run(&format!("{line} --view tree")).exits(0);
    desk.run(&format!("{line} -o far.html")).exits(0);
}

#[test]
fn a_picture_crops_a_large_board_only_if_every_search_stays_in_a_small_part_of_it() {
    let desk = Desk::new();
    let board = |distance: usize| format!("50\n9{} 1{}\n", " 0".repeat(distance - 1), " 0".repeat(2_499 - distance));
    for (distance, rows) in [(2, 21), (40, 50)] {
        desk.write("board.txt", board(distance));
        let dot = desk.run("graph board.txt --game baby-shark --steps -s bfs -s astar --format dot").exits(0).out;
        assert_eq!(dot.matches("<TR><TD CELLPADDING=\"3\">").count(), 2 * rows);
    }
}

#[test]
fn what_needs_steps_is_refused_without_them() {
    let desk = Desk::new();
    desk.run("graph baby-sample-4 --meal 2").exits(2).says("--meal needs a search in steps");
    desk.run("graph baby-sample-4 --view board").exits(2).says("add --steps");
    desk.run("graph baby-sample-4 --steps --set choice=any").exits(2).says("`choice`");
}

#[test]
fn only_a_strategy_that_looks_ahead_shows_h_and_f() {
    let desk = Desk::new();
    let start = |strategy: &str| {
        let graph = desk.run(&format!("{OPEN_WATER} -s '{strategy}' --format json")).exits(0).json();
        ["h", "f"].map(|name| graph["nodes"][0][name].as_f64())
    };
    assert_eq!(start("bfs"), [None; 2]);
    assert_eq!(start("astar"), [Some(6.0); 2]);
    assert_eq!(start("astar:weight=2"), [Some(6.0), Some(12.0)]);
    assert_eq!(start("astar:h=manhattan / 4"), [Some(1.5); 2]);
}

#[test]
fn the_key_says_how_f_is_worked_out() {
    let desk = Desk::new();
    let pond = "graph configs/baby-shark/rectangle.toml";
    desk.run(&format!("{pond} -s astar:weight=1.25")).prints("and f = g + 1.25 × h.");
    desk.run(&format!("{pond} -s best-first")).prints("and f = h.");
    desk.run(&format!("{pond} -s astar:h=left/3")).prints("h is an estimate of the rest, and f = g + h.");
    desk.run("graph teenage-sample-3 -s astar:weight=3").prints("and f = g + h / 3.");
    desk.run(&format!("{OPEN_WATER} -s astar:weight=2")).prints("and f = distance + 2 × h.");
    // No formula with two decimals fits these figures.
    desk.run(&format!("{pond} -s astar:weight=1.004")).prints("and the strategy goes by f.");
}

#[test]
fn strategies_side_by_side_share_a_key_only_if_it_is_true_of_each() {
    let desk = Desk::new();
    let keys = |strategies: &str| {
        let dot = desk.run(&format!("graph teenage-sample-3 {strategies}")).exits(0).out;
        let parts = dot.split("subgraph cluster_");
        Vec::from_iter(parts.map(|part| ["f = g + h.", "f = h."].into_iter().find(|key| part.contains(key))))
    };
    assert_eq!(keys("-s astar -s dfs -s beam"), [Some("f = g + h."), None, None, None]);
    assert_eq!(keys("-s astar -s dfs -s best-first"), [None, Some("f = g + h."), None, Some("f = h.")]);
}

#[test]
fn a_state_that_the_best_plan_reaches_by_a_better_way_keeps_its_first_total() {
    let desk = Desk::new();
    let pond = "graph configs/baby-shark/rectangle.toml";
    desk.run(&format!("{pond} -s memo")).prints("first reached at time 17").prints("first reached at time 19");
    assert!(!desk.run(&format!("{pond} -s astar")).out.contains("first reached"));
}

#[test]
fn a_game_that_is_no_shark_is_drawn_with_its_goal_and_its_cycles() {
    let desk = Desk::new();
    desk.write("board.txt", "1 4 2\n3 0 5\n6 7 8\n");
    let graph = desk.run("graph board.txt -s bfs --format json").exits(0).json();
    let leads_back = |edge: &serde_json::Value| edge["merge"] == true && edge["to"] == 0;
    assert!(graph["edges"].as_array().unwrap().iter().any(leads_back));
    assert_eq!((&graph["answer"], &graph["nodes"][2]["board"][2][2]), (&2.into(), &"8".into()));
    desk.run("graph board.txt -s astar").exits(0).prints("g 1 + h 1 = f 2").prints("★ best");

    desk.write("odd.txt", "0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15\n");
    desk.run("graph odd.txt -s astar").exits(0).prints("no plan exists").prints("pruned: no plan");
}

#[test]
fn the_largest_board_is_drawn_within_the_limits_and_what_is_left_out_is_said() {
    let desk = Desk::new();
    desk.write("ones.txt", format!("256\n9{}\n", " 1".repeat(256 * 256 - 1)));
    for (rules, format) in [("--set choice=any", "json"), ("--set choice=any", "html"), ("", "html"), ("", "dot")] {
        let line = format!("graph ones.txt --game baby-shark {rules} --format {format} -o out --max-time 500ms");
        // A busy machine may get no further than the start, and then has only the limit to speak of.
        let ran = desk.run_in_64_mib(&line).exits(0);
        assert!(ran.err.contains("are left out") || ran.err.contains("stopped at the limit"), "{}", ran.err);
    }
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

#[cfg(unix)]
#[test]
fn a_signal_ends_graphviz_too_and_leaves_the_old_file() {
    use crate::{eventually, signal};
    use std::process::Stdio;

    for name in ["INT", "TERM", "QUIT"] {
        let desk = Desk::new();
        // The file is made by a child, since one that this process has open for writing may not be run.
        desk.write("tree.svg", "old").write("slow-dot", "#!/bin/sh\necho $$ > pid\nexec sleep 600\n");
        let mut install = std::process::Command::new("sh");
        install.args(["-c", "mkdir bin && cp slow-dot bin/dot && chmod +x bin/dot"]).current_dir(desk.path(""));
        assert!(install.status().unwrap().success());

        let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
        let mut command = desk.command("graph teenage-sample-3 -o tree.svg");
        let child = command.env("PATH", path).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("Graphviz starts", || desk.path("pid").exists() && desk.read("pid").ends_with('\n'));
        assert!(signal(name, &child.id().to_string()));
        Ran::from(child.wait_with_output().unwrap()).dies();
        assert!(!signal("0", desk.read("pid").trim()), "Graphviz outlived SIG{name}");
        assert_eq!(desk.read("tree.svg"), "old");
    }
}

#[test]
fn a_merge_of_astar_never_leads_to_a_costlier_copy() {
    let graph = Desk::new().run("graph configs/baby-shark/any-order.toml -s astar --format json").exits(0).json();
    let merges: Vec<_> = graph["edges"].as_array().unwrap().iter().filter(|edge| edge["merge"] == true).collect();
    assert_eq!(merges.len(), 431);
    for merge in merges {
        let known = &graph["nodes"][merge["to"].as_u64().unwrap() as usize];
        assert!(known["total"].as_i64() <= merge["total"].as_i64(), "{merge}");
    }
}

#[test]
fn a_title_cannot_reorder_the_text_around_it() {
    let desk = Desk::empty();
    desk.write("a.toml", crate::scenario("title = 'up\u{202E}down'")).write("b.toml", "title = up\u{202E}down");
    for command in ["graph a.toml", "graph a.toml --format html", "solve b.toml"] {
        let ran = desk.run(command);
        let shown = ran.out + &ran.err;
        assert!(["up down", "updown", "up???down"].iter().any(|title| shown.contains(title)), "{command}");
        assert!(!shown.contains('\u{202E}'), "{command}");
    }
}
