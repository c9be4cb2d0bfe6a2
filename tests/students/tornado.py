from typing import NamedTuple

HABITS = [None, "never_clears", "keeps_when_alpha_leaves", "drops_on_visited"]
MISTAKES = [
    "alpha_55_percent",
    "alpha_ignores_lost",
    "lost_alpha_not_counted",
    "rounds",
    "divides_first",
    "share_of_rest",
    "no_rotation",
    "mirrors",
    "swaps_1_10",
    "turns_before_scatter",
    "overwrites",
    "stops_early",
    "answer_by_subtraction",
    "scatters_once_a_leg",
    "keeps_fractions",
]
WAYS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
LEFTWARD = [
    *[(-2, 0, 2), (-1, -1, 10), (-1, 0, 7), (-1, 1, 1), (0, -2, 5)],
    *[(1, -1, 10), (1, 0, 7), (1, 1, 1), (2, 0, 2), (0, -1, None)],
]


class Slip(NamedTuple):
    """In one direction, one share is put, or tested for bounds, at another offset."""

    way: int
    share: int
    offset: tuple
    only_the_test: bool = False


class Moment(NamedTuple):
    step: int
    row: int
    col: int
    way: int
    lifted: int
    out: int
    board: list
    ends_leg: bool


def pattern(way, mistake=None):
    turns = {"no_rotation": 0, "mirrors": (0, 3, 2, 1)[way]}.get(mistake, way)
    shares = LEFTWARD
    if mistake == "swaps_1_10" and way in (1, 3):
        shares = [(r, c, {1: 10, 10: 1}.get(percent, percent)) for r, c, percent in shares]
    for _ in range(turns):
        shares = [(-c, r, percent) for r, c, percent in shares]
    return shares


def run(text, mistake=None, habit=None, keep_boards=True):
    """The start and each move, then the answer."""
    n, *cells = map(int, text.split())
    board = [cells[r * n : r * n + n] for r in range(n)]
    habit = "never_clears" if mistake == "answer_by_subtraction" else habit
    slip = mistake if isinstance(mistake, Slip) else None
    row = col = n // 2
    out, visited = 0, {(row, col)}
    moments = [Moment(0, row, col, 0, 0, 0, [r[:] for r in board], False)]
    moves = [(leg % 4, i == leg // 2) for leg in range(2 * n - 1) for i in range(leg // 2 + 1)]
    for step, (way, turns) in enumerate(moves[: -2 if mistake == "stops_early" else -1], 1):
        row, col = row + WAYS[way][0], col + WAYS[way][1]
        visited.add((row, col))
        sand = rest = board[row][col] if turns or mistake != "scatters_once_a_leg" else 0
        facing = (way + (turns and mistake == "turns_before_scatter")) % 4
        for index, (down, right, percent) in enumerate(pattern(facing, mistake)):
            amount = _share(sand, rest, percent, mistake)
            tested = r, c = row + down, col + right
            if slip and slip[:2] == (way, index):
                tested = row + slip.offset[0], col + slip.offset[1]
                r, c = (r, c) if slip.only_the_test else tested
            lands = 0 <= min(tested) <= max(tested) < n
            if lands or mistake != "alpha_ignores_lost":
                rest -= amount
            if not lands:
                out += 0 if percent is None and mistake == "lost_alpha_not_counted" else amount
            elif 0 <= min(r, c) <= max(r, c) < n and not (
                habit == "drops_on_visited" and (r, c) in visited
            ):
                board[r][c] = amount + (0 if mistake == "overwrites" else board[r][c])
        if habit != "never_clears" and (lands or habit != "keeps_when_alpha_leaves"):
            board[row][col] -= sand
        copy = [r[:] for r in board] if keep_boards else None
        moments.append(Moment(step, row, col, way, sand, out, copy, turns))
    moments[-1] = moments[-1]._replace(ends_leg=True)
    if mistake == "answer_by_subtraction":
        out = sum(cells) - sum(map(sum, board))
    return moments, int(out)


def answer(text, mistake=None):
    return run(text, mistake, keep_boards=False)[1]


def _share(sand, rest, percent, mistake):
    if percent is None:
        return sand * 55 // 100 if mistake == "alpha_55_percent" else rest
    if mistake == "keeps_fractions":
        return sand * percent / 100
    if mistake == "rounds":
        return (sand * percent + 50) // 100
    if mistake == "divides_first":
        return sand // 100 * percent
    return (rest if mistake == "share_of_rest" else sand) * percent // 100
