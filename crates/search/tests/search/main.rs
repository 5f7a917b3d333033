//! Every strategy in the registry, against both sharks, a knapsack, and random graphs with goals and cycles.

mod aids;
mod audit;
mod careless;
mod every_strategy;
mod figures;
mod formulas;
mod frontier;
mod goals;
mod knapsack;
mod limits;
mod network;
mod observing;
mod specs;
mod steps;
mod variants;

/// The built-in strategies but `memo`, compiled from outside their crate. That shows that a plugin can do what they do.
#[path = "../../src/strategies"]
#[allow(dead_code, unreachable_pub, reason = "they only have to compile")]
mod built_in_as_plugins {
    mod aided;
    mod astar;
    mod auto;
    mod beam;
    mod best_first;
    mod bfs;
    mod branch_bound;
    mod dfs;
    mod greedy;
    mod ida_star;
    mod mcts;
    mod openings;
}

use sharklab_rules::{AnyGame, Board, BoxedGame, Game, GameKind, Puzzle, Rules, Setting, Value, Visitor};
use sharklab_search::*;

const TEENAGE_SAMPLE_3: &str = "12 6 14 5 4 5 6 7\n15 1 11 7 3 7 7 5\n10 3 8 3 16 6 1 1\n5 8 2 7 13 6 9 2\n";
const BABY_SAMPLE_4: &str = "6\n5 4 3 2 3 4\n4 3 2 3 4 5\n3 2 9 5 6 6\n2 1 2 3 4 5\n3 2 1 6 5 4\n6 6 6 6 6 6\n";

fn baby(board: Board, choice: &str) -> Puzzle {
    let mut rules = Rules::judge(GameKind::BabyShark);
    rules.set("choice", &Setting::Word(choice.into())).unwrap();
    Puzzle::new(board, rules).unwrap()
}

fn read(text: &str) -> Board {
    Board::read(text, None).unwrap().board
}

fn run(spec: &str, puzzle: &Puzzle, limits: Limits) -> Outcome {
    Registry::builtin().parse(spec).unwrap().run(puzzle, limits)
}

/// Searches any game through a box, for which the strategies are compiled already.
fn run_boxed(spec: &str, game: impl Game + Send + 'static) -> Outcome {
    Registry::builtin().parse(spec).unwrap().run(&BoxedGame::new(game), Limits::default())
}

/// A strategy with its defaults, or with one parameter changed.
struct Variant<A> {
    search: Search<A>,
    /// Whether it promises a proof unless a limit stops it.
    is_exact: bool,
}

/// Each strategy with its defaults, and then with each parameter changed.
///
/// The values are two numbers and the words of the parameter's own description, so a new strategy needs nothing here.
fn all_variants<A: AnyGame>() -> Vec<Variant<A>> {
    let registry = Registry::builtin();
    let mut variants = Vec::new();
    for entry in registry.entries() {
        let is_exact = entry.exactness != Exactness::Heuristic;
        variants.push(Variant { search: registry.parse(entry.name).unwrap(), is_exact });
        for param in &entry.params {
            let values: Vec<&str> = match param.takes {
                "a formula" => vec!["0", "2.5 * bound - 7"],
                takes if takes.contains(" or ") => {
                    takes.split([',', ' ']).filter(|word| !["", "or"].contains(word)).collect()
                }
                _ => vec!["2", "40"],
            };
            for value in values.into_iter().filter(|&value| param.default.as_deref() != Some(value)) {
                let search = registry.parse(&format!("{}:{}={value}", entry.name, param.name)).unwrap();
                let keeps_exactness = !["h", "weight", "width"].contains(&param.name);
                variants.push(Variant { search, is_exact: is_exact && keeps_exactness });
            }
        }
    }
    variants
}

/// The children of a state, with the values of the moves to them.
fn children_of<G: Game>(game: &G, state: &G::State, scratch: &mut G::Scratch) -> Vec<(G::State, Value)> {
    let mut children = Vec::new();
    if game.is_goal(state) != Some(true) {
        game.expand(state, scratch, |child, value| children.push((child, value)));
    }
    children
}

/// Where a plan ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Finish {
    total: Value,
    rank: u32,
}

/// Plays a plan, which must be legal and finished.
struct Replay<'a>(&'a [usize]);

impl Visitor for Replay<'_> {
    type Output = Finish;

    fn visit<G: Game>(self, game: &G) -> Finish {
        let (mut state, mut total) = game.start();
        let mut scratch = G::Scratch::default();
        for &index in self.0 {
            let (child, value) = children_of(game, &state, &mut scratch).swap_remove(index);
            state = child;
            total += value;
        }
        let is_over = children_of(game, &state, &mut scratch).is_empty();
        assert!(game.is_goal(&state).unwrap_or(is_over), "the plan ends early");
        Finish { total, rank: game.goal_rank(&state) }
    }
}
