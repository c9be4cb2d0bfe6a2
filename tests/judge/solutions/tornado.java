package practice.week3;

import java.io.*;

// 파일 이름, 패키지, 클래스 이름이 모두 제각각인 풀이
public class Problem20057 {
    static final int[][] SHARES = {
        {-1, -1, 1}, {-1, 1, 1}, {0, -2, 2}, {0, 2, 2}, {0, -1, 7}, {0, 1, 7},
        {1, -1, 10}, {1, 1, 10}, {2, 0, 5}, {1, 0, 0},
    };

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        int n = (int) in.nval, row = n / 2, col = n / 2, down = 0, right = -1, out = 0;
        int[][] board = new int[n][n];
        for (int i = 0; i < n * n; i++) {
            in.nextToken();
            board[i / n][i % n] = (int) in.nval;
        }
        for (int leg = 0; leg < 2 * n - 1; leg++) {
            for (int move = 0; move < Math.min(leg / 2 + 1, n - 1); move++) {
                row += down;
                col += right;
                int sand = board[row][col], rest = sand;
                for (int[] share : SHARES) {
                    int amount = share[2] == 0 ? rest : sand * share[2] / 100;
                    rest -= amount;
                    int r = row + share[0] * down + share[1] * right;
                    int c = col + share[0] * right + share[1] * down;
                    if (r < 0 || c < 0 || r >= n || c >= n) out += amount;
                    else board[r][c] += amount;
                }
            }
            int was = down;
            down = -right;
            right = was;
        }
        System.out.println(out);
    }
}
