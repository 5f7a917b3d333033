//! The page's requests, as JSON in and JSON out.

use serde_json::{Value, json};
use sharklab_engine::Engine;
use sharklab_rules::{BabyShark, Instance, Kind, Play, Random, Switches, TeenageShark, probe};
use std::sync::Arc;

const POND: &str = "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n";

fn ask_while(request: Value, goes_on: bool) -> Value {
    let line = sharklab_web::answer(&Engine::builtin(), &request.to_string(), Arc::new(()), move |_| goes_on);
    serde_json::from_str(&line).unwrap()
}

#[track_caller]
fn ask(request: Value) -> Value {
    let reply = ask_while(request, true);
    assert!(reply["failure"].is_null(), "{reply}");
    reply["done"]["value"].clone()
}

#[track_caller]
fn refusal(request: Value) -> String {
    ask_while(request, true)["failure"]["message"].as_str().expect("it is refused").into()
}

fn race(text: &str, strategies: &[&str]) -> Value {
    json!({ "race": { "input": { "text": text }, "strategies": strategies } })
}

/// The best total below `play`, by plain recursion.
fn best_below<K: Kind>(play: &dyn Play) -> i64 {
    let totals = (0..play.move_count()).map(|index| {
        let mut child = play.fork();
        child.make_move(index);
        best_below::<K>(&*child)
    });
    totals.min_by_key(|&total| K::GOAL.cost(total)).unwrap_or(play.total())
}

fn check_lines<K: Kind>(puzzles: impl Iterator<Item = Instance<K>>) {
    let mut random = Random::new(1);
    for puzzle in puzzles {
        let mut play = puzzle.play();
        let mut opening = Vec::new();
        while play.move_count() > 0 && (opening.is_empty() || random.below(2) > 0) {
            opening.push(random.below(play.move_count()));
            play.make_move(opening[opening.len() - 1]);
        }
        let set = Vec::from_iter(puzzle.rules().changes().iter().map(|(name, value)| format!("{name}={value}")));
        let input = json!({ "text": puzzle.board().to_string(), "game": K::NAME, "set": set });
        let line = ask(json!({ "line": { "input": input, "opening": opening } }));
        let best = json!(best_below::<K>(&*play));
        assert_eq!((&line["record"]["answer"], &line["record"]["proved"]), (&best, &json!(true)), "{puzzle:?}");
        let end = ask(json!({ "stage": { "input": input, "plan": line["plan"], "detailed": false } }));
        assert_eq!((&end["total"], &end["moves"]), (&best, &json!([])), "{puzzle:?}");
    }
}

#[test]
fn the_best_way_on_from_any_moves_is_that_of_plain_recursion() {
    check_lines(probe::variations::<TeenageShark>(1).take(100));
    check_lines(probe::variations::<BabyShark>(1).take(100));
    let with_aids = probe::variations::<BabyShark>(2)
        .map(|puzzle| Instance::<BabyShark>::new(puzzle.board().clone(), Default::default()));
    let any = || sharklab_rules::Setting::Word("any".into());
    let few_fish = |puzzle: &Instance<BabyShark>| BabyShark::piece_count(puzzle.board()) <= Some(7);
    check_lines(with_aids.flatten().filter(few_fish).flat_map(|puzzle| puzzle.with("choice", any())).take(100));
}

#[test]
fn every_stroke_leaves_a_board_that_reads_back_as_it_is_drawn() {
    let mut random = Random::new(1);
    for (game, size) in [("teenage-shark", [3, 5]), ("baby-shark", [2, 4]), ("grid", [3, 4]), ("tiles", [3, 3])] {
        let mut input = ask(json!({ "generate": { "game": game, "size": size, "seed": 1 } }));
        let mut changes = 0;
        for _ in 0..200 {
            let before = ask(json!({ "open": { "input": input } }));
            assert!(before["description"].as_str().unwrap().starts_with(game), "{input}");
            let brush = random.below(before["brushes"].as_array().unwrap().len());
            let count = before["brushes"][brush]["cells"].as_u64().unwrap();
            let cells = Vec::from_iter((0..count).map(|_| size.map(|side| random.below(side))));
            let reply = ask_while(json!({ "paint": { "input": input, "brush": brush, "cells": cells } }), true);
            if reply["failure"].is_object() {
                continue;
            }
            changes += usize::from(input != reply["done"]["value"]);
            input = reply["done"]["value"].clone();
            let tile = |opened: &Value, [row, col]: [usize; 2]| opened["sketch"]["rows"][row][col].clone();
            let drawn = tile(&ask(json!({ "open": { "input": input } })), cells[0]);
            match (game, &cells[..]) {
                (_, &[_, other]) => assert_eq!(drawn, tile(&before, other)),
                ("tiles", _) => assert_eq!(drawn["role"], "empty"),
                _ => assert!(
                    drawn["text"]
                        .as_str()
                        .unwrap()
                        .ends_with(before["brushes"][brush]["tile"]["text"].as_str().unwrap())
                ),
            }
        }
        assert!(changes > 80, "{game}: {changes}");
    }
}

