//! Sliding tiles.

use crate::Desk;
use serde_json::{Value, json};

#[test]
fn ida_star_and_auto_prove_the_published_length_of_a_15_puzzle() {
    let desk = Desk::new();
    desk.write("korf.txt", "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15\n");
    for strategy in ["ida-star", "auto"] {
        let run = desk.run(&format!("solve korf.txt -s {strategy} --format json")).exits(0).json();
        assert_eq!((&run["answer"], &run["proved"]), (&json!(45), &json!(true)), "{strategy}");
        assert_eq!(run["moves"].as_array().unwrap().len(), 45);
    }
}

#[test]
fn an_odd_8_puzzle_is_proved_to_have_no_solution_by_visiting_half_of_all_boards() {
    let desk = Desk::new();
    desk.write("odd.txt", "0 2 1\n3 4 5\n6 7 8\n");
    let run = desk.run("solve odd.txt -s bfs --format json").json();
    assert_eq!((&run["answer"], &run["proved"], &run["expanded"]), (&Value::Null, &json!(true), &json!(181_440)));
}

#[test]
fn an_odd_15_puzzle_is_proved_to_have_no_solution_by_its_parity() {
    let desk = Desk::new();
    desk.write("odd.txt", "0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15\n");
    for strategy in ["auto", "astar", "ida-star"] {
        let run = desk.run(&format!("solve odd.txt -s {strategy} --max-states 100 --format json")).json();
        assert_eq!((&run["answer"], &run["proved"]), (&Value::Null, &json!(true)), "{strategy}");
    }
}

#[test]
fn each_stronger_measure_finds_the_same_length_with_less_work() {
    let desk = Desk::new();
    desk.write("board.txt", "7 2 4\n5 0 6\n8 3 1\n");
    let runs = ["misplaced", "manhattan", "manhattan + 2 * conflicts"]
        .map(|formula| desk.run(&format!("solve board.txt -s 'astar:h={formula}' --format json")).exits(0).json());
    for pair in runs.windows(2) {
        assert_eq!(pair[0]["answer"], pair[1]["answer"]);
        assert!(pair[0]["expanded"].as_u64() > pair[1]["expanded"].as_u64(), "{pair:?}");
    }
}

#[test]
fn a_board_with_a_missing_or_a_repeated_tile_is_refused() {
    let desk = Desk::new();
    for (board, cause) in
        [("0 1 2 3", "this one is 2×2"), ("0 1 2 3 4 5 6 7 7", "second time"), ("1 2 3 4 5 6 7 8 9", "0 to 8")]
    {
        desk.write("board.txt", board).run("solve board.txt --game tiles").exits(2).says(cause);
    }
}

#[test]
fn a_traced_tree_goes_round_no_cycle_and_names_the_goal() {
    let desk = Desk::new();
    desk.write("board.txt", "1 0 2\n3 4 5\n6 7 8\n");
    desk.run("trace board.txt").exits(0).prints("This is a goal.");
    let trace = desk.run("trace board.txt --tree --max-states 5 --format json").exits(3).json();
    let depths: Vec<&Value> = trace["states"].as_array().unwrap().iter().map(|state| &state["depth"]).collect();
    // The first move reaches the goal. The second is undone at once, and the tree does not go on from there.
    assert_eq!(depths, [0, 1, 1, 2, 2]);
    assert_eq!(trace["states"][1]["scenes"][0]["picture"][0], json!(["", "1", "2"]));
}

#[test]
fn a_file_may_have_a_board_on_each_line_and_the_blank_may_belong_last() {
    let desk = Desk::new();
    desk.feed("solve", "1 2 3\n4 5 6\n7 8 0\n").exits(0).says("blank=last");
    let boards = "1 4 2 3 7 0 6 8 5\n1 0 2 3 4 5 6 7 8\n";
    assert_eq!(desk.feed("solve", boards).exits(0).out, "stdin#1: 5\nstdin#2: 1\n");
    assert_eq!(desk.feed("solve --set blank=last", "[[1, 2, 3], [4, 5, 6], [0, 7, 8]]").exits(0).out, "2\n");
}

#[test]
fn an_audit_of_random_boards_takes_one_whole_since_none_is_small() {
    Desk::new().run("audit --game tiles --heuristic '2 * manhattan' --max-time 1h").exits(1).prints("181,440 states");
}
