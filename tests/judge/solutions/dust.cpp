#include <cstdio>

int rows, cols, seconds, room[50][50], share[50][50];

void blow(int home, int wall, int away) {
    for (int r = home + away; r != wall; r += away) room[r][0] = room[r + away][0];
    for (int c = 0; c < cols - 1; c++) room[wall][c] = room[wall][c + 1];
    for (int r = wall; r != home; r -= away) room[r][cols - 1] = room[r - away][cols - 1];
    for (int c = cols - 1; c > 1; c--) room[home][c] = room[home][c - 1];
    room[home][1] = 0;
}

int main() {
    int lower = 0, total = 2, dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    scanf("%d %d %d", &rows, &cols, &seconds);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            scanf("%d", &room[r][c]);
            if (room[r][c] < 0) lower = r;
        }
    while (seconds--) {
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) share[r][c] = room[r][c] / 5;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                for (int d = 0; d < 4; d++) {
                    int y = r + dr[d], x = c + dc[d];
                    if (y < 0 || y >= rows || x < 0 || x >= cols || room[y][x] < 0) continue;
                    room[y][x] += share[r][c];
                    room[r][c] -= share[r][c];
                }
        blow(lower - 1, 0, -1);
        blow(lower, rows - 1, 1);
    }
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) total += room[r][c];
    printf("%d\n", total);
}
