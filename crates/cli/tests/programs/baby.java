import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Arrays;

/** Baby Shark, solved rightly. The tests of `check` put mistakes into a copy. */
class Main {
    static final int[][] STEPS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    static int side;
    static int[] pond;

    /** The distance of each cell, which is -1 where no route leads. */
    static int[] distances(int shark, int size) {
        int[] distance = new int[pond.length];
        Arrays.fill(distance, -1);
        distance[shark] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.add(shark);
        while (!queue.isEmpty()) {
            int from = queue.remove();
            for (int[] step : STEPS) {
                int row = from / side + step[0];
                int col = from % side + step[1];
                int to = row * side + col;
                if (row >= 0 && col >= 0 && row < side && col < side && distance[to] < 0 && pond[to] <= size) {
                    distance[to] = distance[from] + 1;
                    queue.add(to);
                }
            }
        }
        return distance;
    }

    public static void main(String[] arguments) throws IOException {
        StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        input.nextToken();
        side = (int) input.nval;
        pond = new int[side * side];
        int shark = 0;
        for (int cell = 0; cell < pond.length; cell++) {
            input.nextToken();
            pond[cell] = (int) input.nval;
            shark = pond[cell] == 9 ? cell : shark;
        }
        pond[shark] = 0;
        int size = 2;
        int eaten = 0;
        int time = 0;
        while (true) {
            int[] distance = distances(shark, size);
            int meal = -1;
            for (int cell = 0; cell < pond.length; cell++) {
                boolean isEdible = pond[cell] > 0 && pond[cell] < size && distance[cell] > 0;
                if (isEdible && (meal < 0 || distance[cell] < distance[meal])) {
                    meal = cell;
                }
            }
            if (meal < 0) {
                break;
            }
            pond[meal] = 0;
            shark = meal;
            time += distance[meal];
            if (++eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(time);
    }
}
