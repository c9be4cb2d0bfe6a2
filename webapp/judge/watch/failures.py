"""The first thing that goes wrong in one run, and the part of a step that is to blame."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from ...diagnosis import Ending, Found
from ...problems.inspection import ANSWER, INPUT, Breach, Part, WrongState
from ...problems.layers import Role
from . import causes
from .alignment import Alignment, Sight
from .evidence import Evidence
from .runs import Run


@dataclass(frozen=True, eq=False)
class Failure:
    """The first thing that goes wrong in one run."""

    kind: Found
    alignment: Alignment
    part: Part | None
    turn: int
    """The program's turn in which it happens, from 1, or 0 before the first."""
    rule: Hashable = None
    sights: Sequence[Sight] = ()
    """All that was seen of the wrong step. The first is wrong."""
    statement: int | None = None
    """The one that crashed, or the loop that never ended."""
    right_after: str | None = None
    """A phase of the wrong step after which the layer was seen to be right."""
    suspects: Sequence[Part] = ()
    """The parts whose fault would look the same."""

    @property
    def run(self) -> Run:
        return self.alignment.run

    @property
    def effort(self) -> tuple[int, ...]:
        """How hard it is for a person to follow. One with the right answer is least convincing."""
        numbers = self.run.replay.case.text.split()
        filled = len(numbers) - numbers.count("0")
        return self.run.is_right, not self.sights, self.turn, filled, len(numbers)

    @property
    def test(self) -> causes.Trial:
        """Of a wrong step, only the part's own layers count: another bug may spoil the rest."""
        if not self.sights:
            return causes.ending_like(self.alignment)
        layers = (self.part.within or self.part).changes if self.part else ()
        own = [each for each in self.sights if each.holder.followed.layer in layers]
        return causes.showing(self.run, self.sights if all(it.is_right for it in own) else own)


def first_failure(evidence: Evidence, alignment: Alignment) -> Failure | None:
    run = alignment.run
    if wrong := [it for each in evidence.trusted if (it := alignment.first_wrong(each))]:
        return _difference(evidence, alignment, min(wrong, key=lambda sight: sight.step))
    if not run.record.end or run.is_right or run.record.cut_off == "snapshots":
        return None
    if run.ending == Ending.CRASHED or run.is_stuck:
        return _breakdown(evidence, alignment)
    if not evidence.can_tell or not run.tops:
        return None
    steps, turns, stopper = run.replay.steps, len(run.tops), evidence.inspection.ends_in
    suspects = evidence.inspection.timed_by
    if turns > steps + 1 or (
        turns > steps and alignment.changes_in_the_last_turn(evidence.trusted)
    ):
        return Failure(Found.LATE_STOP, alignment, stopper, steps + 1, suspects=suspects)
    has_every_step = alignment.at(steps, evidence.trusted) or alignment.whole_turns >= steps
    # A last turn may be broken off half way, unless that is where a part finds no step to take.
    if turns < steps or (stopper is not ANSWER and run.is_detailed and not has_every_step):
        return Failure(Found.EARLY_STOP, alignment, stopper, turns, suspects=suspects)
    return Failure(Found.WRONG_ANSWER, alignment, ANSWER, turns, suspects=_adding_unseen(evidence))


def _adding_unseen(evidence: Evidence) -> list[Part]:
    """The parts that add to a total which is not followed."""
    is_followed = any(each.followed.layer.role == Role.TOTAL for each in evidence.trusted)
    return [] if is_followed else evidence.inspection.counting


def _difference(evidence: Evidence, alignment: Alignment, wrong: Sight) -> Failure:
    others = [each for each in alignment.at(wrong.step, evidence.trusted) if each is not wrong]
    sights = [wrong, *others]
    if not wrong.turns:
        return Failure(Found.DIFFERENCE, alignment, INPUT, 0, sights=sights)
    midway = evidence.midway and alignment.midway_in(wrong.turns, evidence.midway)
    part, rule, suspects = _blame(evidence, alignment.run, sights, midway)
    if midway and not midway.is_right:
        sights = [midway]
    right_after = midway.holder.manner.phase if midway and midway.is_right else None
    return Failure(
        Found.DIFFERENCE,
        alignment,
        part,
        wrong.turns,
        rule,
        sights,
        right_after=right_after,
        suspects=suspects,
    )


def _blame(evidence: Evidence, run: Run, sights: Sequence[Sight], midway: Sight | None) -> Breach:
    first = sights[0]
    # A layer that is shown part of a step ahead was made, for the most part, by the step before.
    step = first.turns if first.holder.manner.phase and first.holder.manner.ahead else first.step
    if not step:
        return Breach(INPUT)
    before, after = run.truth.state(step - 1), run.truth.state(step)
    ours, theirs = {}, {}
    for sight in sights:
        layer = sight.holder.followed.layer
        shape = np.shape(layer.read(after))
        ours[layer] = np.nan_to_num(sight.ours).reshape(shape)
        theirs[layer] = np.nan_to_num(sight.theirs).reshape(shape)
    notes, is_right_midway = run.replay.notes(step), midway.is_right if midway else None
    return evidence.inspection.blame(
        WrongState(before, after, notes, ours, theirs, is_right_midway)
    )


def _breakdown(evidence: Evidence, alignment: Alignment) -> Failure | None:
    """A crash, or a loop that never ends."""
    run = alignment.run
    assert run.record.end
    statement = evidence.turning_loop(run) if run.is_stuck else run.record.end.statement
    if statement is None:
        return None
    part = evidence.part_of(statement)
    return Failure(Found.NO_ANSWER, alignment, part, len(run.turns), statement=statement)
