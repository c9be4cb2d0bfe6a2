/* An array of variable length, kept column by column, and an answer by subtraction. */
#include <stdio.h>

int main(void) {
    int n, total = 0, dx = -1, dy = 0;
    int shares[][3] = {{-1, 1, 1}, {-1, -1, 1}, {0, 1, 7}, {0, -1, 7}, {0, 2, 2},
                       {0, -2, 2}, {1, 1, 10}, {1, -1, 10}, {2, 0, 5}, {1, 0, 0}};
    scanf("%d", &n);
    long long sand[n][n];
    for (int i = 0; i < n * n; i++) scanf("%lld", &sand[i % n][i / n]), total += sand[i % n][i / n];
    for (int leg = 0, x = n / 2, y = n / 2; leg < 2 * n - 1; leg++) {
        for (int moves = leg / 2 + 1; moves && x + y; moves--) {
            int lifted = sand[x += dx][y += dy], rest = lifted;
            sand[x][y] = 0;
            for (int i = 0; i < 10; i++) {
                int nx = x + shares[i][0] * dx + shares[i][1] * dy;
                int ny = y + shares[i][0] * dy + shares[i][1] * dx;
                int share = i < 9 ? lifted * shares[i][2] / 100 : rest;
                rest -= share;
                if (0 <= nx && nx < n && 0 <= ny && ny < n) sand[nx][ny] += share;
            }
        }
        int was = dx;
        dx = dy, dy = -was;
    }
    for (int i = 0; i < n * n; i++) total -= sand[i / n][i % n];
    printf("%d\n", total);
    return 0;
}
