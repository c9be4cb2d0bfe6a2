import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), row = 0, col = 0, size = 2, eaten = 0, clock = 0;
        int[][] sea = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if ((sea[r][c] = in.nextInt()) == 9) {
                    row = r;
                    col = c;
                }
        int[] dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};
        while (true) {
            boolean[][] seen = new boolean[n][n];
            PriorityQueue<int[]> queue = new PriorityQueue<>(Arrays::compare);
            queue.add(new int[] {0, row, col});
            int[] meal = null;
            while (meal == null && !queue.isEmpty()) {
                int[] at = queue.poll();
                int fish = sea[at[1]][at[2]];
                if (fish > 0 && fish < size && fish != 9) meal = at;
                for (int d = 0; d < 4; d++) {
                    int r = at[1] + dr[d], c = at[2] + dc[d];
                    if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c] || sea[r][c] > size) continue;
                    seen[r][c] = true;
                    queue.add(new int[] {at[0] + 1, r, c});
                }
            }
            if (meal == null) break;
            sea[row][col] = 0;
            row = meal[1];
            col = meal[2];
            sea[row][col] = 9;
            clock += meal[0];
            if (++eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(clock);
    }
}
