"""A limit of steps that is too short. Other bugs would hide it in a run that ends by itself."""

from collections.abc import Iterator

from ...diagnosis import Found
from ...problems.inspection import ANSWER
from .evidence import Evidence
from .failures import Failure
from .faults import Fault
from .truths import Truth


def stopping_short(evidence: Evidence) -> Iterator[Fault]:
    """Only the turns are counted. One too many proves nothing: its result may well go unused."""
    endless, right = evidence.inspection.endless, [it for it in evidence.runs if it.is_right]
    if not endless or not right or any(len(each.tops) < each.replay.steps for each in right):
        return
    [run] = evidence.recorder.count([Truth(evidence.problem.play(endless()))])
    turns = run.record.runs_of(*evidence.rhythm.ticks)
    if run.answer is not None and turns == run.replay.steps - 1:
        yield Fault([Failure(Found.EARLY_STOP, evidence.aligned(run), ANSWER, turns)])
