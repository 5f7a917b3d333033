"""Heuristics order, prove only when declared, and are audited."""

import math

import networkx
import pytest
from aima3.search import Graph, GraphProblem

import sharklab
from problems import AimaTiles, Roads, SimpleTiles, detour, manhattan, my_astar


def misleading(state):
    return 100 if state == "a" else 0


@pytest.mark.parametrize("strategy", ["astar", "ida-star", "best-first", my_astar])
def test_a_heuristic_that_overestimates_misleads_and_proves_nothing(strategy):
    run = sharklab.solve(detour(), strategy, heuristic=misleading)
    assert (run.answer, run.proved, run.bound) == (10, False, 1)


def test_a_problems_own_heuristic_is_not_trusted_either():
    problem = GraphProblem("s", "g", Graph({"s": {"g": 10, "a": 1}, "a": {"g": 2}}))
    problem.h = lambda node: misleading(node.state)
    best, run = sharklab.solve(problem), sharklab.solve(problem, "astar")
    assert [(best.answer, best.proved), (run.answer, run.proved)] == [(3, True), (10, False)]


@pytest.mark.parametrize("strategy", ["astar", "ida-star", "auto", my_astar])
def test_a_declared_bound_proves_with_far_less_work(strategy):
    blind = sharklab.solve(AimaTiles(), "ucs")
    for heuristic in [None, manhattan]:
        run = sharklab.solve(AimaTiles(), strategy, heuristic=heuristic, bound=True)
        assert (run.answer, run.proved) == (blind.answer, True)
        assert run.expanded * 5 < blind.expanded


def test_a_heuristic_is_called_as_its_style_expects():
    tiles, roads, seen = AimaTiles(), detour(), []
    counts = {sharklab.solve(tiles, heuristic=h).expanded for h in [manhattan, tiles.h, lambda node: tiles.h(node)]}
    assert counts == {sharklab.solve(tiles, "astar").expanded}
    sharklab.solve(roads, heuristic=lambda state, problem=None: seen.append(problem) or 0)
    assert set(seen) == {roads}


def test_fractions_of_a_heuristic_order_states_whose_costs_are_whole():
    class Forked(SimpleTiles):
        actions = staticmethod(lambda state: {"s": "abc", "a": "g", "b": "g", "c": "g"}[state])
        result = staticmethod(lambda state, action: action)
        is_goal = staticmethod(lambda state: state == "g")
        heuristic = staticmethod(lambda state: {"a": 0.3, "b": 0.2, "c": math.inf}.get(state, 0))

    assert sharklab.solve(Forked("s"), "best-first").actions == ["b", "g"]
    assert sharklab.solve(Forked("s"), "best-first", heuristic=Forked.heuristic).actions == ["b", "g"]


def test_a_built_in_games_states_can_be_read(tmp_path):
    (tmp_path / "eight.txt").write_text("1 3 6\n7 0 2\n5 4 8\n")
    puzzle = sharklab.load(tmp_path / "eight.txt", game="tiles")
    start = puzzle.start
    assert (start.name, start.picture[0], start.pieces[1].number) == ("1 3 6/7 0 2/5 4 8", ["1", "3", "6"], 3)

    def from_pieces(state):
        return sum(abs(p.row - p.number // 3) + abs(p.col - p.number % 3) for p in state.pieces)

    assert from_pieces(start) == start["manhattan"]
    for strategy in ["astar", "ida-star"]:
        ours, formula, zero = (sharklab.solve(puzzle, strategy, heuristic=h) for h in [from_pieces, "manhattan", "0"])
        assert (ours.actions, ours.expanded) == (formula.actions, formula.expanded)
        assert ours.expanded < zero.expanded
    assert ours.states[0] == start and ours.states[-1]["manhattan"] == 0
    with pytest.raises(KeyError, match="no measure `nothing`; it has .*manhattan"):
        start["nothing"]


def test_a_bound_in_a_game_that_maximises_is_an_upper_one():
    puzzle = sharklab.load("teenage-sample-3")
    run = sharklab.solve(puzzle, heuristic=lambda state: sum(piece.number for piece in state.pieces), bound=True)
    assert (run.answer, run.proved) == (76, True)
    assert sharklab.audit(puzzle, lambda state: 0).admissible is False


def test_an_audit_gives_the_state_in_which_a_heuristic_overestimates():
    assert sharklab.audit(detour(), lambda state: 0).consistent is True
    audit = sharklab.audit(detour(), misleading)
    assert (audit.admissible, audit.consistent) == (False, False)
    assert audit.counterexample == sharklab.Counterexample(state="a", actions=["to a"], estimate=100, truth=2)


def test_an_audit_gives_the_move_across_which_a_heuristic_is_inconsistent():
    audit = sharklab.audit(detour(), lambda state: 3 if state == "s" else 0)
    assert (audit.admissible, audit.consistent, audit.counterexample) == (True, False, None)
    assert audit.inconsistency == sharklab.Inconsistency("s", 3, "to a", 1, "a", 0)


def test_a_scenario_in_steps_is_searched_and_audited_cell_by_cell(tmp_path):
    (tmp_path / "steps.toml").write_text('game = "baby-shark"\nsteps = true\nboard = "2\\n0 1\\n9 0"')
    puzzle = sharklab.load(tmp_path / "steps.toml")
    run = sharklab.solve(puzzle, my_astar, heuristic=lambda state: 0)
    assert (run.answer, len(run.actions), run.states) == (2, 1, None)
    assert sharklab.audit(puzzle, lambda state: 9).counterexample.estimate == 9


def test_the_error_of_floats_is_no_fault_and_a_millionth_is_one():
    graph = networkx.random_geometric_graph(60, 0.3, seed=1)
    places = networkx.get_node_attributes(graph, "pos")
    networkx.set_edge_attributes(graph, {(a, b): math.dist(places[a], places[b]) for a, b in graph.edges}, "weight")
    truth = networkx.single_source_dijkstra_path_length(graph, 1)
    heuristics = [lambda a, b: math.dist(places[a], places[b]), truth.get, lambda node: truth[node] * 1.000001]
    table = sharklab.audit(sharklab.route(graph, 0, 1), heuristics)
    assert [(row.admissible, row.consistent) for row in table] == [(True, True), (True, True), (False, False)]


def test_an_audit_judges_the_problems_own_heuristic_and_leaves_open_what_a_limit_hides():
    audit = sharklab.audit(AimaTiles(), max_states=3000)
    assert (audit.admissible, audit.stop) == (None, "states")
    assert sharklab.audit(sharklab.load("romania"), "table").admissible is True
    with pytest.raises(sharklab.Error, match="no heuristic of its own"):
        sharklab.audit(Roads())


@pytest.mark.parametrize("seed", range(30))
def test_the_straight_line_passes_its_audit_whatever_the_scale(seed):
    towns = networkx.random_geometric_graph(60, 0.3, seed=seed)
    scale = 10 ** (seed % 5)

    def straight(town, other):
        return scale * math.dist(towns.nodes[town]["pos"], towns.nodes[other]["pos"])

    networkx.set_edge_attributes(towns, {edge: straight(*edge) for edge in towns.edges}, "weight")
    audit = sharklab.audit(sharklab.route(towns, 0, 1), straight)
    assert (audit.admissible, audit.consistent) == (True, True)


def test_a_heuristic_that_reads_dot_state_gets_aimas_node():
    problem = GraphProblem("s", "g", Graph({"s": {"g": 2}}))
    assert sharklab.audit(problem, lambda n: 3 if n.state == "s" else 0).counterexample.state == "s"
