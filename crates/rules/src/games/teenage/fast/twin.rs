//! The fast game against the plain one, under every switch and with every vector unit.

use super::{FastGame, Scratch};
use crate::games::teenage::board::Board;
use crate::games::teenage::game::PlainGame;
use crate::games::teenage::moves::state::State;
use crate::games::teenage::probe::generate;
use crate::games::teenage::rules::Rules;
use crate::games::teenage::vector::Unit;
use crate::model::game::{Bound, Game};
use crate::model::random::Random;
use crate::model::switch::{Domain, Setting};
use crate::model::switches::Switches;

/// Draws about a quarter of the switches at random. They come from the declaration, so none can be left out.
fn random_rules(board: &Board, random: &mut Random) -> Rules {
    let mut rules = Rules::default();
    for switch in Rules::switches() {
        if random.below(4) > 0 {
            continue;
        }
        let value = match switch.domain {
            Domain::Flag => Setting::Flag(switch.default == Setting::Flag(false)),
            Domain::Words(words) => Setting::Word(words[random.below(words.len())].into()),
            Domain::Numbers(numbers) => Setting::Number(numbers[random.below(numbers.len())]),
            Domain::Count | Domain::Limit => Setting::Number(random.between(1, 17) as i64),
            Domain::Cell => Setting::Numbers(vec![random.below(board.rows) as i64, random.below(board.cols) as i64]),
        };
        rules.set(switch.name, &value).unwrap();
    }
    rules
}

/// How many children were compared.
#[derive(Default)]
struct Compared {
    all: usize,
    /// Those of games that had the vector kernel.
    with_kernel: usize,
}

/// Compares the games on seeded boards of every size. The fast one may use `units`.
fn compare_on_random_puzzles(units: &[Unit]) -> Compared {
    let random = &mut Random::new(1);
    let mut compared = Compared::default();
    // These sizes fill each state to the last fish, and the others are drawn.
    let fullest = [(5, 13), (12, 12), (15, 15)];
    for round in 0..200 {
        let (rows, cols) = fullest.get(round % 20).copied().unwrap_or((random.between(2, 11), random.between(2, 15)));
        let board = generate::lively(rows, cols, random);
        let rules = random_rules(&board, random);
        match board.fish.len() - 1 {
            ..=64 => compare::<64>(&board, &rules, units, random, &mut compared),
            65..=144 => compare::<144>(&board, &rules, units, random, &mut compared),
            _ => compare::<224>(&board, &rules, units, random, &mut compared),
        }
    }
    compared
}

/// Follows a random sample of the tree down to its last states, in batches of many sizes.
fn compare<const N: usize>(board: &Board, rules: &Rules, units: &[Unit], random: &mut Random, compared: &mut Compared) {
    // Searches play the plain game itself under rules that the fast one declines.
    let Some(fast) = FastGame::<N>::with_units(board, rules, units.to_vec()) else { return };
    let plain = PlainGame::new(board, rules);
    let context = format!("{units:?}\n{rules:?}\n{board}");
    assert_eq!((fast.start.unpack(&fast.tables), fast.first_meal), plain.start(), "{context}");

    let scratch = &mut Scratch::default();
    let mut states = vec![fast.start];
    let mut older = Vec::new();
    for depth in 0.. {
        let mut children = Vec::new();
        fast.expand_many(states.iter(), scratch, |parent, child, worth| children.push((parent, child, worth)));
        // The plain game is slow, so it sees only some of the layers of a deep tree.
        if depth % (1 + board.fish.len() / 12) == 0 || children.len() < 10 {
            let mut expected = Vec::new();
            let mut one_by_one = Vec::new();
            for (parent, state) in states.iter().enumerate() {
                plain.expand(&state.unpack(&fast.tables), &mut (), |child, worth| {
                    expected.push((parent, State::pack(&child, &fast.tables), worth));
                });
                fast.expand(state, scratch, |child, worth| one_by_one.push((parent, child, worth)));
            }
            assert!(children == expected, "many at once, at depth {depth}: {context}");
            assert!(one_by_one == expected, "one by one, at depth {depth}: {context}");
            compare_estimates(&fast, &plain, &states[0], &context);
            compared.all += children.len();
            compared.with_kernel += if fast.kernel.is_some() { children.len() } else { 0 };
        }

        children.retain(|&(parent, ..)| older.get(parent).is_none());
        if children.is_empty() {
            return;
        }
        // Now and then an old state leads the batch, so that its states have different numbers of fish.
        older = if random.below(4) == 0 { vec![states[0]] } else { Vec::new() };
        random.shuffle(&mut children);
        children.truncate(if random.below(8) == 0 { 120 } else { random.between(4, 30) });
        states = older.iter().copied().chain(children.iter().map(|&(_, child, _)| child)).collect();
    }
}

fn compare_estimates<const N: usize>(fast: &FastGame<N>, plain: &PlainGame, state: &State<N>, context: &str) {
    let sea = state.unpack(&fast.tables);
    let scratch = &mut Scratch::default();
    for effort in [Bound::None, Bound::Quick, Bound::Tight] {
        assert_eq!(fast.bound(state, scratch, effort), plain.bound(&sea, &mut (), effort), "{effort:?}: {context}");
    }
    for measure in plain.measures() {
        let expected = plain.measure(&sea, &mut (), measure.name).expect("the game has each measure that it lists");
        assert_eq!(fast.measure(state, scratch, measure.name), Some(expected), "{}: {context}", measure.name);
    }
}

#[test]
fn without_a_vector_unit_the_fast_game_has_the_moves_of_the_plain_one() {
    let compared = compare_on_random_puzzles(&[]);
    assert!(compared.all > 20_000, "only {} children were compared", compared.all);
}

#[test]
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), ignore = "needs an x86-64 or AArch64 processor")]
fn with_each_vector_unit_the_fast_game_has_the_moves_of_the_plain_one() {
    let units = Unit::all();
    assert!(!units.is_empty(), "this processor has no vector unit that the kernel can use, so it is not tested");
    for unit in units {
        let compared = compare_on_random_puzzles(&[unit]).with_kernel;
        assert!(compared > 10_000, "only {compared} children were compared with {unit:?}");
        println!("{unit:?}: {compared} children");
    }
}
