//! The fast games against each family's own plain game, in all that a search or a graph can ask of a state.

use sharklab_rules::{
    AnyGame, BabyShark, Bound, Game, Instance, Kind, Picture, Piece, Random, Role, TeenageShark, Value, Visitor, probe,
};

/// What a game says of one state.
#[derive(Debug, PartialEq)]
struct Description {
    total: Value,
    values: Vec<Value>,
    labels: Vec<String>,
    picture: Picture,
    pieces: Vec<Piece>,
    measures: Vec<(&'static str, f64)>,
}

/// Describes each state of the random plan that has this seed, and checks the bounds along it.
struct RandomPlan(u64);

impl Visitor for RandomPlan {
    type Output = Vec<Description>;

    fn visit<G: Game>(self, game: &G) -> Vec<Description> {
        let mut random = Random::new(self.0);
        let scratch = &mut G::Scratch::default();
        let (mut state, mut total) = game.start();
        let mut descriptions = Vec::new();
        let mut promises = Vec::new();
        loop {
            let mut children = Vec::new();
            game.expand(&state, scratch, |child, value| children.push((child, value)));
            let names = game.measures().iter().map(|measure| measure.name);
            assert_eq!(game.move_label(&state, scratch, 0), game.move_labels(&state, scratch).into_iter().next());
            descriptions.push(Description {
                total,
                values: children.iter().map(|(_, value)| *value).collect(),
                labels: game.move_labels(&state, scratch),
                picture: game.picture(&state, scratch),
                pieces: game.pieces(&state, scratch),
                measures: names.map(|name| (name, game.measure(&state, scratch, name).unwrap())).collect(),
            });
            promises.extend(game.bound(&state, scratch, Bound::Tight).map(|rest| total + rest));
            if children.is_empty() {
                assert!(promises.iter().all(|&bound| !game.goal().prefers(total, bound)));
                return descriptions;
            }
            let (child, value) = children.swap_remove(random.below(children.len()));
            state = child;
            total += value;
        }
    }
}

/// Gives the number of states that were compared.
fn compare<K: Kind>((puzzle, seed): (Instance<K>, u64)) -> usize {
    let plain = K::game(puzzle.board(), puzzle.rules()).accept(RandomPlan(seed));
    assert_eq!(puzzle.accept(RandomPlan(seed)), plain, "{puzzle:?}");
    plain.len()
}

#[test]
fn small_puzzles_look_and_measure_the_same_in_the_fast_and_the_plain_game() {
    let baby: usize = probe::variations::<BabyShark>(11).zip(0..400).map(compare).sum();
    let teenage: usize = probe::variations::<TeenageShark>(11).zip(0..400).map(compare).sum();
    assert!(baby > 1_000 && teenage > 1_000, "only {baby} and {teenage} states were compared");
}

#[test]
fn boards_past_the_window_and_past_64_fish_look_and_measure_the_same_too() {
    let mut states = 0;
    for (variation, seed) in probe::variations::<BabyShark>(12).take(8).zip(0..) {
        let board = crate::generated::<BabyShark>(24, 5 + 3 * seed as usize, Some(70), seed).board().clone();
        states += compare::<BabyShark>((Instance::new(board, *variation.rules()).unwrap(), seed));
    }
    assert!(states > 200, "only {states} states were compared");
}

#[test]
fn the_measures_of_sample_three_count_only_the_fish_that_get_eaten() {
    let puzzle = crate::puzzle::<BabyShark>(crate::BABY_SAMPLE_3, serde_json::json!({}));
    let start = &puzzle.accept(RandomPlan(0))[0];
    // The shark ends at size 3, so it eats the two 1s and the two 2s. They are two pairs of neighbours, four steps apart.
    assert_eq!(start.measures, [("left", 4.0), ("nearest", 3.0), ("tree", 6.0)]);
    let with_role = |role| start.pieces.iter().filter(|piece| piece.role == role).count();
    assert_eq!([Role::Player, Role::Target, Role::Plain, Role::Blocked].map(with_role), [1, 1, 3, 4]);
}

#[test]
fn the_measures_of_teenage_sample_one_are_of_the_fish_after_the_first_meal() {
    let puzzle = crate::puzzle::<TeenageShark>(crate::TEENAGE_SAMPLE_1, serde_json::json!({}));
    let measures = &puzzle.accept(RandomPlan(0))[0].measures;
    assert_eq!(measures, &[("left", 129.0), ("fish", 15.0), ("choices", 3.0), ("largest", 15.0)]);
}
