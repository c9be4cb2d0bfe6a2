"""A tornado step as a grid of tiles."""

import numpy as np

from ...message import say
from ..contract import Look
from ..geometry import Cell, Window
from ..grid import Grid, Tile, Track, heat
from .engine import TornadoReplay
from .facts import Move, move_at
from .rules import REACH

WINDOW_SIZE = 11
# The window follows in strides, so the board holds still while every share stays in sight.
_STRIDE = WINDOW_SIZE - 2 * REACH


def draw(replay: TornadoReplay, look: Look) -> Grid:
    size, position = replay.case.size, replay.position(look.step)
    followed = Cell(*(size // 2 + round((at - size // 2) / _STRIDE) * _STRIDE for at in position))
    window = Window.around(look.centre or followed, WINDOW_SIZE, size)
    sand = replay.sand(look.step, window)
    tiles = [
        [Tile(str(amount), depth=depth) for amount, depth in zip(*row, strict=True)]
        for row in zip(sand.tolist(), heat(sand, replay.peak).tolist(), strict=True)
    ]
    move = move_at(replay, look.step) if look.step else None
    margin = _margin(move, window, size) if move else {}
    grid = Grid(window, tiles, position, _walked(replay, look.step, window), margin)
    grid.status.append(say("Sand out: %(amount)s", amount=replay.sand_out(look.step)))
    if window.holds(position):
        grid.at(position).marks.append("actor")
        grid.at(position).facing = replay.heading(look.step)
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


def _walked(replay: TornadoReplay, step: int, window: Window) -> list[Track]:
    """Each unbroken stretch of the spiral that lies in the window."""
    moves = np.sort(replay.move_onto[window.slices], axis=None)
    moves = moves[moves <= step]
    stretches = np.split(moves, np.flatnonzero(np.diff(moves) > 1) + 1)
    return [
        Track("walked", [replay.position(move) for move in stretch.tolist()])
        for stretch in stretches
        if len(stretch) > 1
    ]
