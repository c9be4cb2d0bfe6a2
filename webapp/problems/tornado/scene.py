"""A move of the tornado as a picture, and a cell's history."""

from functools import cached_property

from ...message import say
from ..geometry import Cell
from ..grid import Grid, Tile, Track, heat_tiles
from ..scene import Change, Scene
from .input import TornadoCase
from .rules import REACH, Delivery, Desert, Move, heading


class TornadoScene(Scene[TornadoCase, Desert]):
    window_side = 11

    def __post_init__(self) -> None:
        self.move = self.notes.first(Move)
        self.y = self.move.y if self.move else self.case.centre
        # The window follows in strides, so the board holds still while every share stays in sight.
        middle, stride = self.case.size // 2, self.window_side - 2 * REACH
        self.focus = Cell(*(middle + round((at - middle) / stride) * stride for at in self.y))

    @cached_property
    def state(self) -> Desert:
        return self.replay.state(self.look.step, window=self.window)

    def history(self, cell: Cell) -> list[Change]:
        """The cause is the share that landed, or none when the tornado lifted the cell."""
        changes = [Change(0, 0, self.case.board.item(cell))]
        for step in self.replay.steps_near(cell):
            [move], held = self.replay.notes(step).of(Move), changes[-1].after
            if move.y == cell and move.lifted:
                changes.append(Change(step, held, 0))
            for share, amount, target, _ in move.deliveries:
                if target == cell and amount:
                    changes.append(Change(step, held, held + amount, share.label))
        return changes

    def draw(self) -> Grid:
        # Heaps grow as the tornado pushes sand ahead of it, so the scale leaves them room.
        tiles = heat_tiles(self.state.sand[self.window.slices], 2 * self.case.peak)
        grid = Grid(self.window, tiles, self.y, self._walked(), self._margin())
        grid.status.append(say("Sand out: %(amount)s", amount=self.state.out))
        grid.at(self.y).marks.append("actor")
        grid.at(self.y).facing = heading(max(self.look.step, 1))
        if move := self.move:
            grid.at(move.x).above, grid.at(move.y).above = "x", "y"
            grid.at(move.x).marks.append("source")
            for share, amount, target, _ in move.deliveries if move.lifted else ():
                tile = grid.at(target)
                tile.above, tile.below, tile.marks = share.label, f"+{amount}", ["target"]
        return grid

    def _margin(self) -> dict[Cell, Tile]:
        """The margin is one cell wide, so shares that leave along the same line share a tile."""
        size, spills = self.case.size, dict[Cell, list[Delivery]]()
        for each in self.move.deliveries if self.move else ():
            nearest = Cell(*(min(max(at, 0), size - 1) for at in each.target))
            if each.lost and each.amount and self.window.holds(nearest):
                spot = Cell(*(min(max(at, -1), size) for at in each.target))
                spills.setdefault(spot, []).append(each)
        return {
            spot: Tile(f"+{sum(d.amount for d in lost)}", " ".join(d.share.label for d in lost))
            for spot, lost in spills.items()
        }

    def _walked(self) -> list[Track]:
        """Each unbroken stretch of the spiral that lies in the window."""
        order = self.state.order[self.window.slices].ravel().tolist()
        places = {at: cell for at, cell in zip(order, self.window.cells(), strict=True) if at}
        stretches: list[list[Cell]] = []
        for place in sorted(places):
            if place - 1 not in places:
                stretches.append([])
            stretches[-1].append(places[place])
        return [Track("walked", cells) for cells in stretches if len(cells) > 1]
