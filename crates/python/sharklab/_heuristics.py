"""How a user's heuristic wants to be called."""

from __future__ import annotations

import inspect
import keyword
from collections.abc import Callable
from dataclasses import dataclass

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
        raise TypeError(f"a heuristic is a function of a state or a formula, and this is {function!r}")
    parameters = _positional_parameters(function)
    name = getattr(function, "__name__", "")
    is_aimas_method = inspect.ismethod(function) and name == "h"
    fits_a_formula = name.isascii() and name.isidentifier() and not keyword.iskeyword(name)
    return Heuristic(
        name=name if fits_a_formula else "heuristic",
        summary=summary_of(function),
        function=function,
        takes_node=is_aimas_method or any(first.name == "node" for first in parameters[:1]),
        takes_context=any(second.default is second.empty or second.name == "problem" for second in parameters[1:2]),
    )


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
