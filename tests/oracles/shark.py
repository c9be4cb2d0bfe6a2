"""The sharks, as plainly as they can be written. Shares no code with the engine."""

MOVES = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def states(text):
    """The public state at step 0, 1, 2, ..."""
    numbers = iter(map(int, text.split()))
    n, m, k = (next(numbers) for _ in range(3))
    board = {(r, c): next(numbers) for r in range(n) for c in range(n)}
    at = {shark: cell for cell, shark in board.items() if shark}
    facing = {shark: next(numbers) for shark in range(1, m + 1)}
    priority = {(s, f): [next(numbers) for _ in MOVES] for s in range(1, m + 1) for f in MOVES}
    scent = {cell: (shark, k) for shark, cell in at.items()}
    for _ in range(1001):
        grid = [[scent.get((r, c), (0, 0)) for c in range(n)] for r in range(n)]
        yield {
            "sharks": [
                {"id": shark, "row": r + 1, "col": c + 1, "facing": facing[shark]}
                for shark, (r, c) in sorted(at.items())
            ],
            "scent_owner": [[owner for owner, _ in row] for row in grid],
            "scent_left": [[left for _, left in row] for row in grid],
        }
        if len(at) == 1:
            return
        for shark, (r, c) in at.items():
            ways = [(d, (r + MOVES[d][0], c + MOVES[d][1])) for d in priority[shark, facing[shark]]]
            free = [(d, cell) for d, cell in ways if cell in board and cell not in scent]
            own = [(d, cell) for d, cell in ways if scent.get(cell, (0, 0))[0] == shark]
            facing[shark], at[shark] = (free + own)[0]
        at = {s: cell for s, cell in at.items() if s == min(o for o in at if at[o] == cell)}
        scent = {cell: (owner, left - 1) for cell, (owner, left) in scent.items() if left > 1}
        scent.update({cell: (shark, k) for shark, cell in at.items()})


def answer(text):
    *earlier, last = states(text)
    return len(earlier) if len(last["sharks"]) == 1 else -1
