"""Holding heuristics against the true remaining cost of every state."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any, overload

from . import _entrants, _heuristics, _native
from ._entrants import AnyHeuristic, Several
from ._heuristics import Heuristic, HeuristicFunction
from ._native import Error, Puzzle
from ._tables import Record, Table

Describer = Callable[[HeuristicFunction], Heuristic]
Way = tuple[list[Any], list[Any]]

_COLUMNS = [
    "heuristic",
    "admissible",
    "consistent",
    "mean_ratio",
    "mean_error",
    "states",
    "inadmissible_states",
    "stop",
]


@dataclass(frozen=True)
class Counterexample:
    """The simplest state in which a heuristic is not admissible."""

    state: Any
    """It is None in a scenario that is searched in steps."""
    actions: list[Any]
    """A way to it from the start."""
    estimate: float
    truth: float


@dataclass(frozen=True)
class Inconsistency:
    """The simplest move across which a heuristic changes by more than the move's cost explains."""

    state: Any
    estimate: float
    action: Any
    cost: float
    next_state: Any
    next_estimate: float


@dataclass(frozen=True, repr=False)
class Audit:
    """The verdicts on one heuristic. One is None if a limit or an error left it open."""

    heuristic: str
    admissible: bool | None = None
    consistent: bool | None = None
    mean_ratio: float | None = None
    """The mean of the estimate over the truth. A perfect heuristic has 1."""
    mean_error: float | None = None
    states: int | None = None
    inadmissible_states: int | None = None
    stop: str = "error"
    """"finished", "error", or the limit that struck."""
    counterexample: Counterexample | None = None
    inconsistency: Inconsistency | None = None
    error: str | None = None
    """Why this row of a table failed."""
    exception: BaseException | None = None
    _text: str = field(default="", compare=False)

    def __repr__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        return f"<pre>{escape(self._text)}</pre>"


@overload
def audit(
    problem: object,
    heuristic: AnyHeuristic | None = None,
    *,
    max_states: int | None = None,
    max_time: float | str | None = None,
    max_memory: int | str | None = None,
) -> Audit: ...


@overload
def audit(
    problem: object,
    heuristic: Sequence[Any] | Mapping[str, Any],
    *,
    max_states: int | None = None,
    max_time: float | str | None = None,
    max_memory: int | str | None = None,
) -> Table[Audit]: ...


def audit(
    problem: object,
    heuristic: Several[AnyHeuristic] | None = None,
    *,
    max_states: int | None = None,
    max_time: float | str | None = None,
    max_memory: int | str | None = None,
) -> Audit | Table[Audit]:
    """Lists every state of a problem, and judges a heuristic by them: a function, a formula, or else the problem's own.

    A list, or a dictionary by name, gives a table in which a heuristic that raises fails its own row only. Each has 10
    seconds unless `max_time` is set.
    """
    limits = _entrants.limits(max_states, max_time, max_memory)
    if heuristic is None:
        if not isinstance(problem, Puzzle) and _entrants.define(problem, is_bound=False).heuristic is None:
            raise Error(f"{_entrants.name_of_problem(problem)} has no heuristic of its own; pass one to audit")
        heuristic = "bound" if isinstance(problem, Puzzle) else "heuristic"
    if not _entrants.is_several(heuristic):
        return _audit(problem, *_entrants.named(heuristic)[0], limits, _heuristics.describe)

    # A fault of the problem's own is nobody's row.
    _entrants.lab(_entrants.one(problem), {"max_states": "1"}).solve()
    rows = [_audit_or_failure(problem, name, each, limits) for name, each in _entrants.named(heuristic)]
    records = [_record(row) for row in rows]
    text = "\n".join(f"{_native.printable(row.heuristic)}: {row._text}" for row in rows)
    return Table(rows, records, names=["heuristic"], shown=list(records[0]), text=text, notes=[])


def _audit(problem: object, name: str, heuristic: AnyHeuristic, limits: dict[str, str], describe: Describer) -> Audit:
    measures = [] if isinstance(heuristic, str) else [describe(heuristic)]
    lab = _entrants.lab(_entrants.one(problem), limits, measures=measures)
    engines, text, too_high, too_steep = lab.audit(heuristic if isinstance(heuristic, str) else measures[0].name)
    findings = {**json.loads(engines), "heuristic": name}
    return Audit(
        **{column: findings[column] for column in _COLUMNS},
        counterexample=findings["counterexample"] and _counterexample(findings["counterexample"], too_high),
        inconsistency=findings["inconsistency"] and _inconsistency(findings["inconsistency"], too_steep),
        _text=text,
    )


def _audit_or_failure(problem: object, name: str, heuristic: AnyHeuristic, limits: dict[str, str]) -> Audit:
    try:
        return _audit(problem, name, heuristic, limits, _heuristics.among_others)
    # The templates of some courses call `sys.exit` where work is left to do.
    except (Exception, SystemExit) as exception:  # noqa: BLE001
        error = str(exception) if isinstance(exception, Error) else f"{type(exception).__name__}: {exception}"
        return Audit(heuristic=name, error=error, exception=exception, _text=_native.printable(error) + "\n")


def _counterexample(found: Record, way: Way | None) -> Counterexample:
    actions, states = way or (found["state"]["moves"], [None])
    return Counterexample(states[-1], actions, found["state"]["estimate"], found["truth"])


def _inconsistency(found: Record, way: Way | None) -> Inconsistency:
    actions, states = way or (found["after"]["moves"], [None, None])
    before, after = found["before"]["estimate"], found["after"]["estimate"]
    return Inconsistency(states[-2], before, actions[-1], found["value"], states[-1], after)


def _record(row: Audit) -> Record:
    example = row.counterexample or row.inconsistency
    return {
        **{column: getattr(row, column) for column in _COLUMNS},
        "example": example and repr(example),
        "error": row.error,
    }
