"""Problems that need no class: the command's inputs, and networkx's graphs."""

from __future__ import annotations

import json
import math
import warnings
from collections.abc import Hashable
from dataclasses import replace
from os import PathLike
from types import SimpleNamespace
from typing import Any

from . import _native, _problems
from ._native import Error, Puzzle

# A larger network is drawn as a tree.
_MOST_PLACES = 300


def load(source: str | PathLike[str], /, *, game: str | None = None, **switches: object) -> Puzzle:
    """Reads a sample, a board or a scenario, as the command does. Each further keyword changes a rule."""
    puzzles = _read(source, game, switches)
    if len(puzzles) != 1:
        raise Error(f"{source} holds {len(puzzles)} puzzles; use load_all, or pick one of a file as in boards.txt#2")
    return puzzles[0]


def load_all(source: str | PathLike[str], /, *, game: str | None = None, **switches: object) -> list[Puzzle]:
    """Does the same for a folder, or a file with several boards."""
    return _read(source, game, switches)


def _read(source: str | PathLike[str], game: str | None, switches: dict[str, object]) -> list[Puzzle]:
    changes = [f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in switches.items()]
    puzzles, notes = _native.load(source, game, changes)
    for note in notes:
        warnings.warn(note, stacklevel=3)
    return puzzles


def route(graph: Any, start: Hashable, goal: Hashable, *, weight: str | None = "weight") -> Route:
    """The problem of the cheapest way through a networkx graph. An edge without the attribute `weight` costs 1."""
    return Route(graph, start, goal, weight)


class Route:
    """A way through a graph. A state is a node, and an action is the node to go to."""

    def __init__(self, graph: Any, start: Hashable, goal: Hashable, weight: str | None) -> None:
        for role, node in [("start", start), ("goal", goal)]:
            if node not in graph:
                raise Error(f"the {role} {node!r} is no node of the graph")
        if weight not in ("weight", None) and not any(weight in data for _, _, data in graph.edges(data=True)):
            raise Error(f"no edge has the attribute {weight!r}; name the one that holds the costs as `weight`")
        self.start, self.goal = start, goal
        self._is_directed = graph.is_directed()
        self._edges = [(a, b, data.get(weight, 1)) for a, b, data in graph.edges(data=True)]
        self._exits: dict[Hashable, list[tuple[Hashable, Hashable, float]]] = {node: [] for node in graph}
        self._entries = {node: [] for node in graph} if self._is_directed else self._exits
        for a, b, cost in self._edges:
            # A search might end before it met a negative edge, and prove too dear a way.
            if not hasattr(cost, "__float__") or not float(cost) >= 0:
                raise Error(f"the edge from {a!r} to {b!r} has the {weight} {cost!r}; it must be a number from 0")
            self._exits[a].append((b, b, cost))
            self._entries[b].append((a, a, cost))

    def getStartState(self) -> Hashable:
        return self.start

    def isGoalState(self, node: Hashable) -> bool:
        return node == self.goal

    def getSuccessors(self, node: Hashable) -> list[tuple[Hashable, Hashable, float]]:
        return self._exits[node]

    def define(self) -> _problems.Definition:
        """Its definition, with what only a whole graph can tell."""
        plain = _problems.define(self)
        backward = SimpleNamespace(goal=self.goal, predecessors=self._entries.__getitem__)
        return replace(plain, context=self.goal, backward=backward, map=self._map(plain))

    def _map(self, plain: _problems.Definition) -> SimpleNamespace | None:
        if len(self._exits) > _MOST_PLACES:
            return None
        places = [plain.state_name(node) for node in self._exits]
        if len(set(places)) < len(places):
            return None
        index = {node: place for place, node in enumerate(self._exits)}
        links = [(index[a], index[b], cost) for a, b, cost in self._edges if cost != math.inf]
        return SimpleNamespace(places=places, links=links, goal=index[self.goal], is_directed=self._is_directed)
