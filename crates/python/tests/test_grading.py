"""Many heuristics and strategies at once, and their results as records, CSV, pictures and HTML."""

import csv
import io
import queue
import sys
from html.parser import HTMLParser
from xml.etree import ElementTree

import networkx
import pytest

import sharklab
from problems import Roads, SimpleTiles, detour, manhattan, my_astar, my_bfs


def forever(_):
    while True:
        pass


HOMEWORK = {
    "Kim Lee": manhattan,
    "raises": lambda state: 1 // 0,
    "exits": lambda state: sys.exit(1),
    "hangs": forever,
    "=zero": lambda state: 0,
    "김": manhattan,
}


def test_a_heuristic_that_raises_or_meets_a_limit_fails_its_own_row_only():
    table = sharklab.compare(SimpleTiles(), heuristics=HOMEWORK, max_states=500, max_time=1, runs=1)
    assert [row.stop for row in table] == ["finished", "error", "error", "time", "states", "finished"]
    assert table["김"].answer == table["Kim Lee"].answer == sharklab.solve(SimpleTiles()).answer
    assert (type(table["raises"].exception), type(table["exits"].exception)) == (ZeroDivisionError, SystemExit)
    assert "ZeroDivisionError" in table["raises"].error and "test_grading.py:" in table["raises"].error


def test_so_it_does_in_an_audit():
    homework = {**HOMEWORK, "Kim Lee": lambda state: 4, "김": lambda state: state == "s", "no function": 3}
    table = sharklab.audit(detour(), homework, max_time=0.5)
    assert [row.admissible for row in table] == [False, None, None, None, True, True, None]
    assert [row.heuristic for row in table if row.error] == ["raises", "exits", "hangs", "no function"]
    assert "state='g'" in table.to_records()[0]["example"]


def test_so_does_a_strategy_and_one_may_share_a_built_in_name():
    def bfs(run):
        raise KeyError("mine")

    table = sharklab.compare(detour(), ["bfs", bfs, my_astar], runs=1)
    assert [(row.name, row.answer, row.stop) for row in table] == [
        ("bfs", 10, "finished"),
        ("bfs #2", None, "error"),
        ("my_astar", 3, "finished"),
    ]


def test_each_informed_strategy_runs_under_each_heuristic_on_each_problem():
    problems = {"near": Roads(("s", "g", 1)), "far": detour(), "romania": sharklab.load("romania")}
    table = sharklab.compare(problems, ["ucs", "astar:weight=2"], heuristics={"a": "0", "b": lambda state: 0}, runs=1)
    assert [(row.strategy, row.heuristic) for row in table][:3] == [
        ("ucs", None),
        ("astar:weight=2", "a"),
        ("astar:weight=2", "b"),
    ]
    assert {(row.problem, row.answer) for row in table} == {("near", 1), ("far", 3), ("romania", 418)}


def test_rows_convert_to_records_and_to_a_csv_whose_text_is_no_formula(tmp_path):
    table = sharklab.compare(detour(), {"=cmd()": my_bfs, 'a,"b"': "ucs"}, runs=1)
    records = table.to_records()
    assert [(record["name"], record["answer"], record["proved"]) for record in records] == [
        ("=cmd()", 10, False),
        ('a,"b"', 3, True),
    ]
    rows = list(csv.DictReader(io.StringIO(table.to_csv(tmp_path / "marks.csv"))))
    assert [(row["name"], row["answer"], row["error"]) for row in rows] == [("'=cmd()", "10", ""), ('a,"b"', "3", "")]
    assert list(rows[0]) == list(records[0]) and (tmp_path / "marks.csv").read_text() == table.to_csv()


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found[tag] = dict(attributes)


def test_a_notebook_shows_tables_pictures_and_the_explorer_and_text_stays_text():
    name = '<img src="x">\x1b[2J'
    problem = Roads(("s", name, 1), (name, "g", 1))
    graph = sharklab.graph(problem, {name: "ucs"})
    for result in [
        sharklab.compare(problem, {name: "ucs"}, runs=1),
        sharklab.audit(problem, {name: lambda state: 5 * (state == name)}),
        sharklab.audit(problem, lambda state: 5 * (state == name)),
        graph.table(),
    ]:
        assert "&lt;img" in result._repr_html_() and "img" not in Tags(result._repr_html_()).found
        assert "<img" in str(result) and "\x1b" not in str(result)
    assert "table" in Tags(sharklab.solve(problem)._repr_html_()).found
    assert Tags(graph._repr_html_()).found["iframe"]["srcdoc"] == graph.to_html()
    assert "img" not in Tags(graph.to_html()).found
    assert '<img src="x">' in "".join(ElementTree.fromstring(graph.to_svg()._repr_svg_()).itertext())


def test_a_state_or_its_problem_says_how_it_is_drawn():
    class Lamp(str):
        def picture(self):
            return [["lamp", None], [f"is {self}"]]

    assert "is off" in sharklab.graph(Roads(("off", Lamp("on"), 1), start=Lamp("off"), goal="on")).to_dot()
    problem = detour()
    problem.picture = lambda state: f"Ω{state}\n#"
    assert ">Ω<" in sharklab.graph(problem).to_dot()


def test_a_route_is_drawn_on_its_whole_network_unless_a_tree_is_asked_for():
    graph = networkx.Graph([("a", "b", {"weight": 1.5}), ("far", "away", {"weight": 7.25})])
    route = sharklab.route(graph, "a", "b")
    assert "7.25" in sharklab.graph(route, "ucs").to_dot()
    assert "away" not in sharklab.graph(route, "ucs", view="tree").to_dot()
    with pytest.raises(sharklab.Error, match="a picture on the board needs"):
        sharklab.graph(detour(), view="board")


class Food:
    def __init__(self):
        self.food = [2, 4]

    def getStartState(self):
        return (0, frozenset())

    def isGoalState(self, state):
        return state[1].issuperset(self.food)

    def getSuccessors(self, state):
        return [((to, state[1] | ({to} & {2, 4})), to, 1) for to in (state[0] - 1, state[0] + 1) if 0 <= to < 5]


def test_a_heuristic_that_changes_the_problem_or_is_missing_harms_no_other_row():
    def careless(state, problem):
        problem.food.clear()
        return 0

    homework = {"ben": careless, "cho": lambda state, problem: len(set(problem.food) - state[1]), "dev": None}
    assert [row.answer for row in sharklab.compare(Food(), "astar", heuristics=homework)] == [4, 4, None]
    assert [row.admissible for row in sharklab.audit(Food(), homework)] == [True, True, None]
    assert [row.answer for row in sharklab.compare(Food(), {"ana": None, "ben": "bfs"})] == [None, 4]


def test_a_strategy_that_remembers_its_last_call_is_graded_by_its_first():
    seen = set()

    def bfs(run):
        nodes = [run.start()]
        for node in nodes:
            nodes += [child for child in run.expand(node) if not (child.state in seen or seen.add(child.state))]

    assert sharklab.compare(Food(), [bfs])["bfs"].answer == 4


def test_a_strategy_that_waits_for_ever_fails_its_own_row():
    table = sharklab.compare(Food(), {"ana": lambda run: queue.Queue().get(), "ben": "bfs"}, max_time=0.05)
    assert [(row.stop, row.answer) for row in table] == [("time", None), ("finished", 4)]
    assert "ana" in table
