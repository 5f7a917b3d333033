//! Boards under changed rules, with figures from a separately written model.

use sharklab_rules::{AnyGame, BabyShark, Bound, Game, TeenageShark, Value, Visitor};
use std::collections::HashMap;

/// Solves every distinct state, and checks each bound against the truth on the way.
pub(crate) struct Census;

#[derive(Debug, PartialEq)]
pub(crate) struct Figures {
    pub(crate) answer: Value,
    pub(crate) tree: u64,
    pub(crate) distinct: usize,
}

fn solve<G: Game>(
    game: &G,
    state: &G::State,
    scratch: &mut G::Scratch,
    known: &mut HashMap<G::State, (Value, u64)>,
) -> (Value, u64) {
    if let Some(&figures) = known.get(state) {
        return figures;
    }
    let mut children = Vec::new();
    game.expand(state, scratch, |child, value| children.push((child, value)));
    assert_eq!(game.move_labels(state, scratch).len(), children.len());
    let below: Vec<_> = children.iter().map(|(child, value)| (solve(game, child, scratch, known), value)).collect();
    let best = below.iter().map(|((rest, _), value)| rest + *value).min_by_key(|&total| game.goal().cost(total));
    let figures = (best.unwrap_or(0), 1 + below.iter().map(|((_, tree), _)| tree).sum::<u64>());
    for effort in [Bound::None, Bound::Quick, Bound::Tight] {
        if let Some(bound) = game.bound(state, scratch, effort) {
            assert!(!game.goal().prefers(figures.0, bound), "{effort:?} says {bound}, but {} is possible", figures.0);
        }
    }
    known.insert(state.clone(), figures);
    figures
}

impl Visitor for Census {
    type Output = Figures;

    fn visit<G: Game>(self, game: &G) -> Figures {
        let ((start, total), mut known) = (game.start(), HashMap::new());
        let (rest, tree) = solve(game, &start, &mut G::Scratch::default(), &mut known);
        Figures { answer: total + rest, tree, distinct: known.len() }
    }
}

#[test]
fn every_case_matches_in_answer_tree_and_distinct_states() {
    let lines: Vec<_> = include_str!("../data/rules.jsonl").lines().collect();
    assert_eq!(lines.len(), 332);
    for line in lines {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let (board, rules) = (case["board"].as_str().unwrap(), case["rules"].clone());
        let figures = match case["game"].as_str().unwrap() {
            "baby-shark" => crate::puzzle::<BabyShark>(board, rules).accept(Census),
            _ => crate::puzzle::<TeenageShark>(board, rules).accept(Census),
        };
        let expected = Figures {
            answer: case["answer"].as_i64().unwrap(),
            tree: case["tree"].as_u64().unwrap(),
            distinct: case["distinct"].as_u64().unwrap() as usize,
        };
        assert_eq!(figures, expected, "{line}");
    }
}
