"""Searching one problem, and comparing searches."""

from __future__ import annotations

import json
import warnings
from dataclasses import dataclass, field, fields
from typing import Any

from . import _entrants
from ._entrants import AnyHeuristic, AnyStrategy, Entrant, Several
from ._native import Error, Puzzle
from ._tables import Record, Table, html_table

_SHOWN = ["problem", "name", "answer", "proved", "bound", "stop", "expanded", "generated", "seconds", "error"]
# How the engine's message begins if it was the problem that failed, and not a strategy or a heuristic.
PROBLEM_FAILED = "the game failed"


@dataclass(frozen=True)
class Run:
    """The result of one search, however it ended."""

    problem: str = field(repr=False)
    name: str
    """The strategy, with the heuristic if one was passed."""
    strategy: str = field(repr=False)
    heuristic: str | None = field(repr=False)
    answer: float | None
    """The total of the best plan found. If there is none and that is `proved`, no plan exists."""
    proved: bool
    """Whether no plan is better. The run works this out, and no strategy can claim it."""
    bound: float | None
    """No plan beats this."""
    stop: str
    """"finished", "error", or the limit that struck: "states", "time" or "memory"."""
    expanded: int
    generated: int
    merged: int = field(repr=False)
    pruned: int = field(repr=False)
    peak_states: int = field(repr=False)
    peak_bytes: int = field(repr=False)
    seconds: float = field(repr=False)
    error: str | None = field(repr=False)
    """Why this row of a comparison failed."""
    exception: BaseException | None = field(default=None, repr=False)
    """What was raised there, with its traceback."""
    actions: list[Any] | None = field(default=None, repr=False)
    """The plan, if `solve` found one. A comparison keeps no plans."""
    states: list[Any] | None = field(default=None, repr=False)
    """The start, and the state after each action."""
    notes: list[str] = field(default_factory=list, repr=False)

    def _repr_html_(self) -> str:
        return html_table([vars(self)], _SHOWN, self.notes)


def _record(engines: Record, entrant: Entrant | None) -> Record:
    """The plain fields of a `Run`, from the engine's."""
    ours = {
        "problem": engines["scenario"],
        "name": engines["strategy"],
        "strategy": entrant.strategy_name if entrant else engines["strategy"],
        "heuristic": entrant.heuristic_name if entrant else None,
    }
    known = {"error": None, **engines, **ours}
    return {each.name: known[each.name] for each in fields(Run) if each.name in known}


def solve(
    problem: object,
    strategy: AnyStrategy | None = None,
    *,
    heuristic: AnyHeuristic | None = None,
    bound: bool = False,
    max_states: int | None = None,
    max_time: float | str | None = None,
    max_memory: int | str | None = None,
    threads: int | None = None,
) -> Run:
    """Searches a problem by a strategy, which is a name such as "astar:weight=2" or a function of the run.

    By default that is "auto", which proves its answer, or "astar" if there is a `heuristic`. A heuristic only orders
    states. With `bound=True` you promise that it, or else the problem's own, never overestimates, and proofs rest on it.
    """
    if _entrants.is_several(strategy) or _entrants.is_several(heuristic):
        raise Error("solve takes one strategy and one heuristic; compare takes several")
    entrants = _entrants.entrants(strategy, heuristic, bound)
    limits = _entrants.limits(max_states, max_time, max_memory, threads)
    lab = _entrants.lab(_entrants.one(problem), limits, entrants, bound=bound)
    engines, actions, states = lab.solve()
    record = _record(json.loads(engines), entrants[0] if entrants else None)
    if record["proved"] and record["answer"] is None and not isinstance(problem, Puzzle):
        definition = _entrants.define(problem, is_bound=False)
        if definition.is_goal(definition.start) is None:
            warnings.warn("no state is a goal, and the goal test gives None; does it lack a `return`?", stacklevel=2)
    return Run(**record, actions=actions, states=states, notes=lab.take_notes())


def compare(
    problems: object,
    strategies: Several[AnyStrategy] | None = None,
    *,
    heuristics: Several[AnyHeuristic] | None = None,
    bound: bool = False,
    runs: int | None = None,
    max_states: int | None = None,
    max_time: float | str | None = None,
    max_memory: int | str | None = None,
    threads: int | None = None,
) -> Table[Run]:
    """Runs each strategy, under each heuristic, on each problem. Any of them is one, a list, or a dictionary by name.

    A search that raises or meets a limit fails its own row only. Each has 10 seconds unless `max_time` is set, and is
    timed `runs` times.
    """
    if runs is not None and runs < 1:
        raise Error(f"runs takes a whole number from 1, and this is {runs}")
    entrants = _entrants.entrants(strategies, heuristics, bound)
    limits = _entrants.limits(max_states, max_time, max_memory, threads)
    lab = _entrants.lab(_entrants.named(problems, _entrants.name_of_problem), limits, entrants, bound=bound)
    engines, text = lab.compare(runs)
    by_label = {entrant.label: entrant for entrant in entrants}
    records = [_record(each, by_label.get(each["strategy"])) for each in json.loads(engines)]

    exceptions = lab.take_exceptions()
    rows = [Run(**record, exception=_take_cause(record["error"], exceptions)) for record in records]
    if all(row.error and row.error.startswith(PROBLEM_FAILED) for row in rows) and not _entrants.is_several(problems):
        raise rows[0].exception or Error(rows[0].error)
    notes = lab.take_notes() + [f"{row.problem}: {row.name}: {row.error}" for row in rows if row.error]
    return Table(
        rows, records, names=["name", "strategy", "heuristic", "problem"], shown=_SHOWN, text=text, notes=notes
    )


def _take_cause(error: str | None, exceptions: list[tuple[str, BaseException]]) -> BaseException | None:
    """Takes out the first exception whose message ends `error`. Rows and exceptions come in the same order."""
    for place, (message, _) in enumerate(exceptions):
        if error is not None and error.endswith(message):
            return exceptions.pop(place)[1]
    return None
