"""The picture that a problem gets without drawing anything itself."""

from .geometry import Cell, Values, Window
from .grid import Grid, Look, Tile, heat
from .replay import Replay
from .running import CaseT, StateT

WINDOW_SIDE = 13


def draw_first_grid(replay: Replay[CaseT, StateT], look: Look) -> Grid:
    shape, board = replay.case.shape, replay.problem.layers[0]
    window = Window.around(look.centre or look.cell or Cell(0, 0), WINDOW_SIDE, shape)
    values = board.of(replay.state(look.step, look.phase, window))
    tiles = heat_tiles(values[window.slices], int(values.max()))
    return Grid(window, tiles, Cell(window.top, window.left), tracks=[])


def heat_tiles(amounts: Values, most: int) -> list[list[Tile]]:
    return [
        [Tile(str(amount), depth=depth) for amount, depth in zip(*row, strict=True)]
        for row in zip(amounts.tolist(), heat(amounts, most).tolist(), strict=True)
    ]
