//! Every strategy in the registry, against both sharks, a knapsack, and random graphs with goals and cycles.

mod aids;
mod audit;
mod careless;
mod copies;
mod every_strategy;
mod figures;
mod formulas;
mod frontier;
mod goals;
mod guides;
mod knapsack;
mod limits;
mod network;
mod numbered;
mod observing;
mod patterns;
mod python;
mod specs;
mod steps;
mod textbook;
mod variants;

use sharklab_rules::{
    AnyGame, BabyShark, BoardOrder, BoxedGame, Game, Instance, Kind, Setting, TeenageShark, Value, Visitor,
};
use sharklab_search::*;

type Baby = Instance<BabyShark>;
type Teenage = Instance<TeenageShark>;

/// The official sample of this number, from 1.
fn sample<K: Kind>(number: usize) -> Instance<K> {
    Instance::read(K::SAMPLES[number - 1].board).unwrap()
}

fn generated<K: Kind>(rows: usize, cols: usize, fish: Option<usize>, seed: u64) -> Instance<K> {
    Instance::generate(BoardOrder::new(Some((rows, cols)), fish), seed).unwrap()
}

fn choosing(puzzle: Baby, choice: &str) -> Baby {
    puzzle.with("choice", Setting::Word(choice.into())).unwrap()
}

fn run<K: Kind>(spec: &str, puzzle: &Instance<K>, limits: Limits) -> Outcome {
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
    exactness: Exactness,
}

/// The variants that can search `game`: each strategy with its defaults, and then with each parameter changed.
///
/// The values are two numbers and the words of the parameter's own description, so a new strategy needs nothing here.
fn all_variants<A: AnyGame>(game: &A) -> Vec<Variant<A>> {
    let registry = Registry::builtin();
    let mut variants = Vec::new();
    for entry in registry.entries() {
        variants.push(Variant { search: registry.parse(entry.name).unwrap(), exactness: entry.exactness });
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
                let exactness = match param.name {
                    "h" | "weight" | "width" | "depth" => Exactness::Heuristic,
                    "until" | "bound" if entry.exactness != Exactness::Heuristic => Exactness::Exact,
                    _ => entry.exactness,
                };
                variants.push(Variant { search, exactness });
            }
        }
    }
    variants.retain(|variant| variant.search.check(game).is_ok());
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
