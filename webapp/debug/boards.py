"""One step of the failing input: the program's board before it, the true one after, and its own."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import url_for

from ..judge import Report
from ..judge.watch import Board, Stop
from ..problems.geometry import Cell, Values, Window, cells_where
from ..problems.grid import Grid, Look, Tile, heat, hue_of
from ..problems.layers import Layer
from ..problems.replay import Replay
from ..problems.scene import Scene
from ..web.library import OpenReplay
from ..web.links import Link
from ..web.links import Values as Query
from ..web.render.stage import Stage

_WINDOW_SIDE = 9
_LIGHT = 2
"""The depth of a tint that only tells names apart."""
_Pieces = dict[Cell, Tile]
"""As the player draws them."""


def step_to_open(report: Report, replay: Replay) -> int:
    """Where the boards stay right, only the end is left to look at."""
    if report.step is None:
        return replay.steps if report.is_located else 0
    return report.step


@dataclass(frozen=True)
class DebugLink(Link):
    """A link within the page. Its replay is not stored."""

    layer: str = ""

    @property
    def parameters(self) -> dict[str, str]:
        return super().parameters | {"layer": self.layer}

    def url(self, endpoint: str = "debug.page", external: bool = False, **changes: Any) -> str:
        link = replace(self, layer=changes.pop("layer", self.layer)).but(**changes)
        given = {name: value for name, value in link.parameters.items() if value}
        return f"{url_for(endpoint, _external=external)}?{urlencode(given, safe=',')}"


class Write(NamedTuple):
    """Where a cell of the program's board got its value."""

    variable: str
    cell: Cell
    line: int
    """0 if no line is known to have changed it."""


@dataclass(frozen=True)
class DebugStage(Stage):
    """Where watching found no boards, this is the player's own stage."""

    link: DebugLink
    report: Report

    @classmethod
    def of(cls, report: Report, replay: Replay, query: Query) -> "DebugStage":
        """Without a step, it stops where the program goes wrong."""
        read = Link.read(OpenReplay("", replay), query, step_to_open(report, replay))
        link = DebugLink(read.opened, read.look, read.from_zero, layer=query.get("layer", ""))
        step = min(link.look.step, cls(link, report).last_step)
        return cls(link.but(step=step, phase=None, centre=None), report)

    @property
    def last_step(self) -> int:
        """The program's boards are kept for only a few steps after they have gone wrong."""
        steps = self.link.opened.replay.steps
        kept = len(self.report.watched.boards) if self.report.watched else 0
        return min(max(kept - 1, self.report.step or 0), steps) if kept else steps

    @property
    def events(self) -> list[int]:
        return [] if self.report.step is None else [self.report.step]

    @property
    def timeline(self) -> dict[str, list[float]]:
        return {"wrong": [round(step * 100 / max(self.last_step, 1), 2) for step in self.events]}

    @property
    def boards(self) -> dict[Layer, Board]:
        """The program's at this step, in the problem's order."""
        found = self._at(self.link.look.step)
        return {layer: found[layer] for layer in self.report.problem.layers if layer in found}

    @cached_property
    def layer(self) -> Layer | None:
        """The one that is asked for, or else the first to go wrong."""
        stop = self.report.watched and self.report.watched.stop
        wanted = self.link.layer or (stop.layer.slug if stop else "")
        return min(self.boards, key=lambda layer: layer.slug != wanted, default=None)

    @property
    def stop(self) -> Stop | None:
        """The first wrong write, while it is what is being looked at."""
        watched, look = self.report.watched, self.link.look
        if not (watched and (stop := watched.stop) and look.step == watched.step):
            return None
        is_elsewhere = look.cell and stop.cell != look.cell
        return None if is_elsewhere or (stop.cell and stop.layer != self.layer) else stop

    @property
    def stopped_on(self) -> Cell | None:
        return self.stop.cell if self.stop else None

    @property
    def write(self) -> Write | None:
        if not (self.layer and (cell := self.link.look.cell)):
            return None
        board = self.boards[self.layer]
        return Write(board.variable, cell, int(board.lines[cell]))

    @property
    def lines_of_step(self) -> list[int]:
        """Those that left their mark on the board in this step."""
        before = self._at(self.link.look.step - 1)
        if self.layer not in before or not self.layer:
            return []
        board = self.boards[self.layer]
        changed = board.lines[board.values != before[self.layer].values]
        return sorted(set(changed.tolist()) - {0})

    def wrong_cells(self, layer: Layer) -> list[Cell]:
        return _wrong_cells(self.boards[layer])

    @property
    def before(self) -> Board:
        """The program's, as the step before left it."""
        assert self.layer
        return self._at(self.link.look.step - 1).get(self.layer, self.boards[self.layer])

    @property
    def was_wrong_before(self) -> bool:
        return bool(_wrong_cells(self.before))

    @cached_property
    def scene(self) -> Scene:
        """Where a problem explains one cell, it is the one that went wrong."""
        opened, look = self.link.opened, self.link.look
        return opened.problem.scene(opened.replay, replace(look, cell=self._chosen))

    @cached_property
    def grids(self) -> tuple[Grid, Grid, Grid]:
        """Before, ours and theirs. Each of the last two shows its change from its own past."""
        layer = self.layer
        assert layer
        board, before, wrong = self.boards[layer], self.before, self.wrong_cells(layer)
        step, replay = self.link.look.step, self.link.opened.replay
        first = replace(self, link=self.link.but(cell=None)).stopped_on
        centre = first or next(iter(wrong), self.grid.focus)
        window = Window.around(centre, _WINDOW_SIDE, replay.case.shape)
        most = 2 * int(max(before.values.max(), _true(board).max()))
        then, now = (
            _pieces(replay.problem.draw(replay, Look(each, board.phase, centre=centre)), window)
            for each in (max(step - 1, 0), step)
        )

        def drawn(board: Board, past: Values, pieces: _Pieces, wrong: list[Cell]) -> Grid:
            # A piece that moves is no change in an amount.
            past = board.values if then or now else past
            tiles = _tiles(layer, board.values[window.slices], past[window.slices], most)
            grid = Grid(window, tiles, centre)
            _add_pieces(grid, pieces, layer, _true(board))
            for cell in filter(window.holds, wrong):
                grid.at(cell).marks.append("wrong")
            if self._chosen and window.holds(self._chosen):
                grid.at(self._chosen).marks.append("chosen")
            return grid

        earlier = drawn(before, before.values, then, _wrong_cells(before))
        ours = drawn(board._replace(values=_true(board)), _true(before), now, wrong)
        theirs = drawn(board, before.values, now, wrong)
        for grid in [theirs, earlier] if self.was_wrong_before else [theirs]:
            # Beyond these numbers, only the true run is known.
            for tile in chain(*grid.tiles):
                tile.facing, tile.others = None, ()
        return earlier, ours, theirs

    @property
    def has_corner_pieces(self) -> bool:
        return any(tile.others for grid in self.grids for tile in chain(*grid.tiles))

    @property
    def _chosen(self) -> Cell | None:
        return self.link.look.cell or self.stopped_on

    def _at(self, step: int) -> dict[Layer, Board]:
        boards = self.report.watched.boards if self.report.watched else []
        return dict(boards[step]) if 0 <= step < len(boards) else {}


