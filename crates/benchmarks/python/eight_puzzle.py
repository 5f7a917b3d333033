"""A* on an 8-puzzle of 31 moves that is written in Python: sharklab, a plain heapq loop, simpleai and aima3.

Run it where a release build of the wheel, simpleai and aima3 are installed. The quick contenders take turns, and
each is timed by its fastest. The two libraries take seconds, and run once.
"""

from __future__ import annotations

import heapq
import itertools
import time
from collections.abc import Callable
from types import SimpleNamespace

import aima3.search
import simpleai.search

import sharklab

Tiles = tuple[int, ...]

START: Tiles = (8, 6, 7, 2, 5, 4, 3, 0, 1)
GOAL: Tiles = (1, 2, 3, 4, 5, 6, 7, 8, 0)
MOVES = 31
TURNS = 30

NEIGHBOURS = [[b for b in range(9) if abs(a // 3 - b // 3) + abs(a % 3 - b % 3) == 1] for a in range(9)]
DISTANCES = [
    [tile and abs(a // 3 - (tile - 1) // 3) + abs(a % 3 - (tile - 1) % 3) for tile in range(9)] for a in range(9)
]


class EightPuzzle:
    """In simpleai's style. Its methods are quick, which leaves a search's own work in plain view."""

    initial_state = START

    def actions(self, state: Tiles) -> list[int]:
        return NEIGHBOURS[state.index(0)]

    def result(self, state: Tiles, action: int) -> Tiles:
        tiles = list(state)
        tiles[state.index(0)], tiles[action] = tiles[action], 0
        return tuple(tiles)

    def cost(self, state: Tiles, action: int, after: Tiles) -> int:
        return 1

    def is_goal(self, state: Tiles) -> bool:
        return state == GOAL

    def heuristic(self, state: Tiles) -> int:
        return sum([distances[tile] for distances, tile in zip(DISTANCES, state)])


def by_sharklab(problem: EightPuzzle) -> float | None:
    return sharklab.solve(problem, "astar").answer


def by_sharklab_with_proof(problem: EightPuzzle) -> float | None:
    return sharklab.solve(problem, "astar", bound=True).answer


def by_heapq(problem: EightPuzzle) -> float | None:
    """It breaks ties as sharklab does, by the least h and then the latest, so that both expand much the same states."""
    start = problem.initial_state
    heap = [(0, 0, 0, 0, start)]
    costs = {start: 0}
    parents = {}
    arrivals = itertools.count(-1, -1)
    while heap:
        _, _, _, g, state = heapq.heappop(heap)
        if g > costs[state]:
            continue
        if problem.is_goal(state):
            return g
        for action in problem.actions(state):
            child = problem.result(state, action)
            cost = g + problem.cost(state, action, child)
            if cost < costs.get(child, cost + 1):
                costs[child] = cost
                parents[child] = state, action
                h = problem.heuristic(child)
                heapq.heappush(heap, (cost + h, h, next(arrivals), cost, child))
    return None


def by_simpleai(problem: EightPuzzle) -> float | None:
    return float(simpleai.search.astar(problem, graph_search=True).cost)


def by_aima3(problem: EightPuzzle) -> float | None:
    in_its_style = SimpleNamespace(
        initial=problem.initial_state,
        actions=problem.actions,
        result=problem.result,
        goal_test=problem.is_goal,
        path_cost=lambda so_far, state, action, after: so_far + 1,
        h=lambda node: problem.heuristic(node.state),
    )
    return float(aima3.search.astar_search(in_its_style).path_cost)


Contender = Callable[[EightPuzzle], "float | None"]


class Counted(EightPuzzle):
    """It counts the states that a search generates."""

    generated = 0

    def result(self, state: Tiles, action: int) -> Tiles:
        self.generated += 1
        return super().result(state, action)


def seconds_of(contender: Contender, problem: EightPuzzle) -> float:
    began = time.perf_counter()
    answer = contender(problem)
    if answer != MOVES:
        raise SystemExit(f"{contender.__name__} gives {answer}")
    return time.perf_counter() - began


def main() -> None:
    quick = {"heapq loop": by_heapq, "sharklab": by_sharklab, "sharklab, bound=True": by_sharklab_with_proof}
    slow = {"simpleai": by_simpleai, "aima3": by_aima3}
    seconds, generated = {}, {}
    for name, contender in {**quick, **slow}.items():
        counted = Counted()
        seconds[name] = seconds_of(contender, counted)
        generated[name] = counted.generated
    for _ in range(TURNS):
        for name, contender in quick.items():
            seconds[name] = min(seconds[name], seconds_of(contender, EightPuzzle()))

    print(f"{'':22}{'states':>8}{'ms':>9}{'states/s':>11}{'speed':>9}")
    for name, took in seconds.items():
        speed = seconds["heapq loop"] / took
        print(f"{name:22}{generated[name]:8,}{took * 1000:9.1f}{generated[name] / took:11,.0f}{speed:8.3f}×")


if __name__ == "__main__":
    main()
