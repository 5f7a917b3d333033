//! Baby Shark's search for one meal, as a game over cells.

use serde_json::json;
use sharklab_rules::{BabyShark, Bound, Cell, Game, Kind, NoSteps, Role, Steps, TeenageShark};

fn steps(board: &str, switches: serde_json::Value) -> Result<Box<dyn Steps>, NoSteps> {
    let instance = crate::puzzle::<BabyShark>(board, switches);
    BabyShark::steps(instance.board(), instance.rules())
}

#[test]
fn another_choice_is_refused_by_name_and_teenage_shark_has_no_steps() {
    for choice in ["any", "any-nearest"] {
        let Err(NoSteps::Rules(misfit)) = steps(crate::BABY_SAMPLE_3, json!({"choice": choice})) else { panic!() };
        assert_eq!(misfit.switch, "choice");
        assert!(misfit.message.starts_with(&format!("`choice` = \"{choice}\" makes no sense")), "{misfit}");
    }
    let board = TeenageShark::read(crate::TEENAGE_SAMPLE_1).unwrap();
    assert_eq!(TeenageShark::steps(&board, &Default::default()).err(), Some(NoSteps::Game("teenage-shark")));
}

#[test]
fn a_cell_has_labelled_steps_a_picture_and_distances_to_the_nearest_edible_fish() {
    let game = steps(crate::BABY_SAMPLE_3, json!({})).unwrap().game();
    let scratch = &mut Default::default();
    let (start, _) = game.start();
    assert_eq!(game.cell(&start), Some(Cell::new(2, 2)));
    assert_eq!(game.move_labels(&start, scratch), ["↑ (1, 2)", "← (2, 1)", "→ (2, 3)"]);
    assert_eq!(game.bound(&start, scratch, Bound::Tight), Some(3));
    let measures = ["manhattan", "chebyshev", "euclidean"].map(|name| game.measure(&start, scratch, name).unwrap());
    assert_eq!(measures, [3.0, 2.0, 5f64.sqrt()]);

    let picture = game.picture(&start, scratch);
    let roles: Vec<Role> = picture.rows()[3].iter().map(|tile| tile.role).collect();
    assert_eq!(roles, [Role::Target, Role::Plain, Role::Blocked, Role::Blocked]);
}

#[test]
fn any_route_to_an_edible_fish_makes_a_move_and_nothing_else_does() {
    let mut steps = steps("3\n1 0 0\n0 0 0\n0 9 1\n", json!({})).unwrap();
    assert!(steps.follow(&[0]).is_none(), "an empty cell is no meal");
    assert!(steps.follow(&[2, 0]).is_none(), "no route goes on from a meal");
    assert!(steps.follow(&[7]).is_none(), "there is no such step");

    assert_eq!(steps.follow(&[0, 0, 0]).unwrap().label, "(0, 0) +3");
    assert_eq!(steps.make_best_move().unwrap().label, "(2, 2) +4");
    assert_eq!((steps.total(), steps.is_over()), (7, true));

    let game = steps.game();
    assert_eq!(game.bound(&game.start().0, &mut Default::default(), Bound::Tight), Some(game.goal().worst()));
}

#[test]
fn a_fish_on_the_start_cell_becomes_a_goal_once_the_shark_has_left_it() {
    let mut steps = steps("2\n9 1\n0 0\n", json!({"start_cell": "fish", "start_size": 10})).unwrap();
    let game = steps.game();
    assert_eq!(game.is_goal(&game.start().0), Some(false));
    assert_eq!(steps.make_best_move().unwrap().label, "(0, 1) +1");
    let game = steps.game();
    assert_eq!(game.bound(&game.start().0, &mut Default::default(), Bound::Tight), Some(1));
}
