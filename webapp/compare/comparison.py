"""The outcome of a comparison."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from ..message import Message, say_count
from ..problems.contract import Mistake, Situation
from ..problems.geometry import Values
from ..problems.layers import Kind, Layer
from ..problems.replay import Replay
from .shown import Series
from .views import View

Verdict = Literal["match", "differs", "unreadable"]


@dataclass(frozen=True, eq=False)
class Pair:
    """A board that the program showed, beside the true one."""

    replay: Replay
    series: Series
    board: int
    view: View
    step: int

    @property
    def source(self) -> str:
        return self.series.source

    @property
    def origin(self) -> object:
        return self.series.origin(self.series.starts.item(self.board))

    @property
    def key(self) -> int:
        return int(self.series.keys[self.board])

    @property
    def layer(self) -> Layer:
        return self.view.layer

    @property
    def phase(self) -> str | None:
        return self.view.phase

    @property
    def theirs(self) -> Values:
        """Just as it was shown."""
        return self._shaped(self.series[self.board])

    @cached_property
    def ours(self) -> Values:
        """With their habit and their numbering, so that every difference is a real one."""
        return self._shaped(self.view.of(self.replay.state(self.step, self.phase)))

    @property
    def before(self) -> Values:
        return self._shaped(self.view.of(self.replay.state(max(self.step - 1, 0))))

    @cached_property
    def wrong(self) -> list[tuple[int, ...]]:
        """The index of each differing cell: (row, column), (piece,) or, for a number, ()."""
        return [tuple(at) for at in np.argwhere(self.ours != self.theirs).tolist()]

    def _shaped(self, board: Values) -> Values:
        shapes = {Kind.GRID: board.shape, Kind.ROSTER: (-1,), Kind.NUMBER: ()}
        return board.reshape(shapes[self.layer.kind])


class Spot(NamedTuple):
    """A printed grid, which stands for those that come at the same point of every step."""

    line: int
    position: int
    """Which number of each cell, or which of several grids side by side."""


class Followed(NamedTuple):
    """The boards of one series that were compared, by step."""

    series: Series
    view: View
    boards: dict[int, int]


@dataclass(frozen=True)
class Comparison:
    replay: Replay
    verdict: Verdict
    headline: Message
    answer: int | None
    followed: Sequence[Followed]
    notes: Sequence[Message]
    range: tuple[int, int] | None = None
    """The steps within which the first difference arose."""
    difference: Pair | None = None
    doubt: Pair | None = None
    """A board that differs, but proves nothing."""
    details: Sequence[Message] = ()
    """The difference, in the rule's own terms."""
    causes: Sequence[Mistake] = ()
    untried: Sequence[Mistake] = ()
    untested: Sequence[Situation] = ()
    spots: Mapping[Spot, Layer | None] = field(default_factory=dict)
    """The printed grids that a person may correct, and what each was taken for."""

    @property
    def step(self) -> int | None:
        return self.range[1] if self.range else None

    @property
    def chief(self) -> Pair | None:
        """The board that the headline is about, whether accused or only doubted."""
        return self.difference or self.doubt

    @cached_property
    def steps(self) -> list[int]:
        return sorted({step for each in self.followed for step in each.boards})

    @property
    def compared(self) -> tuple[int, int] | None:
        steps = self.steps if self.verdict != "unreadable" else []
        return (steps[0], self.step or steps[-1]) if steps else None

    def pairs(self, step: int) -> list[Pair]:
        return [
            Pair(self.replay, each.series, each.boards[step], each.view, step)
            for each in self.followed
            if step in each.boards
        ]

    @property
    def how_read(self) -> list[Message]:
        counts = [
            say_count(
                "%(layer)s at %(count)s step",
                "%(layer)s at %(count)s steps",
                len(boards),
                layer=view.layer.name,
            )
            for _, view, boards in self.followed
        ]
        quirks = {note.key: note for each in self.followed for note in each.view.notes}
        return [*counts, *quirks.values()]

    @property
    def causes_are_guesses(self) -> bool:
        """An answer fits a mistake too easily to be sure of it; a wrong board does not."""
        return not self.difference or len(self.causes) > 1

    @property
    def nbytes(self) -> int:
        return sum(each.series.nbytes + 100 * len(each.boards) for each in self.followed)

    def as_json(self) -> dict[str, object]:
        return {
            "verdict": self.verdict,
            "step": self.step,
            "range": self.range and list(self.range),
            "causes": [mistake.slug for mistake in self.causes],
            "untried": [mistake.slug for mistake in self.untried],
            "compared": self.compared and list(self.compared),
            "answer": self.answer,
            "summary": str(self.headline),
            "reading": list(map(str, self.how_read)),
            "details": list(map(str, [*self.details, *self.notes])),
            "untested": [str(rule.name) for rule in self.untested],
        }
