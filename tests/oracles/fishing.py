"""Fishing, one move at a time. Shares no code with the app."""

MOVES = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
TURNED = {1: 2, 2: 1, 3: 4, 4: 3}
FIELDS = ("row", "col", "speed", "direction", "size")


def states(text):
    """The public state at step 0, 1, 2, ..."""
    (rows, cols, _), *lines = [list(map(int, line.split())) for line in text.splitlines()]
    sharks, caught = [dict(zip(FIELDS, line, strict=True)) for line in lines], 0
    yield {"sharks": sharks, "caught": caught}
    for angler in range(1, cols + 1):
        if below := [shark for shark in sharks if shark["col"] == angler]:
            nearest = min(below, key=lambda shark: shark["row"])
            caught += nearest["size"]
            sharks = [shark for shark in sharks if shark is not nearest]
        sharks = [swum(shark, rows, cols) for shark in sharks]
        sharks = [one for one in sharks if not any(eats(other, one) for other in sharks)]
        yield {"sharks": sharks, "caught": caught}


def swum(shark, rows, cols):
    row, col, direction = shark["row"], shark["col"], shark["direction"]
    for _ in range(shark["speed"]):
        down, right = MOVES[direction]
        if not (1 <= row + down <= rows and 1 <= col + right <= cols):
            direction, down, right = TURNED[direction], -down, -right
        row, col = row + down, col + right
    return shark | {"row": row, "col": col, "direction": direction}


def eats(one, other):
    return (one["row"], one["col"]) == (other["row"], other["col"]) and one["size"] > other["size"]


def answer(text):
    return list(states(text))[-1]["caught"]
