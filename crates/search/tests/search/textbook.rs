//! Routes and mazes as users write them, with a plain Dijkstra over the same text as the truth.

use crate::Finish;
use crate::every_strategy::{Case, examine};
use sharklab_rules::{Goal, Grid, Instance, Random, Route, Setting, Value};
use sharklab_search::{Limits, Registry};

/// One-way moves, each from a place to a place at a cost.
type Moves = Vec<(usize, usize, Value)>;

/// The least cost from place 0 to any of `goals`.
fn dijkstra(moves: &Moves, goals: &[usize]) -> Option<Value> {
    let mut done = Vec::new();
    let mut waiting = vec![(0, 0)];
    while let Some((cost, place)) = waiting.iter().copied().filter(|(_, place)| !done.contains(place)).min() {
        if goals.contains(&place) {
            return Some(cost);
        }
        done.push(place);
        waiting.extend(moves.iter().filter(|&&(from, ..)| from == place).map(|&(_, to, step)| (cost + step, to)));
    }
    None
}

fn case<A>(game: A, moves: &Moves, goals: &[usize]) -> Case<A> {
    Case { game, goal: Goal::Minimise, best: dijkstra(moves, goals).map(|total| Finish { total, rank: 0 }) }
}

/// A graph with one-way and free edges, costs in tenths, and an h table that is often too high.
fn random_route(seed: u64) -> (Instance<Route>, Moves, Vec<usize>) {
    let mut random = Random::new(seed);
    let places = random.between(2, 10);
    let goals = vec![places - 1, random.between(1, places - 1)];
    let mut text = format!("start: p0\ngoal: p{}, p{}\n", goals[0], goals[1]);
    let mut moves = Moves::new();
    for place in 0..places {
        text += &format!("p{place} -> p{place} 0.1\n");
        if !seed.is_multiple_of(3) {
            text += &format!("h(p{place}) = {}\n", random.below([1, 2, 30][seed as usize % 3]));
        }
    }
    for _ in 0..random.below(3 * places) {
        let (from, to, cost) =
            (random.below(places), random.below(places), (random.below(6) * random.below(9)) as Value);
        let arrow = if random.below(2) == 0 { "->" } else { "" };
        text += &format!("p{from} {arrow} p{to} {}.{}\n", cost / 10, cost % 10);
        moves.push((from, to, cost));
        moves.extend(arrow.is_empty().then_some((to, from, cost)));
    }
    (Instance::read(&text).unwrap(), moves, goals)
}

/// A maze from its top left to a random cell, with eight neighbours under every other seed.
fn random_maze(seed: u64) -> Case<Instance<Grid>> {
    let mut random = Random::new(seed);
    let (rows, cols) = (random.between(1, 5), random.between(2, 5));
    let mut cells: Vec<u8> = (0..rows * cols).map(|_| b"....##29"[random.below(8)]).collect();
    let goal = random.between(1, cells.len() - 1);
    (cells[0], cells[goal]) = (b'S', b'G');
    let has_diagonals = seed.is_multiple_of(2);
    let (straight, diagonal) = if has_diagonals { (10_000_000_000, 14_142_135_624) } else { (1, 0) };

    let mut moves = Moves::new();
    for (from, to) in (0..cells.len()).flat_map(|from| (0..cells.len()).map(move |to| (from, to))) {
        let corners = [from, to, from / cols * cols + to % cols, to / cols * cols + from % cols];
        let toll = char::from(cells[to]).to_digit(10).map_or(1, Value::from);
        match ((from / cols).abs_diff(to / cols), (from % cols).abs_diff(to % cols)) {
            _ if corners.iter().any(|&cell| cells[cell] == b'#') => {}
            (0, 1) | (1, 0) => moves.push((from, to, toll * straight)),
            (1, 1) if has_diagonals => moves.push((from, to, toll * diagonal)),
            _ => {}
        }
    }
    let text = cells.chunks(cols).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n");
    let neighbours = Setting::Number(if has_diagonals { 8 } else { 4 });
    case(Instance::read(&text).unwrap().with("neighbours", neighbours).unwrap(), &moves, &[goal])
}

#[test]
fn all_are_honest_on_routes_with_one_way_edges_free_edges_and_tables_that_overestimate() {
    examine((0..300).map(random_route).map(|(game, moves, goals)| case(game, &moves, &goals)), 1);
}

#[test]
fn all_are_honest_on_mazes() {
    assert!((0..150).filter(|&seed| random_maze(seed).best.is_none()).count() > 10);
    examine((0..150).map(random_maze), 1);
}

#[test]
fn the_random_routes_include_some_with_no_way_and_some_whose_table_leads_astar_astray() {
    let astar = Registry::builtin().parse("astar").unwrap();
    let answers = |(game, moves, goals): (_, Moves, Vec<usize>)| {
        (astar.run(&game, Limits::default()).answer, dijkstra(&moves, &goals))
    };
    let all: Vec<_> = (0..300).map(random_route).map(answers).collect();
    assert!(all.iter().filter(|(_, best)| best.is_none()).count() > 30);
    assert!(all.iter().filter(|(found, best)| found > best).count() > 5);
}

#[test]
fn bfs_and_iddfs_find_the_fewest_moves_and_a_limit_on_depth_cuts_off_just_the_longer_plans() {
    let registry = Registry::builtin();
    for (game, moves, goals) in (0..300).map(random_route) {
        let run = |spec: &str| registry.parse(spec).unwrap().run(&game, Limits::default());
        let hops = moves.iter().map(|&(from, to, _)| (from, to, 1)).collect();
        let Some(fewest) = dijkstra(&hops, &goals) else { continue };
        for spec in ["bfs", "iddfs", &format!("dfs:depth={fewest}")] {
            assert_eq!(run(spec).plan.len() as Value, fewest, "{spec} on {game:?}");
        }
        let short = run(&format!("dfs:depth={}", fewest - 1));
        assert_eq!((short.answer, short.proved), (None, false), "{game:?}");
    }
}
