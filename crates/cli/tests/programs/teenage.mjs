// Teenage Shark, solved rightly. The tests of `check` put mistakes into a copy.
import { readFileSync } from "node:fs";

const DOWN = [-1, -1, 0, 1, 1, 1, 0, -1];
const RIGHT = [0, -1, -1, -1, 0, 1, 1, 1];

function ahead(cell, direction, distance) {
  const row = (cell >> 2) + DOWN[direction] * distance;
  const col = (cell % 4) + RIGHT[direction] * distance;
  return row < 0 || col < 0 || row > 3 || col > 3 ? -1 : row * 4 + col;
}

function eat([...fish], [...facing], shark) {
  const meal = fish[shark];
  fish[shark] = 0;
  for (let number = 1; number <= 16; number++) {
    const cell = fish.indexOf(number);
    for (let turn = 0; cell >= 0 && turn < 8; turn++) {
      const direction = (facing[number] + turn) % 8;
      const to = ahead(cell, direction, 1);
      if (to < 0 || to === shark) continue;
      facing[number] = direction;
      [fish[cell], fish[to]] = [fish[to], number];
      break;
    }
  }
  const line = [1, 2, 3].map((distance) => ahead(shark, facing[meal], distance));
  return meal + Math.max(0, ...line.filter((to) => fish[to] > 0).map((to) => eat(fish, facing, to)));
}

const numbers = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const fish = numbers.filter((_, at) => at % 2 === 0);
const facing = [];
fish.forEach((number, cell) => (facing[number] = numbers[2 * cell + 1] - 1));
console.log(eat(fish, facing, 0));
