"""Boards that are built anew each second, with tuples and None for cells."""

DR, DC = (0, -1, 1, 0, 0), (0, 0, 0, -1, 1)
n, m, k = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]
facing = [0, *map(int, input().split())]
order = [[list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
scent = [[(shark, k) if shark else None for shark in row] for row in sea]


def choose(shark, r, c):
    for wanted in (0, shark):
        for d in order[shark - 1][facing[shark] - 1]:
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < n and 0 <= nc < n and (scent[nr][nc] or (0,))[0] == wanted:
                return d, nr, nc
    return facing[shark], r, c


def moved():
    after = [[0] * n for _ in range(n)]
    for r in range(n):
        for c in range(n):
            if shark := sea[r][c]:
                d, nr, nc = choose(shark, r, c)
                facing[shark] = d
                after[nr][nc] = min(after[nr][nc] or shark, shark)
    return after


second = 0
while second <= 1000 and sum(map(bool, sum(sea, []))) > 1:  # noqa: RUF017
    sea = moved()
    scent = [[(s[0], s[1] - 1) if s and s[1] > 1 else None for s in row] for row in scent]
    for r in range(n):
        for c in range(n):
            if sea[r][c]:
                scent[r][c] = sea[r][c], k
    second += 1
print(second if second <= 1000 else -1)
