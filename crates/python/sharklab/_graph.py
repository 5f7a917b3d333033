"""What searches explore, as a picture, as the explorer and as a table."""

from __future__ import annotations

import json
import subprocess
from html import escape
from os import PathLike
from typing import Literal

from . import _entrants
from ._entrants import AnyHeuristic, AnyStrategy, Several
from ._native import Error, Lab
from ._tables import Record, Table, saved

_GRAPHVIZ_SECONDS = 60


class Svg(str):
    """The text of a picture. A notebook shows the picture."""

    def _repr_svg_(self) -> str:
        return str(self)


class Graph:
    """Searches of one problem, side by side. A notebook shows the explorer.

    The explorer and the table keep other states than the picture does, so each runs the searches again.
    """

    def __init__(self, lab: Lab, options: Record, view: str | None) -> None:
        self._lab = lab
        self._options = json.dumps(options)
        self._dot = lab.dot(self._options, view)
        self.notes = lab.take_notes()
        """What the picture leaves out, and what the searches did not prove."""

    def to_dot(self, path: str | PathLike[str] | None = None) -> str:
        """The picture in Graphviz's language. Like the others, it is also written to `path`."""
        return saved(self._dot, path)

    def to_svg(self, path: str | PathLike[str] | None = None) -> Svg:
        """The picture as Graphviz lays it out."""
        try:
            drawn = subprocess.run(
                ["dot", "-Tsvg"],
                input=self._dot,
                capture_output=True,
                encoding="utf-8",
                timeout=_GRAPHVIZ_SECONDS,
                check=False,
            )
        except FileNotFoundError:
            raise Error("Graphviz's `dot` is not on the PATH; install it, or use to_html, which needs none") from None
        except subprocess.TimeoutExpired:
            raise Error(f"Graphviz took over {_GRAPHVIZ_SECONDS} seconds; lower max_nodes, or use to_html") from None
        if drawn.returncode != 0:
            raise Error(f"Graphviz failed: {drawn.stderr.strip()}")
        return Svg(saved(drawn.stdout, path))

    def to_html(self, path: str | PathLike[str] | None = None) -> str:
        """The explorer, which is one page that needs no network and no Graphviz."""
        return saved(self._lab.html(self._options), path)

    def table(self) -> Table[Record]:
        """A row for each of the first expansions, with the frontier after it."""
        self._lab.take_notes()
        engines, text = self._lab.expansions(self._options)
        rows = json.loads(engines)
        shown = ["strategy", "pass", "step", "state", "g", "h", "f", "frontier"]
        return Table(rows, rows, names=["state"], shown=shown, text=text, notes=self._lab.take_notes())

    def __repr__(self) -> str:
        return "<Graph: use to_dot, to_svg, to_html or table>"

    def _repr_html_(self) -> str:
        frame = 'title="Explorer" sandbox="allow-scripts" style="width: 100%; height: 640px; border: 0"'
        return f'<iframe {frame} srcdoc="{escape(self.to_html())}"></iframe>'


def graph(
    problem: object,
    strategies: Several[AnyStrategy] | None = None,
    *,
    heuristic: Several[AnyHeuristic] | None = None,
    bound: bool = False,
    view: Literal["board", "network", "tree"] | None = None,
    max_nodes: int | None = None,
    depth: int | None = None,
    best_only: bool = False,
    max_states: int | None = None,
    max_time: float | str | None = None,
    max_memory: int | str | None = None,
) -> Graph:
    """Records what one strategy explores, or several.

    `max_nodes`, `depth` and `best_only` choose the states to draw, and `view` whether they are drawn as a tree.
    """
    for name, count in [("max_nodes", max_nodes), ("depth", depth)]:
        if count is not None and not (isinstance(count, int) and count >= 0):
            raise Error(f"{name} takes a whole number from 0, and this is {count!r}")
    entrants = _entrants.entrants(strategies, heuristic, bound)
    limits = _entrants.limits(max_states, max_time, max_memory)
    lab = _entrants.lab(_entrants.one(problem), limits, entrants, bound=bound)
    return Graph(lab, {"max_nodes": max_nodes, "depth": depth, "best_only": best_only}, view)
