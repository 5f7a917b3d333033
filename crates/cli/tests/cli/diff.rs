use crate::Desk;

#[test]
fn a_folder_shows_what_changed_and_where_the_games_part() {
    let ran = Desk::new().run("diff configs/baby-shark/sample-4.toml configs/baby-shark/sample-3.toml configs/teenage-shark --set tie_break=first-found");
    ran.exits(1)
        .prints("60 → 56")
        .prints("1 changed, 1 the same")
        .prints("first differ on the way to move 7")
        .prints("the queue meets it first");
}

#[test]
fn a_limit_leaves_a_row_undecided_and_never_the_same() {
    let desk = Desk::new();
    desk.run("diff teenage-sample-3 --set shark_reach=3").exits(0).prints("1 the same");
    let ran =
        desk.run("diff teenage-sample-3 --set shark_reach=3 --max-states 5").exits(0).prints("undecided (states)");
    assert!(!ran.out.contains("same"));
}

#[test]
fn with_no_input_it_finds_a_small_board_or_says_that_there_is_none() {
    let desk = Desk::new();
    let found = desk.run("diff --game baby-shark --set growth_count=running --format json").exits(1).json();
    let board = found["board"].as_str().unwrap();
    assert!(board.starts_with(['2', '3']));
    assert_ne!(desk.feed("solve", board).out, desk.feed("solve --set growth_count=running", board).out);
    desk.run("diff --game teenage-shark --set shark_reach=3").exits(0).prints("Found no board");
    desk.run("diff --set shark_reach=3").exits(2).says("--game");
}

#[test]
fn every_switch_has_a_scenario_whose_answer_or_tree_it_changes() {
    let desk = Desk::new();
    for game in desk.run("list --format json").json()["games"].as_array().unwrap() {
        for switch in game["switches"].as_array().unwrap() {
            let (game, name) = (game["name"].as_str().unwrap(), switch["name"].as_str().unwrap());
            let file = match name {
                "edges" => "memo-only-costs".into(),
                "choice" => "memo-wins".into(),
                _ => format!("switch-{}", name.replace('_', "-")),
            };
            desk.run(&format!("diff configs/{game}/{file}.toml --set '{name}={}'", switch["default"]))
                .exits(1)
                .prints("1 changed");
        }
    }
}
