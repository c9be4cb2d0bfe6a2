MISTAKES = [
    "eats_too_soon",
    "swims_twice",
    "turn_forgotten",
    "up_down_swapped",
    "eaten_but_alive",
    "wrong_period",
    "size_ignored",
    "left_right_swapped",
]


def answer(text, mistake=None):
    return list(boards(text, mistake))[-1][1]


def boards(text, mistake=None):
    """After each second: the grid of [speed, direction, size] or None, and the total."""
    rows, cols, count, *numbers = map(int, text.split())
    a = [[None] * cols for _ in range(rows)]
    alive = {}
    for i in range(count):
        r, c, s, d, z = numbers[5 * i : 5 * i + 5]
        length = rows if d <= 2 else cols
        a[r - 1][c - 1] = [s % (2 * length - (0 if mistake == "wrong_period" else 2)), d - 1, z]
        alive[z] = r - 1, c - 1, a[r - 1][c - 1]
    total = 0
    for angler in range(cols):
        for r in range(rows):
            if a[r][angler]:
                total += a[r][angler][2]
                del alive[a[r][angler][2]]
                a[r][angler] = None
                break
        one_grid = mistake in ("eats_too_soon", "swims_twice")
        new = a if one_grid else [[None] * cols for _ in range(rows)]
        if mistake == "swims_twice":
            queue = (a[r][c][2] for r in range(rows) for c in range(cols) if a[r][c])
        else:
            queue = (z for z in list(alive) if z in alive)
        for z in queue:
            r, c, shark = alive[z]
            a[r][c] = None
            r, c = _swim(r, c, shark, rows, cols, mistake)
            alive[z] = r, c, shark
            if new[r][c] and new[r][c][2] > z and mistake != "size_ignored":
                del alive[z]
                continue
            if new[r][c] and mistake != "eaten_but_alive":
                del alive[new[r][c][2]]
            new[r][c] = shark
        a = new
        yield a, total


def _swim(r, c, shark, rows, cols, mistake):
    dr = [1, -1, 0, 0] if mistake == "up_down_swapped" else [-1, 1, 0, 0]
    dc = [0, 0, -1, 1] if mistake == "left_right_swapped" else [0, 0, 1, -1]
    s, d, _ = shark
    for _ in range(s):
        if not (0 <= r + dr[d] < rows and 0 <= c + dc[d] < cols):
            d ^= 1
        r, c = r + dr[d], c + dc[d]
    if mistake != "turn_forgotten":
        shark[1] = d
    return r, c
