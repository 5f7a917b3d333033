import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Teenage Shark, solved rightly. The tests of `check` put mistakes into a copy. */
class Main {
    static final int[][] STEPS = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

    /** It is -1 off the board. */
    static int ahead(int cell, int direction, int distance) {
        int row = cell / 4 + STEPS[direction][0] * distance;
        int col = cell % 4 + STEPS[direction][1] * distance;
        return row < 0 || col < 0 || row > 3 || col > 3 ? -1 : row * 4 + col;
    }

    static void swim(int[] fish, int[] facing, int shark) {
        for (int number = 1; number <= 16; number++) {
            int cell = 0;
            while (cell < 16 && fish[cell] != number) {
                cell++;
            }
            for (int turn = 0; cell < 16 && turn < 8; turn++) {
                int direction = (facing[number] + turn) % 8;
                int to = ahead(cell, direction, 1);
                if (to >= 0 && to != shark) {
                    facing[number] = direction;
                    fish[cell] = fish[to];
                    fish[to] = number;
                    break;
                }
            }
        }
    }

    static int eat(int[] fish, int[] facing, int shark) {
        int meal = fish[shark];
        fish[shark] = 0;
        swim(fish, facing, shark);
        int best = 0;
        for (int distance = 1; distance < 4; distance++) {
            int to = ahead(shark, facing[meal], distance);
            if (to >= 0 && fish[to] != 0) {
                best = Math.max(best, eat(fish.clone(), facing.clone(), to));
            }
        }
        return meal + best;
    }

    public static void main(String[] arguments) throws IOException {
        StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int[] fish = new int[16];
        int[] facing = new int[17];
        for (int cell = 0; cell < 16; cell++) {
            input.nextToken();
            fish[cell] = (int) input.nval;
            input.nextToken();
            facing[fish[cell]] = (int) input.nval - 1;
        }
        System.out.println(eat(fish, facing, 0));
    }
}
