#include <iostream>
#include <map>
#include <vector>

int main() {
    int n, m, k;
    std::cin >> n >> m >> k;
    const int side = n + 2, stride[] = {0, -side, side, -1, 1};
    std::vector<int> owner(side * side, -1), life(side * side), facing(m + 1), priority(16 * m);
    std::map<int, int> at;
    for (int i = 0; i < n * n; i++) {
        const int cell = (i / n + 1) * side + i % n + 1;
        std::cin >> owner[cell];
        if (owner[cell]) at[owner[cell]] = cell, life[cell] = k;
    }
    for (int shark = 1; shark <= m; shark++) std::cin >> facing[shark];
    for (int& way : priority) std::cin >> way;
    for (int second = 1; second <= 1000; second++) {
        std::map<int, int> entered;
        for (auto [shark, cell] : at) {
            const int* row = &priority[16 * (shark - 1) + 4 * (facing[shark] - 1)];
            for (int wanted : {shark, 0})
                for (int i = 3; i >= 0; i--)
                    if (owner[cell + stride[row[i]]] == wanted) facing[shark] = row[i];
            entered.emplace(cell + stride[facing[shark]], shark);
        }
        for (int cell = 0; cell < side * side; cell++)
            if (life[cell] && !--life[cell]) owner[cell] = 0;
        at.clear();
        for (auto [cell, shark] : entered) at[shark] = cell, owner[cell] = shark, life[cell] = k;
        if (at.size() == 1) return std::cout << second << '\n', 0;
    }
    std::cout << "-1\n";
}
