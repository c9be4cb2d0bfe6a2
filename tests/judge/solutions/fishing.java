import java.util.Scanner;

public class Main {
    static class Shark {
        int speed, direction, size;

        Shark(int speed, int direction, int size) {
            this.speed = speed;
            this.direction = direction;
            this.size = size;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), count = in.nextInt(), total = 0;
        Shark[][] sea = new Shark[rows][cols];
        while (count-- > 0)
            sea[in.nextInt() - 1][in.nextInt() - 1] = new Shark(in.nextInt(), in.nextInt() - 1, in.nextInt());
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, 1, -1};
        for (int angler = 0; angler < cols; angler++) {
            for (int r = 0; r < rows; r++)
                if (sea[r][angler] != null) {
                    total += sea[r][angler].size;
                    sea[r][angler] = null;
                    break;
                }
            Shark[][] next = new Shark[rows][cols];
            for (int r = 0; r < rows; r++)
                for (int c = 0; c < cols; c++) {
                    Shark shark = sea[r][c];
                    if (shark == null) continue;
                    int y = r, x = c, d = shark.direction;
                    for (int left = shark.speed % (2 * ((d < 2 ? rows : cols) - 1)); left > 0; left--) {
                        if (y + dr[d] < 0 || y + dr[d] >= rows || x + dc[d] < 0 || x + dc[d] >= cols) d ^= 1;
                        y += dr[d];
                        x += dc[d];
                    }
                    if (next[y][x] == null || next[y][x].size < shark.size)
                        next[y][x] = new Shark(shark.speed, d, shark.size);
                }
            sea = next;
        }
        System.out.println(total);
    }
}
