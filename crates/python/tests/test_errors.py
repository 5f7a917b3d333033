"""What goes wrong in a user's code comes out clearly, and limits and Ctrl-C hold."""

import dataclasses
import functools
import itertools
import math
import os
import random
import signal
import subprocess
import sys
import threading
import time
import traceback
from types import SimpleNamespace

import pytest
from aima3.search import Graph, GraphProblem

import sharklab
from problems import AimaTiles, Endless, Roads, SimpleTiles, detour, my_bfs


class Mine(Exception):
    pass


def broken(*_):
    raise Mine("oops")


REQUESTS = {
    "solve": lambda problem: sharklab.solve(problem, "astar"),
    "strategy": lambda problem: sharklab.solve(problem, my_bfs),
    "compare": lambda problem: sharklab.compare(problem, ["astar", my_bfs]),
    "graph": sharklab.graph,
    "audit": sharklab.audit,
    "audits": lambda problem: sharklab.audit(problem, ["0", "1"]),
}


@pytest.mark.parametrize("request_name", REQUESTS)
@pytest.mark.parametrize("method", ["actions", "result", "cost", "is_goal"])
def test_an_exception_in_a_problem_comes_out_as_itself(method, request_name):
    problem = SimpleTiles()
    setattr(problem, method, broken)
    with pytest.raises(Mine, match="oops") as caught:
        REQUESTS[request_name](problem)
    assert traceback.extract_tb(caught.tb)[-1].name == "broken"


def test_so_does_one_in_a_heuristic_a_strategy_a_picture_or_a_state():
    class Incomparable:
        __hash__ = staticmethod(int)
        __eq__ = broken

    drawn, guessed, equals = detour(), AimaTiles(), Endless()
    drawn.picture = guessed.h = broken
    equals.result = lambda state, action: Incomparable()
    for request in [
        lambda: sharklab.solve(detour(), heuristic=broken),
        lambda: sharklab.solve(sharklab.load("romania"), heuristic=broken, bound=True),
        lambda: sharklab.solve(guessed, "astar"),
        lambda: sharklab.solve(detour(), broken),
        lambda: sharklab.audit(detour(), broken),
        lambda: sharklab.graph(drawn),
        lambda: sharklab.solve(equals),
    ]:
        with pytest.raises(Mine):
            request()


@pytest.mark.parametrize(
    ("problem", "kind", "complaint"),
    [
        (Roads(("s", [1], 1)), TypeError, r"the state \[1\] is not hashable"),
        (Roads(start=({},)), TypeError, r"the state \({},\) is not hashable"),
        (Roads(("s", "g", -2)), ValueError, "'to g' in the state 's' has the cost -2; a cost must not be negative"),
        (Roads(("s", "g", math.nan)), ValueError, "has the cost nan"),
        (Roads(("s", "g", "3")), TypeError, "has the cost '3'; a cost must be a number"),
        (GraphProblem("s", "g", Graph({"s": {"g": -0.5}})), ValueError, "has the cost -0.5"),
        (type("Forgetful", (Endless,), {"actions": lambda *_: None})(), TypeError, "the moves of 0 are None"),
        (type("Pairs", (Roads,), {"getSuccessors": lambda *_: [("g", 1)]})(), TypeError, "not .state, action, cost"),
        (Roads, TypeError, "Roads is a class"),
        ("romania", TypeError, r"sharklab.load\('romania'\)"),
        (type("Half", (), {"initial": 0, "actions": 0, "goal_test": 0})(), TypeError, "style of aima it lacks result"),
    ],
)
def test_a_bad_problem_is_named(problem, kind, complaint):
    with pytest.raises(kind, match=complaint):
        sharklab.solve(problem)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"heuristic": lambda state: math.nan}, "gives nan for the state 's'"),
        ({"heuristic": lambda state: None}, "gives None for the state 's'"),
        ({"strategy": "a-stra"}, "the nearest is `astar`"),
        ({"strategy": "bfs", "heuristic": len}, "no heuristic guides bfs"),
        ({"strategy": "bidirectional"}, "move backwards"),
        ({"bound": True}, "no heuristic of its own"),
        ({"max_states": 0}, "max_states: this takes a whole number from 1"),
        ({"max_time": -1}, "max_time takes a number of seconds"),
        ({"max_memory": "lots"}, "max_memory: this takes a size"),
    ],
)
def test_a_bad_request_is_named(arguments, complaint):
    with pytest.raises((ValueError, TypeError), match=complaint):
        sharklab.solve(detour(), **arguments)


