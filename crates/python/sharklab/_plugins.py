"""The decorators by which a file adds to the command. Outside `--plugin` they change nothing."""

from __future__ import annotations

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from . import _entrants, _heuristics
from ._entrants import StrategyFunction
from ._heuristics import Heuristic, HeuristicFunction
from ._native import Error
from ._problems import Definition

Reader = TypeVar("Reader", bound=Callable[[str], Any])
AStrategy = TypeVar("AStrategy", bound=StrategyFunction)
AHeuristic = TypeVar("AHeuristic", bound=HeuristicFunction)


@dataclass(frozen=True)
class Family:
    """A family of problems, as the native half takes it."""

    name: str
    summary: str
    read: Callable[[str], Definition]
    generate: Callable[[tuple[int, int] | None, int], str] | None


@dataclass(frozen=True)
class Strategy:
    """A strategy, as the native half takes it."""

    name: str
    summary: str
    function: StrategyFunction


families: list[Family] = []
strategies: list[Strategy] = []
heuristics: list[Heuristic] = []


def game(
    name: str, *, generate: Callable[[int | None, random.Random], str] | None = None, bound: bool = False
) -> Callable[[Reader], Reader]:
    """Marks a function that makes a problem of a board's text, and raises if the text is none of its boards.

    For sweeps, `generate(size, random)` gives such a text; `size` is None unless one was asked for. With `bound=True`
    you promise that a problem's own heuristic never overestimates.
    """
    if not isinstance(name, str) or not re.fullmatch("[a-z][a-z0-9-]*", name):
        raise Error(
            f'a game has a name in lower case with hyphens, as in @sharklab.game("water-jugs"), and not {name!r}'
        )

    def generate_seeded(size: tuple[int, int] | None, seed: int) -> str:
        assert generate is not None
        if size and size[0] != size[1]:
            raise Error(f"the size of a {name} board is one number")
        return generate(size[0] if size else None, random.Random(seed))

    def register(read: Reader) -> Reader:
        def define(text: str) -> Definition:
            return _entrants.define(read(text), bound)

        families.append(Family(name, _heuristics.summary_of(read), define, generate_seeded if generate else None))
        return read

    return register


def strategy(function: AStrategy) -> AStrategy:
    """Marks a strategy. The command knows `my_bfs` as `my-bfs`."""
    strategies.append(Strategy(function.__name__.replace("_", "-"), _heuristics.summary_of(function), function))
    return function


def heuristic(function: AHeuristic) -> AHeuristic:
    """Marks a heuristic. Formulas know it by its name, as in `astar:h=mine`."""
    heuristics.append(_heuristics.describe(function))
    return function
