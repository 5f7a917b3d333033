"""Teenage Shark, solved rightly. The tests of `check` put mistakes into a copy."""

import sys

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def ahead(cell, direction, distance):
    row = cell // 4 + STEPS[direction][0] * distance
    col = cell % 4 + STEPS[direction][1] * distance
    return row * 4 + col if 0 <= row < 4 and 0 <= col < 4 else None


def swim(fish, facing, shark):
    for number in range(1, 17):
        if number not in fish:
            continue
        cell = fish.index(number)
        for turn in range(8):
            direction = (facing[number] + turn) % 8
            to = ahead(cell, direction, 1)
            if to is not None and to != shark:
                facing[number] = direction
                fish[cell], fish[to] = fish[to], fish[cell]
                break


def eat(fish, facing, shark):
    meal = fish[shark]
    fish[shark] = 0
    swim(fish, facing, shark)
    best = 0
    for distance in range(1, 4):
        to = ahead(shark, facing[meal], distance)
        if to is None:
            break
        if fish[to] == 0:
            continue
        best = max(best, eat(fish[:], dict(facing), to))
    return meal + best


numbers = list(map(int, sys.stdin.read().split()))
print(eat(numbers[::2], {numbers[at]: numbers[at + 1] - 1 for at in range(0, 32, 2)}, 0))
