"""How a problem takes its input, row by row, and how it writes it back."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np

from ..message import Message, say, say_count
from .geometry import Ints, Shape, Values

Bounds = tuple[int, int] | range
"""A pair is the least and the most that are allowed."""


class InputError(Exception):
    """An input that cannot be used, with the line at fault where there is one."""

    def __init__(self, reason: Message, line: int | None = None) -> None:
        self.reason, self.line = reason, line
        self.message = (
            say("line %(line)s: %(reason)s", line=line, reason=reason) if line else reason
        )
        super().__init__(self.message)


class Rows(ABC):
    """An input being read. Patient rows go on past a fault, to learn how well the rest fits."""

    patience = 0

    def __init__(self) -> None:
        self.lines: list[int] = []
        """The line of each row taken."""
        self.faults: list[InputError] = []

    @abstractmethod
    def take(self, count: int, what: Message) -> Ints:
        """The next row, which must hold `count` numbers."""

    def header(self, **allowed: Bounds | Callable[..., Bounds]) -> list[int]:
        """The first line's numbers, by name. Bounds may be a function of the numbers before."""
        found: list[int] = self.take(len(allowed), say("the first line")).tolist()
        for at, (name, bounds) in enumerate(allowed.items()):
            self.require(name, found[at], bounds(*found[:at]) if callable(bounds) else bounds)
        return found

    def board(self, height: int, width: int, bounds: tuple[int, int]) -> Ints:
        if height < 1:
            self.settle()
        (low, high), board = bounds, []
        for row in range(1, height + 1):
            board.append(values := self.take(width, say("row %(row)s", row=row)))
            # Seen as unsigned, a number below `low` is too large as well: one pass finds both.
            if (values - low if low else values).view(np.uint64).max() > high - low:
                col = int(((values < low) | (values > high)).argmax())
                what = say("row %(row)s, column %(col)s", row=row, col=col + 1)
                self.require(what, int(values[col]), bounds)
        return np.array(board, dtype=np.int32)

    def require(self, what: Message | str, found: int, bounds: Bounds) -> None:
        low, high = bounds if isinstance(bounds, tuple) else (bounds.start, bounds.stop - 1)
        if not low <= found <= high:
            facts = {"what": what, "found": found, "low": low, "high": high}
            self.fault(say("%(what)s is %(found)s, expected %(low)s to %(high)s", **facts))

    def refusal(self, reason: Message, row: int = -1) -> InputError:
        """On the row taken last, or on another. The header is row 0."""
        return InputError(reason, self.lines[row])

    def fault(self, reason: Message) -> None:
        """A refusal after which reading could go on."""
        self.faults.append(self.refusal(reason))
        if len(self.faults) > self.patience:
            self.settle()

    def settle(self) -> None:
        """Refuses the input if it has a fault, so that what follows can rely on it."""
        if self.faults:
            # Not the stored one, whose traceback would keep the whole input in a cycle.
            raise InputError(self.faults[0].reason, self.faults[0].line)


class FlatRows(Rows):
    """Rows cut from one unbroken run of numbers."""

    def __init__(self, numbers: Ints, line: int = 1, taken: int = 0) -> None:
        super().__init__()
        self._numbers, self._line, self.taken = numbers, line, taken

    def take(self, count: int, what: Message) -> Ints:
        row = self._numbers[self.taken : self.taken + count]
        if len(row) < count:
            raise InputError(wrong_length(what, len(row), count), self._line)
        self.taken += count
        self.lines.append(self._line)
        return row


@dataclass(frozen=True, eq=False)
class BoardCase:
    """An input that is a first line and a board."""

    board: Ints

    @property
    def header(self) -> tuple[int, ...]:
        return (self.size,)

    @property
    def size(self) -> int:
        return len(self.board)

    @property
    def shape(self) -> Shape:
        return Shape(*self.board.shape)

    @cached_property
    def text(self) -> str:
        return " ".join(map(str, self.header)) + "\n" + spell(self.board)


def wrong_length(what: Message, found: int, expected: int) -> Message:
    return say_count(
        "%(what)s has %(count)s number, expected %(expected)s",
        "%(what)s has %(count)s numbers, expected %(expected)s",
        found,
        what=what,
        expected=expected,
    )


def numbers_of(text: str) -> Ints:
    """The numbers of a text that holds nothing else."""
    return np.fromstring(text, dtype=np.int64, sep=" ")


def spell(table: Values) -> str:
    """Rows of numbers as text: single spaces, LF, a final newline."""
    low, high = int(table.min(initial=0)), int(table.max(initial=0))
    if high - low >= table.size or table.dtype.kind == "f":
        return "".join(" ".join(map(str, row)) + "\n" for row in table.tolist())
    # Looking each spelling up is ten times quicker than str() on 249,001 numbers.
    # The negative ones go last, where a negative index finds them.
    numbers = [*range(high + 1), *range(low, 0)]
    words = np.array([b"%d " % number for number in numbers])[cast("Ints", table)]
    words[:, -1] = [b"%d\n" % number for number in table[:, -1].tolist()]
    return words.tobytes().translate(None, b"\0").decode()
