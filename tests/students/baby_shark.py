from collections import deque

MISTAKES = [
    "first_found",
    "eats_itself",
    "start_not_cleared",
    "equal_blocks",
    "gives_up",
    "count_not_reset",
    "through_walls",
    "column_first",
]


def answer(text, mistake=None):
    return max((clock for _, _, _, _, clock in meals(text, mistake)), default=0)


def meals(text, mistake=None):
    """After each meal: the board, the distances that led to it, the place, size and clock."""
    n, *cells = map(int, text.split())
    a = [cells[r * n : r * n + n] for r in range(n)]
    y, x = divmod(cells.index(9), n)
    if mistake not in ("eats_itself", "start_not_cleared"):
        a[y][x] = 0
    size, count, clock = 2, 0, 0
    while True:
        dist, found = _search(a, y, x, size, mistake)
        small = sum(0 < fish < size for row in a for fish in row)
        if not found or (mistake == "gives_up" and len(found) < small):
            return
        if mistake == "column_first":
            found.sort(key=lambda each: (each[0], each[2], each[1]))
        elif mistake != "first_found":
            found.sort()
        far, y, x = found[0]
        a[y][x], count, clock = 0, count + 1, clock + far
        if count == size:
            size, count = size + 1, count if mistake == "count_not_reset" else 0
        yield a, dist, (y, x), size, clock


def _search(a, y, x, size, mistake):
    dist, found, queue = [[-1] * len(a) for _ in a], [], deque([(y, x)])
    dist[y][x] = 0
    limit = {"equal_blocks": size - 1, "through_walls": 9}.get(mistake, size)
    while queue:
        y, x = queue.popleft()
        for r, c in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)):
            if not (0 <= r < len(a) and 0 <= c < len(a)) or dist[r][c] >= 0:
                continue
            if a[r][c] <= limit or (mistake == "eats_itself" and a[r][c] == 9):
                dist[r][c] = dist[y][x] + 1
                queue.append((r, c))
                if 0 < a[r][c] < size:
                    found.append((dist[r][c], r, c))
    return dist, found
