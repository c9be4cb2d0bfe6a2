"""A candidate's boards in order, with the marks that were passed while each stood."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...compare import keys_of
from ...problems.geometry import Values
from .record import Record
from .variables import Candidate

END = "the end"
"""The mark that a program passes when it finishes."""


@dataclass(frozen=True, eq=False)
class Film:
    candidate: Candidate
    frames: list[int]
    """Of the sheet. Changes in the padding make no new board."""
    keys: list[int]
    marks: list[set[str]]
    passes: Mapping[str, list[int]]
    """For each mark, the boards at which it was passed."""
    idleness: int
    """How many writes went elsewhere after its last board."""

    @classmethod
    def of(cls, candidate: Candidate, record: Record, has_finished: bool) -> "Film":
        keys = keys_of(candidate.boards)
        frames = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
        times = candidate.sheet.times[frames]
        passes = {END: [len(frames) - 1]} if has_finished else {}
        for mark, when in record.marks.items():
            boards = np.unique(np.searchsorted(times, when, "right") - 1)
            passes[mark] = boards[boards >= 0].tolist()
        marks: list[set[str]] = [set() for _ in frames]
        for mark, passed in passes.items():
            for board in passed:
                marks[board].add(mark)
        idleness = len(record.writes) - int(times[-1])
        return cls(candidate, frames.tolist(), keys[frames].tolist(), marks, passes, idleness)

    def __getitem__(self, board: int) -> Values:
        return np.asarray(self.candidate.boards[self.frames[board]])

    @property
    def name(self) -> str:
        return self.candidate.sheet.name

    @property
    def has_finished(self) -> bool:
        return END in self.passes

    @cached_property
    def distinct(self) -> set[int]:
        return set(self.keys)

    def is_read_in(self, board: int, starts: Sequence[Values]) -> bool:
        """The cells that are empty in every view of the start have never been filled.

        They have, if the board is the start only by chance.
        """
        earlier = self.candidate.boards[: self.frames[board]][:, np.max(starts, axis=0) <= 0]
        # An array in C begins with whatever was in its memory.
        return bool(((earlier <= 0) | (earlier == earlier[:1])).all())

    def after(self, mark: str, board: int) -> list[int]:
        passes = self.passes[mark]
        return passes[bisect_left(passes, board + 1) :]

    def time_of(self, board: int) -> int:
        return int(self.candidate.sheet.times[self.frames[board]])
