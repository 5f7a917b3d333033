"""Problems in each style, held against the libraries that they were written for."""

import math
import random
from decimal import Decimal
from fractions import Fraction

import aima3.search
import networkx
import pytest
import simpleai.search

import sharklab
from problems import GOAL, AimaTiles, Roads, SimpleTiles, detour, slide, slides


def scrambled(seed):
    state, chance = GOAL, random.Random(seed)
    for _ in range(30):
        state = slide(state, chance.choice(slides(state)))
    return state


@pytest.mark.parametrize("seed", range(4))
def test_subclasses_of_both_libraries_get_the_libraries_own_optimal_costs(seed):
    aima, simple = AimaTiles(scrambled(seed)), SimpleTiles(scrambled(seed))
    assert sharklab.solve(aima, "astar").answer == aima3.search.astar_search(aima).path_cost
    assert sharklab.solve(simple, "astar").answer == simpleai.search.astar(simple, graph_search=True).cost


def test_a_plan_has_the_users_own_actions_and_states():
    run = sharklab.solve(SimpleTiles(), "astar")
    assert (run.states[0], run.states[-1], len(run.actions)) == (SimpleTiles().initial_state, GOAL, run.answer)
    assert [slide(state, action) for state, action in zip(run.states, run.actions)] == run.states[1:]


def test_aimas_own_romania_is_searched_as_in_the_book():
    problem = aima3.search.GraphProblem("Arad", "Bucharest", aima3.search.romania_map)
    costs = {row.name: row.answer for row in sharklab.compare(problem, ["bfs", "ucs", "astar"], runs=1)}
    assert costs == {"bfs": 450, "ucs": aima3.search.uniform_cost_search(problem).path_cost, "astar": 418}


def test_a_path_cost_that_depends_on_the_cost_so_far_is_given_that_cost():
    class Bottleneck(aima3.search.GraphProblem):
        def path_cost(self, so_far, origin, action, to):
            return max(so_far, self.graph.get(origin, to) / 10)

    problem = Bottleneck("Arad", "Bucharest", aima3.search.romania_map)
    assert sharklab.solve(problem).answer == pytest.approx(aima3.search.uniform_cost_search(problem).path_cost)


def test_cumulative_floats_add_no_noise():
    line = aima3.search.Graph({place: {place + 1: 0.1} for place in range(100)})
    assert sharklab.solve(aima3.search.GraphProblem(0, 100, line)).answer == 10


WEIGHTS = {
    "whole": lambda chance: chance.randint(0, 9),
    "tenths": lambda chance: chance.randint(1, 99) / 10,
    "floats": lambda chance: chance.random(),
    "small": lambda chance: chance.random() * 1e-4,
    "large": lambda chance: chance.random() * 1e12,
    "mixed": lambda chance: chance.choice([1, 2, 0.5, math.sqrt(2), 1e4, 1e-9]),
}


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("kind", [networkx.Graph, networkx.DiGraph, networkx.MultiDiGraph])
def test_routes_agree_with_networkx(kind, weights):
    for seed in range(15):
        chance, graph = random.Random(seed), kind()
        graph.add_nodes_from(range(12))
        for _ in range(30):
            graph.add_edge(chance.randrange(12), chance.randrange(12), weight=WEIGHTS[weights](chance))
        truth = networkx.single_source_dijkstra_path_length(graph, 0).get(11)
        edges = [(a, b, cost) for a, b, cost in graph.to_directed().edges(data="weight")]
        route = sharklab.route(graph, 0, 11)
        for problem, strategy in [(route, "ucs"), (route, "bidirectional"), (Roads(*edges, start=0, goal=11), "auto")]:
            run = sharklab.solve(problem, strategy)
            assert (run.answer, run.proved) == (truth and pytest.approx(truth, rel=1e-11, abs=1e-17), True), (
                seed,
                strategy,
            )


def test_a_route_takes_any_nodes_another_weight_and_networkxs_heuristics():
    grid = networkx.grid_2d_graph(9, 9)
    networkx.set_edge_attributes(grid, 2, "minutes")
    run = sharklab.solve(sharklab.route(grid, (0, 0), (8, 8)), heuristic=lambda a, b: b[0] - a[0] + b[1] - a[1])
    assert (run.answer, run.expanded, run.states[-1]) == (16, 17, (8, 8))
    assert sharklab.solve(sharklab.route(grid, (0, 0), (8, 8), weight="minutes")).answer == 32


def test_a_route_refuses_a_negative_edge_that_a_search_would_never_meet():
    graph = networkx.DiGraph([("a", "b", {"weight": 1}), ("a", "c", {"weight": 5}), ("c", "b", {"weight": -9})])
    with pytest.raises(sharklab.Error, match="from 'c' to 'b' has the weight -9"):
        sharklab.route(graph, "a", "b")
    with pytest.raises(sharklab.Error, match="the goal 'z' is no node"):
        sharklab.route(graph, "a", "z")
    with pytest.raises(sharklab.Error, match="no edge has the attribute 'length'"):
        sharklab.route(graph, "a", "b", weight="length")


