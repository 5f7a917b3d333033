"""The three styles of problem, each put in the one form that the native half takes."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from types import SimpleNamespace
from typing import Any, Optional

from . import _heuristics
from ._heuristics import Heuristic

Method = Callable[..., Any]
Moves = Optional[Iterable[tuple[Any, ...]]]

_STYLES = {
    "aima": ["initial", "actions", "result", "goal_test"],
    "simpleai": ["initial_state", "actions", "result", "is_goal"],
    "CS188": ["getStartState", "isGoalState", "getSuccessors"],
}
_LONGEST_NAME = 60
# What the native half keeps beside each state.
_BYTES_BESIDE_A_STATE = 32


@dataclass(frozen=True)
class Definition:
    """A problem in any style."""

    name: str
    start: Any
    is_goal: Callable[[Any], bool]
    successors: Callable[..., Moves]
    """It gives (state, action, cost) for each move of a state."""
    context: Any
    """What a heuristic with two parameters gets after the state."""
    state_name: Callable[[Any], str]
    action_name: Callable[[Any], str]
    picture: Callable[[Any], list[list[str]]]
    is_cumulative: bool = False
    """Whether `successors` also gives the total after each move, and takes that back with the state."""
    heuristic: Heuristic | None = None
    is_bound: bool = False
    as_node: Callable[[Any], Any] | None = None
    backward: SimpleNamespace | None = None
    """It has the `goal` and `predecessors`, if moves can be followed backwards."""
    map: SimpleNamespace | None = None
    """It has the `places`, `links`, `goal` and `is_directed`, if the search can be drawn on a network."""

    @property
    def state_bytes(self) -> int:
        """About how much memory a state takes, going by the start. Its parts are mostly shared with other states."""
        attributes = sys.getsizeof(vars(self.start)) if hasattr(self.start, "__dict__") else 0
        return sys.getsizeof(self.start) + attributes + _BYTES_BESIDE_A_STATE


class StateNode:
    """What aima's `h` is given. It equals its state, so it can also be looked up in a table of states."""

    __slots__ = ("state",)

    def __init__(self, state: Any) -> None:
        self.state = state

    def __hash__(self) -> int:
        return hash(self.state)

    def __eq__(self, other: object) -> bool:
        return bool(self.state == (other.state if isinstance(other, StateNode) else other))

    def __repr__(self) -> str:
        return f"<Node {self.state!r}>"


def define(problem: Any) -> Definition:
    """Finds the style of a user's problem, and its methods."""
    style = _style_of(problem)
    state_name = partial(_one_line, getattr(problem, "state_representation", str))
    defined = partial(
        Definition,
        name=type(problem).__name__,
        context=problem,
        state_name=state_name,
        action_name=partial(_one_line, getattr(problem, "action_representation", str)),
        picture=partial(_picture, problem, state_name),
    )
    if style == "CS188":
        return defined(start=problem.getStartState(), is_goal=problem.isGoalState, successors=problem.getSuccessors)
    if style == "simpleai":
        return defined(
            start=problem.initial_state,
            is_goal=problem.is_goal,
            successors=_by_steps(problem.actions, problem.result, getattr(problem, "cost", lambda *_: 1)),
            heuristic=_own_heuristic(problem, "heuristic"),
        )
    own = _own_heuristic(problem, "h")
    return defined(
        start=problem.initial,
        is_goal=problem.goal_test,
        successors=_by_totals(problem.actions, problem.result, getattr(problem, "path_cost", lambda c, *_: c + 1)),
        is_cumulative=True,
        heuristic=own and replace(own, takes_node=True),
        as_node=StateNode,
    )


def _own_heuristic(problem: object, name: str) -> Heuristic | None:
    # A grid may well keep its height in `h`.
    method = getattr(problem, name, None)
    return _heuristics.describe(method) if callable(method) else None


# These two loops are in Python because it calls its own functions faster than the native half can.


def _by_steps(actions: Method, result: Method, cost: Method) -> Callable[[Any], Moves]:
    def successors(state: Any) -> Moves:
        if (choices := actions(state)) is None:
            return None
        moves = []
        for action in choices:
            after = result(state, action)
            moves.append((after, action, cost(state, action, after)))
        return moves

    return successors


def _by_totals(actions: Method, result: Method, path_cost: Method) -> Callable[[Any, Any], Moves]:
    def successors(state: Any, so_far: Any) -> Moves:
        if (choices := actions(state)) is None:
            return None
        before = so_far or 0
        moves = []
        for action in choices:
            after = result(state, action)
            total = path_cost(before, state, action, after)
            # What is no number stays as it is, to be named as the move's cost.
            cost = total - before if hasattr(total, "__float__") else total
            # Subtracting floats adds noise, which would part the totals of equal ways.
            if isinstance(cost, float) and before + (alone := path_cost(0, state, action, after)) == total:
                cost = alone
            moves.append((after, action, cost, total))
        return moves

    return successors


def _style_of(problem: object) -> str:
    if isinstance(problem, type):
        raise TypeError(f"{problem.__name__} is a class; pass an object of it, as in {problem.__name__}(...)")
    if isinstance(problem, str):
        raise TypeError(f"a string is no problem; to read a file or a sample, pass sharklab.load({problem!r})")
    if hasattr(problem, "is_multigraph"):
        raise TypeError("a graph is no problem without its ends; pass sharklab.route(graph, start, goal)")
    missing = {style: [name for name in names if not hasattr(problem, name)] for style, names in _STYLES.items()}
    nearest = min(missing, key=lambda style: len(missing[style]) / len(_STYLES[style]))
    if missing[nearest]:
        styles = "; ".join(f"{style} has {', '.join(names)}" for style, names in _STYLES.items())
        lack = ", ".join(missing[nearest])
        raise TypeError(f"{type(problem).__name__} is no problem: in the style of {nearest} it lacks {lack} ({styles})")
    return nearest


def _one_line(text_of: Callable[[Any], object], value: object) -> str:
    line = "/".join(line.strip() for line in str(text_of(value)).strip().splitlines())
    return line if len(line) <= _LONGEST_NAME else line[: _LONGEST_NAME - 1] + "…"


def _picture(problem: Any, state_name: Callable[[Any], str], state: Any) -> list[list[str]]:
    drawn: str | Iterable[Iterable[object]]
    if callable(getattr(problem, "picture", None)):
        drawn = problem.picture(state)
    elif callable(getattr(state, "picture", None)):
        drawn = state.picture()
    else:
        drawn = [[state_name(state)]]
    rows = drawn.splitlines() if isinstance(drawn, str) else drawn
    return [["" if cell is None else _one_line(str, cell) for cell in row] for row in rows]
