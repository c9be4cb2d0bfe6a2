"""From the runs to their faults, without those that may only be another fault's echo."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

from ...diagnosis import Found
from ...problems.inspection import ANSWER, INPUT, Trust
from . import causes
from .alignment import Alignment
from .evidence import Evidence
from .failures import Failure, first_failure
from .faults import Fault

_T = TypeVar("_T")
_TESTED_FAILURES, _TESTED_PASSES = 6, 16
"""Against the known mistakes."""
_MIN_SUPPORT, _MAX_BREAKDOWNS = 3, 2


def faults_in(evidence: Evidence, alignments: Sequence[Alignment]) -> list[Fault]:
    """In the order in which to fix them: that of a run, since a wrong part feeds the later ones."""
    groups: dict[Hashable, list[Failure]] = defaultdict(list)
    right = []
    for each in alignments:
        if failure := first_failure(evidence, each):
            groups[failure.part if failure.statement is None else failure.statement].append(failure)
        elif each.run.is_right:
            right.append(each)
    faults = _one_for_each_part([_fault(evidence, each, right) for each in groups.values()])
    # The least supported goes first, so that two faults cannot be each other's echo.
    for fault in sorted(faults, key=lambda each: len(each.failures)):
        others = [each for each in faults if each is not fault]
        if others and any(is_echo(evidence, fault, others) for is_echo in ECHOES):
            faults.remove(fault)
    if len(faults) == 1:
        faults = [_held_to_its_answers(evidence, *faults)]
    order = [INPUT, *evidence.inspection.parts, None, ANSWER]
    return sorted(faults, key=lambda fault: order.index(fault.part))


def _fault(evidence: Evidence, failures: list[Failure], right: Sequence[Alignment]) -> Fault:
    failures.sort(key=lambda each: each.effort)
    if failures[0].kind == Found.NO_ANSWER:
        return Fault(failures)
    wrong = [each.test for each in _some(failures, _TESTED_FAILURES)]
    passes = [causes.ending_like(each) for each in _some(right, _TESTED_PASSES)]
    return Fault(failures, causes.fitting(evidence.problem, wrong, passes))


def _held_to_its_answers(evidence: Evidence, fault: Fault) -> Fault:
    """Two mistakes can spoil a step alike. An only fault's cause must also end as the runs do."""
    runs = [each.run for each in fault.failures]
    return replace(fault, causes=causes.to_the_end(evidence.problem, fault.causes, runs))


def _some(items: Sequence[_T], count: int) -> Sequence[_T]:
    """Evenly spaced, from the first."""
    return items[:: max(1, len(items) // count)][:count]


def _one_for_each_part(faults: Sequence[Fault]) -> list[Fault]:
    """One mistake can break several rules, but is to be fixed once."""
    kept: dict[Hashable, Fault] = {}
    for fault in sorted(faults, key=lambda each: (not each.causes.are_sure, each.example.effort)):
        kept.setdefault((fault.part, fault.example.statement), fault)
    return list(kept.values())


def _is_unplaced(evidence: Evidence, fault: Fault, others: Sequence[Fault]) -> bool:
    """What cannot be blamed on a part is likely to come from a part that is known to be wrong."""
    parts = evidence.inspection.parts
    return not (fault.part or fault.is_breakdown) and any(each.part in parts for each in others)


def _has_a_guilty_suspect(evidence: Evidence, fault: Fault, others: Sequence[Fault]) -> bool:
    """Each of its failures could come from a part that is seen to fail at least as often."""
    suspects = {part for each in fault.failures for part in each.suspects}
    guilty = [each for each in others if each.part in suspects and not each.is_breakdown]
    parts = {each.part for each in guilty}
    is_outnumbered = len(fault.failures) <= sum(len(each.failures) for each in guilty)
    is_covered = all(parts.intersection(each.suspects) for each in fault.failures)
    return is_covered and is_outnumbered and not fault.causes.are_sure


def _only_takes_other_steps(evidence: Evidence, fault: Fault, others: Sequence[Fault]) -> bool:
    """Where a part decides whether there is another step, any fault changes their number."""
    is_stop = all(each.kind in (Found.EARLY_STOP, Found.LATE_STOP) for each in fault.failures)
    return is_stop and fault.part is not ANSWER and any(it.part is not ANSWER for it in others)


def _is_chance(evidence: Evidence, fault: Fault, others: Sequence[Fault]) -> bool:
    """Now and then a run looks right though another fault has struck, and fails further on."""
    if fault.is_breakdown or fault.causes.are_sure:
        return False
    if fault.part is ANSWER:
        right = sum(each.is_right for each in evidence.runs)
        return len(fault.failures) < min(_MIN_SUPPORT, right // 4 + 1)
    most = max(len(each.failures) for each in others)
    return len(fault.failures) == 1 and most > 2 * _MIN_SUPPORT


def _reads_what_is_wrong(evidence: Evidence, fault: Fault, others: Sequence[Fault]) -> bool:
    """Another fault spoils a layer that we see only in part, and this one shows a step later."""
    suspected = {it.layer for it in evidence.inspection.followed if it.trust == Trust.SUSPICION}
    plain = {it.followed.layer for it in evidence.trusted if not it.manner.habit}
    spoilt = (set(each.part.changes) for each in others if each.part and not each.is_breakdown)
    is_hidden = any(layers <= suspected and layers - plain for layers in spoilt)
    return is_hidden and fault.never_shows_at_once and not fault.causes.are_sure


def _is_one_crash_too_many(evidence: Evidence, fault: Fault, others: Sequence[Fault]) -> bool:
    """One bad index can crash many lines."""
    return fault.is_breakdown and sum(each.is_breakdown for each in others) >= _MAX_BREAKDOWNS


ECHOES: Sequence[Callable[[Evidence, Fault, Sequence[Fault]], bool]] = (
    _is_unplaced,
    _has_a_guilty_suspect,
    _only_takes_other_steps,
    _is_chance,
    _reads_what_is_wrong,
    _is_one_crash_too_many,
)
