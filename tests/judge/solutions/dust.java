import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), seconds = in.nextInt(), lower = 0;
        int[][] room = new int[rows][cols];
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if ((room[r][c] = in.nextInt()) < 0) lower = r;
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
        while (seconds-- > 0) {
            int[][] next = new int[rows][cols];
            for (int r = 0; r < rows; r++)
                for (int c = 0; c < cols; c++) {
                    next[r][c] += room[r][c];
                    for (int d = 0; d < 4; d++) {
                        int y = r + dr[d], x = c + dc[d];
                        if (y < 0 || y >= rows || x < 0 || x >= cols || room[y][x] < 0) continue;
                        next[y][x] += room[r][c] / 5;
                        next[r][c] -= room[r][c] / 5;
                    }
                }
            room = next;
            blow(room, lower - 1, 0, -1);
            blow(room, lower, rows - 1, 1);
        }
        int total = 2;
        for (int[] row : room) for (int dust : row) total += dust;
        System.out.println(total);
    }

    static void blow(int[][] room, int home, int wall, int away) {
        int last = room[0].length - 1;
        for (int r = home + away; r != wall; r += away) room[r][0] = room[r + away][0];
        for (int c = 0; c < last; c++) room[wall][c] = room[wall][c + 1];
        for (int r = wall; r != home; r -= away) room[r][last] = room[r - away][last];
        for (int c = last; c > 1; c--) room[home][c] = room[home][c - 1];
        room[home][1] = 0;
    }
}
