"""The tornado move by move, under rules that a mistake can bend."""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..geometry import Cell, Direction, Ints
from ..printed import Budget
from .input import TornadoCase
from .rules import SHARES, TURNS, Share, spiral, split


def _turned(share: Share, heading: Direction) -> Cell:
    return Cell(0, 0).toward(heading, share.ahead, share.aside)


@dataclass(frozen=True)
class Rules:
    """The true rules, until a field is replaced."""

    split: Callable[[int], list[int]] = split
    offset: Callable[[Share, Direction], Cell] = _turned
    lost_shares_stay_in_alpha: bool = False
    lost_alpha_counts: bool = True
    turns_early: bool = False
    turns_in_the_corner: bool = False
    """The last leg is cut short, so programs differ on whether a turn is due at its end."""
    overwrites: bool = False
    moves_missing: Callable[[int], int] = lambda size: 0
    answer: Callable[["Frames", int], int] = lambda last, total: int(last.sand_out[0, 0])


class Frames(NamedTuple):
    """States, one to a row, with boards flattened."""

    sand: Ints
    taken: Ints
    """What was lifted from each cell; a program that does not clear y still shows it."""
    taken_as_alpha_left: Ints
    visited: Ints
    sand_out: Ints
    position: Ints


class PlainRun:
    def __init__(self, rules: Rules, case: TornadoCase, budget: Budget | None = None) -> None:
        self._rules, self._budget = rules, budget or Budget()
        self.case = case
        self._last = case.size**2 - 1 - rules.moves_missing(case.size)
        self._rewind()

    def reach(self, step: int) -> int:
        return min(step, self._last)

    def answer(self) -> int:
        last = self.frames(np.array([self._last]), None)
        return self._rules.answer(last, int(self.case.sand.sum()))

    def moves_with_sand(self, count: int) -> list[int]:
        while len(self._with_sand) < count and self._step < self._last:
            self._go_to(self.reach(self._step + count))
        return self._with_sand[:count]

    def frames(self, steps: Ints, phase: str | None) -> Frames:
        boards = np.empty((len(self._boards), len(steps), self.case.size**2), dtype=np.int32)
        numbers = np.empty((len(steps), 3), dtype=np.int64)
        for frame, step in enumerate(steps.tolist()):
            self._go_to(step)
            for stack, board in zip(boards, self._boards, strict=True):
                stack[frame] = np.frombuffer(board, dtype=np.intc)
            numbers[frame] = self._sand_out, *self._at
        sand, taken, taken_as_alpha_left, visited = boards
        return Frames(sand, taken, taken_as_alpha_left, visited, numbers[:, :1], numbers[:, 1:])

    def _rewind(self) -> None:
        size = self.case.size
        sand = array("i", self.case.sand.astype(np.intc).tobytes())
        self._boards = [sand, *(array("i", [0]) * size**2 for _ in range(3))]
        self._step = self._sand_out = 0
        self._at = (size // 2, size // 2)
        self._with_sand: list[int] = []
        self._moves = self._walk()

    def _go_to(self, step: int) -> None:
        if step < self._step:
            self._rewind()
        self._budget.spend(step - self._step)
        for row, col, offsets in islice(self._moves, step - self._step):
            self._step += 1
            self._at = row, col
            self._scatter(row, col, offsets)

    def _walk(self) -> Iterator[tuple[int, int, list[Cell]]]:
        rules = self._rules
        offsets = [[rules.offset(share, heading) for share in SHARES] for heading in TURNS]
        for index, ((row, col), heading, length) in enumerate(spiral(self.case.size)):
            down, right = heading.delta
            is_last = index == 2 * self.case.size - 2
            turn_due = rules.turns_in_the_corner if is_last else rules.turns_early
            for move in range(1, length + 1):
                turned = turn_due and move == length
                yield row + move * down, col + move * right, offsets[(index + turned) % 4]

    def _scatter(self, row: int, col: int, offsets: list[Cell]) -> None:
        rules, size = self._rules, self.case.size
        sand, taken, taken_as_alpha_left, visited = self._boards
        y = row * size + col
        lifted = taken[y] = sand[y]
        sand[y], visited[y] = 0, 1
        if lifted:
            self._with_sand.append(self._step)
        lost = 0
        for share, (down, right), amount in zip(SHARES, offsets, rules.split(lifted), strict=True):
            is_alpha = share.percent is None
            if is_alpha and rules.lost_shares_stay_in_alpha:
                amount += lost
            if 0 <= row + down < size and 0 <= col + right < size:
                target = y + down * size + right
                if rules.overwrites:
                    sand[target] = taken[target] = taken_as_alpha_left[target] = 0
                sand[target] += amount
            elif is_alpha:
                taken_as_alpha_left[y] = lifted
                lost += amount if rules.lost_alpha_counts else 0
            else:
                lost += amount
        self._sand_out += lost
