import java.util.Scanner;

class Fish {
    int row, col, facing;
    int[][] priorities = new int[4][4];
}

class Solution {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt(), alive = m;
        int[] down = {-1, 1, 0, 0}, right = {0, 0, -1, 1};
        int[][] owner = new int[n][n], expiry = new int[n][n];
        Fish[] sharks = new Fish[m + 1];
        for (int i = 0; i < n * n; i++) {
            int id = owner[i / n][i % n] = in.nextInt();
            if (id == 0) continue;
            sharks[id] = new Fish();
            sharks[id].row = i / n;
            sharks[id].col = i % n;
            expiry[i / n][i % n] = k;
        }
        for (int id = 1; id <= m; id++) sharks[id].facing = in.nextInt() - 1;
        for (int i = 0; i < 16 * m; i++) sharks[i / 16 + 1].priorities[i / 4 % 4][i % 4] = in.nextInt() - 1;
        for (int second = 1; second <= 1000; second++) {
            for (int id = 1; id <= m; id++) {
                Fish fish = sharks[id];
                if (fish == null) continue;
                int free = -1, own = -1;
                for (int way : fish.priorities[fish.facing]) {
                    int r = fish.row + down[way], c = fish.col + right[way];
                    if (r < 0 || c < 0 || r >= n || c >= n) continue;
                    if (expiry[r][c] < second && free < 0) free = way;
                    if (owner[r][c] == id && own < 0) own = way;
                }
                fish.facing = free >= 0 ? free : own;
                fish.row += down[fish.facing];
                fish.col += right[fish.facing];
            }
            for (int id = 1; id <= m; id++) {
                Fish fish = sharks[id];
                if (fish == null) continue;
                if (expiry[fish.row][fish.col] == second + k) {
                    sharks[id] = null;
                    alive--;
                } else {
                    owner[fish.row][fish.col] = id;
                    expiry[fish.row][fish.col] = second + k;
                }
            }
            if (alive == 1) {
                System.out.println(second);
                return;
            }
        }
        System.out.println(-1);
    }
}
