from typing import NamedTuple

MISTAKES = [
    "limit_one_short",
    "limit_one_long",
    "lays_before_ageing",
    "ages_before_moving",
    "never_expires",
    "no_first_scent",
    "lays_one_by_one",
    "lays_during_move",
    "own_return_collides",
    "facing_fixed",
    "facing_first",
    "revisit_not_refreshed",
    "evicted_scent_erased",
    "own_scent_as_free",
    "always_goes_back",
    "last_own_scent",
    "wrong_survivor",
    "lost_turn",
    "scent_one_long",
    "evicted_lays_on",
]
MOVES = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


class Moment(NamedTuple):
    step: int
    phase: str
    at: dict
    facing: dict
    scent: dict
    """cell: (owner, time left, expiry). Faded scent stays, with no time left."""
    gone: dict
    """Evicted sharks and where it happened."""


def run(text, mistake=None, most=1001):
    """The start and each phase of each second, then the answer."""
    numbers = iter(map(int, text.split()))
    n, m, k = (next(numbers) for _ in range(3))
    board = {(r, c): next(numbers) for r in range(n) for c in range(n)}
    at = dict(sorted((shark, cell) for cell, shark in board.items() if shark))
    facing = {shark: next(numbers) for shark in at}
    priority = {(s, f): [next(numbers) for _ in MOVES] for s in range(1, m + 1) for f in MOVES}
    k += mistake == "scent_one_long"
    scent = {} if mistake == "no_first_scent" else {cell: (s, k, k) for s, cell in at.items()}
    gone, moments = {}, []

    def note(second, phase):
        if second <= most:
            moments.append(Moment(second, phase, dict(at), dict(facing), dict(scent), dict(gone)))

    def fade():
        scent.update({cell: (s, max(left - 1, 0), end) for cell, (s, left, end) in scent.items()})

    def lay(second):
        for shark, cell in sorted((at | gone if mistake == "evicted_lays_on" else at).items()):
            if not (mistake == "revisit_not_refreshed" and scent.get(cell, (0, 0))[1]):
                scent[cell] = shark, k, second + k

    def owner(cell, shark):
        who, left, _ = scent.get(cell, (0, 0, 0))
        if mistake == "lays_one_by_one" and who > shark and at.get(who) == cell:
            return 0
        return who if left or mistake == "never_expires" else 0

    def choose(shark, entered):
        r, c = at[shark]
        order = [facing[shark]] * (mistake == "facing_first") + priority[shark, facing[shark]]
        ways = [(d, (r + MOVES[d][0], c + MOVES[d][1])) for d in order]
        ways = [(d, cell) for d, cell in ways if cell in board]
        for d, cell in ways:
            if cell in entered and mistake == "lays_during_move":
                continue
            welcome = (0, shark) if mistake == "own_scent_as_free" else (0,)
            if owner(cell, shark) in welcome or (
                cell in entered and mistake == "own_return_collides"
            ):
                return d, cell
        back = [(d, cell) for d, cell in ways if owner(cell, shark) == shark]
        if mistake == "always_goes_back":
            back = [(d, cell) for d, cell in ways if d == {1: 2, 2: 1, 3: 4, 4: 3}[facing[shark]]]
        back = back[::-1] if mistake == "last_own_scent" else back
        return back[0] if back else (facing[shark], (r, c))

    note(0, "lay")
    limit = {"limit_one_short": 999, "limit_one_long": 1001}.get(mistake, 1000)
    for second in range(1, limit + 1):
        if mistake == "ages_before_moving":
            fade()
        entered, skips = [], False
        for shark in at:
            if skips:
                skips = False
                entered.append(at[shark])
                continue
            way, at[shark] = choose(shark, entered)
            facing[shark] = facing[shark] if mistake == "facing_fixed" else way
            skips = mistake == "lost_turn" and at[shark] in entered
            entered.append(at[shark])
        note(second, "move")
        stays = max if mistake == "wrong_survivor" else min
        for shark in [s for s in at if s != stays(o for o in at if at[o] == at[s])]:
            gone[shark] = at.pop(shark)
            if mistake == "evicted_scent_erased":
                for cell in [cell for cell in scent if scent[cell][0] == shark]:
                    del scent[cell]
        note(second, "evict")
        if mistake not in ("ages_before_moving", "lays_before_ageing"):
            fade()
        note(second, "fade")
        lay(second)
        if mistake == "lays_before_ageing":
            fade()
        note(second, "lay")
        if len(at) == 1:
            return moments, second
    return moments, -1


def answer(text, mistake=None):
    return run(text, mistake, most=-1)[1]