def test_moves_in_a_changing_order_give_an_error_and_no_wrong_plan():
    class Shuffled(SimpleTiles):
        chance = random.Random(0)

        def actions(self, state):
            return self.chance.sample(moves := super().actions(state), len(moves))

    with pytest.raises(sharklab.Error, match="the same moves in the same order"):
        sharklab.solve(Shuffled(), "astar")


def test_an_exception_that_only_the_replay_of_the_plan_meets_is_raised():
    problem = SimpleTiles()
    problem.action_representation = broken
    with pytest.raises(Mine):
        sharklab.solve(problem, "astar")


@pytest.mark.parametrize(("limit", "amount"), [("states", 999), ("time", 0.05), ("memory", "1MiB")])
def test_limits_hold_on_an_endless_problem(limit, amount):
    run = sharklab.solve(Endless(), **{f"max_{limit}": amount})
    assert (run.stop, run.answer, run.proved) == (limit, None, False)
    assert run.bound > 0


def test_the_limit_on_memory_holds_where_states_grow():
    problem = Endless()
    problem.initial_state, problem.result = "", lambda state, action: state + str(action) * 50_000
    assert sharklab.solve(problem, max_memory="16MiB", max_states=4000).stop == "memory"


def forever(*_):
    while True:
        pass


def test_limits_hold_on_code_that_never_returns():
    problem = Endless()
    problem.actions = lambda state: itertools.count()
    assert sharklab.solve(problem, max_memory="16MiB").stop == "memory"
    run = sharklab.solve(sharklab.load("romania"), forever, max_time=0.05)
    assert (run.stop, run.proved) == ("time", False)


def test_an_exception_is_not_lost_when_freeing_the_states_outlasts_the_grace():
    class SlowToFree:
        __del__ = functools.partial(time.sleep, 0.8)

    problem = Endless()
    problem.actions = lambda state: [1, 2] if state == 0 else broken()
    problem.result = lambda state, action: SlowToFree() if action == 2 else 1
    with pytest.raises(Mine):
        sharklab.solve(problem, "bfs")


def large_sea(folder):
    """A puzzle that no search finishes."""
    command = [sys.executable, "-m", "sharklab", "generate", "teenage-shark", "--size", "15", "--seed", "1"]
    (folder / "sea.txt").write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
    return sharklab.load(folder / "sea.txt")


def test_ctrl_c_ends_every_request_long_before_its_limit(tmp_path):
    sea = large_sea(tmp_path)
    for request in [
        lambda: sharklab.solve(Endless(), max_time=60),
        lambda: sharklab.solve(sea, max_time=60),
        lambda: sharklab.solve(sea, forever, max_time=60),
        lambda: sharklab.compare(sea, ["dfs", "astar"], max_time=60),
        lambda: sharklab.compare(Endless(), [my_bfs, "ucs"], max_time=60),
        lambda: sharklab.audit(Endless(), [forever, forever], max_time=60),
        lambda: sharklab.graph(sea, max_time=60),
    ]:
        began = time.monotonic()
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
            request()
        assert time.monotonic() - began < 15
    assert sharklab.solve(detour()).answer == 3


def test_a_built_in_game_lets_other_threads_run(tmp_path):
    search = threading.Thread(target=sharklab.solve, args=[large_sea(tmp_path), "dfs"], kwargs={"max_time": 1})
    turns = 0
    search.start()
    while search.is_alive():
        time.sleep(0.001)
        turns += 1
    # With the GIL held there would be one turn in 20 milliseconds at most.
    assert turns > 60


def test_threads_and_heuristics_can_search_at_the_same_time():
    answers = []

    def by_another_search(state):
        return sharklab.solve(Roads(*detour().edges, start=state)).answer

    def work():
        answers.append(sharklab.solve(detour(), heuristic=by_another_search, bound=True).answer)

    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert answers == [3] * 4


def test_a_move_that_changes_its_state_and_a_goal_test_without_return_are_named():
    @dataclasses.dataclass(unsafe_hash=True)
    class Counter:
        count: int = 0

    def result(state, action):
        state.count += 1
        return state

    problem = SimpleNamespace(initial_state=Counter(), actions=lambda _: [1], result=result, is_goal=lambda _: None)
    with pytest.raises(ValueError, match="change a copy"):
        sharklab.solve(problem)
    problem.result = lambda state, action: state
    with pytest.warns(UserWarning, match="lack a `return`"):
        assert sharklab.solve(problem).answer is None
