//! Traces, illegal moves and partings.

use crate::{BABY_SAMPLE_3, TEENAGE_SAMPLE_1, puzzle};
use serde_json::json;
use sharklab_rules::{BabyShark, Divergence, Kind, Setting, Switches, TeenageShark};

#[test]
fn the_first_swim_of_sample_one_is_the_one_in_the_judges_statement() {
    let frames = puzzle::<TeenageShark>(TEENAGE_SAMPLE_1, json!({})).play().frames(None, true);
    let [_arrival, steps @ .., swim] = &frames[..] else { panic!() };
    assert_eq!(steps.len(), 15);
    assert_eq!([&steps[0].text, &steps[1].text], ["1 swaps with 15", "2 is blocked, turns to ↙, swaps with 3"]);
    let second = json!(steps[1].facts);
    assert_eq!(["fish", "faced", "faces", "swaps_with"].map(|field| second[field].clone()), [2, 3, 4, 3]);
    assert_eq!(swim.text, "The fish swim. The shark can take 12, 15 or 8.");
}

#[test]
fn a_baby_meal_is_told_with_its_ties_and_its_route() {
    let frames = puzzle::<BabyShark>(BABY_SAMPLE_3, json!({})).play().frames(Some(0), false);
    assert_eq!(frames[1].text, "Tied at 3 seconds: (0, 3) and (3, 0). (0, 3) wins: it is topmost.\nRoute: ↑ ↑ →");
    assert_eq!(json!(frames[1].facts)["distances"][2], json!([2, 1, 0, 1]));
}

#[test]
fn an_illegal_move_says_why_and_what_is_legal() {
    let baby = puzzle::<BabyShark>(BABY_SAMPLE_3, json!({})).play();
    let teenage = puzzle::<TeenageShark>(TEENAGE_SAMPLE_1, json!({})).play();
    for (play, cell, reason) in [
        (&baby, "0,0", "size 4"),
        (&baby, "1,1", "is empty"),
        (&baby, "3,0", "tie"),
        (&baby, "9,9", "off the"),
        (&teenage, "0,1", "line"),
        (&teenage, "99,0", "off the"),
    ] {
        let error = play.follow(cell).unwrap().illegal.unwrap().message;
        assert!(error.contains(reason) && error.contains("the shark can eat at"), "{error}");
    }
}

#[test]
fn two_games_part_at_the_first_fish_that_a_switch_touches() {
    let play = |rules| puzzle::<TeenageShark>(TEENAGE_SAMPLE_1, rules).play();
    let against = |rules, budget| Divergence::between(&*play(json!({})), &*play(rules), budget, || true);
    let Divergence::At(first) = against(json!({"fish_turn": "clockwise"}), 100) else { panic!() };
    assert!(first.plan.is_empty() && first.frames[0].text.starts_with("2 is blocked"), "{first:?}");
    assert!(matches!(against(json!({"shark_reach": 3}), 100), Divergence::None));
    assert!(matches!(against(json!({"shark_reach": 3}), 0), Divergence::Unknown));
}

#[test]
fn a_misspelt_switch_or_word_gets_the_nearest_one() {
    let mut rules = <BabyShark as Kind>::Rules::default();
    let word = |word: &str| Setting::Word(word.into());
    assert_eq!(rules.set("tiebreak", &word("smallest")).unwrap_err().nearest(), Some("tie_break"));
    assert_eq!(rules.set("tie_break", &word("firstfound")).unwrap_err().nearest(), Some("first-found"));
    assert!(rules.set("start_size", &Setting::Number(0)).is_err());
    assert_eq!(rules.changes(), []);
}
