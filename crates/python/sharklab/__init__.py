"""Search with proofs, pictures, audits and fair comparisons.

A problem is any object in the style of aima, of simpleai or of Berkeley's CS188, or what `load` or `route` gives.

>>> run = solve(load("romania"), "astar")
>>> run.answer, run.proved, run.actions
(418, True, ['Sibiu', 'Rimnicu Vilcea', 'Pitesti', 'Bucharest'])
"""

from ._audit import Audit, Counterexample, Inconsistency, audit
from ._graph import Graph, Svg, graph
from ._inputs import Route, load, load_all, route
from ._native import Error, Node, Piece, Puzzle, Search, State, Stopped
from ._plugins import game, heuristic, strategy
from ._runs import Run, compare, solve
from ._tables import Table

__all__ = [
    "Audit",
    "Counterexample",
    "Error",
    "Graph",
    "Inconsistency",
    "Node",
    "Piece",
    "Puzzle",
    "Route",
    "Run",
    "Search",
    "State",
    "Stopped",
    "Svg",
    "Table",
    "audit",
    "compare",
    "game",
    "graph",
    "heuristic",
    "load",
    "load_all",
    "route",
    "solve",
    "strategy",
]
