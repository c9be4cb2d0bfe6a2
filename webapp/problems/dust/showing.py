"""A second of dust as a picture, and one cell's part in it as facts."""

from itertools import pairwise
from typing import NamedTuple

from ..drawing import WINDOW_SIDE, draw_first_grid
from ..geometry import Cell, Direction, Window
from ..grid import DEEPEST, Grid, Look, Track
from ..replay import Replay
from .input import DustCase
from .rules import Destroyed, Room, Spread, loops

_PURIFIER_HUE = 7


class Facts(NamedTuple):
    room: Room
    cell: Cell
    """The chosen one, or else the dustiest in sight."""
    spread: Spread | None
    sides: list[Cell]
    """The neighbours that it trades dust with."""
    ahead: Cell | None
    behind: Cell | None
    """The cells that the wind blows to, and from."""
    blown: int
    """What it holds at the end of the second."""
    destroyed: int


def explain(replay: Replay[DustCase, Room], look: Look) -> Facts:
    room, notes = replay.state(look.step, look.phase), replay.notes(look.step)
    spread = notes.first(Spread)
    dust = spread.before if spread else room.dust
    window = Window.around(look.centre or Cell(room.top, 0), WINDOW_SIDE, room.shape)
    cell = look.cell or max(window.cells(), key=dust.item)
    on_board = filter(room.shape.holds, map(cell.toward, Direction))
    sides = [near for near in on_board if not room.purifier[near]]
    destroyed = sum(each.amount for each in notes.of(Destroyed))
    wind = _wind(room)
    behind = next((at for at in sides if wind.get(at) == cell), None)
    blown = replay.state(look.step).dust.item(cell)
    return Facts(room, cell, spread, sides, wind.get(cell), behind, blown, destroyed)


def draw(replay: Replay[DustCase, Room], look: Look) -> Grid:
    facts = explain(replay, look)
    room, wind = facts.room, _wind(facts.room)
    grid = draw_first_grid(replay, look, focus=Cell(room.top, 0))
    for cell in filter(wind.__contains__, grid.window.cells()):
        way = next(way for way in Direction if cell.toward(way) == wind[cell])
        # An arrowhead on every cell would crowd the numbers.
        if (
            wind.get(cell.toward(way, -1)) != cell
            or room.purifier[wind[cell]]
            or sum(cell) % 6 == 0
        ):
            grid.at(cell).facing = way
        if grid.window.holds(wind[cell]):
            grid.tracks.append(Track("walked", [cell, wind[cell]]))
        if room.purifier[cell]:
            grid.at(cell).hue, grid.at(cell).depth = _PURIFIER_HUE, DEEPEST
    if look.step and grid.window.holds(facts.cell):
        grid.at(facts.cell).marks.append("source")
    if look.phase == "spread" and (spread := facts.spread):
        for cell in grid.window.cells():
            change = spread.after[cell] - spread.before[cell]
            grid.at(cell).above = f"{change:+}" if change else ""
    return grid


def _wind(room: Room) -> dict[Cell, Cell]:
    """Where each cell of the loops is blown to. Each loop starts and ends at the purifier."""
    wind: dict[Cell, Cell] = {}
    for row, loop in enumerate(loops(room.shape, room.top), room.top):
        cells = [Cell(*divmod(at, room.shape.cols)) for at in loop.tolist()]
        wind.update(pairwise([Cell(row, 0), *cells, Cell(row, 0)]))
    return wind
