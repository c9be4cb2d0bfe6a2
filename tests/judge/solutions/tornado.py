"""An ordinary solution. The benchmarks use it as their baseline."""

import sys

WAYS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
LEFTWARD = [(-2, 0, 2), (-1, -1, 10), (-1, 0, 7), (-1, 1, 1), (0, -2, 5)]
LEFTWARD += [(-r, c, percent) for r, c, percent in LEFTWARD if r]


def solve(text):
    lines = text.splitlines()
    n = int(lines[0])
    board = [list(map(int, line.split())) for line in lines[1 : n + 1]]
    patterns = [LEFTWARD]
    for _ in range(3):
        patterns.append([(-c, r, percent) for r, c, percent in patterns[-1]])
    row = col = n // 2
    out = 0
    for leg in range(2 * n - 1):
        down, right = WAYS[leg % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):
            row, col = row + down, col + right
            sand = rest = board[row][col]
            board[row][col] = 0
            for dr, dc, percent in patterns[leg % 4]:
                share = sand * percent // 100
                rest -= share
                r, c = row + dr, col + dc
                if 0 <= r < n and 0 <= c < n:
                    board[r][c] += share
                else:
                    out += share
            r, c = row + down, col + right
            if 0 <= r < n and 0 <= c < n:
                board[r][c] += rest
            else:
                out += rest
    return out


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
