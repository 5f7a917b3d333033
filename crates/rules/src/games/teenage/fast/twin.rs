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
use crate::model::switches::Switches;

/// A test goes on until it has compared this many children, so a switch that a fast path declines costs it nothing.
const ENOUGH_CHILDREN: usize = 15_000;
/// It fails if that takes more boards than this.
const MOST_BOARDS: usize = 5_000;

/// Draws about a quarter of the switches at random. They come from the declaration, so none can be left out.
fn random_rules(board: &Board, random: &mut Random) -> Rules {
    let mut rules = Rules::default();
    for switch in Rules::switches() {
        if random.below(4) == 0 {
            rules.set(switch.name, &switch.draw(17, (board.rows, board.cols), random)).unwrap();
        }
    }
    rules
}

/// Compares the games on seeded boards of every size, and gives the number of children compared. If there are `units`,
/// the fast game uses them, and only children from its vector kernel count.
fn compare_on_random_puzzles(units: &[Unit]) -> usize {
    let random = &mut Random::new(1);
    // These sizes fill each state to the last fish, and the others are drawn.
    let fullest = [(5, 13), (12, 12), (15, 15)];
    let mut compared = 0;
    for round in 0..MOST_BOARDS {
        let (rows, cols) = fullest.get(round % 20).copied().unwrap_or((random.between(2, 11), random.between(2, 15)));
        let board = generate::lively(rows, cols, random);
        let rules = random_rules(&board, random);
        compared += match board.fish.len() - 1 {
            ..=64 => compare::<64>(&board, &rules, units, random),
            65..=144 => compare::<144>(&board, &rules, units, random),
            _ => compare::<224>(&board, &rules, units, random),
        };
        if compared >= ENOUGH_CHILDREN {
            return compared;
        }
    }
    panic!("the fast game with {units:?} declined nearly all rules, so only {compared} children were compared");
}

/// Follows a random sample of the tree down to its last states, in batches of many sizes.
fn compare<const N: usize>(board: &Board, rules: &Rules, units: &[Unit], random: &mut Random) -> usize {
    // Searches play the plain game itself under rules that the fast one declines.
    let Some(fast) = FastGame::<N>::with_units(board, rules, units.to_vec()) else { return 0 };
    if !units.is_empty() && fast.kernel.is_none() {
        return 0;
    }
    let plain = PlainGame::new(board, rules);
    let context = format!("{units:?}\n{rules:?}\n{board}");
    assert_eq!((fast.start.unpack(&fast.tables), fast.first_meal), plain.start(), "{context}");

    let scratch = &mut Scratch::default();
    let mut states = vec![fast.start];
    // Now and then a state of the layer before leads a batch, so that its states have different numbers of fish.
    let mut older = None;
    // The plain game is slow, so it sees only about a dozen layers of a deep tree, and any that is small.
    let layers_apart = 1 + board.fish.len() / 12;
    let mut compared = 0;
    for depth in 0.. {
        let mut children = Vec::new();
        fast.expand_many(states.iter(), scratch, |parent, child, worth| children.push((parent, child, worth)));
        if depth % layers_apart == 0 || children.len() < 10 {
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
            compared += children.len();
        }

        if older.is_some() {
            children.retain(|&(parent, ..)| parent > 0);
        }
        if children.is_empty() {
            break;
        }
        older = (random.below(4) == 0).then_some(states[0]);
        random.shuffle(&mut children);
        // Most batches fill a part of a vector, and some are more than the widest holds.
        children.truncate(if random.below(8) == 0 { 120 } else { random.between(4, 30) });
        states = older.into_iter().chain(children.iter().map(|&(_, child, _)| child)).collect();
    }
    compared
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
    compare_on_random_puzzles(&[]);
}

#[test]
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), ignore = "needs an x86-64 or AArch64 processor")]
fn with_each_vector_unit_the_fast_game_has_the_moves_of_the_plain_one() {
    let units = Unit::all();
    assert!(!units.is_empty(), "this processor has no vector unit that the kernel can use, so it is not tested");
    for unit in units {
        let compared = compare_on_random_puzzles(&[unit]);
        println!("{unit:?}: {compared} children");
    }
}
