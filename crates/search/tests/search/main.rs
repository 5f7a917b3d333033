//! Every strategy in the registry, against both games and a third that has no sharks.

mod aids;
mod careless;
mod every_strategy;
mod figures;
mod frontier;
mod knapsack;
mod limits;
mod specs;
mod steps;

use sharklab_rules::{AnyGame, Board, Game, GameKind, Puzzle, Rules, Setting, Value, Visitor};
use sharklab_search::{Limits, Outcome, Registry, Search};

const TEENAGE_SAMPLE_3: &str = "12 6 14 5 4 5 6 7\n15 1 11 7 3 7 7 5\n10 3 8 3 16 6 1 1\n5 8 2 7 13 6 9 2\n";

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

/// Each strategy with its defaults, marked true, and then with each parameter changed.
fn all_searches<A: AnyGame>() -> Vec<(Search<A>, sharklab_search::Exactness, bool)> {
    let (registry, mut all) = (Registry::builtin(), Vec::new());
    for entry in registry.entries() {
        all.push((registry.parse(entry.name).unwrap(), entry.exactness, true));
        for param in &entry.params {
            let values: &[&str] = match param.name {
                "bound" => &["none", "quick", "tight"],
                "merge" => &["true"],
                "tie" => &["shallowest", "first", "last"],
                _ => &["2", "40"],
            };
            let specs = values.iter().map(|value| format!("{}:{}={value}", entry.name, param.name));
            all.extend(specs.map(|spec| (registry.parse(&spec).unwrap(), entry.exactness, false)));
        }
    }
    all
}

/// The total of a plan, which must be legal and finished.
struct Replay<'a>(&'a [usize]);

impl Visitor for Replay<'_> {
    type Output = Value;

    fn visit<G: Game>(self, game: &G) -> Value {
        let ((mut state, mut total), mut scratch) = (game.start(), G::Scratch::default());
        for &index in self.0 {
            let mut children = Vec::new();
            game.expand(&state, &mut scratch, |child, value| children.push((child, value)));
            let (child, value) = children.swap_remove(index);
            (state, total) = (child, total + value);
        }
        game.expand(&state, &mut scratch, |_, _| panic!("the plan ends early"));
        total
    }
}
