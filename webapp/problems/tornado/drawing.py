"""A tornado step as a grid of tiles."""

from ...message import say
from ..drawing import heat_tiles
from ..geometry import Cell, Ints, Window
from ..grid import Grid, Look, Tile, Track
from ..replay import Replay
from .input import TornadoCase
from .rules import REACH, Desert, Move, heading

WINDOW_SIZE = 11
# The window follows in strides, so the board holds still while every share stays in sight.
_STRIDE = WINDOW_SIZE - 2 * REACH


def draw(replay: Replay[TornadoCase, Desert], look: Look) -> Grid:
    case, move = replay.case, replay.notes(look.step).first(Move)
    position, middle = move.y if move else case.centre, case.size // 2
    followed = Cell(*(middle + round((at - middle) / _STRIDE) * _STRIDE for at in position))
    window = Window.around(look.centre or followed, WINDOW_SIZE, case.shape)
    desert = replay.state(look.step, window=window)
    # Heaps grow as the tornado pushes sand ahead of it, so the scale leaves them room.
    tiles = heat_tiles(desert.sand[window.slices], 2 * case.peak)
    margin = _margin(move, window, case.size) if move else {}
    grid = Grid(window, tiles, position, _walked(desert.order, window), margin)
    grid.status.append(say("Sand out: %(amount)s", amount=desert.out))
    if window.holds(position):
        grid.at(position).marks.append("actor")
        grid.at(position).facing = heading(max(look.step, 1))
    if move:
        _mark(grid, move)
    return grid


def _mark(grid: Grid, move: Move) -> None:
    if grid.window.holds(move.y):
        grid.at(move.y).above = "y"
    if grid.window.holds(move.x):
        grid.at(move.x).above = "x"
        grid.at(move.x).marks.append("source")
    for share, amount, target, _ in move.deliveries:
        if move.lifted and grid.window.holds(target):
            tile = grid.at(target)
            tile.above, tile.below = share.label, f"+{amount}"
            tile.marks.append("target")


def _margin(move: Move, window: Window, size: int) -> dict[Cell, Tile]:
    """The margin is one cell wide, so shares that leave along the same line share a tile."""
    spills: dict[Cell, list[tuple[str, int]]] = {}
    for share, amount, target, lost in move.deliveries:
        nearest = Cell(*(min(max(at, 0), size - 1) for at in target))
        if lost and amount and window.holds(nearest):
            spot = Cell(*(min(max(at, -1), size) for at in target))
            spills.setdefault(spot, []).append((share.label, amount))
    return {
        spot: Tile(
            f"+{sum(amount for _, amount in parts)}", above=" ".join(label for label, _ in parts)
        )
        for spot, parts in spills.items()
    }


def _walked(order: Ints, window: Window) -> list[Track]:
    """Each unbroken stretch of the spiral that lies in the window."""
    places = {order.item(cell): cell for cell in window.cells() if order[cell]}
    stretches: list[list[Cell]] = []
    for place in sorted(places):
        if place - 1 not in places:
            stretches.append([])
        stretches[-1].append(places[place])
    return [Track("walked", cells) for cells in stretches if len(cells) > 1]
