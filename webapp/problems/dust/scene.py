"""A second of dust as a picture, and one cell's part in it."""

from itertools import pairwise

from ..geometry import Cell, Direction
from ..grid import DEEPEST, Grid, Track
from ..scene import Scene
from .input import DustCase
from .rules import Room, Spread, loops

_PURIFIER_HUE = 7


class DustScene(Scene[DustCase, Room]):
    def __post_init__(self) -> None:
        room = self.before
        self.focus = Cell(room.top, 0)
        self.spread = self.notes.first(Spread)
        self.cell = self.look.cell or max(self.window.cells(), key=room.dust.item)
        """The one explained: as chosen, or else the dustiest in sight."""
        beside = filter(room.shape.holds, map(self.cell.toward, Direction))
        self.sides = [near for near in beside if not room.purifier[near]]
        """The neighbours that it trades dust with."""
        self.wind: dict[Cell, Cell] = {}
        """Where each cell of the loops is blown to. Each loop starts and ends at the purifier."""
        for row, loop in enumerate(loops(room.shape, room.top), room.top):
            self.wind.update(pairwise([Cell(row, 0), *map(room.shape.cell, loop), Cell(row, 0)]))
        self.upwind = {ahead: cell for cell, ahead in self.wind.items()}

    def draw(self) -> Grid:
        grid, purifier = super().draw(), self.before.purifier
        for cell in filter(self.wind.__contains__, self.window.cells()):
            tile, ahead = grid.at(cell), self.wind[cell]
            way = next(way for way in Direction if cell.toward(way) == ahead)
            grid.trace(Track("walked", [cell, ahead]))
            # An arrowhead on every cell would crowd the numbers.
            if self.upwind[cell] != cell.toward(way, -1) or purifier[ahead] or sum(cell) % 6 == 0:
                tile.facing = way
            if purifier[cell]:
                tile.hue, tile.depth = _PURIFIER_HUE, DEEPEST
        if self.spread:
            grid.at(self.cell).marks.append("source")
        if self.spread and self.look.phase == "spread":
            for cell in self.window.cells():
                change = self.spread.after[cell] - self.before.dust[cell]
                grid.at(cell).above = f"{change:+}" if change else ""
        return grid
