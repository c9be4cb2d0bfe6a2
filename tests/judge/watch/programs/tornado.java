// A local board that is handed on, bodies without braces, and 한글 in a comment.
import java.util.Scanner;

public class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {-1, 0, 1, 0};
    static final int[] AHEAD = {-1, -1, 0, 0, 0, 0, 1, 1, 2, 1}, ASIDE = {-1, 1, -1, 1, -2, 2, -1, 1, 0, 0};
    static final int[] PERCENT = {1, 1, 7, 7, 2, 2, 10, 10, 5};
    static long out;

    static void blow(int[][] grid, int r, int c, int d) {
        int lifted = grid[r][c], rest = lifted;
        grid[r][c] = 0;
        for (int i = 0; i < 10; i++) {
            int nr, nc, share = i < 9 ? lifted * PERCENT[i] / 100 : rest;
            nr = r + AHEAD[i] * DR[d] + ASIDE[i] * DC[d];
            nc = c + AHEAD[i] * DC[d] + ASIDE[i] * DR[d];
            rest -= share;
            if (nr < 0 || nc < 0 || nr >= grid.length || nc >= grid.length) out += share;
            else grid[nr][nc] += share;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), r = n / 2, c = n / 2;
        int board[][] = new int[n][n];
        for (int[] row : board) java.util.Arrays.setAll(row, i -> in.nextInt());
        for (int leg = 0; ; leg++)
            for (int i = 0; i <= leg / 2; i++) {
                int d = switch (leg % 4) { case 0 -> 0; default -> leg % 4; };
                blow(board, r += DR[d], c += DC[d], d);
                if (r == 0 && c == 0) {
                    System.out.println(out);
                    return;
                }
            }
    }
}
