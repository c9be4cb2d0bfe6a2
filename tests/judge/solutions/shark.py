"""An ordinary solution. The benchmarks use it as their baseline."""

import sys

MOVES = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def solve(text):
    rows = [list(map(int, line.split())) for line in text.splitlines()]
    n, _, k = rows[0]
    at = dict(
        sorted((rows[r + 1][c], (r, c)) for r in range(n) for c in range(n) if rows[r + 1][c])
    )
    facing, priorities = [0, *rows[n + 1]], rows[n + 2 :]
    scent = {cell: (shark, k) for shark, cell in at.items()}
    for second in range(1, 1001):
        entered = {}
        for shark, (r, c) in at.items():
            choice = None
            for way in priorities[4 * (shark - 1) + facing[shark] - 1]:
                dr, dc = MOVES[way]
                cell = r + dr, c + dc
                if not (0 <= cell[0] < n and 0 <= cell[1] < n):
                    continue
                if cell not in scent:
                    choice = way, cell
                    break
                if choice is None and scent[cell][0] == shark:
                    choice = way, cell
            facing[shark], cell = choice
            entered.setdefault(cell, shark)
        at = {shark: cell for cell, shark in entered.items()}
        scent = {cell: (owner, left - 1) for cell, (owner, left) in scent.items() if left > 1}
        for shark, cell in at.items():
            scent[cell] = shark, k
        if len(at) == 1:
            return second
    return -1


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
