"""A class, a board padded by two, and cells that are never cleared."""

SHARES = [(-1, 1, 1), (0, 1, 7), (0, 2, 2), (1, 1, 10)]
SHARES += [(ahead, -aside, percent) for ahead, aside, percent in SHARES] + [(2, 0, 5)]


class Desert:
    def __init__(self, n, rows):
        self.n, self.out = n, 0
        self.sand = [[0] * (n + 4) for _ in range(n + 4)]
        for r, row in enumerate(rows):
            self.sand[r + 2][2 : n + 2] = row

    def drop(self, r, c, amount):
        if 2 <= r < self.n + 2 and 2 <= c < self.n + 2:
            self.sand[r][c] += amount
        else:
            self.out += amount

    def blow(self, r, c, dr, dc):
        rest = lifted = self.sand[r][c]
        for ahead, aside, percent in SHARES:
            share = lifted * percent // 100
            rest -= share
            self.drop(r + ahead * dr - aside * dc, c + ahead * dc + aside * dr, share)
        self.drop(r + dr, c + dc, rest)


n = int(input())
desert = Desert(n, [list(map(int, input().split())) for _ in range(n)])
r = c = n // 2 + 2
dr, dc = 0, -1
for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        desert.blow(r, c, dr, dc)
    dr, dc = -dc, dr
print(desert.out)
