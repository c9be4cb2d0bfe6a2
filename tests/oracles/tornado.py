"""The tornado, as plainly as it can be written. Shares no code with the engine."""

LEFTWARD = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
]


def states(text):
    """The public state at step 0, 1, 2, ..."""
    n, *cells = map(int, text.split())
    board = [cells[row * n : row * n + n] for row in range(n)]
    row = col = n // 2
    down, right, pattern = 0, -1, LEFTWARD
    visited, out = {(row, col)}, 0
    while True:
        yield {"position": [row + 1, col + 1], "sand_out": out, "board": [r[:] for r in board]}
        if (row, col) == (0, 0):
            return
        row, col = row + down, col + right
        visited.add((row, col))
        sand, board[row][col] = board[row][col], 0
        parts = [
            (row + i - 2, col + j - 2, sand * pattern[i][j] // 100)
            for i in range(5)
            for j in range(5)
        ]
        parts.append((row + down, col + right, sand - sum(part[2] for part in parts)))
        for r, c, amount in parts:
            if 0 <= r < n and 0 <= c < n:
                board[r][c] += amount
            else:
                out += amount
        if (row - right, col + down) not in visited:
            down, right = -right, down
            pattern = list(zip(*pattern, strict=True))[::-1]


def answer(text):
    *_, last = states(text)
    return last["sand_out"]
