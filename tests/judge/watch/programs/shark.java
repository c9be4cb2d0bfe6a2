// Objects for cells, null for none, sharks counted from 0, and cells changed through an alias.
import java.util.*;

public class Main {
    static class Scent {
        final int owner;
        int left;

        Scent(int owner, int left) {
            this.owner = owner;
            this.left = left;
        }
    }

    final int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    final TreeMap<Integer, int[]> sharks = new TreeMap<>();
    int n, m, k;
    int[][][] order;
    Scent[][] scent;

    void move(int id, int[] shark) {
        for (int wanted : new int[] {-1, id})
            for (int d : order[id][shark[2]]) {
                int r = shark[0] + dr[d], c = shark[1] + dc[d];
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                if ((scent[r][c] == null ? -1 : scent[r][c].owner) != wanted) continue;
                sharks.put(id, new int[] {r, c, d});
                return;
            }
    }

    void fade() {
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                Scent cell = scent[r][c];
                if (cell != null && --cell.left == 0) scent[r][c] = null;
            }
    }

    int solve(Scanner in) {
        n = in.nextInt(); m = in.nextInt(); k = in.nextInt();
        scent = new Scent[n][n];
        for (int i = 0, id; i < n * n; i++)
            if ((id = in.nextInt() - 1) >= 0) {
                sharks.put(id, new int[] {i / n, i % n, 0});
                scent[i / n][i % n] = new Scent(id, k);
            }
        sharks.forEach((id, shark) -> { shark[2] = in.nextInt() - 1; });
        order = new int[m][4][4];
        for (int i = 0; i < 16 * m; i++) order[i / 16][i / 4 % 4][i % 4] = in.nextInt() - 1;
        for (int second = 1; second <= 1000; second++) {
            new TreeMap<>(sharks).forEach(this::move);
            fade();
            Set<Integer> taken = new HashSet<>();
            for (int id : new ArrayList<>(sharks.keySet())) {
                int r = sharks.get(id)[0], c = sharks.get(id)[1];
                if (taken.add(r * n + c)) scent[r][c] = new Scent(id, k);
                else sharks.remove(id);
            }
            if (sharks.size() == 1) return second;
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(new Main().solve(new Scanner(System.in)));
    }
}
