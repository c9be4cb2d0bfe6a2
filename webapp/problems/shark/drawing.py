"""A moment of a shark run as a grid of tiles."""

from math import ceil

from ...message import say_count
from ..geometry import Cell, Window
from ..grid import DEEPEST, Grid, Look, Tile, Track, hue_of
from ..replay import Replay
from .input import SharkCase
from .layers import COLUMNS, LEFT, OWNER, ROWS
from .rules import Sea


def draw(replay: Replay[SharkCase, Sea], look: Look) -> Grid:
    sea, step = replay.state(look.step, look.phase), look.step
    tiles = [
        [_scent(owner, left, sea.case.k) for owner, left in zip(*row, strict=True)]
        for row in zip(OWNER.of(sea).tolist(), LEFT.of(sea).tolist(), strict=True)
    ]
    grid = Grid(Window(0, 0, *sea.case.shape), tiles, sea.at[1], tracks=[])
    if look.piece in sea.facing:
        grid.tracks.append(Track("path", _path(replay, look.piece, step), hue_of(look.piece)))

    leaving = {each.shark: each.cell for each in sea.evictions if each.step == step}
    for shark, cell in (sea.at | leaving).items():
        tile, facing = grid.at(cell), sea.facing[shark]
        if step:
            grid.tracks.append(Track("came", [cell.toward(facing, -1), cell], hue_of(shark)))
        if tile.piece is None:
            tile.text, tile.above, tile.piece, tile.facing = str(shark), "", shark, facing
            tile.hue = hue_of(shark)
            if shark == look.piece:
                tile.marks.append("picked")
        else:
            # Lower numbers come first, so this shark is the one that has to go.
            if not tile.others:
                tile.marks.append("shared" if look.phase == "move" else "struck")
            tile.others += (shark,)
    grid.status.append(say_count("%(count)s shark left", "%(count)s sharks left", len(sea.at)))
    return grid


def _path(replay: Replay[SharkCase, Sea], shark: int, step: int) -> list[Cell]:
    rows, cols = (replay.history(axis, shark - 1)[: step + 1].tolist() for axis in (ROWS, COLUMNS))
    cells = [Cell(row - 1, col - 1) for row, col in zip(rows, cols, strict=True) if row]
    return cells + [each.cell for each in replay.state(step).evictions if each.shark == shark]


def _scent(owner: int, left: int, k: int) -> Tile:
    if not owner:
        return Tile()
    return Tile(
        above=str(owner), below=str(left), depth=ceil(left / k * DEEPEST), hue=hue_of(owner)
    )
