#include <cstdio>

int board[503][503];

int main() {
    int n, inside = 0, total = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++) {
        int& cell = board[i / n + 2][i % n + 2];
        if (scanf("%d", &cell) != 1) return 1;
        total += cell;
    }
    int row = n / 2 + 2, col = row, down = 0, right = -1;
    for (int leg = 0; row != 2 || col != 2; leg++) {
        for (int move = 0; move <= leg / 2 && (row != 2 || col != 2); move++) {
            row += down, col += right;
            const int sand = board[row][col];
            auto blow = [&](int ahead, int aside, int amount) {
                board[row + ahead * down + aside * right][col + ahead * right + aside * down] += amount;
                board[row][col] -= amount;
            };
            for (int side = -1; side <= 1; side += 2) {
                blow(-1, side, sand / 100);
                blow(0, side, sand * 7 / 100);
                blow(0, 2 * side, sand * 2 / 100);
                blow(1, side, sand / 10);
            }
            blow(2, 0, sand * 5 / 100);
            blow(1, 0, board[row][col]);
        }
        const int was = down;
        down = -right, right = was;
    }
    for (int i = 0; i < n * n; i++) inside += board[i / n + 2][i % n + 2];
    printf("%d\n", total - inside);
}
