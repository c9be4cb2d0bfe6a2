"""The fast pass: how much sand each move lifts."""

from collections.abc import Iterable, Iterator
from itertools import cycle
from typing import NamedTuple

import numpy as np

from ..geometry import Cell, Direction, Ints
from .rules import REACH, SHARES, TURNS

# With no more than 1,000 on a cell at the start, no cell ever holds more than 5,042.
_AMOUNTS = np.arange(5043, dtype=np.int32)
_NINE = [_AMOUNTS * share.percent // 100 for share in SHARES if share.percent]
PARTS = np.stack([*_NINE, _AMOUNTS - sum(_NINE)], axis=1)
"""`rules.split` as a table: PARTS[amount] is what each share gets."""

_BY_PERCENT = {share.percent: PARTS[:, index].copy() for index, share in enumerate(SHARES)}
_ALPHA, _FIVE = _BY_PERCENT[None].tolist(), _BY_PERCENT[5].tolist()


class Leg(NamedTuple):
    start: Cell
    heading: Direction
    length: int


def spiral(size: int) -> Iterator[Leg]:
    at = Cell(size // 2, size // 2)
    for index, heading in zip(range(2 * size - 1), cycle(TURNS)):
        length = min(index // 2 + 1, size - 1)
        yield Leg(at, heading, length)
        at = at.toward(heading, length)


def lifted_amounts(sand: Ints, legs: list[Leg]) -> Ints:
    """The amount lifted by each move, indexed by move number.

    This equals the plain rule because only α and the 5% share land on the tornado's own line.
    They are carried along a leg in a loop; the other shares cannot reach a cell of that leg, so
    they wait for its end and are added a whole line at a time.
    """
    board = np.pad(sand, REACH)
    # Turned views share the board's memory, and in each of them one heading runs to the right.
    turned = [np.rot90(board, turns) for turns in (2, 1, 0, -1)]
    one, two, seven, ten = (_BY_PERCENT[percent] for percent in (1, 2, 7, 10))
    centre = len(board) // 2
    lifted = [np.zeros(1, dtype=np.intp)]
    for index, (start, heading, length) in enumerate(legs):
        view = turned[index % 4]
        down, right = heading.delta
        rows_off, cols_off = start.row + REACH - centre, start.col + REACH - centre
        row = centre + rows_off * right - cols_off * down
        first = centre + rows_off * down + cols_off * right + 1
        end = first + length

        leg = np.fromiter(_carried_along(view[row, first:end].data), dtype=np.intp, count=length)
        last, before = int(leg[-1]), int(leg[-2]) if length > 1 else 0
        view[row, end] += _ALPHA[last] + _FIVE[before]
        view[row, end + 1] += _FIVE[last]

        beside, further = np.zeros(length + 2, dtype=np.int32), two[leg]
        beside[:-2] = one[leg]
        beside[1:-1] += seven[leg]
        beside[2:] += ten[leg]
        for side in (-1, 1):
            view[row + side, first - 1 : end + 1] += beside
            view[row + 2 * side, first:end] += further
        lifted.append(leg)
    return np.concatenate(lifted).astype(np.int16)


def _carried_along(amounts: Iterable[int]) -> Iterator[int]:
    alpha, five = _ALPHA, _FIVE
    last = before = 0
    for amount in amounts:
        before, last = last, amount + alpha[last] + five[before]
        yield last
