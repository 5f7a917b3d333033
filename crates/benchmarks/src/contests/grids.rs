//! Queries on large maps, against pathfinding. One takes microseconds, so the contenders take turns within this process.

use super::print_row;
use crate::Result;
use crate::maps::Map;
use crate::peers;
use crate::programs::Programs;
use sharklab::rules::{Grid, Instance, Kind, Total, Value};
use sharklab::search::{Limits, Registry};
use std::time::Instant;

const ROUNDS: usize = 3;

/// It gives the cost of the best way, if there is one.
type Solver<'a> = &'a dyn Fn(&Instance<Grid>) -> Option<Value>;

pub(super) fn queries(programs: &Programs) -> Result<()> {
    let maps = programs.maps.as_deref().map_or_else(Map::generated, Map::all_in)?;
    let [astar, auto] = ["astar", "auto"].map(|name| Registry::builtin().parse(name).expect("it is built in"));
    let [astar, auto] = [astar, auto].map(|search| {
        move |query: &Instance<Grid>| {
            let outcome = search.run(query, Limits::default().with_threads(1));
            assert!(outcome.proved, "{search} has not proved its answer");
            outcome.answer
        }
    });
    let peer = |query: &Instance<Grid>| peers::pathfinding_astar(&Grid::game(query.board(), query.rules()));
    for map in maps {
        let [theirs, astar, auto] = time_queries(&map, [&peer, &astar, &auto])?;
        eprintln!("{}: {:.1?} µs a query", map.name, [theirs, astar, auto].map(|seconds| seconds * 1e6));
        let result = format!("`astar` {:.2}× as fast, and `auto` {:.1}×", theirs / astar, theirs / auto);
        print_row(&format!("{} queries on {}", map.queries.len(), map.name), "pathfinding's `astar`", &result);
    }
    Ok(())
}

/// The seconds of a query in each solver's best round. All must agree, also with the published lengths.
fn time_queries<const N: usize>(map: &Map, solvers: [Solver; N]) -> Result<[f64; N]> {
    let mut best = [f64::INFINITY; N];
    let mut agreed = None;
    for _ in 0..ROUNDS {
        for (solve, best) in solvers.iter().zip(&mut best) {
            let began = Instant::now();
            let answers: Vec<Option<Value>> = map.queries.iter().map(|(query, _)| solve(query)).collect();
            *best = best.min(began.elapsed().as_secs_f64() / answers.len() as f64);
            if *agreed.get_or_insert_with(|| answers.clone()) != answers {
                return Err(format!("the answers on {} differ", map.name).into());
            }
        }
    }
    for ((_, published), answer) in map.queries.iter().zip(agreed.unwrap_or_default()) {
        let length = answer.map_or(f64::INFINITY, |answer| Total::new(answer, 10).to_f64());
        if published.is_some_and(|published| (published - length).abs() > Grid::tolerance(published)) {
            return Err(
                format!("a query on {} has the length {length}, which is not the published one", map.name).into()
            );
        }
    }
    Ok(best)
}
