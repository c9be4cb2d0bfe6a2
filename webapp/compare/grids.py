"""Finding grids in scanned text by their shape.

Shape alone can mislead: a row of 2N numbers may be pairs or two grids side by side, and a label
may hold N numbers. So this offers several *dialects*, and for each several *cuts* of the text
into grids, and leaves the choice to whichever reads best.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import groupby, pairwise, product
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..problems.geometry import Ints
from .scanning import Entry, Scan, groupings, style_of

WIDEST_CELL = 4
_MARGINS = ((1, 0), (0, 1), (1, 1), (2, 2))

Values = NDArray[np.float32]
Number = TypeVar("Number", bound=np.generic)


class Block(NamedTuple):
    """One printed thing: a grid, a list of pieces, or a line of numbers."""

    values: Values
    """A row for each cell, a column for each number in a cell."""
    first: int
    last: int


class Dialect(NamedTuple):
    whole_first: bool = False
    """Where N² numbers could be a whole board or one row of wide cells."""
    beside: int = 0
    """How many plain grids stand side by side before the rest of a row."""
    margin: tuple[int, int] = (0, 0)
    """Extra rows and columns before and after the board, as 1-based or walled arrays have."""


DIALECTS = [
    *(Dialect(whole, beside) for beside in range(WIDEST_CELL) for whole in (False, True)),
    *(Dialect(margin=margin) for margin in _MARGINS),
]


class _Layout(NamedTuple):
    grids: tuple[Ints, ...]
    """For each grid on a line, its numbers' offsets by cell; -1 where a cell is short."""
    is_whole: bool


class _Row(NamedTuple):
    entry: Entry
    layout: _Layout


Chooser = Callable[[list[Values]], list[int]]
"""Given a run of rows, the indexes at which grids start."""


def candidates(scan: Scan, size: int) -> list[Entry]:
    most = (size + 2 * max(map(max, _MARGINS))) ** 2 * 2 * WIDEST_CELL
    return [entry for entry in scan.entries if size <= entry.length <= most]


def cuts(
    scan: Scan, entries: list[Entry], size: int, dialect: Dialect, choosers: list[Chooser]
) -> Iterator[list[Block]]:
    """Each distinct way to cut the entries into N×N grids, the likeliest first."""
    layout_of = cache(lambda skeleton: _layout(skeleton, size, dialect))
    style = cache(style_of)
    runs = list(
        _runs([_Row(each, shape) for each in entries if (shape := layout_of(each.skeleton))])
    )

    def in_order(run: list[_Row], from_end: bool = False) -> Iterator[list[_Row]]:
        height = size + sum(dialect.margin)
        skip, height = (dialect.margin[0], height) if len(run) % height == 0 else (0, size)
        for start in range(len(run) % height if from_end else 0, len(run) - height + 1, height):
            yield run[start + skip : start + skip + size]

    def by_style(run: list[_Row]) -> Iterator[list[_Row]]:
        for _, alike in groupby(run, lambda row: style(row.entry.skeleton)):
            yield from in_order(list(alike))

    def by_likeness(choose: Chooser, run: list[_Row]) -> Iterator[list[_Row]]:
        starts = choose([_values(scan, [row], 0) for row in run])
        return (run[start : start + size] for start in starts)

    ways: list[Callable[[list[_Row]], Iterator[list[_Row]]]]
    ways = [by_style, in_order, partial(in_order, from_end=True)]
    ways += [partial(by_likeness, choose) for choose in choosers]
    tried = []
    for way in ways:
        groups: list[list[_Row]] = []
        for run in runs:
            groups += [run] if run[0].layout.is_whole else way(run) if len(run) >= size else []
        starts = [group[0].entry.first for group in groups]
        if groups and starts not in tried:
            tried.append(starts)
            yield [
                Block(_values(scan, group, grid), group[0].entry.first, group[-1].entry.last)
                for group in groups
                for grid in range(len(group[0].layout.grids))
            ]


def _runs(rows: list[_Row]) -> Iterator[list[_Row]]:
    """Rows that follow each other, be it with a blank line or a rule after each."""
    gaps = Counter(below.entry.first - above.entry.last for above, below in pairwise(rows))
    spacing = 2 if gaps[2] > 3 * gaps[1] else 1
    run: list[_Row] = []
    for row in rows:
        if run and not (
            row.entry.first - run[-1].entry.last <= spacing
            and not (row.layout.is_whole or run[-1].layout.is_whole)
            and len(row.layout.grids) == len(run[-1].layout.grids)
        ):
            yield run
            run = []
        run.append(row)
    if run:
        yield run


def _values(scan: Scan, rows: list[_Row], grid: int) -> Values:
    offsets = [row.layout.grids[grid] for row in rows]
    width = max(each.shape[1] for each in offsets)
    table = np.array([widen(each, width, -1) for each in offsets])
    starts = np.array([row.entry.start for row in rows])[:, None, None]
    return scan.numbers[np.where(table < 0, -1, table + starts)].reshape(-1, width).astype("f4")


def widen(table: NDArray[Number], width: int, filler: int) -> NDArray[Number]:
    if table.shape[1] == width:
        return table
    wide = np.full((len(table), width), filler, dtype=table.dtype)
    wide[:, : table.shape[1]] = table
    return wide


def _layout(skeleton: str, size: int, dialect: Dialect) -> _Layout | None:
    side = size + sum(dialect.margin)
    board = slice(dialect.margin[0], dialect.margin[0] + size)
    for is_whole, finest in product((dialect.whole_first, not dialect.whole_first), (True, False)):
        if finest and not dialect.beside:
            continue
        length = side * side if is_whole else side
        for cells in groupings(skeleton, finest):
            count, spare = divmod(len(cells), length)
            if spare or not 1 <= count <= WIDEST_CELL:
                continue
            if (width := max(map(len, cells))) > WIDEST_CELL:
                continue
            table = np.array([[*cell, -1, -1, -1][:width] for cell in cells])
            grids = list(table.reshape(count, length, width))
            if width == 1 and dialect.beside < count - 1:
                rest = table[dialect.beside * length :].reshape(length, -1)
                grids = [*grids[: dialect.beside], rest]
            if is_whole:
                grids = [each.reshape(side, side, -1)[board, board] for each in grids]
                return _Layout(tuple(each.reshape(size * size, -1) for each in grids), True)
            return _Layout(tuple(each[board] for each in grids), False)
    return None
