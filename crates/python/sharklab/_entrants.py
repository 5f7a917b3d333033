"""From a call's arguments to a laboratory: its problems, its limits, and the searches that it enters."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar, Union

from . import _heuristics, _native, _problems, _waking
from ._heuristics import Heuristic, HeuristicFunction
from ._inputs import Route
from ._native import Error, Lab, Node, Puzzle, Search

T = TypeVar("T")
StrategyFunction = Callable[[Search], Union[Node, None]]
AnyStrategy = Union[str, StrategyFunction]
AnyHeuristic = Union[str, HeuristicFunction]
Several = Union[T, Sequence[Any], Mapping[str, Any]]


@dataclass(frozen=True)
class Entrant:
    """One search: a strategy, under a heuristic or under the problem's own."""

    label: str
    strategy_name: str
    strategy: AnyStrategy
    heuristic_name: str | None = None
    heuristic: str | Heuristic | None = None
    is_bound: bool = False


def is_several(given: object) -> bool:
    """Whether an argument holds several things, and is not one itself, as a problem that is a named tuple is."""
    is_one = callable(given) or _heuristics.is_problem(given)
    return isinstance(given, (list, tuple, Mapping)) and not is_one


def named(given: Any, name_of: Callable[[Any], str] | None = None) -> list[tuple[str, Any]]:
    """One thing or several, each with a name of its own."""
    things = list(given.values() if isinstance(given, Mapping) else given) if is_several(given) else [given]
    if not things:
        raise Error(f"{given!r} holds nothing to run")
    names = map(str, given) if isinstance(given, Mapping) else map(name_of or _name_of, things)
    return list(zip(_distinct(names), things))


def _name_of(thing: object) -> str:
    return thing if isinstance(thing, str) else getattr(thing, "__name__", type(thing).__name__)


def name_of_problem(problem: object) -> str:
    return problem.name if isinstance(problem, Puzzle) else type(problem).__name__


def _distinct(names: Iterable[str]) -> list[str]:
    uses: Counter[str] = Counter()
    distinct = []
    for name in names:
        uses[name] += 1
        while uses[name] > 1 and uses[f"{name} #{uses[name]}"]:
            uses[name] += 1
        distinct.append(name if uses[name] == 1 else f"{name} #{uses[name]}")
        uses[distinct[-1]] = max(uses[distinct[-1]], 1)
    return distinct


def entrants(
    strategies: Several[AnyStrategy] | None, heuristics: Several[AnyHeuristic] | None, bound: bool
) -> list[Entrant]:
    """Each strategy under each heuristic. One that goes by no heuristic is entered once."""
    if strategies is None and heuristics is None:
        return []
    guides = [] if heuristics is None else named(heuristics)
    describe = _heuristics.among_others if is_several(heuristics) else _heuristics.describe
    entered = []
    for name, strategy in named("astar" if strategies is None else strategies):
        if not isinstance(strategy, str) and not callable(strategy):
            # It fails when it is run, and so in its own row.
            strategy = partial(_refuse, f"a strategy is a name or a function of the run, and {name} is {strategy!r}")
        plain = Entrant(label=name, strategy_name=name, strategy=strategy)
        if not guides or (isinstance(strategy, str) and not _native.is_informed(strategy, bound)):
            entered.append(plain)
            continue
        for guide_name, guide in guides:
            label = f"{name}:h={guide_name}" if ":" not in name else f"{name},h={guide_name}"
            heuristic = guide if isinstance(guide, str) else describe(guide)
            entered.append(replace(plain, label=label, heuristic_name=guide_name, heuristic=heuristic, is_bound=bound))
    if guides and all(entrant.heuristic is None for entrant in entered):
        raise Error(f"no heuristic guides {', '.join(entrant.label for entrant in entered)}; use astar or best-first")
    labels = _distinct(entrant.label for entrant in entered)
    return [replace(entrant, label=label) for entrant, label in zip(entered, labels)]


def _refuse(complaint: str, _: Search) -> None:
    raise TypeError(complaint)


def limits(
    max_states: int | None, max_time: float | str | None, max_memory: int | str | None, threads: int | None = None
) -> dict[str, str]:
    """The limits that are set, as the command line writes them. A number counts seconds or bytes."""
    if isinstance(max_states, float) and max_states.is_integer():
        max_states = int(max_states)
    if isinstance(max_time, (int, float)):
        if not 0 < max_time < math.inf:
            raise Error(f"max_time takes a number of seconds above zero, and this is {max_time}")
        max_time = f"{math.ceil(max_time * 1e6)}us"
    if isinstance(max_memory, (int, float)):
        max_memory = f"{max_memory:.0f}B"
    written = {"max_states": max_states, "max_time": max_time, "max_memory": max_memory, "threads": threads}
    return {name: str(value) for name, value in written.items() if value is not None}


def lab(
    problems: list[tuple[str, Any]],
    limits: dict[str, str],
    entrants: Sequence[Entrant] = (),
    measures: Sequence[Heuristic] = (),
    bound: bool = False,
) -> Lab:
    """With `bound` and no heuristic among the entrants, it is each problem's own that is a bound."""
    _waking.listen()
    own_is_bound = bound and all(entrant.heuristic is None for entrant in entrants)
    given = [(name, each if isinstance(each, Puzzle) else define(each, own_is_bound)) for name, each in problems]
    return Lab(given, entrants, measures, limits)


def one(problem: object) -> list[tuple[str, Any]]:
    return [(name_of_problem(problem), problem)]


def define(problem: object, is_bound: bool) -> _problems.Definition:
    definition = problem.define() if isinstance(problem, Route) else _problems.define(problem)
    if is_bound and definition.heuristic is None:
        raise Error(f"{definition.name} has no heuristic of its own to be a bound; pass one as `heuristic`")
    return replace(definition, is_bound=is_bound)
