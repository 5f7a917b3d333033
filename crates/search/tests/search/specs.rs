//! Naming a strategy and its parameters.

use sharklab_rules::BoxedGame;
use sharklab_search::Registry;

#[test]
fn a_spec_is_written_back_without_its_spaces() {
    let search = Registry::<BoxedGame>::builtin().parse(" beam: width = 1_000 , bound=quick").unwrap();
    assert_eq!((search.name(), search.to_string().as_str()), ("beam", "beam:width=1_000,bound=quick"));
}

#[test]
fn a_bad_spec_names_the_cause_and_the_fix() {
    for (spec, cause, fix) in [
        ("astra", "no strategy `astra`", "nearest is `astar`"),
        ("beam:widht=3", "no parameter `widht`", "nearest is `width`"),
        ("greedy:width=3", "no parameter `width`", "it has none"),
        ("beam:width=0", "cannot be `0`", "a number from 1"),
        ("astar:bound=loose", "cannot be `loose`", "none, quick, tight or patterns"),
        ("mcts:exploration=NaN", "cannot be `NaN`", "a decimal"),
        ("astar:weight=0.5", "cannot be `0.5`", "a decimal from 1"),
        ("astar:tie=deep", "cannot be `deep`", "deepest, shallowest, first or last"),
        ("beam:4", "`4` has no value", "beam:key=value"),
        ("beam:width=1,width=2", "given twice", "keep one"),
    ] {
        let error = Registry::<BoxedGame>::builtin().parse(spec).unwrap_err();
        assert!(error.message.contains(cause) && error.help.contains(fix), "{spec}: {error:?}");
    }
}

#[test]
fn the_textbooks_names_find_their_strategies() {
    for (spec, found) in [("dijkstra", "ucs"), ("A*:weight=2", "astar:weight=2"), ("ids", "iddfs"), ("BFS", "bfs")] {
        assert_eq!(Registry::<BoxedGame>::builtin().parse(spec).unwrap().to_string(), found);
    }
}
