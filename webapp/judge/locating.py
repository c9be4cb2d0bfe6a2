"""From a failure to its findings: what watching the program shows, and what it printed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..compare import compare
from ..diagnosis import Finding, Found, Reason, Result, Standing, strongest
from ..diagnosis.causes import Answered, causes_of, combined, variant_giving
from ..problems.contract import Problem
from .errors import Cancelled
from .logs import log_our_error
from .watch import Located, Watched, Watcher


class Faults(NamedTuple):
    failure: Result
    """The run that the first finding is about."""
    findings: Sequence[Finding]
    standings: Mapping[str, Standing]


def needs_shrinking(watcher: Watcher | None, failure: Result) -> bool:
    """Not if watching has smaller inputs to show."""
    try:
        return not (watcher and watcher.has_small_inputs(failure))
    except Cancelled:
        raise
    except Exception:
        # `locate` meets it too, and logs it.
        return True


def locate(
    problem: Problem,
    watcher: Watcher | None,
    failure: Result,
    answers: Callable[[], Sequence[Answered]],
    keeps_input: bool,
) -> Faults:
    """With `keeps_input` the person chose the failing input, so it is not swapped for another.

    `answers` takes more runs, so it is called only where the boards leave the cause open.
    """
    watched = _watched(problem, watcher, failure, answers, keeps_input)
    others = list(watched.faults)
    # A fault can leave the answer to a tiny input right, and the first has to show a failure.
    failing = (each for each in others if not each.result.passed)
    if lead := min(failing, key=lambda it: keeps_input and it.result is not failure, default=None):
        others.remove(lead)
        failure = lead.result
    first = _with_what_it_printed(problem, failure, lead.finding if lead else None)
    if not others and not first.causes.are_sure:
        first = replace(first, causes=combined(problem, answers(), first.causes) or first.causes)
    return Faults(failure, [first, *(each.finding for each in others)], watched.standings)


def _watched(
    problem: Problem,
    watcher: Watcher | None,
    failure: Result,
    answers: Callable[[], Sequence[Answered]],
    keeps_input: bool,
) -> Watched:
    if not watcher:
        return Watched([], {})
    try:
        return watcher.watch(failure, lambda: causes_of(problem, answers()), keeps_input)
    except Cancelled:
        raise
    except Exception as error:
        # Probes meet any code at all, and the verdict must not depend on them.
        log_our_error(error)
        replay = problem.play(failure.test.case)
        finding = Finding(kind=Found.UNKNOWN, reason=Reason.OUR_FAULT, replay=replay)
        return Watched([Located(finding, failure)], {})


def _with_what_it_printed(problem: Problem, failure: Result, watched: Finding | None) -> Finding:
    replay = watched.replay if watched else problem.play(failure.test.case)
    outcome, seen = failure.outcome, [watched] if watched else []
    if "\n" in outcome.output.strip() and not outcome.is_cut and not (watched and watched.code):
        printed = compare(replay, outcome.output, ending=outcome.ending).finding
        # Lines that are no boards, or right boards and a doubtful end, say nothing of a failure.
        if printed.boards and printed.kind != Found.MATCH:
            seen.append(printed)
    bare = Finding(kind=Found.WRONG_ANSWER if failure.finished else Found.NO_ANSWER, replay=replay)
    answer = outcome.answer.number if failure.finished else None
    return replace(
        strongest(seen) if seen else bare,
        answer=answer,
        ending=outcome.ending,
        accepted_by=variant_giving(replay, answer),
    )
