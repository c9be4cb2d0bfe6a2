"""The outcome of a comparison, and how to say it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ..message import Message, say, say_count
from ..problems.printed import Mistake, Rule, Shape
from .fitting import Fit
from .reading import Reading
from .strands import Strand

Verdict = Literal["match", "differs", "unreadable"]


@dataclass(frozen=True)
class Comparison:
    verdict: Verdict
    headline: Message
    reading: Reading | None = None
    range: tuple[int, int] | None = None
    """The steps within which the first difference arose."""
    first_wrong: tuple[Strand, Fit] | None = None
    compared: tuple[int, int] | None = None
    answer: int | None = None
    details: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    causes: list[Mistake] = field(default_factory=list)
    untried: list[Mistake] = field(default_factory=list)
    untested: list[Rule] = field(default_factory=list)

    @property
    def step(self) -> int | None:
        return self.range[1] if self.range else None

    @property
    def nbytes(self) -> int:
        blocks = self.reading.deal.blocks if self.reading else []
        # Each number is held twice, in its block and in its strand.
        return sum(2 * block.values.nbytes + 300 for block in blocks)

    @property
    def causes_are_guesses(self) -> bool:
        """An answer alone fits a mistake too easily to be sure of it."""
        return self.reading is None

    @property
    def how_read(self) -> list[Message]:
        if not (self.reading and self.reading.fits):
            return []
        by_timing: dict[Any, list[tuple[Strand, Fit]]] = {}
        for strand, fit in self.reading.fits.items():
            by_timing.setdefault((fit.timing, strand.shape), []).append((strand, fit))
        counts = [_count(group) for group in by_timing.values()]
        views = [fit.view for fit in self.reading.fits.values()]
        quirks = [view.numbering.note for view in views] + [v.habit and v.habit.note for v in views]
        return counts + list({quirk.key: quirk for quirk in quirks if quirk}.values())

    def as_json(self) -> dict[str, Any]:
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


def _count(group: list[tuple[Strand, Fit]]) -> Message:
    strand, fit = group[0]
    facts = {"layers": [its.view.layer.name for _, its in group], "timing": fit.timing.note}
    if strand.shape == Shape.GRID:
        return say_count(
            "%(count)s board (%(layers)s), %(timing)s",
            "%(count)s boards (%(layers)s), %(timing)s",
            len(strand.blocks),
            **facts,
        )
    return say("%(count)s × %(layers)s, %(timing)s", count=len(strand.blocks), **facts)
