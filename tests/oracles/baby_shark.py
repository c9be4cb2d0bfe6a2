"""The baby shark, as plainly as it can be written. Shares no code with the app."""


def states(text):
    """The public state at step 0, 1, 2, ..."""
    n, *cells = map(int, text.split())
    fish = {divmod(at, n): size for at, size in enumerate(cells) if size not in (0, 9)}
    shark, size, eaten, clock = divmod(cells.index(9), n), 2, 0, 0
    while True:
        board = [[(fish | {shark: 9}).get((r, c), 0) for c in range(n)] for r in range(n)]
        position = [shark[0] + 1, shark[1] + 1]
        yield {"board": board, "position": position, "size": size, "eaten": eaten, "clock": clock}
        passable = {(r, c) for r in range(n) for c in range(n) if fish.get((r, c), 0) <= size}
        within = {shark}
        while not (prey := [at for at in within if fish.get(at, size) < size]):
            sides = {(r + d, c) for r, c in within for d in (-1, 1)}
            sides |= {(r, c + d) for r, c in within for d in (-1, 1)}
            if sides & passable <= within:
                return
            within, clock = within | sides & passable, clock + 1
        shark, eaten = min(prey), eaten + 1
        del fish[shark]
        if eaten == size:
            size, eaten = size + 1, 0


def answer(text):
    return list(states(text))[-1]["clock"]
