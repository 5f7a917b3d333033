"""Baby Shark, solved rightly. The tests of `check` put mistakes into a copy."""

import sys
from collections import deque

side, *cells = map(int, sys.stdin.read().split())
pond = [cells[row * side : (row + 1) * side] for row in range(side)]


def meals(row, col, size):
    """The edible fish that a route reaches, each as its distance, its row and its column."""
    found = []
    seen = {(row, col)}
    queue = deque([(0, row, col)])
    while queue:
        distance, y, x = queue.popleft()
        if 0 < pond[y][x] < size:
            found.append((distance, y, x))
        for ny, nx in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)):
            if 0 <= ny < side and 0 <= nx < side and (ny, nx) not in seen and pond[ny][nx] <= size:
                seen.add((ny, nx))
                queue.append((distance + 1, ny, nx))
    return found


def play():
    row, col = divmod(cells.index(9), side)
    pond[row][col] = 0  # The start.
    size = 2
    eaten = 0
    time = 0
    while found := meals(row, col, size):
        distance, y, x = min(found)
        pond[y][x] = 0
        row, col = y, x
        time += distance
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
    return time


print(play())
