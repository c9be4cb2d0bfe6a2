#include <cstdio>
#include <cstring>
#include <queue>

int n, sea[20][20], dist[20][20];

void search(int row, int col, int size) {
    int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    memset(dist, -1, sizeof dist);
    dist[row][col] = 0;
    std::queue<std::pair<int, int>> queue;
    for (queue.push({row, col}); !queue.empty(); queue.pop()) {
        int r = queue.front().first, c = queue.front().second;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n || x < 0 || x >= n || dist[y][x] >= 0 || sea[y][x] > size) continue;
            dist[y][x] = dist[r][c] + 1;
            queue.push({y, x});
        }
    }
}

int main() {
    int row = 0, col = 0, size = 2, eaten = 0, seconds = 0;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            scanf("%d", &sea[r][c]);
            if (sea[r][c] == 9) row = r, col = c, sea[r][c] = 0;
        }
    while (true) {
        search(row, col, size);
        int best = n * n;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (sea[r][c] > 0 && sea[r][c] < size && dist[r][c] > 0 && dist[r][c] < best)
                    best = dist[r][c], row = r, col = c;
        if (best == n * n) break;
        sea[row][col] = 0;
        seconds += best;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", seconds);
}
