"""The picture that a problem gets without drawing anything itself."""

from ..message import say
from .geometry import Cell, Values, Window
from .grid import Grid, Look, Tile, heat
from .layers import Role
from .replay import Replay
from .running import CaseT, StateT

WINDOW_SIDE = 13
_CORNER = Cell(0, 0)


def draw_first_grid(replay: Replay[CaseT, StateT], look: Look, focus: Cell = _CORNER) -> Grid:
    """Unless the person has moved the window, it stands around `focus`."""
    layers, state = replay.problem.layers, replay.state(look.step, look.phase)
    window = Window.around(look.centre or focus, WINDOW_SIDE, replay.case.shape)
    board = layers[0].of(state)
    grid = Grid(window, heat_tiles(board[window.slices], 2 * int(board.max())), focus, tracks=[])
    for total in (layer for layer in layers if layer.role == Role.TOTAL):
        grid.status.append(say("%(name)s: %(amount)s", name=total.name, amount=total.of(state)))
    return grid


def heat_tiles(amounts: Values, most: int) -> list[list[Tile]]:
    return [
        [Tile(str(amount), depth=depth) for amount, depth in zip(*row, strict=True)]
        for row in zip(amounts.tolist(), heat(amounts, most).tolist(), strict=True)
    ]
