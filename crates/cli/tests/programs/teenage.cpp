// Teenage Shark, solved rightly. The tests of `check` put mistakes into a copy.
#include <cstdio>

const int DOWN[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int RIGHT[] = {0, -1, -1, -1, 0, 1, 1, 1};

struct Sea {
  int fish[16];    // By cell.
  int facing[17];  // By number.
};

// It is -1 off the board.
int ahead(int cell, int direction, int distance) {
  int row = cell / 4 + DOWN[direction] * distance;
  int col = cell % 4 + RIGHT[direction] * distance;
  return row < 0 || col < 0 || row > 3 || col > 3 ? -1 : row * 4 + col;
}

void swim(Sea &sea, int shark) {
  for (int number = 1; number <= 16; number++) {
    int cell = 0;
    while (cell < 16 && sea.fish[cell] != number) cell++;
    for (int turn = 0; cell < 16 && turn < 8; turn++) {
      int direction = (sea.facing[number] + turn) % 8;
      int to = ahead(cell, direction, 1);
      if (to < 0 || to == shark) continue;
      sea.facing[number] = direction;
      sea.fish[cell] = sea.fish[to];
      sea.fish[to] = number;
      break;
    }
  }
}

int eat(Sea sea, int shark) {
  int meal = sea.fish[shark];
  sea.fish[shark] = 0;
  swim(sea, shark);
  int best = 0;
  for (int distance = 1; distance < 4; distance++) {
    int to = ahead(shark, sea.facing[meal], distance);
    if (to < 0) break;
    if (sea.fish[to] == 0) continue;
    int rest = eat(sea, to);
    if (rest > best) best = rest;
  }
  return meal + best;
}

int main() {
  Sea sea = {};
  for (int &number : sea.fish) {
    int direction = 0;
    if (scanf("%d %d", &number, &direction) != 2) return 1;
    sea.facing[number] = direction - 1;
  }
  printf("%d\n", eat(sea, 0));
}
