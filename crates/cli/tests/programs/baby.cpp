// Baby Shark, solved rightly. The tests of `check` put mistakes into a copy.
#include <cstdio>

const int DOWN[] = {-1, 0, 0, 1};
const int RIGHT[] = {0, -1, 1, 0};
int side;
int pond[20][20];

struct Place {
  int row, col, distance;
};

bool wins_tie(Place a, Place b) { return a.row < b.row || (a.row == b.row && a.col < b.col); }

// Its distance is 0 if there is no meal.
Place next_meal(Place shark, int size) {
  bool seen[20][20] = {};
  Place queue[400] = {{shark.row, shark.col, 0}};
  Place best = queue[0];
  seen[shark.row][shark.col] = true;
  for (int head = 0, tail = 1; head < tail; head++) {
    for (int way = 0; way < 4; way++) {
      Place to = {queue[head].row + DOWN[way], queue[head].col + RIGHT[way], queue[head].distance + 1};
      if (to.row < 0 || to.col < 0 || to.row >= side || to.col >= side || seen[to.row][to.col]) continue;
      int fish = pond[to.row][to.col];
      if (fish > size) continue;
      seen[to.row][to.col] = true;
      queue[tail++] = to;
      bool is_better = best.distance == 0 || (to.distance == best.distance && wins_tie(to, best));
      if (fish > 0 && fish < size && is_better) best = to;
    }
  }
  return best;
}

int main() {
  Place shark = {0, 0, 0};
  if (scanf("%d", &side) != 1) return 1;
  for (int cell = 0; cell < side * side; cell++) {
    if (scanf("%d", &pond[cell / side][cell % side]) != 1) return 1;
    if (pond[cell / side][cell % side] == 9) shark = {cell / side, cell % side, 0};
  }
  pond[shark.row][shark.col] = 0;  // The start.
  int size = 2;
  int eaten = 0;
  int time = 0;
  while ((shark = next_meal(shark, size)).distance > 0) {
    pond[shark.row][shark.col] = 0;
    time += shark.distance;
    if (++eaten == size) {
      size++;
      eaten = 0;
    }
  }
  printf("%d\n", time);
}
