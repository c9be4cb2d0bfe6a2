/* Two layers in one array, layer first, with time kept as the second at which a scent expires. */
#include <stdio.h>

typedef struct { int r, c, d, order[5][4]; } Shark;
Shark sharks[401];
int n, m, k, scent[2][20][20];
int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, -1, 1};

void move(int id, int now) {
    Shark *s = &sharks[id];
    for (int i = 0; i < 8; i++) {
        int d = s->order[s->d][i % 4], r = s->r + dr[d], c = s->c + dc[d];
        if (r < 0 || c < 0 || r >= n || c >= n) continue;
        if (i < 4 ? scent[1][r][c] >= now : scent[0][r][c] != id) continue;
        s->r = r, s->c = c, s->d = d;
        return;
    }
}

int main(void) {
    int id, left, now = 0;
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n * n && scanf("%d", &id); i++) {
        sharks[id].r = i / n, sharks[id].c = i % n;
        scent[0][i / n][i % n] = id, scent[1][i / n][i % n] = id ? k : 0;
    }
    for (id = 1; id <= m; id++) scanf("%d", &sharks[id].d);
    for (int i = 16; i < 16 * (m + 1); i++) scanf("%d", &sharks[i / 16].order[i / 4 % 4 + 1][i % 4]);
    for (left = m; left > 1 && ++now <= 1000;) {
        for (id = 1; id <= m; id++) if (sharks[id].d) move(id, now);
        for (id = 1; id <= m; id++) {
            int r = sharks[id].r, c = sharks[id].c;
            if (!sharks[id].d) continue;
            if (scent[1][r][c] == now + k) { sharks[id].d = 0, left--; continue; }
            scent[0][r][c] = id;
            scent[1][r][c] = now + k;
        }
    }
    printf("%d\n", now > 1000 ? -1 : now);
    return 0;
}
