#include <cstdio>
#include <cstring>

struct Shark {
    int r, c, s, d, z;
    bool alive;
} sharks[10001];
int rows, cols, count, sea[101][101];

int main() {
    int total = 0, dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, 1, -1};
    scanf("%d %d %d", &rows, &cols, &count);
    for (int i = 1; i <= count; i++) {
        Shark &k = sharks[i];
        scanf("%d %d %d %d %d", &k.r, &k.c, &k.s, &k.d, &k.z);
        k.s %= 2 * ((k.d <= 2 ? rows : cols) - 1);
        k.alive = true;
        sea[k.r][k.c] = i;
    }
    for (int angler = 1; angler <= cols; angler++) {
        for (int r = 1; r <= rows; r++)
            if (sea[r][angler]) {
                total += sharks[sea[r][angler]].z;
                sharks[sea[r][angler]].alive = false;
                break;
            }
        memset(sea, 0, sizeof sea);
        for (int i = 1; i <= count; i++) {
            Shark &k = sharks[i];
            if (!k.alive) continue;
            for (int move = 0; move < k.s; move++) {
                int r = k.r + dr[k.d], c = k.c + dc[k.d];
                if (r < 1 || r > rows || c < 1 || c > cols) k.d += k.d % 2 ? 1 : -1;
                k.r += dr[k.d], k.c += dc[k.d];
            }
            if (sharks[sea[k.r][k.c]].z > k.z) {
                k.alive = false;
            } else {
                sharks[sea[k.r][k.c]].alive = false;
                sea[k.r][k.c] = i;
            }
        }
    }
    printf("%d\n", total);
}
