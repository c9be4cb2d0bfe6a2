"""A moment of a shark run as a grid of tiles."""

from math import ceil

from ...message import say, say_count
from ..contract import Look
from ..geometry import Direction, Window
from ..grid import DEEPEST, Grid, Tile, Track, hue_of
from .engine import SharkReplay
from .history import GONE
from .rules import EVICT, FADE, LAY, MOVE

PHASE_NAMES = {MOVE: say("Move"), EVICT: say("Evict"), FADE: say("Fade"), LAY: say("Lay")}


def draw(replay: SharkReplay, look: Look) -> Grid:
    size, history, step = replay.case.size, replay.history, look.step
    _, owners, lefts = replay.boards(step, look.phase)
    tiles = [
        [_scent(owner, left, replay.case.k) for owner, left in zip(*row, strict=True)]
        for row in zip(owners.tolist(), lefts.tolist(), strict=True)
    ]
    grid = Grid(Window(0, 0, size), tiles, replay.cell(history.cells[step, 0]), tracks=[])
    if look.piece and 1 <= look.piece <= len(replay.case.sharks):
        path = history.moved[: step + 1, look.piece - 1].tolist()
        cells = [replay.cell(index) for index in path if index != GONE]
        grid.tracks.append(Track("path", cells, hue_of(look.piece)))

    for shark, index in enumerate(history.moved[step].tolist(), 1):
        if index == GONE:
            continue
        cell = replay.cell(index)
        tile, facing = grid.at(cell), Direction(int(history.facings[step, shark - 1]))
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
                tile.marks.append("shared" if look.phase == MOVE else "struck")
            tile.others += (shark,)

    present = history.moved if look.phase == MOVE else history.cells
    count = int((present[step] != GONE).sum())
    grid.status.append(say_count("%(count)s shark left", "%(count)s sharks left", count))
    return grid


def _scent(owner: int, left: int, k: int) -> Tile:
    if not owner:
        return Tile()
    return Tile(
        above=str(owner), below=str(left), depth=ceil(left / k * DEEPEST), hue=hue_of(owner)
    )
