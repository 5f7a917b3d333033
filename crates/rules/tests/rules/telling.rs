//! Traces, illegal moves and partings.

use crate::{BABY_SAMPLE_3, TEENAGE_SAMPLE_1, puzzle};
use serde_json::json;
use sharklab_rules::GameKind::{BabyShark, TeenageShark};
use sharklab_rules::{Cell, Comparison, Event, Rules, Setting};

#[test]
fn the_first_swim_of_sample_one_is_the_one_in_the_judges_statement() {
    let position = puzzle(TeenageShark, TEENAGE_SAMPLE_1, json!({})).position();
    let steps = position.fish_steps();
    assert_eq!(steps.len(), 15);
    assert!(matches!(steps[0].event, Event::FishStep { fish: 1, swaps_with: Some(15), .. }));
    assert!(matches!(steps[1].event, Event::FishStep { fish: 2, faced: 3, faces: 4, swaps_with: Some(3), .. }));
    assert_eq!(steps[1].text, "2 is blocked, turns to ↙, swaps with 3");
    assert_eq!(position.moves().iter().map(|meal| meal.fish).collect::<Vec<_>>(), [12, 15, 8]);
}

#[test]
fn a_baby_meal_is_told_with_its_ties_and_its_route() {
    let position = puzzle(BabyShark, BABY_SAMPLE_3, json!({})).position();
    let Event::Search { tied, route, distances, .. } = position.outlook(Some(0)).event else { panic!() };
    assert_eq!(tied.iter().map(|meal| meal.cell()).collect::<Vec<_>>(), [Cell::new(0, 3), Cell::new(3, 0)]);
    assert_eq!((route.len(), route.last()), (3, Some(&Cell::new(0, 3))));
    assert_eq!(distances[2], [Some(2), Some(1), Some(0), Some(1)]);
}

#[test]
fn an_illegal_move_says_why_and_what_is_legal() {
    let baby = puzzle(BabyShark, BABY_SAMPLE_3, json!({})).position();
    let teenage = puzzle(TeenageShark, TEENAGE_SAMPLE_1, json!({})).position();
    for (position, (row, col), reason) in [
        (&baby, (0, 0), "size 4"),
        (&baby, (1, 1), "is empty"),
        (&baby, (3, 0), "tie"),
        (&baby, (9, 9), "off the"),
        (&teenage, (0, 1), "line"),
        (&teenage, (99, 0), "off the"),
    ] {
        let error = position.find(Cell::new(row, col)).unwrap_err().to_string();
        assert!(error.contains(reason) && error.contains("the shark can eat at"), "{error}");
    }
}

#[test]
fn two_games_part_at_the_first_fish_that_a_switch_touches() {
    let judge = puzzle(TeenageShark, TEENAGE_SAMPLE_1, json!({})).position();
    let changed = |rules| puzzle(TeenageShark, TEENAGE_SAMPLE_1, rules).position();
    let Comparison::Parts(parting) = judge.compare(&changed(json!({"fish_turn": "clockwise"})), 100) else { panic!() };
    assert!(parting.after.is_empty() && parting.left.text.starts_with("2 is blocked"), "{parting:?}");
    assert_eq!(judge.compare(&changed(json!({"shark_reach": 3})), 100), Comparison::Same);
    assert_eq!(judge.compare(&changed(json!({"shark_reach": 3})), 0), Comparison::Undecided);
}

#[test]
fn a_misspelt_switch_or_word_gets_the_nearest_one() {
    let mut rules = Rules::judge(BabyShark);
    let word = |word: &str| Setting::Word(word.into());
    assert_eq!(rules.set("tiebreak", &word("smallest")).unwrap_err().nearest(), Some("tie_break"));
    assert_eq!(rules.set("tie_break", &word("firstfound")).unwrap_err().nearest(), Some("first-found"));
    assert!(rules.set("start_size", &Setting::Number(0)).is_err());
    assert_eq!(rules, Rules::judge(BabyShark));
}
