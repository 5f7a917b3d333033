"""Problems and strategies that the tests share."""

import heapq
from collections import deque

import aima3.search
import simpleai.search

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
TWELVE_MOVES = (1, 3, 6, 7, 0, 2, 5, 4, 8)


def slides(state):
    row, col = divmod(state.index(0), 3)
    return [step for step, fits in [(-3, row > 0), (3, row < 2), (-1, col > 0), (1, col < 2)] if fits]


def slide(state, step):
    tiles, blank = list(state), state.index(0)
    tiles[blank], tiles[blank + step] = tiles[blank + step], 0
    return tuple(tiles)


def manhattan(state):
    places = [(divmod(place, 3), divmod(tile - 1, 3)) for place, tile in enumerate(state) if tile]
    return sum(abs(row - home_row) + abs(col - home_col) for (row, col), (home_row, home_col) in places)


class AimaTiles(aima3.search.Problem):
    def __init__(self, start=TWELVE_MOVES):
        super().__init__(start, GOAL)

    def actions(self, state):
        return slides(state)

    def result(self, state, action):
        return slide(state, action)

    def h(self, n):
        return manhattan(n.state)


class SimpleTiles(simpleai.search.SearchProblem):
    def __init__(self, start=TWELVE_MOVES):
        super().__init__(start)

    def actions(self, state):
        return slides(state)

    def result(self, state, action):
        return slide(state, action)

    def is_goal(self, state):
        return state == GOAL

    def heuristic(self, state):
        return manhattan(state)


class Roads:
    """A graph in the style of CS188, from "s" to "g", given as (from, to, cost)."""

    def __init__(self, *edges, start="s", goal="g"):
        self.edges, self.start, self.goal = edges, start, goal

    def getStartState(self):
        return self.start

    def isGoalState(self, state):
        return state == self.goal

    def getSuccessors(self, state):
        return [(to, f"to {to}", cost) for origin, to, cost in self.edges if origin == state]


class Endless:
    initial_state = 0

    def actions(self, state):
        return [1, 2]

    def result(self, state, action):
        return state + action

    def is_goal(self, state):
        return False


def detour():
    """The way with the fewest moves costs 10, and the cheapest 3."""
    return Roads(("s", "g", 10), ("s", "a", 1), ("a", "b", 1), ("b", "a", 1), ("b", "g", 1))


def my_bfs(run):
    queue = deque([run.start()])
    seen = {queue[0].state}
    while queue:
        node = queue.popleft()
        if node.is_goal:
            return node
        for child in run.expand(node):
            if child.state not in seen:
                seen.add(child.state)
                queue.append(child)


def my_astar(run):
    heap, closed = [(0, run.start())], set()
    while heap:
        _, node = heapq.heappop(heap)
        if node.is_goal:
            return node
        if node.state not in closed:
            closed.add(node.state)
            for child in run.expand(node):
                heapq.heappush(heap, (child.cost + run.heuristic(child), child))