def _true(board: Board) -> Values:
    return board.values if board.ours is None else board.ours


def _wrong_cells(board: Board) -> list[Cell]:
    return cells_where(board.values != _true(board))


def _pieces(picture: Grid, window: Window) -> _Pieces:
    seen = filter(picture.window.holds, window.cells())
    return {cell: picture.at(cell) for cell in seen if picture.at(cell).piece}


def _add_pieces(grid: Grid, pieces: _Pieces, layer: Layer, true: Values) -> None:
    """Around the numbers that name them, or else in their cells' corners."""
    names = {cell: str(it.piece) if layer.is_ordinal else it.text for cell, it in pieces.items()}
    are_named = all(f"{true[cell]:.10g}" == name for cell, name in names.items())
    for cell, pictured in pieces.items():
        tile = grid.at(cell)
        if not are_named:
            tile.others = (int(pictured.text),)
        elif tile.text == names[cell]:
            tile.piece, tile.facing = pictured.piece, pictured.facing
            tile.hue, tile.depth = pictured.hue, 0


def _tiles(layer: Layer, values: Values, before: Values, most: int) -> list[list[Tile]]:
    """An amount is tinted by its size and shows its change. A name has its own colour."""

    def tile(at: tuple[int, int]) -> Tile:
        value, change = values[at].item(), (values[at] - before[at]).item()
        if layer.is_ordinal:
            return Tile(f"{value:.10g}", depth=_LIGHT * (value > 0), hue=hue_of(int(value)))
        return Tile(f"{value:.10g}", below=_signed(change), depth=depths[at])

    depths, (rows, cols) = heat(values, most), values.shape
    return [[tile((row, col)) for col in range(cols)] for row in range(rows)]


def _signed(change: float) -> str:
    return f"{change:+.10g}".replace("-", "−") if change else ""
