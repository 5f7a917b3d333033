//! Baby Shark's plan improver, dominance rule and retuned bound, against exhaustive search under random switches.

use sharklab_rules::{AnyGame, BabyShark, Game, Instance, Kind, Random, Setting, Switches, Value, Visitor, probe};
use std::collections::HashMap;

/// Small boards under `choice = "any"`. Their fish have any size up to 4, so that some block the way for a while.
fn tours(seed: u64) -> impl Iterator<Item = Instance<BabyShark>> {
    let mut random = Random::new(seed);
    probe::variations::<BabyShark>(seed).map(move |variation| {
        let rows = 2 + random.below(4);
        let cols = 3 + random.below(4);
        let mut cells = vec![0; rows * cols];
        for _ in 0..10 {
            cells[random.below(rows * cols)] = [1, 1, 1, 2, 2, 3, 4][random.below(7)];
        }
        cells[random.below(rows * cols)] = 9;
        let lines = cells.chunks(cols).map(|row| row.iter().map(|cell| format!("{cell} ")).collect::<String>() + "\n");
        let board = BabyShark::read(&lines.collect::<String>()).unwrap();
        Instance::new(board, *variation.rules()).unwrap().with("choice", Setting::Word("any".into())).unwrap()
    })
}

/// What the aids achieved on some boards. Whether they were right is asserted on the way.
#[derive(Debug, Default)]
struct Tally {
    boards: usize,
    states: usize,
    exact_bounds: usize,
    dominated_moves: usize,
    plans_not_best_before: usize,
    plans_not_best_after: usize,
}

struct Examination<'a> {
    puzzle: &'a Instance<BabyShark>,
    tally: &'a mut Tally,
    random: &'a mut Random,
}

fn children<G: Game>(game: &G, state: &G::State, scratch: &mut G::Scratch) -> Vec<(G::State, Value)> {
    let mut children = Vec::new();
    game.expand(state, scratch, |child, value| children.push((child, value)));
    children
}

impl Examination<'_> {
    fn context(&self) -> String {
        format!("{:?}\n{}", self.puzzle.rules().changes(), self.puzzle.board())
    }

    /// The least time from `state`, by trying every move.
    fn solve<G: Game>(
        &mut self,
        game: &G,
        state: &G::State,
        parents_tuning: &[i16],
        scratch: &mut G::Scratch,
        known: &mut HashMap<G::State, Value>,
    ) -> Value {
        if let Some(&rest) = known.get(state) {
            return rest;
        }
        let mut tuning = parents_tuning.to_vec();
        let bound = game.retuned_bound(state, scratch, &mut tuning, Value::MAX).unwrap();
        let mut nonsense: Vec<i16> = tuning.iter().map(|_| self.random.below(1 << 16) as i16).collect();
        let bound_from_nonsense = game.retuned_bound(state, scratch, &mut nonsense, bound).unwrap();
        let dominated = game.dominated_moves(state, scratch);

        let mut totals = Vec::new();
        for (child, value) in children(game, state, scratch) {
            totals.push(value + self.solve(game, &child, &tuning, scratch, known));
        }
        let best = totals.iter().copied().min();
        let best_kept = (0..totals.len()).filter(|index| !dominated.contains(index)).map(|index| totals[index]).min();
        assert_eq!(best_kept, best, "every best move is called dominated: {}", self.context());
        let rest = best.unwrap_or(0);
        assert!(bound <= rest && bound_from_nonsense <= rest, "a bound is above {rest}: {}", self.context());

        self.tally.states += 1;
        self.tally.exact_bounds += usize::from(bound == rest);
        self.tally.dominated_moves += dominated.len();
        known.insert(state.clone(), rest);
        rest
    }
}

/// Plays to the end by the moves that `choose` picks from so many, and gives the total.
fn play<G: Game>(game: &G, scratch: &mut G::Scratch, mut choose: impl FnMut(usize) -> usize) -> Value {
    let (mut state, mut total) = game.start();
    loop {
        let mut children = children(game, &state, scratch);
        if children.is_empty() {
            return total;
        }
        let (child, value) = children.swap_remove(choose(children.len()));
        state = child;
        total += value;
    }
}

impl Visitor for Examination<'_> {
    type Output = ();

    fn visit<G: Game>(mut self, game: &G) {
        if !game.has_aids() {
            return;
        }
        let scratch = &mut G::Scratch::default();
        let best = self.solve(game, &game.start().0, &[], scratch, &mut HashMap::new());

        let mut plan = Vec::new();
        let before = play(game, scratch, |moves| {
            plan.push(self.random.below(moves));
            plan[plan.len() - 1]
        });
        // A run that is cut short, while the tour is still hot, must give a whole plan too.
        let mut temperatures = 0..[3, 100][self.tally.boards % 2];
        let improved = game.improve_plan(&plan, 0, scratch, &mut || temperatures.next().is_some()).unwrap();
        let mut moves = improved.into_iter();
        let after = play(game, scratch, |_| moves.next().expect("the improved plan is whole"));
        assert!(moves.next().is_none() && after <= before, "{}", self.context());

        self.tally.boards += 1;
        self.tally.plans_not_best_before += usize::from(before > best);
        self.tally.plans_not_best_after += usize::from(after > best);
    }
}

#[test]
fn no_aid_loses_the_best_plan_of_any_state_and_each_does_some_good() {
    let mut tally = Tally::default();
    let mut random = Random::new(1);
    for puzzle in tours(2).take(400) {
        puzzle.accept(Examination { puzzle: &puzzle, tally: &mut tally, random: &mut random });
    }
    assert!(tally.boards > 250 && tally.states > 20_000, "{tally:?}");
    assert!(tally.dominated_moves > tally.states / 2 && tally.exact_bounds > tally.states * 3 / 4, "{tally:?}");
    assert!(tally.plans_not_best_after * 10 < tally.plans_not_best_before, "{tally:?}");
}

struct HasAids;

impl Visitor for HasAids {
    type Output = bool;

    fn visit<G: Game>(self, game: &G) -> bool {
        game.has_aids()
    }
}

#[test]
fn the_aids_decline_where_the_shark_has_less_choice_or_can_wall_itself_in() {
    use serde_json::json;
    let has_aids = |switches| crate::puzzle::<BabyShark>(crate::BABY_SAMPLE_3, switches).accept(HasAids);
    assert!(has_aids(json!({"choice": "any", "pass_larger": true})));
    assert!(!has_aids(json!({"choice": "any-nearest"})));
    assert!(!has_aids(json!({"choice": "any", "start_cell": "fish"})));
    assert!(!has_aids(json!({"choice": "any", "pass_larger": true, "pass_equal": false})));
}
