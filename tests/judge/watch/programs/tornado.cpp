// Names that the library also has, a loop macro, and a large array that is counted from 1.
#include <cstdio>
#define FOR(i, n) for (int i = 1; i <= n; i++)

int map[501][501], time, ctime;
const int dr[] = {0, 1, 0, -1}, dc[] = {-1, 0, 1, 0};
const int rate[5][5] = {{0, 0, 2}, {0, 10, 7, 1}, {5}, {0, 10, 7, 1}, {0, 0, 2}};

void blow(int board[][501], int n, int r, int c, int d) {
    int lifted = board[r][c], rest = lifted;
    if (!lifted) return;
    board[r][c] = 0;
    for (int i = 0; i < 25; i++) {
        int ahead = 2 - i % 5, aside = i / 5 - 2, share = lifted * rate[i / 5][i % 5] / 100;
        int nr = r + ahead * dr[d] + aside * dc[d], nc = c + ahead * dc[d] + aside * dr[d];
        rest -= share;
        if (nr < 1 || nc < 1 || nr > n || nc > n) ctime += share;
        else board[nr][nc] += share;
    }
    r += dr[d], c += dc[d];
    if (r < 1 || c < 1 || r > n || c > n) ctime += rest;
    else board[r][c] += rest;
}

int main() {
    int n;
    scanf("%d", &n);
    FOR(i, n) FOR(j, n) scanf("%d", &map[i][j]);
    int r = n / 2 + 1, c = r;
    for (;; time++)
        FOR(i, time / 2 + 1) {
            blow(map, n, r += dr[time % 4], c += dc[time % 4], time % 4);
            if (r == 1 && c == 1) goto done;
        }
done:
    printf("%d\n", ctime);
}
