"""The ways in which a variable may hold a layer: a grid, a list of pieces, or a number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ...problems.geometry import Shape
from ...problems.layers import Kind

SLOTS = 7
"""How many of the numbers in a cell, or in a piece's record, are looked at."""
_MARGINS = (0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (0, 1), (1, 0)
_MAX_STACKED, _MAX_IN_A_TUPLE = 3, 6

Table = NDArray[np.float64]
"""A row for each cell or piece, and a column for each slot. NaN stands for no number."""
Path = tuple[str | int, ...]


class Extent(NamedTuple):
    """What an input has for a layer to cover."""

    shape: Shape
    names: Sequence[int]
    """What each piece is known by."""


class Layout(Protocol):
    def entries(self, value: Any, extent: Extent) -> list[Any]:
        """What the value holds for each cell or piece."""


@dataclass(frozen=True)
class Whole:
    def entries(self, value: Any, extent: Extent) -> list[Any]:
        return [value]


@dataclass(frozen=True)
class Rows:
    """`board[top + row][left + col]`, or the other way round."""

    top: int
    left: int
    is_transposed: bool = False

    def entries(self, value: Any, extent: Extent) -> list[Any]:
        height, width = extent.shape[::-1] if self.is_transposed else extent.shape
        rows = [_slice(row, self.left, width) for row in _slice(value, self.top, height)]
        lines = zip(*rows, strict=True) if self.is_transposed else rows
        return [cell for line in lines for cell in line]


@dataclass(frozen=True)
class Flat:
    """`board[row * columns + col]`."""

    def entries(self, value: Any, extent: Extent) -> list[Any]:
        return _slice(value, 0, extent.shape.area)


@dataclass(frozen=True)
class ByCell:
    """Records, or the entries of a map, that start with a row and a column."""

    origin: int

    def entries(self, value: Any, extent: Extent) -> list[Any]:
        records = map(numbers_in, value) if isinstance(value, list) else ()
        # The unused entries of an array are all zeros, and must not hide a piece in the corner.
        at = {tuple(each[:2]): each[2:] for each in sorted(records, key=any)}
        return [at.get((row + self.origin, col + self.origin)) for row, col in extent.shape.cells()]


@dataclass(frozen=True)
class ByNumber:
    """The entries of a map whose keys are `row * columns + col`."""

    def entries(self, value: Any, extent: Extent) -> list[Any]:
        records = map(numbers_in, value) if isinstance(value, list) else ()
        at = {each[0]: each[1:] for each in records if each}
        return [at.get(number) for number in range(extent.shape.area)]


@dataclass(frozen=True)
class ByIndex:
    """`pieces[name + shift]`, or by the piece's place in the input."""

    shift: int
    is_by_name: bool

    def entries(self, value: Any, extent: Extent) -> list[Any]:
        names = extent.names if self.is_by_name else range(1, len(extent.names) + 1)
        return [_slice(value, name + self.shift, 1)[0] for name in names]


@dataclass(frozen=True)
class ByName:
    """Records in any order, or the entries of a map, with the piece's name in one slot."""

    slot: int
    shift: int

    def entries(self, value: Any, extent: Extent) -> list[Any]:
        records = map(numbers_in, value) if isinstance(value, list) else ()
        named = {each[self.slot]: each for each in records if len(each) > self.slot}
        return [named.get(name + self.shift) for name in extent.names]


@dataclass(frozen=True)
class Reading:
    variable: str
    path: Path
    """The fields and indexes that lead from the variable to what holds the layer."""
    layout: Layout

    @property
    def name(self) -> str:
        """As the person would write it."""
        steps = (f".{each}" if isinstance(each, str) else f"[{each}]" for each in self.path)
        return self.variable.partition(".")[2] + "".join(steps)

    def read(self, value: Any, extent: Extent) -> Table:
        for step in self.path:
            if isinstance(step, str):
                value = value.get(step) if isinstance(value, dict) else None
            else:
                [value] = _slice(value, step, 1)
        entries = self.layout.entries(value, extent)
        table = np.full((len(entries), SLOTS), np.nan, np.float64)
        if all(type(each) is int for each in entries):
            table[:, 0] = entries
            return table
        for row, entry in zip(table, entries, strict=True):
            if numbers := numbers_in(entry)[:SLOTS]:
                row[: len(numbers)] = numbers
        return table


def readings_of(variable: str, value: Any, kind: Kind, path: Path = ()) -> Iterator[Reading]:
    """Those that suit a value that the variable has had, the plainest first."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from readings_of(variable, part, kind, (*path, name))
        return
    yield from (Reading(variable, path, layout) for layout in _layouts(value, kind))
    if isinstance(value, list) and _may_be_stacked(value, kind, path):
        for index, part in enumerate(value):
            yield from readings_of(variable, part, kind, (*path, index))


def _may_be_stacked(value: list[Any], kind: Kind, path: Path) -> bool:
    """As in `board[layer][row][col]`, or `place[0]`, or `queue[0][1]`."""
    indexes = [each for each in path if isinstance(each, int)]
    if kind == Kind.NUMBER:
        return len(value) <= _MAX_IN_A_TUPLE and indexes in ([], [0])
    is_deep = all(isinstance(each, list) and len(each) > _MAX_STACKED for each in value)
    return not indexes and len(value) <= _MAX_STACKED and (is_deep or kind == Kind.GRID)


def _layouts(value: Any, kind: Kind) -> Iterator[Layout]:
    if not isinstance(value, list):
        if kind == Kind.NUMBER and value is not None:
            yield Whole()
        return
    has_records = any(isinstance(each, list | dict) for each in value)
    if kind == Kind.GRID:
        if any(isinstance(each, list) for each in value):
            yield from (Rows(*margins) for margins in _MARGINS)
            yield from (Rows(margin, margin, is_transposed=True) for margin in (0, 1))
        yield Flat()
        if has_records:
            yield from (ByCell(0), ByCell(1), ByNumber())
    elif kind == Kind.ROSTER:
        yield from (ByIndex(shift, by_name) for by_name in (False, True) for shift in (0, -1))
        if has_records:
            yield from (ByName(*each) for each in product(range(SLOTS), (0, -1)))


def numbers_in(value: Any) -> list[float]:
    """In order, but an object's own numbers come before those in its lists."""
    if isinstance(value, dict):
        value = sorted(value.values(), key=lambda part: isinstance(part, list | dict))
    if not isinstance(value, list):
        return [] if value is None else [value]
    numbers: list[float] = []
    for part in value:
        if len(numbers) > SLOTS + 2:
            break
        numbers += [part] if type(part) is int else numbers_in(part)
    return numbers


def _slice(value: Any, start: int, count: int) -> list[Any]:
    """Exactly so many items, with None for those that are not there."""
    items = value[start : start + count] if isinstance(value, list) else []
    return items + [None] * (count - len(items))
