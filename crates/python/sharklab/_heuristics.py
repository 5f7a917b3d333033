"""How a user's heuristic wants to be called."""

from __future__ import annotations

import copy
import inspect
import keyword
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NoReturn

HeuristicFunction = Callable[..., float]


@dataclass(frozen=True)
class Heuristic:
    """A function of a state, as the native half takes it."""

    name: str
    summary: str
    function: HeuristicFunction
    takes_node: bool
    """Whether it wants aima's node for the state, if the problem is in that style."""
    takes_context: bool
    """Whether it also wants the problem, as in CS188, or a route's goal, as in networkx."""


def describe(function: HeuristicFunction) -> Heuristic:
    """Reads from a function's parameters how to call it."""
    if not callable(function):
        _refuse(function)
    parameters = _positional_parameters(function)
    name = getattr(function, "__name__", "")
    is_aimas_method = inspect.ismethod(function) and name == "h"
    first = parameters[0].name if parameters else None
    reads_dot_state = "state" in getattr(getattr(function, "__code__", None), "co_names", ())
    fits_a_formula = name.isascii() and name.isidentifier() and not keyword.iskeyword(name)
    return Heuristic(
        name=name if fits_a_formula else "heuristic",
        summary=summary_of(function),
        function=function,
        takes_node=is_aimas_method or first == "node" or (first != "state" and reads_dot_state),
        takes_context=any(second.default is second.empty or second.name == "problem" for second in parameters[1:2]),
    )


def among_others(function: HeuristicFunction) -> Heuristic:
    """Describes one of several heuristics, so that neither a fault of its own nor what it changes harms the others."""
    if not callable(function):
        # It fails when it is run, and so in its own row.
        return describe(lambda _: _refuse(function))
    heuristic = describe(function)
    copies: dict[int, object] = {}

    def with_own_copy(state: object, context: object) -> float:
        if id(context) not in copies:
            copies[id(context)] = _copy_of(context) if is_problem(context) else context
        return function(state, copies[id(context)])

    return replace(heuristic, function=with_own_copy) if heuristic.takes_context else heuristic


def _refuse(given: object) -> NoReturn:
    raise TypeError(f"a heuristic is a function of a state or a formula, and this is {given!r}")


def is_problem(given: object) -> bool:
    return hasattr(given, "actions") or hasattr(given, "getSuccessors")


def _copy_of(problem: object) -> object:
    """A copy with its own lists, sets and dictionaries. What they hold is shared, since states may go by its identity."""
    own = copy.copy(problem)
    attributes = getattr(own, "__dict__", {})
    attributes.update(
        {name: copy.copy(held) for name, held in attributes.items() if isinstance(held, (list, set, dict))}
    )
    return own


def summary_of(function: object) -> str:
    """The first line of a docstring."""
    return (inspect.getdoc(function) or "written in Python").splitlines()[0]


def _positional_parameters(function: HeuristicFunction) -> list[inspect.Parameter]:
    # What is written in C, such as `table.get`, may have no signature.
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    return [each for each in parameters if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
