"""What a program showed, whether it printed it or was watched."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..problems.geometry import Ints, Shape, Values
from ..problems.layers import Kind, Layer
from ..problems.replay import Replay

_FRACTIONS = 1024


class Shown(NamedTuple):
    """One board, list or number. `origin` says where it was seen, and is handed back untouched."""

    source: str
    values: ArrayLike
    origin: object


@dataclass(frozen=True, eq=False)
class Series:
    """The boards from one source, in order. A list is a board of one row, a number of one cell.

    Boards may overlap, where text does not show at which row each begins.
    """

    source: str
    kind: Kind
    rows: Values
    height: int
    starts: Ints
    """The first row of each board."""
    origin: Callable[[int], object]
    """Of the board that starts at a row."""
    position: int = 1
    """Which of the series that share its lines it is."""
    layer: str | None = None
    """The slug of the layer that a person says it is."""

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, index: int) -> Values:
        return self.rows[self.starts[index] :][: self.height]

    def may_be(self, layer: Layer) -> bool:
        return self.kind == layer.kind and self.layer in (None, layer.slug)

    def place(self, index: int) -> tuple[str, int]:
        """The same for one board in every series that holds it."""
        return self.source, self.starts.item(index)

    def stack(self, indexes: Sequence[int]) -> Values:
        rows: Ints = self.starts[list(indexes)][:, None] + np.arange(self.height)
        return self.rows[rows]

    def after(self, index: int) -> int:
        """The first board that begins where this one has ended."""
        return int(self.starts.searchsorted(self.starts[index] + self.height)) if index >= 0 else 0

    def only(self, indexes: slice | Ints, layer: str | None = None) -> "Series":
        return replace(self, starts=self.starts[indexes], layer=layer)

    @property
    def nbytes(self) -> int:
        """Its rows may be a part of wider ones, and each has its line numbers."""
        return (self.rows if self.rows.base is None else self.rows.base).nbytes + 24 * len(
            self.rows
        )

    @cached_property
    def keys(self) -> Ints:
        by_row, weights = _row_keys(self.rows), _weights(self.height, seed=1)
        keys = np.zeros(len(self), np.int64)
        for row, weight in enumerate(weights):
            keys += by_row[self.starts + row] * weight
        return keys


def keys_of(boards: Values) -> Ints:
    """A hash of each board in a stack, equal to its key in any series."""
    return _row_keys(boards) @ _weights(boards.shape[1], seed=1)


def _row_keys(rows: Values) -> Ints:
    weights = _weights(rows.shape[-1], seed=2)
    if rows.dtype.kind == "f":
        return np.asarray(np.rint(rows * _FRACTIONS).astype(np.int64) @ weights)
    return np.asarray(rows @ weights * _FRACTIONS)


@cache
def _weights(count: int, seed: int) -> Ints:
    return np.random.default_rng(seed).integers(2**63, size=count) | 1


def pieces_in(replay: Replay) -> int:
    """The length of the problem's lists, or 0 if it has none."""
    rosters = (layer for layer in replay.problem.layers if layer.kind == Kind.ROSTER)
    return next((layer.of(replay.state(0)).size for layer in rosters), 0)


def series_of(shown: Iterable[Shown], shape: Shape, pieces: int) -> list[Series]:
    """Sorted by source. Whatever has the shape of no layer is left out."""
    kinds = {(): Kind.NUMBER, (pieces,): Kind.ROSTER, tuple(shape): Kind.GRID}
    by_source: dict[tuple[str, Kind], list[Shown]] = {}
    for each in shown:
        if kind := kinds.get(np.shape(each.values)):
            by_source.setdefault((each.source, kind), []).append(each)
    return [_watched(*key, its) for key, its in by_source.items()]


def _watched(source: str, kind: Kind, shown: list[Shown]) -> Series:
    rows = np.concatenate([np.atleast_2d(each.values) for each in shown])
    height = len(rows) // len(shown)
    starts = np.arange(0, len(rows), height)
    origins = [each.origin for each in shown]
    return Series(source, kind, rows, height, starts, lambda row: origins[row // height])
