"""Strategies in Python get the counts, the limits and the proofs of the built-in ones."""

import threading

import pytest

import sharklab
from problems import Endless, Roads, SimpleTiles, detour, my_astar, my_bfs


@pytest.mark.parametrize("problem", [SimpleTiles(), detour(), sharklab.load("romania"), Roads(("s", "s", 0))])
def test_a_students_bfs_is_counted_and_judged_as_the_built_in_one(problem):
    def figures(run):
        return run.answer, run.proved, run.bound, run.actions, run.expanded, run.generated, run.merged

    assert figures(sharklab.solve(problem, my_bfs)) == figures(sharklab.solve(problem, "bfs"))


def test_a_students_ucs_is_proved_although_it_merely_drops_repeated_states():
    run = sharklab.solve(SimpleTiles(), my_astar, heuristic=lambda state: 0)
    assert (run.answer, run.proved) == (sharklab.solve(SimpleTiles()).answer, True)


def test_dropping_or_hoarding_nodes_proves_nothing():
    hoard = []

    def dropper(run):
        return run.expand(run.start())[0]

    def hoarder(run):
        hoard.extend(run.expand(run.start()))
        return hoard[0]

    rows = sharklab.compare(detour(), [dropper, hoarder, lambda run: None], runs=1)
    assert (rows[0].answer, rows[2].answer) == (10, None)
    assert not any(row.proved for row in rows)


def test_a_strategy_can_start_over_and_search_a_game_without_goals():
    def deepening(run):
        for limit in range(9):
            stack = [run.start()]
            while stack and run.best is None:
                node = stack.pop()
                stack += [child for child in run.expand(node) if child.depth <= limit and child.is_best]

    def everything(run):
        stack = [run.start()]
        while stack:
            stack += run.expand(stack.pop())

    assert sharklab.solve(detour(), deepening).answer == 10
    run = sharklab.solve(sharklab.load("teenage-sample-3"), everything)
    assert (run.answer, run.proved, run.generated) == (76, True, 18)


def twice(run):
    start = run.start()
    run.expand(start)
    run.expand(start)


def stale(run):
    old = run.start()
    run.start()
    run.expand(old)


@pytest.mark.parametrize(
    ("strategy", "complaint"),
    [
        (twice, "has been expanded"),
        (stale, "from before the last"),
        (lambda run: run.start(), "which is no goal"),
        (lambda run: ["to g"], "return the goal's node"),
        (lambda run: run.expand("s"), "Node"),
        (lambda run: sharklab.Node(), "cannot create"),
    ],
)
def test_a_misuse_of_the_run_is_named(strategy, complaint):
    with pytest.raises((ValueError, TypeError), match=complaint):
        sharklab.solve(detour(), strategy)


def test_a_run_and_its_nodes_are_of_no_use_elsewhere():
    kept, refusals = [], []

    def from_a_thread(run):
        with pytest.raises(RuntimeError) as refusal:
            run.start()
        refusals.append(refusal)

    def keeper(run):
        kept.extend([run, run.expand(run.start())[0]])
        thread = threading.Thread(target=from_a_thread, args=[run])
        thread.start()
        thread.join()

    sharklab.solve(Roads(("s", "g", 1)), keeper)
    assert (len(refusals), kept[1].state) == (1, "g")
    with pytest.raises(RuntimeError, match="until it returns"):
        kept[0].start()
    with pytest.raises(ValueError, match="of another run"):
        sharklab.solve(detour(), lambda run: kept[1])


def test_a_strategy_keeps_to_a_limit_even_if_it_catches_everything():
    def deaf(run):
        stack = [run.start()]
        while stack:
            try:
                stack += run.expand(stack.pop())
            except BaseException:  # noqa: BLE001, S112
                continue

    for strategy in [my_bfs, deaf]:
        run = sharklab.solve(Endless(), strategy, max_states=500)
        assert (run.stop, run.generated, run.proved) == ("states", 500, False)


def test_a_strategy_has_the_books_table_of_expansions():
    rows = sharklab.graph(sharklab.load("romania"), my_astar).table()
    assert [(row["state"], row["f"]) for row in rows][1:4] == [
        ("Sibiu", 393),
        ("Rimnicu Vilcea", 413),
        ("Fagaras", 415),
    ]
