"""Placing what a program's variables held in one run on the steps of the true run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from ...diagnosis import Ending
from ...problems.inspection import Trust
from ...problems.layers import Role
from .holders import Holder
from .midway import Midway
from .runs import Run
from .truths import Manner, Row, amiss


class Sight(NamedTuple):
    """One layer at one moment, beside the true one."""

    holder: Holder
    turns: int
    """How many of the program's turns are over."""
    snapshot: int
    ours: Row
    theirs: Row
    is_right: bool

    @property
    def step(self) -> int:
        return self.turns + self.holder.manner.ahead


class TurnShape(NamedTuple):
    """What the segments of a whole turn begin with, as seen in all the runs."""

    usual: set[int]
    last: set[int]

    @classmethod
    def of(cls, runs: Sequence[Run]) -> "TurnShape":
        whole = [turn for run in runs for turn in run.turns[:-1]]
        starts = {each.start for turn in whole for each in turn}
        return cls(starts, {turn[-1].start for turn in whole})


@dataclass(frozen=True, eq=False)
class Alignment:
    run: Run
    holders: Sequence[Holder]
    turn_shape: TurnShape

    @cached_property
    def sights(self) -> dict[Holder, list[Sight]]:
        """For each holder, up to and including the first that is wrong."""
        return {holder: list(_until_wrong(self._sights_of(holder))) for holder in self.holders}

    def first_wrong(self, holder: Holder) -> Sight | None:
        sights = self.sights[holder]
        return sights[-1] if sights and not sights[-1].is_right else None

    def at(self, step: int, holders: Sequence[Holder]) -> list[Sight]:
        return [each for holder in holders for each in self.sights[holder] if each.step == step]

    def last_right_step(self, holders: Sequence[Holder]) -> int:
        """Up to which all that was seen of them is right. It is -1 if not even the start is."""
        sights = [each for holder in holders for each in self.sights[holder]]
        seen = max((each.step for each in sights), default=-1)
        return min([seen, *(each.step - 1 for each in sights if not each.is_right)])

    def changes_in_the_last_turn(self, holders: Sequence[Holder]) -> bool:
        run = self.run
        top, last = run.record.snapshots[run.tops[-1]], run.record.snapshots[-1]
        proofs = (it for it in holders if it.followed.trust == Trust.PROOF)
        boards = (it for it in proofs if it.followed.layer.role != Role.TOTAL)
        return any((each.seen(run, top) != each.seen(run, last)).any() for each in boards)

    def midway_in(self, turns: int, midway: Midway) -> Sight | None:
        """Within the turn that has just ended."""
        segment = midway.segment_in(self.run.turns[turns - 1]) if turns else None
        return self._sight(midway.holder, turns, segment.snapshot) if segment else None

    @cached_property
    def whole_turns(self) -> int:
        return len(self.run.tops) - (0 if self._after_the_last_turn else 1)

    def _sights_of(self, holder: Holder) -> Iterator[Sight]:
        sight = None
        for turns, top in enumerate(self.run.tops):
            if (turns or holder.has_the_start) and (sight := self._sight(holder, turns, top)):
                yield sight
        if self.run.tops and self.run.ending == Ending.FINISHED:
            yield from self._last_sight(holder, sight)

    def _last_sight(self, holder: Holder, before: Sight | None) -> Iterator[Sight]:
        """No top follows the last turn, and a program may rightly break it off half way."""
        run, turns = self.run, len(self.run.tops)
        later = self._worth_a_look(holder)
        sights = [each for index in later if (each := self._sight(holder, turns, index))]
        after = next((it for it in sights if it.snapshot == self._after_the_last_turn), None)
        news = [each for each in sights if not before or amiss(each.theirs, before.theirs).any()]
        if right := next((each for each in [after, *news] if each and each.is_right), None):
            yield right
        elif after and not run.is_right:
            yield after
        elif news and not run.is_right and holder.followed.trust == Trust.PROOF:
            yield news[-1]

    def _worth_a_look(self, holder: Holder) -> Iterator[int]:
        """The snapshots after the last top, without those in which the variable stays as it was."""
        snapshots, last = self.run.record.snapshots, None
        for index in range(self.run.tops[-1] + 1, len(snapshots)):
            text = snapshots[index].texts.get(holder.reading.variable, "")
            if text != last or index == self._after_the_last_turn:
                yield index
            last = text

    @cached_property
    def _after_the_last_turn(self) -> int | None:
        """The snapshot that follows it, if it ran to its end."""
        turn = self.run.turns[-1] if self.run.turns else []
        usual = takewhile(lambda segment: segment.start in self.turn_shape.usual, turn)
        ends = [each.snapshot + 1 for each in usual if each.start in self.turn_shape.last]
        return ends[-1] if ends and ends[-1] < len(self.run.record.snapshots) else None

    def _sight(self, holder: Holder, turns: int, index: int) -> Sight | None:
        run = self.run
        if (ours := run.truth.after(turns, holder.followed, holder.manner)) is None:
            return None
        seen = holder.seen(run, run.record.snapshots[index])
        theirs = holder.as_ours(seen, ours)
        sight = Sight(holder, turns, index, ours, theirs, is_right=not amiss(ours, theirs).any())
        if turns or sight.is_right or holder.manner == Manner():
            return sight
        # A habit may set in with the first step.
        plain = self._sight(replace(holder, manner=Manner()), turns, index)
        return None if plain and plain.is_right else sight


def _until_wrong(sights: Iterator[Sight]) -> Iterator[Sight]:
    for each in sights:
        yield each
        if not each.is_right:
            return
