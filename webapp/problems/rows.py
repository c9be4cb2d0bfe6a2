"""How a problem takes its input, row by row, and how it writes it back."""

from typing import Protocol, cast

import numpy as np

from ..message import Message, say, say_count
from .geometry import Ints, Values


class InputError(Exception):
    """An input that cannot be used, with the line at fault where there is one."""

    def __init__(self, reason: Message, line: int | None = None) -> None:
        self.reason, self.line = reason, line
        self.message = (
            say("line %(line)s: %(reason)s", line=line, reason=reason) if line else reason
        )
        super().__init__(self.message)


class Rows(Protocol):
    @property
    def line(self) -> int:
        """The line of the row taken last."""

    def take(self, count: int, what: Message) -> Ints:
        """The next row, which must hold `count` numbers."""


class FlatRows:
    """Rows cut from one unbroken run of numbers."""

    def __init__(self, numbers: Ints, line: int = 1, taken: int = 0) -> None:
        self._numbers = numbers
        self.line = line
        self.taken = taken

    def take(self, count: int, what: Message) -> Ints:
        row = self._numbers[self.taken : self.taken + count]
        if len(row) < count:
            raise InputError(wrong_length(what, len(row), count), self.line)
        self.taken += count
        return row


def wrong_length(what: Message, found: int, expected: int) -> Message:
    return say_count(
        "%(what)s has %(count)s number, expected %(expected)s",
        "%(what)s has %(count)s numbers, expected %(expected)s",
        found,
        what=what,
        expected=expected,
    )


def require_between(rows: Rows, what: Message | str, found: int, low: int, high: int) -> None:
    if not low <= found <= high:
        reason = say(
            "%(what)s is %(found)s, expected %(low)s to %(high)s",
            what=what,
            found=found,
            low=low,
            high=high,
        )
        raise InputError(reason, rows.line)


def take_board_row(rows: Rows, row: int, length: int, low: int, high: int) -> Ints:
    values = rows.take(length, say("row %(row)s", row=row + 1))
    # Seen as unsigned, a number below `low` is too large as well: one pass finds both.
    if (values - low if low else values).view(np.uint64).max() > high - low:
        col = int(((values < low) | (values > high)).argmax())
        what = say("row %(row)s, column %(col)s", row=row + 1, col=col + 1)
        require_between(rows, what, int(values[col]), low, high)
    return values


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
