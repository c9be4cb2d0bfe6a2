"""A second of dust as a picture, and one cell's part in it as facts."""

from itertools import pairwise
from typing import NamedTuple

from ..drawing import WINDOW_SIDE, draw_first_grid
from ..geometry import Cell, Direction, Window
from ..grid import Grid, Look, Track
from ..replay import Replay
from .input import DustCase
from .rules import Destroyed, Room, Spread, loops


class Facts(NamedTuple):
    room: Room
    cell: Cell
    """The chosen one, or else the dustiest in sight."""
    spread: Spread | None
    sides: list[Cell]
    """The neighbours that it trades dust with."""
    ahead: Cell | None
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
    return Facts(room, cell, spread, sides, _wind(room).get(cell), destroyed)


def draw(replay: Replay[DustCase, Room], look: Look) -> Grid:
    room = replay.state(look.step)
    grid = draw_first_grid(replay, look, focus=Cell(room.top, 0))
    for cell, ahead in _wind(room).items():
        if grid.window.holds(cell):
            grid.at(cell).facing = next(way for way in Direction if cell.toward(way) == ahead)
        if grid.window.holds(cell) and grid.window.holds(ahead):
            grid.tracks.append(Track("walked", [cell, ahead]))
    for cell in filter(grid.window.holds, [Cell(room.top, 0), Cell(room.top + 1, 0)]):
        grid.at(cell).marks.append("actor")
    if look.phase == "spread" and (spread := replay.notes(look.step).first(Spread)):
        for cell in grid.window.cells():
            change = spread.after[cell] - spread.before[cell]
            grid.at(cell).below = f"{change:+}" if change else ""
    return grid


def _wind(room: Room) -> dict[Cell, Cell]:
    """Where each cell of the loops is blown to. Each loop starts and ends at the purifier."""
    wind: dict[Cell, Cell] = {}
    for row, loop in enumerate(loops(room.shape, room.top), room.top):
        cells = [Cell(*divmod(at, room.shape.cols)) for at in loop.tolist()]
        wind.update(pairwise([Cell(row, 0), *cells, Cell(row, 0)]))
    return wind
