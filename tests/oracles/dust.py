"""The dust, as plainly as it can be written. Shares no code with the app."""

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def states(text):
    """The public state at step 0, 1, 2, ..."""
    rows, cols, seconds, *cells = map(int, text.split())
    dust = {divmod(at, cols): amount for at, amount in enumerate(cells) if amount >= 0}
    upper = cells.index(-1) // cols
    for _ in range(seconds + 1):
        board = [[dust.get((r, c), -1) for c in range(cols)] for r in range(rows)]
        yield {"dust": board, "total": sum(dust.values())}
        for (r, c), amount in list(dust.items()):
            for near in [(r + down, c + right) for down, right in SIDES]:
                if near in dust:
                    dust[near] += amount // 5
                    dust[r, c] -= amount // 5
        for r, away in ((upper, -1), (upper + 1, 1)):
            c = carried = 0
            for down, right in [(0, 1), (away, 0), (0, -1), (-away, 0)]:
                while (r + down, c + right) in dust:
                    r, c = r + down, c + right
                    dust[r, c], carried = carried, dust[r, c]


def answer(text):
    return list(states(text))[-1]["total"]
