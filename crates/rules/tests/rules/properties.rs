//! The fast games against the plain ones, under switches drawn at random.

use crate::cases::Census;
use crate::{for_both_sharks, plain};
use sharklab_rules::{
    Address, AnyGame, BabyShark, Bound, Game, Instance, Kind, Random, TeenageShark, Value, Visitor, probe,
};
use std::collections::HashSet;

/// Plays one random plan in three versions at once: the game that is searched, the position that traces tell, and the
/// tests' own statement of the rules. Gives the number of moves.
struct Stroll<'a, K: Kind>(&'a Instance<K>, &'a mut Random);

impl<K: Kind> Visitor for Stroll<'_, K> {
    type Output = usize;

    fn visit<G: Game>(self, game: &G) -> usize {
        let Stroll(puzzle, random) = self;
        let context = format!("{puzzle:?}");
        let mut position = puzzle.play();
        let mut scratch = G::Scratch::default();
        let (mut state, mut total) = game.start();
        let (mut second_version, first_total) = plain::start(puzzle);
        assert_eq!(total, first_total, "{context}");

        let mut promises: Vec<Value> = Vec::new();
        let mut played = 0;
        loop {
            let expected = second_version.meals();
            let meal = |index| serde_json::from_value(serde_json::json!(position.move_facts(index))).unwrap();
            let meals: Vec<plain::Meal> = (0..position.move_count()).map(meal).collect();
            assert_eq!(meals, expected, "move {played}: does tests/rules/plain know every switch of {context}");
            assert_eq!(position.total(), total, "{context}");

            let mut children = Vec::new();
            game.expand(&state, &mut scratch, |child, value| children.push((child, value)));
            let values: Vec<Value> = children.iter().map(|(_, value)| *value).collect();
            let expected_values: Vec<Value> = meals.iter().map(|meal| meal.value).collect();
            assert_eq!(values, expected_values, "move {played}: a fast path is wrong under {context}");

            if played % 7 == 0 {
                let siblings = children.iter().take(20).map(|(child, _)| child);
                let states: Vec<&G::State> = std::iter::once(&state).chain(siblings).collect();
                let mut together = Vec::new();
                game.bound_many(states.iter().copied(), &mut scratch, Bound::Tight, |bound| together.push(bound));
                let apart: Vec<_> = states.iter().map(|state| game.bound(state, &mut scratch, Bound::Tight)).collect();
                assert_eq!(together, apart, "{context}");
                promises.extend(apart[0].map(|rest| total + rest));
            }
            if meals.is_empty() {
                assert!(promises.iter().all(|&bound| !game.goal().prefers(total, bound)), "{context}");
                return played;
            }

            let index = random.below(meals.len());
            assert_eq!(position.follow(&position.move_name(index)).unwrap().moves, [index]);
            assert!(game.make_move(&state, &mut scratch, 0).as_ref() == children.first(), "{context}");
            position.make_move(index);
            second_version.eat(meals[index]);
            total += values[index];
            state = children.swap_remove(index).0;
            played += 1;
        }
    }
}

/// Strolls through each puzzle, and gives the number of moves.
fn stroll<K: Kind>(puzzles: impl Iterator<Item = Instance<K>>) -> usize {
    let random = &mut Random::new(1);
    puzzles.map(|puzzle| puzzle.accept(Stroll(&puzzle, random))).sum()
}

#[test]
fn small_puzzles_have_the_same_moves_as_the_plain_rules() {
    assert!(stroll(probe::variations::<TeenageShark>(2).take(2_000)) > 3_000);
    assert!(stroll(probe::variations::<BabyShark>(2).take(2_000)) > 3_000);
}

#[test]
fn every_size_of_state_has_the_same_moves_as_the_plain_rules() {
    fn larger<K: Kind>(longest: usize, has_any_number_of_fish: bool) -> impl Iterator<Item = Instance<K>> {
        let mut random = Random::new(3);
        (0..250).zip(probe::variations::<K>(4)).map(move |(seed, variation)| {
            let (rows, cols) = (random.between(5, longest), random.between(5, longest));
            let fish = has_any_number_of_fish.then(|| random.below(rows * cols).min(150));
            let judges = crate::generated::<K>(rows, cols, fish, seed);
            if seed % 4 == 0 {
                judges
            } else {
                Instance::new(judges.board().clone(), variation.rules().clone()).unwrap()
            }
        })
    }
    assert!(stroll(larger::<TeenageShark>(15, false)) > 1_000);
    assert!(stroll(larger::<BabyShark>(30, true)) > 1_000);
}

#[test]
fn the_boards_that_check_uses_have_the_same_moves_as_the_plain_rules() {
    assert!(stroll(crate::challenges::<TeenageShark>(6).take(120)) > 200);
    assert!(stroll(crate::challenges::<BabyShark>(6).take(120)) > 200);
}

#[test]
fn no_bound_beats_the_best_plan_from_any_state() {
    fn test<K: Kind>() {
        let states: usize = probe::variations::<K>(7).take(1_500).map(|puzzle| puzzle.accept(Census).distinct).sum();
        assert!(states > 10_000, "{} had only {states} states", K::NAME);
    }
    for_both_sharks!(test);
}

/// The address of every distinct state that has one.
struct Addresses;

impl Visitor for Addresses {
    type Output = Vec<Address>;

    fn visit<G: Game>(self, game: &G) -> Vec<Address> {
        let mut states = HashSet::new();
        let mut waiting = vec![game.start().0];
        let mut scratch = G::Scratch::default();
        while let Some(state) = waiting.pop() {
            if states.insert(state.clone()) {
                game.expand(&state, &mut scratch, |child, _| waiting.push(child));
            }
        }
        states.iter().filter_map(|state| game.address(state)).collect()
    }
}

#[test]
fn no_two_states_have_one_address() {
    let mut count = 0;
    for addresses in probe::variations::<BabyShark>(8).take(500).map(|puzzle| puzzle.accept(Addresses)) {
        assert_eq!(addresses.iter().collect::<HashSet<_>>().len(), addresses.len());
        assert!(addresses.iter().all(|address| address.members() == addresses[0].members()));
        count += addresses.len();
    }
    assert!(count > 1_000, "only {count} states had one");
}
