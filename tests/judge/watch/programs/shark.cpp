// Vectors of tuples inside a struct, a lambda, and scent that is laid at the top of the loop.
#include <iostream>
#include <tuple>
#include <vector>
using namespace std;

struct Shark { int r, c, d, order[5][4]; bool gone; };

struct Sea {
    int n, m, k;
    vector<Shark> sharks;
    vector<vector<tuple<int, int>>> scent;
    void move(int id);
    int solve();
};

void Sea::move(int id) {
    const int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, -1, 1};
    Shark &s = sharks[id];
    for (int wanted : {0, id})
        for (int d : s.order[s.d]) {
            int r = s.r + dr[d], c = s.c + dc[d];
            if (r < 0 || c < 0 || r >= n || c >= n || get<1>(scent[r][c]) != wanted) continue;
            s.r = r, s.c = c, s.d = d;
            return;
        }
}

int Sea::solve() {
    auto lay = [&](int id) {
        int r = sharks[id].r, c = sharks[id].c;
        if (get<0>(scent[r][c]) == k) sharks[id].gone = true, m--;
        else scent[r][c] = make_tuple(k, id);
    };
    for (int second = 0; second <= 1000; second++) {
        for (size_t id = 1; id < sharks.size(); id++) if (!sharks[id].gone) lay(id);
        if (m == 1) return second;
        for (size_t id = 1; id < sharks.size(); id++) if (!sharks[id].gone) move(id);
        for (auto &row : scent)
            for (auto &cell : row)
                if (get<0>(cell) && --get<0>(cell) == 0) get<1>(cell) = 0;
    }
    return -1;
}

int main() {
    Sea sea;
    cin >> sea.n >> sea.m >> sea.k;
    sea.sharks.resize(sea.m + 1);
    sea.scent.assign(sea.n, vector<tuple<int, int>>(sea.n));
    for (int i = 0, id; i < sea.n * sea.n && cin >> id; i++) sea.sharks[id] = {i / sea.n, i % sea.n};
    for (int id = 1; id <= sea.m; id++) cin >> sea.sharks[id].d;
    for (int i = 16; i < 16 * (sea.m + 1); i++) cin >> sea.sharks[i / 16].order[i / 4 % 4 + 1][i % 4];
    cout << sea.solve() << endl;
}
