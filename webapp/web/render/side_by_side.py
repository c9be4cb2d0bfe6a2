"""One step of a comparison as boards: before, ours and theirs."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ...compare import Pair as Pairing
from ...paste import tidy
from ...problems.grid import Look
from ...problems.layers import Layer
from ...problems.geometry import Cell, Window
from ...problems.grid import Grid, Tile, heat
from ..library import OpenComparison
from ..links import Link
from .stage import Stage

_WINDOW_SIZE = 11
_MOST_LISTED = 40
_MOST_LINES = 70
_LONGEST_LINE = 400


class Difference(NamedTuple):
    where: Cell | int
    ours: str
    theirs: str


class Panel(NamedTuple):
    layer: Layer
    boards: tuple[Grid, Grid, Grid] | None
    """Before, ours and theirs; None for a layer that is no grid."""
    wrong: int
    unseen: list[Difference]
    """Differences that no board shows."""


class Excerpt(NamedTuple):
    number: int
    text: str
    is_wrong: bool


@dataclass(frozen=True)
class SideBySide:
    stage: Stage
    previous: int | None
    next: int | None
    panels: list[Panel]
    lines: list[Excerpt]


def side_by_side(comparison: OpenComparison, wanted: int | None) -> SideBySide | None:
    opened, found = comparison.opened, comparison.found
    if found.verdict == "unreadable" or not found.reading:
        return None
    steps, at_step = pairings(opened.problem, opened.replay, found.reading)
    wanted = next(each for each in (wanted, found.step, steps[-1]) if each is not None)
    index = min(bisect_left(steps, wanted), len(steps) - 1)
    pairs = sorted(at_step(steps[index]), key=lambda pair: not len(pair.wrong))
    size = opened.replay.case.size

    look = Look(steps[index])
    drawn = opened.problem.display.draw(opened.replay, look)
    wrong = [
        Cell(*divmod(at, size))
        for pair in pairs
        if pair.layer.shape == Shape.GRID
        for at in pair.wrong[:_MOST_LISTED].tolist()
    ]
    window = Window.around(wrong[len(wrong) // 2] if wrong else drawn.focus, _WINDOW_SIZE, size)
    if wrong and not window.holds(wrong[0]):
        window = Window.around(wrong[0], _WINDOW_SIZE, size)
    pieces = (drawn.at(cell).piece for cell in wrong if drawn.window.holds(cell))
    link = Link(opened, look).but(piece=next(filter(None, pieces), None))
    return SideBySide(
        Stage(link),
        previous=steps[index - 1] if index else None,
        next=steps[index + 1] if index + 1 < len(steps) else None,
        panels=[_panel(pair, window, size) for pair in pairs],
        lines=_excerpt(comparison.output, pairs),
    )


def _panel(pair: Pairing, window: Window, size: int) -> Panel:
    is_grid = pair.layer.shape == Shape.GRID

    def difference(index: int) -> Difference:
        where = Cell(*divmod(index, size)) if is_grid else index + 1
        return Difference(where, str(pair.ours[index]), f"{pair.theirs[index]:.10g}")

    def board(values: Any, other: Any = None) -> Grid:
        amounts = values.reshape(size, size)[window.slices]
        depths = heat(amounts.clip(0), int(pair.ours.max())) // 2
        tiles = [
            [Tile(f"{amount:.10g}", depth=depth) for amount, depth in zip(*row, strict=True)]
            for row in zip(amounts.tolist(), depths.tolist(), strict=True)
        ]
        grid = Grid(window, tiles, Cell(window.top, window.left), tracks=[])
        for cell in inside if other is not None else ():
            grid.at(cell).below = f"≠{other[cell.row * size + cell.col]:.10g}"
            grid.at(cell).marks.append("wrong")
        return grid

    if not is_grid:
        return Panel(
            pair.layer,
            None,
            len(pair.wrong),
            list(map(difference, pair.wrong[:_MOST_LISTED].tolist())),
        )
    rows, cols = np.divmod(pair.wrong, size)
    in_sight = np.isin(rows, window.rows) & np.isin(cols, window.cols)
    inside = [Cell(*divmod(index, size)) for index in pair.wrong[in_sight].tolist()]
    boards = board(pair.before), board(pair.ours, pair.theirs), board(pair.theirs, pair.ours)
    unseen = list(map(difference, pair.wrong[~in_sight][:_MOST_LISTED].tolist()))
    return Panel(pair.layer, boards, len(pair.wrong), unseen)


def _excerpt(output: str, pairs: list[Pairing]) -> list[Excerpt]:
    """The lines that this step's boards came from, and the one before, which often labels them."""
    first, last = max(min(pair.first for pair in pairs) - 1, 0), max(pair.last for pair in pairs)
    wrong = {line for pair in pairs for line in pair.wrong_lines}
    if last - first >= _MOST_LINES:
        first = max(min(wrong, default=first) - 5, first)
        last = min(first + _MOST_LINES - 1, last)
    lines = tidy(output).split("\n", last + 1)
    return [
        Excerpt(
            at + 1, lines[at][:_LONGEST_LINE] + "…" * (len(lines[at]) > _LONGEST_LINE), at in wrong
        )
        for at in range(first, last + 1)
    ]
