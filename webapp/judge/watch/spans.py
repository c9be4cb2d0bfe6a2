"""Which stretch of a turn does which part of a step, learnt from what each segment changes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

import numpy as np

from ...problems.inspection import Part
from .holders import Holder
from .midway import Midway
from .outline import Outline, Statements
from .runs import Run, Segment

_MAX_TURNS = 8
"""Of each run. Later ones show nothing new."""


class Spans:
    """A segment is known by its first statement, so a span is a set of those."""

    def __init__(
        self,
        outline: Outline,
        parts: Sequence[Part],
        runs: Sequence[Run],
        holders: Sequence[Holder],
        midway: Midway | None,
    ) -> None:
        self._outline, self._parts = outline, parts
        turns = [turn for run in runs for turn in run.turns[:-1][:_MAX_TURNS]]
        self.order = _merged(turns)
        """The segments of a turn, as they follow one another."""
        self.ran: dict[int, Statements] = defaultdict(set)
        """All that each segment was ever seen to run."""
        for segment in (each for run in runs for turn in run.turns for each in turn):
            self.ran[segment.start] |= segment.ran
        at = self.order.index(midway.statement) if midway and midway.statement in self.order else 0
        readings = [*holders, midway.holder] if midway else holders
        self._work = _work_seen(parts, runs, readings, set(self.order[at:]))
        """The segments that were seen to change each part's layers."""
        if midway and at:
            [first] = (each for each in parts if each.phase == midway.holder.manner.phase)
            self._work[first] = set(self.order[:at])

    def of(self, part: Part) -> set[int]:
        """The segments that change its layers, and the idle ones that lead up to them."""
        if part not in self._parts:
            return set()
        if own := self._work.get(part):
            return own | self._leading_up(part, own) | self._trailing(own)
        if part.within and self._work.get(part.within):
            outer = self.of(part.within)
            return outer | self.idle_after(outer)
        return self.idle - {each for other in self._worked_before(part) for each in self.of(other)}

    @property
    def idle(self) -> set[int]:
        """The segments that change no layer that is followed."""
        return set(self.order).difference(*self._work.values())

    def is_seen(self, part: Part) -> bool:
        return bool(self._work.get(part.within or part))

    @property
    def is_all_seen(self) -> bool:
        return all(map(self.is_seen, self._parts))

    @property
    def unclaimed(self) -> list[int]:
        """The idle segments that feed no part."""
        spans = (self.of(each) for each in self._parts if self._work.get(each))
        left = self.idle.difference(*spans)
        return [each for each in self.order if each in left]

    def out_of_order(self, part: Part) -> set[int]:
        """The work of the parts that the program does on the wrong side of this one."""
        if not (own := self._work.get(part := part.within or part)):
            return set()
        at, places = self._parts.index(part), sorted(map(self.order.index, own))
        sides = (
            (self._parts[:at], self.order[places[-1] + 1 :]),
            (self._parts[at + 1 :], self.order[: places[0]]),
        )
        return {
            start
            for others, side in sides
            for other in others
            if (work := self._work.get(other)) and work <= set(side)
            for start in work
        }

    def statements(self, span: Iterable[int]) -> Statements:
        return {each for start in span for each in self.ran[start]}

    def _worked_before(self, part: Part) -> list[Part]:
        earlier = self._parts[: self._parts.index(part)]
        return [each for each in earlier if each.phase != part.phase and self._work.get(each)]

    def _leading_up(self, part: Part, own: set[int]) -> set[int]:
        """Idle segments are the feeders of the first part, in the rules' order, that follows."""
        places = sorted(map(self.order.index, own))
        earlier = {each for other in self._worked_before(part) for each in self._work[other]}
        taken = [at for at in map(self.order.index, earlier) if at <= places[0]]
        return self.idle.intersection(self.order[max(taken, default=-1) + 1 : places[-1]])

    def _trailing(self, own: set[int]) -> set[int]:
        """What is left of a function, or of a branch, once its last change is made."""
        outline, top = self._outline, self._outline[self.order[0]]
        last = outline[max(own, key=self.order.index)]

        def is_alongside(start: int) -> bool:
            if last.function != top.function:
                return outline[start].function == last.function
            return last.parent != top.parent and last.parent in set(outline.around(start))

        return set(takewhile(is_alongside, sorted(self.idle_after(own), key=self.order.index)))

    def idle_after(self, span: set[int]) -> set[int]:
        later = self.order[max(map(self.order.index, span), default=len(self.order)) + 1 :]
        return set(takewhile(self.idle.__contains__, later))


def _merged(turns: Iterable[Sequence[Segment]]) -> list[int]:
    order: list[int] = []
    for starts in dict.fromkeys(tuple(each.start for each in turn) for turn in turns):
        at = 0
        for start in starts:
            if start not in order:
                order.insert(at, start)
            at = max(at, order.index(start) + 1)
    return order


def _work_seen(
    parts: Sequence[Part], runs: Sequence[Run], holders: Sequence[Holder], usual: set[int]
) -> dict[Part, set[int]]:
    work: dict[Part, set[int]] = defaultdict(set)
    for holder in holders:
        doers = [each for each in parts if holder.followed.layer in each.changes]
        for run in (each for each in runs if each.tops):
            end = run.tops[_MAX_TURNS] if len(run.tops) > _MAX_TURNS else None
            for old, new in pairwise(run.record.snapshots[run.tops[0] : end]):
                variable = holder.reading.variable
                unproven = [each for each in doers if old.statement not in work[each]]
                is_changed = old.texts.get(variable) != new.texts.get(variable)
                if not (is_changed and unproven and old.statement in usual):
                    continue
                before, after = holder.seen(run, old), holder.seen(run, new)
                for part in unproven:
                    is_own = np.ravel(part.where(run.truth.state(0)))
                    if (is_own & (before != after)).any() and part.how(before, after):
                        work[part].add(old.statement)
    return work