#[test]
fn a_scenario_that_is_drawn_on_keeps_all_but_its_expected_answer() {
    let rest = "\n[rules]\nneighbours = 8\n\n[limits]\nstates = 500\ntime = \"1s 500ms\"\nmemory = \"64MiB\"\n";
    let file = |row: &str| {
        format!("title = \"T\"\ngame = \"grid\"\nstrategies = [\"ucs\"]\nboard = \"\"\"\n{row}\n\"\"\"\n{rest}")
    };
    let input = json!({ "text": file("S..G") + "[expect]\nanswer = 3" });
    assert_eq!(ask(json!({ "paint": { "input": input, "brush": 0, "cells": [[0, 1]] } }))["text"], file("S#.G"));
    assert!(refusal(json!({ "paint": { "input": input, "brush": 0, "cells": [[1, 0]] } })).contains("does not fit"));
    assert!(refusal(json!({ "paint": { "input": input, "brush": 99, "cells": [[0, 1]] } })).contains("does not fit"));
}

#[test]
fn a_race_parts_at_the_first_expansion_that_differs() {
    let parting = |text, strategies: &[&str]| ask(race(text, strategies))["parting"].clone();
    assert_eq!(parting("S...\n....\n...G", &["bfs", "bfs:until=goal"]), Value::Null);
    assert_eq!(parting("S...\n....\n...G", &["bfs", "bfs:until=goal", "dfs"]), json!({ "expansion": 3, "rival": 2 }));
    // The first plan is not the best, and only the second strategy goes on from it.
    let detour = "start: a\ngoal: z\na z 9\na b\nb z\n";
    assert_eq!(parting(detour, &["dfs", "dfs:until=proved"]), json!({ "expansion": 3, "rival": 1 }));
    // Both call their second state `s2`, and those are different states.
    let sea = TeenageShark::SAMPLES[2].board;
    assert_eq!(parting(sea, &["dfs", "bfs"]), json!({ "expansion": 3, "rival": 1 }));
}

#[test]
fn a_race_that_is_stopped_has_every_strategy_and_the_best_plan_so_far() {
    let sea = ask(json!({ "generate": { "game": "teenage-shark", "size": [11, 11], "seed": 1 } }));
    let raced = &ask_while(race(sea["text"].as_str().unwrap(), &["dfs", "bfs"]), false)["done"]["value"];
    assert_eq!([&raced["rows"][0]["stop"], &raced["rows"][1]["stop"]], ["interrupted"; 2]);
    let best = raced["rows"][0]["answer"].as_i64();
    let nodes = raced["runs"][0]["nodes"].as_array().unwrap();
    assert!(best.is_some());
    assert_eq!(nodes.iter().filter(|node| node["plan"] == true).map(|node| node["total"].as_i64()).max(), Some(best));
}

#[test]
fn a_request_names_no_file() {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    let texts = [
        format!("extends = '{manifest}'\ngame = 'grid'\nboard = 'SG'"),
        format!("version 1\n0 {manifest} 2 1 0 0 1 0 1\n"),
    ];
    for text in texts {
        let said = refusal(json!({ "open": { "input": { "text": text } } }));
        assert!(said.contains("there is no") && !said.contains("sharklab-web"), "{said}");
    }
    assert!(
        refusal(json!({ "open": { "input": { "text": POND, "path": manifest } } })).contains("unknown field `path`")
    );
}

#[test]
fn commands_name_a_sample_and_have_no_control_characters() {
    let export = |text: &str, strategy: &str| {
        let race = &race(text, &[strategy])["race"];
        ask(json!({ "export": { "race": race, "plan": [], "flips": [], "formula": "", "random": false } }))["commands"]
            [0][1]
            .clone()
    };
    assert_eq!(export(POND, "bfs"), "sharklab compare baby-sample-3 --strategy bfs --steps");
    let command = export("SG", "astar:h=1\u{c}+ 1");
    assert!(!command.as_str().unwrap().contains(|letter: char| letter.is_control() && letter != '\n'), "{command}");
}
