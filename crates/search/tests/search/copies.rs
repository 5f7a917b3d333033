//! Any built-in strategy but `memo` can be copied as a plugin.

use sharklab_rules::{BoxedGame, Kind};
use sharklab_search::{Limits, Registry};

/// Compiles each file by itself, outside its crate. `crate::` then names only what is public, and `super::` nothing.
macro_rules! copies {
    ($($module:ident $file:literal $strategy:ident,)*) => {
        $(#[path = "../../src/strategies"]
        #[allow(dead_code, unreachable_pub, reason = "a plugin need not use all that it copies")]
        mod $module {
            #[path = $file]
            pub(super) mod copy;
        })*

        fn copies() -> Registry<BoxedGame> {
            Registry::empty()$(.with::<$module::copy::$strategy>())*
        }
    };
}

copies! {
    astar "astar.rs" AStar,
    auto "auto.rs" Auto,
    beam "beam.rs" Beam,
    best_first "best_first.rs" BestFirst,
    bfs "bfs.rs" Bfs,
    branch_bound "branch_bound.rs" BranchBound,
    dfs "dfs.rs" Dfs,
    greedy "greedy.rs" Greedy,
    ida_star "ida_star.rs" IdaStar,
    jps "jps.rs" Jps,
    mcts "mcts.rs" Mcts,
    ucs "ucs.rs" Ucs,
    iddfs "iddfs.rs" Iddfs,
    bidirectional "bidirectional.rs" Bidirectional,
}

#[test]
fn a_copy_of_each_strategy_does_the_work_of_the_original() {
    let puzzle = crate::choosing(crate::sample(3), "any");
    let shark = BoxedGame::new(sharklab_rules::BabyShark::game(puzzle.board(), puzzle.rules()));
    let grid = BoxedGame::new(crate::network::Network::grid(4, &[(15, 0)]));
    let originals = Registry::builtin();
    for name in originals.entries().map(|entry| entry.name).filter(|&name| name != "memo") {
        for game in [&shark, &grid] {
            let [original, copy] =
                [&originals, &copies()].map(|all| all.parse(name).unwrap().run(game, Limits::default()));
            assert_eq!((copy.plan, copy.counts), (original.plan, original.counts), "{name}");
        }
    }
}
