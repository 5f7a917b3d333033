use crate::Desk;

#[test]
fn fish_steps_are_told_as_the_judges_statement_has_them() {
    let ran = Desk::new().run("trace teenage-sample-1 --steps").exits(0);
    ran.prints("1 swaps with 15")
        .prints("2 is blocked, turns to ↙, swaps with 3")
        .prints("can take 12, 15 or 8")
        .prints("Total: 33");
}

#[test]
fn a_given_plan_is_shown_up_to_its_first_illegal_move() {
    let desk = Desk::new();
    desk.run("trace teenage-sample-1 --plan '(1, 1)'").exits(0).prints("eats 12").prints("The game is not over");
    desk.run("trace teenage-sample-1 --plan '2,2 0,3'")
        .exits(2)
        .prints("Move 1")
        .says("move 2 is illegal")
        .says("can eat at (3, 3)");
    desk.run("trace teenage-sample-1 --plan '2,2 3'").exits(2).says("has no column");
    desk.run("trace teenage-sample-1 --plan '-1,2'").exits(2).says("not a row or a column");
}

#[test]
fn the_tree_comes_in_depth_first_order() {
    let desk = Desk::new();
    let tree = desk.run("trace teenage-sample-1 --tree --format json").exits(0).json();
    let branches: Vec<String> =
        tree["states"].as_array().unwrap().iter().map(|state| state["branch"].to_string()).collect();
    assert_eq!((branches.join(" "), &tree["total"]), ("[] [1] [1,1] [2] [2,1] [3]".into(), &33.into()));
    desk.run("trace teenage-sample-3 --tree --max-states 4").exits(3).says("goes on after 4 states");
}

#[test]
fn the_ascii_form_is_ascii_and_the_numbers_form_is_only_boards() {
    let desk = Desk::new();
    for input in ["teenage-sample-1 --steps", "baby-sample-4", "configs/teenage-shark/rectangle.toml"] {
        assert!(desk.run(&format!("trace {input} --format ascii")).exits(0).out.is_ascii());
    }
    assert_eq!(desk.run("trace baby-sample-2 --format numbers").out, "0 0 1\n0 0 0\n0 9 0\n\n0 0 9\n0 0 0\n0 0 0\n\n");
    assert!(desk.run("trace teenage-sample-1 --format numbers").out.starts_with("-1 6 2 3 15 6 9 8\n"));
}
