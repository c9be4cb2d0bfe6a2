"""Which phases were seen to be right. A step in which a phase had no work does not count."""

from collections.abc import Sequence

import numpy as np

from ...diagnosis import Finding, Standing
from ...problems.inspection import ANSWER, INPUT, Part, Trust
from ...problems.layers import Layer
from .alignment import Alignment
from .evidence import Evidence
from .failures import first_failure
from .holders import Holder
from .truths import Truth

_MIN_RUNS = 4


def standings(evidence: Evidence, findings: Sequence[Finding]) -> dict[str, Standing]:
    """A fault that is blamed on no phase may be in any. One left out as an echo casts doubt too."""
    blamed = {each.blamed for each in findings}
    failures = filter(None, (first_failure(evidence, each) for each in evidence.alignments))
    doubted = {*blamed, *(each.part.phase if each.part else None for each in failures)}
    doubted.update(*(each.suspects for each in findings))
    parts = [INPUT, *evidence.inspection.parts, ANSWER]
    if doubted:
        doubted |= _making_what_was_excused(evidence)
    if doubted and evidence.inspection.endless:
        # No tiny input reaches the limit of steps, and another fault spoils those that do.
        doubted.add(ANSWER.phase)
    found = {}
    for phase in dict.fromkeys(each.phase for each in parts):
        own = [each for each in parts if each.phase == phase]
        is_beside_a_fault = any(each.within and each.within.phase in blamed for each in own)
        if phase in blamed:
            found[phase] = Standing.WRONG
        elif (
            doubted & {None, phase}
            or is_beside_a_fault
            or not all(_is_right(evidence, it) for it in own)
        ):
            found[phase] = Standing.UNSURE
        else:
            found[phase] = Standing.RIGHT
    return found


def _making_what_was_excused(evidence: Evidence) -> set[str]:
    """In a program that is wrong, a difference that was taken for a habit may be the bug."""
    excused = (each for each in evidence.holders if each not in evidence.trusted)
    layers = {each.followed.layer for each in excused if each.followed.trust == Trust.SUSPICION}
    return {each.phase for each in evidence.inspection.parts if layers.intersection(each.changes)}


def _is_right(evidence: Evidence, part: Part) -> bool:
    if not evidence.can_tell:
        return False
    if part is ANSWER:
        answers = {each.answer for each in evidence.runs if each.is_right}
        return len(answers) >= _MIN_RUNS
    if part is INPUT:
        steps = (each.last_right_step(evidence.trusted) for each in evidence.alignments)
        return sum(each > 0 for each in steps) >= _MIN_RUNS
    layers = (part.within or part).changes
    holders = [each for each in evidence.trusted if each.followed.layer in layers]
    if any(each.manner.habit and each.manner.habit.may_hide_a_bug for each in holders):
        return False
    runs = (_has_done_it(evidence, each, part, holders) for each in evidence.alignments)
    return bool(holders) and sum(runs) >= _MIN_RUNS


def _has_done_it(
    evidence: Evidence, alignment: Alignment, part: Part, holders: Sequence[Holder]
) -> bool:
    """Whether the part had work to do in a step, or up to a midway, that was seen to be right."""
    truth, last = alignment.run.truth, alignment.last_right_step(evidence.trusted)
    if (midway := evidence.midway) and midway.holder.manner.phase == part.phase:
        sight = alignment.midway_in(last + 1, midway) if last < len(alignment.run.tops) else None
        last += bool(sight and sight.is_right)
    seen = max((it.step for each in holders for it in alignment.sights[each]), default=0)
    layers = [each.followed.layer for each in holders]
    return any(_has_work(truth, step, part, layers) for step in range(1, min(last, seen) + 1))


def _has_work(truth: Truth, step: int, part: Part, layers: Sequence[Layer]) -> bool:
    if part.is_noted:
        return bool(truth.notes_of(step, part.phase))
    before, after = truth.around(step, part.phase)
    return any(not np.array_equal(each.read(before), each.read(after)) for each in layers)