@pytest.mark.parametrize(
    ("direct", "first", "second", "answer"),
    [
        (1.0000000000002, 0.5, 0.5000000000001, 1.0000000000001),
        (3e-15, 1e-15, 1e-15, 2e-15),
        (10**17 + 2, 10**17, 1, 10**17 + 1),
        (0.4, 0.1, 0.2, 0.3),
        (1e300, math.sqrt(2), 1, 2.4142135623731),
        (math.inf, 7, 0, 7),
        (Fraction(2, 3), Fraction(1, 4), Decimal("0.25"), 0.5),
    ],
)
def test_the_cheaper_of_two_close_or_far_ways_is_proved(direct, first, second, answer):
    run = sharklab.solve(Roads(("s", "g", direct), ("s", "a", first), ("a", "g", second)))
    assert (run.states, run.proved) == (["s", "a", "g"], True)
    assert run.answer == (answer if isinstance(answer, int) else pytest.approx(answer, rel=1e-14, abs=0))


def test_a_fraction_that_turns_up_late_counts():
    chain = [(place, place + 1, 1) for place in range(300)]
    assert sharklab.solve(Roads(*chain, (300, "g", 0.75), (300, "g", 0.25), start=0)).answer == 300.25


def test_costs_that_cannot_be_counted_closely_enough_are_refused():
    with pytest.raises(sharklab.Error, match="scale the costs up"):
        sharklab.solve(Roads(("s", "g", 3e-30), ("s", "a", 1e-30), ("a", "g", 1e-30)))
    with pytest.raises(sharklab.Error, match="scale the costs down"):
        sharklab.solve(Roads(("s", "g", 10**30)))


def test_a_search_that_takes_a_prohibitive_move_costs_the_next_one_no_digits():
    problem = Roads(("s", "g", 1e12), ("s", "a", math.pi), ("a", "g", math.e))
    answers = [row.answer for row in sharklab.compare(problem, ["bfs", "ucs", "dfs", "astar"], runs=1)]
    assert answers == pytest.approx([1e12, math.pi + math.e] * 2, rel=1e-14)
    with pytest.raises(sharklab.Error, match="too little to be sure of"):
        sharklab.solve(problem, "dfs:until=proved")


def test_runs_that_round_floats_differently_do_not_contradict_each_other():
    grid = networkx.grid_2d_graph(30, 30)
    chance = random.Random(0)
    networkx.set_edge_attributes(grid, {edge: chance.random() for edge in grid.edges}, "weight")
    table = sharklab.compare(sharklab.route(grid, (0, 0), (29, 29)), ["ucs", "dfs", "astar"], runs=1)
    assert table["ucs"].answer == pytest.approx(table["astar"].answer, rel=1e-13)
    assert (table["ucs"].proved, table["astar"].proved, table.notes) == (True, True, [])


def test_states_with_equal_hashes_stay_apart_in_searches_and_in_pictures():
    assert hash(-1) == hash(-2)
    problem = Roads(("s", -1, 1), ("s", -2, 1), ("s", 3, 1), (3, -2, 1), (-2, "g", 5))
    assert sharklab.solve(problem).states == ["s", -2, "g"]
    same_shape = Roads(("s", -7, 1), ("s", -2, 1), ("s", 3, 1), (3, -2, 1), (-2, "g", 5))
    assert sharklab.graph(problem, "ucs").to_dot().replace("-1", "-7") == sharklab.graph(
        same_shape, "ucs"
    ).to_dot().replace("-1", "-7")


def test_no_plan_and_the_empty_plan_are_told_apart():
    none, empty = sharklab.solve(Roads(("s", "a", 1), ("a", "s", 1))), sharklab.solve(Roads(goal="s"))
    assert (none.answer, none.proved, none.actions) == (None, True, None)
    assert (empty.answer, empty.proved, empty.actions, empty.states) == (0, True, [], ["s"])


def test_breadth_first_search_says_what_it_has_not_proved():
    run = sharklab.solve(detour(), "bfs")
    assert (run.answer, run.proved, run.bound) == (10, False, 1)
    assert "10 is the best that it found" in run.notes[0]


def test_load_takes_samples_files_folders_and_switches(tmp_path):
    assert sharklab.solve(sharklab.load("baby-sample-4")).answer == 60
    assert sharklab.solve(sharklab.load("baby-sample-4", tie_break="first-found")).answer == 56
    (tmp_path / "ponds.txt").write_text("2\n0 1\n9 0\n\n2\n1 0\n9 0\n")
    (tmp_path / "roads.csv").write_text("from,to,cost\na,b,1.5\n")
    assert sharklab.solve(sharklab.load(tmp_path / "ponds.txt#2")).answer == 1
    assert sharklab.solve(sharklab.load(tmp_path / "roads.csv", start="a", goal="b")).actions == ["b"]
    assert [row.answer for row in sharklab.compare(sharklab.load_all(tmp_path / "ponds.txt"), "dfs")] == [2, 1]
    with pytest.raises(sharklab.Error, match="holds 2 puzzles"):
        sharklab.load(tmp_path / "ponds.txt")
    with pytest.raises(sharklab.Error, match="did you mean `any`"):
        sharklab.load("baby-sample-4", choice="anny")
