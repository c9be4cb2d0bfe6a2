"""A moment of fishing as a grid of tiles."""

from ...message import say, say_count
from ..geometry import Cell
from ..grid import Grid, Look, Tile, Track, hue_of
from ..replay import Replay
from .facts import Second
from .input import FishingCase
from .rules import WAYS, Sea

_WATER = 7
_CLEAR_OF_THE_SHARKS = 0.37


def draw(replay: Replay[FishingCase, Sea], look: Look) -> Grid:
    second = Second(replay, look)
    sea, window, angler = second.sea, second.window, look.step - 1
    tiles = [
        [Tile(depth=3 * (col == angler), hue=_WATER) for col in window.cols] for _ in window.rows
    ]
    grid = Grid(window, tiles, second.focus, tracks=[], marked_col=angler)
    grid.status.append(say("Caught: %(total)s", total=sea.caught))
    grid.status.append(
        say_count("%(count)s shark left", "%(count)s sharks left", len(sea.remaining))
    )

    for shark in second.in_sight(second.present):
        tile, size = grid.at(sea.cell(shark)), sea.size.item(shark)
        if shark == second.caught and look.phase in ("swim", "eat"):
            continue
        if shark == second.caught or tile.piece:
            # The biggest comes first, so any other on its cell has to go.
            others = (*tile.others, size)
            tile.others = others[: 3 if max(others) < 100 else 1]  # Long numbers would overlap.
            tile.marks.append("shared" if look.phase == "swim" else "struck")
        else:
            tile.text, tile.below, tile.piece = str(size), str(sea.speed[shark]), size
            tile.facing, tile.hue, tile.depth = WAYS[sea.direction.item(shark)], hue_of(size), 0
        if shark == second.picked:
            tile.marks.append("picked")

    if look.step and look.phase in (None, "catch"):
        hook = sea.shape.rows - 1 if second.caught is None else sea.cell(second.caught).row
        grid.trace(Track("walked", [Cell(row, angler) for row in range(hook + 1)]))
    if second.picked is not None and second.picked in second.swimmers:
        swim = second.swim(second.picked)
        grid.trace(Track("path", swim.path, hue_of(swim.size), _CLEAR_OF_THE_SHARKS))
        if swim.path[0] != swim.path[-1] and window.holds(swim.path[0]):
            grid.at(swim.path[0]).marks.append("source")
    return grid
