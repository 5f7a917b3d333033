use crate::{BABY_SAMPLE_3, Desk};
use serde_json::json;

#[test]
fn it_replaces_a_program_for_the_judge() {
    let ran = Desk::new().feed("solve", BABY_SAMPLE_3).exits(0);
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("14\n", ""));
}

#[test]
fn every_exact_strategy_gives_the_judges_answers_on_the_built_in_samples_and_their_scenarios() {
    let desk = Desk::new();
    let answers = [("teenage", &[33, 43, 76, 39][..]), ("baby", &[0, 3, 14, 60, 48, 39])];
    let samples = answers
        .iter()
        .flat_map(|(game, answers)| (1..).zip(*answers).map(move |(number, answer)| (game, number, answer)));
    let (inputs, expected): (Vec<String>, String) = samples
        .flat_map(|(game, number, answer)| {
            [format!("{game}-sample-{number}"), format!("configs/{game}-shark/sample-{number}.toml")]
                .map(|name| (name.clone(), format!("{name}: {answer}\n")))
        })
        .unzip();
    let catalog = desk.run("list --format json").json();
    let exact: Vec<_> = catalog["strategies"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|entry| entry["exact"] != "no" && entry["name"] != "bidirectional" && entry["name"] != "jps")
        .collect();
    assert!(["dfs", "beam", "auto"].iter().all(|name| exact.iter().any(|entry| entry["name"] == *name)));
    for entry in exact {
        assert_eq!(desk.run(&format!("solve {} -s {}", inputs.join(" "), entry["name"])).exits(0).out, expected);
    }
}

#[test]
fn every_scenario_has_the_answer_that_it_expects() {
    let ran = Desk::new().run("solve configs").exits(0);
    assert!(ran.out.lines().count() > 30 && ran.err.is_empty(), "{ran:?}");
}

#[test]
fn json_has_the_fields_of_a_run() {
    let mut run = Desk::new().run("solve teenage-sample-1 -s dfs --format json").exits(0).json();
    assert!(run["seconds"].take().as_f64().unwrap() > 0.0 && run["peak_bytes"].take().as_u64().unwrap() > 0);
    let plan = json!([{"row": 2, "col": 2, "fish": 15, "value": 15}, {"row": 3, "col": 3, "fish": 11, "value": 11}]);
    let expected = json!({
        "scenario": "teenage-sample-1", "title": null, "game": "teenage-shark", "strategy": "dfs", "steps": false,
        "answer": 33, "proved": true,
        "bound": 33, "stop": "finished", "plan": plan, "moves": ["eat 15", "eat 11"],
        "generated": 6, "merged": 0, "expanded": 6, "pruned": 0,
        "peak_states": 4, "seconds": null, "peak_bytes": null, "fault": null,
    });
    assert_eq!(run, expected);
}

#[test]
fn a_limit_gives_the_best_so_far_and_exit_3() {
    let desk = Desk::new();
    let ran = desk.run("solve teenage-sample-3 -s bfs --max-states 8").exits(3).says("not proved").says("--max-states");
    assert_eq!(ran.out, "28\n");
    assert_eq!(desk.run("solve teenage-sample-3 -s bfs --max-states 2").exits(3).says("no plan").out, "");
    desk.run("generate teenage-shark --size 15 -o big.txt").exits(0);
    for (flags, stop) in [("--max-time 50ms", "time"), ("--max-memory 8MiB", "memory")] {
        assert_eq!(desk.run(&format!("solve big.txt -s bfs --format json {flags}")).exits(3).json()["stop"], stop);
    }
}

#[test]
fn flags_win_over_the_scenario_and_a_wrong_expectation_is_exit_1() {
    let desk = Desk::new();
    desk.write(
        "s.toml",
        format!("game = 'baby-shark'\nboard = '''\n{BABY_SAMPLE_3}'''\n[limits]\nstates = 2\n[expect]\nanswer = 15\n"),
    );
    desk.run("solve s.toml --max-states 100").exits(1).says("expected 15, but auto has 14");
    assert_eq!(desk.run("solve s.toml --max-states 100 --set neighbours=8").exits(0).out, "9\n");
}

#[test]
fn a_switch_applies_to_the_inputs_of_its_own_game() {
    let desk = Desk::new();
    let ran = desk
        .run("solve baby-sample-4 teenage-sample-3 --set choice=any-nearest --set start=0,0 --set 'edges=\"wrap\"'")
        .exits(0);
    assert_eq!(ran.out, "baby-sample-4: 42\nteenage-sample-3: 136\n");
    desk.run("solve teenage-sample-3 --set choice=any").exits(2).says("a switch of baby-shark");
}

#[test]
fn a_generated_board_can_be_solved_and_repeats() {
    let desk = Desk::new();
    let board = desk.run("generate baby-shark --size 256 --fish 30000 --seed 7").exits(0).out;
    assert_eq!(board, desk.run("generate baby-shark --size 256 --fish 30000 --seed 7").out);
    assert!(desk.feed("solve", board).exits(0).out.trim().parse::<u64>().unwrap() > 30_000);
    desk.run("generate baby-shark --size 3x5 -o pond.toml").exits(0);
    desk.run("solve pond.toml").exits(0);
    desk.run("generate teenage-shark --size 16").exits(2).says("2 to 15");
}

#[test]
fn help_has_examples_and_names_the_strategies() {
    let desk = Desk::new();
    desk.run("--version").exits(0).prints(env!("CARGO_PKG_VERSION"));
    desk.run("solve --help").exits(0).prints("ida-star");
    desk.run("completions bash").exits(0).prints("--max-nodes");
    for command in
        ["", "solve", "trace", "compare", "graph", "snapshot", "diff", "check", "generate", "list", "completions"]
    {
        desk.run(&format!("{command} --help")).exits(0).prints("Example");
    }
}
