//! The fast games against the plain ones, under switches drawn at random.

use crate::cases::Census;
use crate::plain;
use sharklab_rules::{Address, AnyGame, Board, Bound, Game, GameKind, Puzzle, Random, Rules, Value, Visitor, probe};
use std::collections::HashSet;

/// Plays one random plan in three versions at once: the game that is searched, the position that traces tell, and the
/// tests' own statement of the rules. Gives the number of moves.
struct Stroll<'a>(&'a Puzzle, &'a mut Random);

impl Visitor for Stroll<'_> {
    type Output = usize;

    fn visit<G: Game>(self, game: &G) -> usize {
        let Stroll(puzzle, random) = self;
        let context = format!("{:?}\n{}", puzzle.rules().changes(), puzzle.board());
        let mut position = puzzle.position();
        let mut scratch = G::Scratch::default();
        let (mut state, mut total) = game.start();
        let (mut second_version, first_total) = plain::start(puzzle);
        assert_eq!(total, first_total, "{context}");

        let mut promises: Vec<Value> = Vec::new();
        let mut played = 0;
        loop {
            let expected = second_version.meals();
            let meals: Vec<plain::Meal> = position.moves().iter().map(plain::Meal::from).collect();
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
            assert_eq!(position.find(position.moves()[index].cell()), Ok(index));
            position.play(index);
            second_version.eat(meals[index]);
            total += values[index];
            state = children.swap_remove(index).0;
            played += 1;
        }
    }
}

#[test]
fn small_puzzles_have_the_same_moves_as_the_plain_rules() {
    let random = &mut Random::new(1);
    for &game in GameKind::ALL {
        let moves: usize = probe::variations(game, 2).take(2_000).map(|p| p.accept(Stroll(&p, random))).sum();
        assert!(moves > 3_000, "{game} played only {moves} moves");
    }
}

#[test]
fn every_size_of_state_has_the_same_moves_as_the_plain_rules() {
    let random = &mut Random::new(3);
    for (game, longest) in [(GameKind::TeenageShark, 15), (GameKind::BabyShark, 30)] {
        let mut moves = 0;
        for (seed, variation) in (0..250).zip(probe::variations(game, 4)) {
            let rows = random.between(5, longest);
            let cols = random.between(5, longest);
            let fish = (game == GameKind::BabyShark).then(|| random.below(rows * cols).min(150));
            let board = Board::generate(game, rows, cols, fish, seed).unwrap();
            let rules = if seed % 4 == 0 { Rules::judge(game) } else { variation.rules().clone() };
            let puzzle = Puzzle::new(board, rules).unwrap();
            moves += puzzle.accept(Stroll(&puzzle, random));
        }
        assert!(moves > 1_000, "{game} played only {moves} moves");
    }
}

#[test]
fn the_boards_that_check_uses_have_the_same_moves_as_the_plain_rules() {
    let random = &mut Random::new(5);
    for &game in GameKind::ALL {
        let moves: usize =
            probe::challenges(game, 6).take(120).map(Puzzle::judge).map(|p| p.accept(Stroll(&p, random))).sum();
        assert!(moves > 200, "{game} played only {moves} moves");
    }
}

#[test]
fn no_bound_beats_the_best_plan_from_any_state() {
    for &game in GameKind::ALL {
        let states: usize = probe::variations(game, 7).take(1_500).map(|puzzle| puzzle.accept(Census).distinct).sum();
        assert!(states > 10_000, "{game} had only {states} states");
    }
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
    for addresses in probe::variations(GameKind::BabyShark, 8).take(500).map(|puzzle| puzzle.accept(Addresses)) {
        assert_eq!(addresses.iter().collect::<HashSet<_>>().len(), addresses.len());
        assert!(addresses.iter().all(|address| address.members() == addresses[0].members()));
        count += addresses.len();
    }
    assert!(count > 1_000, "only {count} states had one");
}
