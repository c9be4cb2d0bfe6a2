"""The leading sentence of each kind of finding, and what to do about it."""

from collections.abc import Iterator

from ...message import Message, say, say_count
from ..finding import Finding, Found, Reason
from ..runs import Ending
from ..views import View
from .causes import right_by
from .coverage import checked, is_partial
from .differences import first_wrong, lead
from .labels import how_to_label
from .phases import name_of
from .unknowns import why_unknown


def headline(finding: Finding) -> Message:
    return _HEADLINES[finding.kind](finding)


def _difference(finding: Finding) -> Message:
    assert finding.difference
    assert finding.steps
    first, step = finding.steps
    facts = {"step": step, "first": first, "difference": lead(finding)}
    if finding.ends_right and not finding.causes and first == step:
        return say("Your output first differs from ours at step %(step)s. %(difference)s", **facts)
    if not step:
        return say("Your board is wrong before the first step. %(difference)s", **facts)
    if first == step:
        return say("Your program first goes wrong at step %(step)s. %(difference)s", **facts)
    return say(
        "Your program first goes wrong in one of steps %(first)s to %(step)s. %(difference)s",
        **facts,
    )


def _early_stop(finding: Finding) -> Message:
    if not finding.right_steps:
        return say(
            "Your program reads the board and never changes it: it stops before the first step, "
            "or its steps do nothing."
        )
    return say(
        "Your boards are right up to step %(last)s of %(steps)s and never change again: your "
        "program stops too soon, or its later steps do nothing.",
        **_progress(finding),
    )


def _late_stop(finding: Finding) -> Message:
    if finding.printout and (
        is_partial(finding) or finding.replay.steps not in finding.shown_steps
    ):
        return say(
            "The run ends at step %(steps)s, but your program goes on. Look at what should have "
            "stopped it.",
            steps=finding.replay.steps,
        )
    return say(
        "Your boards are right to the last step, %(steps)s, but your program goes on. Look at "
        "what should have stopped it.",
        steps=finding.replay.steps,
    )


def _no_answer(finding: Finding) -> Message:
    has_crashed, right = finding.ending == Ending.CRASHED, finding.replay.answer
    if not finding.boards:
        if has_crashed:
            return say("The answer is %(right)s, and your program crashes.", right=right)
        return say("The answer is %(right)s, and your program does not finish.", right=right)
    if not finding.right_steps:
        if has_crashed:
            return say("Your program crashed before it was seen to finish a step.")
        return say("Your program was stopped before it was seen to finish a step.")
    if is_partial(finding):
        ending = (
            say("Your program crashed.") if has_crashed else say("Your program did not finish.")
        )
        return _in_part(finding, ending)
    if has_crashed:
        return say_count(
            "Your %(span)s is right, and then your program crashed.",
            "Your %(span)s are right, and then your program crashed.",
            _count(finding),
            span=_span(finding),
        )
    return say_count(
        "Your %(span)s is right, and then your program did not finish.",
        "Your %(span)s are right, and then your program did not finish.",
        _count(finding),
        span=_span(finding),
    )


def _wrong_answer(finding: Finding) -> Message:
    theirs = say("no whole number") if finding.answer is None else finding.answer
    answers = {"right": finding.replay.answer, "theirs": theirs}
    wrong = say("The answer is %(right)s, and your program gives %(theirs)s.", **answers)
    if not finding.right_steps:
        return wrong
    if is_partial(finding):
        return _in_part(finding, wrong)
    if finding.right_steps[1] < finding.replay.steps:
        unseen = say("a step that was not seen")
    else:
        unseen = say("a value that no board shows")
    return say_count(
        "Your %(span)s is right, but the answer is %(right)s and you print %(theirs)s: "
        "the fault is in the counting or the stopping, or in %(unseen)s.",
        "Your %(span)s are right, but the answer is %(right)s and you print %(theirs)s: "
        "the fault is in the counting or the stopping, or in %(unseen)s.",
        _count(finding),
        span=_span(finding),
        unseen=unseen,
        **answers,
    )


def _doubt(finding: Finding) -> Message:
    assert finding.difference
    facts = {"step": finding.difference.step, "difference": first_wrong(finding.difference)}
    if finding.printout and finding.printout.later_step:
        return say(
            "Not sure: your board for step %(step)s is exactly the true board of step %(later)s. "
            "It seems that the call that prints it is not made at every step.",
            step=finding.difference.step,
            later=finding.printout.later_step,
        )
    if finding.printout and finding.printout.has_labels:
        return say(
            "Not sure: step %(step)s differs from ours, but that may only be how you keep the "
            "board. %(difference)s",
            **facts,
        )
    if finding.ends_wrong:
        return say(
            "Not sure: what seems to be step %(step)s differs from ours, but too little of your "
            "output fits this input to tell. %(difference)s",
            **facts,
        )
    return say(
        "Not sure: what seems to be step %(step)s differs from ours, but that proves no bug. "
        "%(difference)s",
        **facts,
    )


def _match(finding: Finding) -> Message:
    if finding.ends_right and not finding.replay.steps:
        return say("This input has no steps to compare, and the answer is right.")
    if is_partial(finding):
        is_right = finding.ends_right
        ending = say("The answer is right.") if is_right else say("No final answer was found.")
        return _in_part(finding, ending)
    if finding.ends_right:
        return say("No difference in %(span)s, and the answer is right.", span=_span(finding))
    return say("No difference in %(span)s. No final answer was found.", span=_span(finding))


def _in_part(finding: Finding, ending: Message) -> Message:
    return say(
        "%(ending)s Only this was checked, up to step %(last)s of %(steps)s, and it agrees with "
        "ours: %(layers)s.",
        ending=ending,
        layers=checked(finding),
        **_progress(finding),
    )


_HEADLINES = {
    Found.DIFFERENCE: _difference,
    Found.EARLY_STOP: _early_stop,
    Found.LATE_STOP: _late_stop,
    Found.NO_ANSWER: _no_answer,
    Found.WRONG_ANSWER: _wrong_answer,
    Found.DOUBT: _doubt,
    Found.MATCH: _match,
    Found.UNKNOWN: why_unknown,
}


def _progress(finding: Finding) -> dict[str, int]:
    first, last = finding.right_steps or (0, 0)
    return {"first": first, "last": last, "steps": finding.replay.steps}


def _count(finding: Finding) -> int:
    first, last = finding.right_steps or (0, 0)
    return last - first + 1


def _span(finding: Finding) -> Message:
    if _count(finding) == 1:
        return say("step %(last)s of %(steps)s", **_progress(finding))
    return say("steps %(first)s to %(last)s of %(steps)s", **_progress(finding))


def reading(finding: Finding) -> list[Message]:
    habits = {each.key: each for view in finding.boards for each in _habits(view)}
    return [*checked(finding), *habits.values()]


def _habits(view: View) -> Iterator[Message]:
    if view.numbering.shift:
        yield say("numbers count from 0")
    elif view.numbering.empty:
        yield say("-1 is empty")
    if view.habit:
        yield view.habit.note


def notes(finding: Finding) -> Iterator[Message]:
    if finding.kind == Found.DIFFERENCE and finding.ends_right:
        yield say(
            "Your final answer is right all the same, so this may be harmless, "
            "or may show only on another input."
        )
    elif finding.kind == Found.DOUBT and finding.ends_right:
        yield say("Your final answer is right, so this may only be how your program prints.")
    elif finding.kind == Found.DOUBT and not finding.ends_wrong:
        yield say("No final answer was found. A wrong one would prove that there is a bug.")
    if finding.suspects and not finding.causes.are_sure:
        yield say(
            "What was seen does not rule out: %(phases)s.",
            phases=[name_of(finding.replay.problem, each) for each in finding.suspects],
        )
    if finding.accepted_by:
        yield right_by(finding.accepted_by, finding.answer)
    is_wrong = finding.answer not in (None, finding.replay.answer)
    if is_wrong and finding.printout and not finding.is_fault:
        yield say(
            "Your final answer, %(theirs)s, is wrong for this input: it should be %(right)s.",
            theirs=finding.answer,
            right=finding.replay.answer,
        )


def next_step(finding: Finding) -> Message | None:
    if finding.kind in (Found.WRONG_ANSWER, Found.NO_ANSWER) and not finding.boards:
        return say("Print your board after every step, and compare that to find out why.")
    if finding.reason == Reason.DOUBTFUL_ANSWER:
        return say("To settle it, print “@answer” before your answer.")
    if finding.printout and finding.printout.later_step:
        return say(
            "To settle it, make the call at the end of every step, even one that changes nothing. "
            "Check which loop it is in, and that no “continue” skips it."
        )
    if finding.kind == Found.DOUBT and finding.printout and finding.printout.has_labels:
        return say("A wrong program can print the same. To settle it, test yours on other inputs.")
    if not finding.printout or finding.printout.has_labels or finding.kind == Found.MATCH:
        return None
    is_unsettled = not finding.is_fault or (not finding.step and is_partial(finding))
    return how_to_label(finding.replay.problem) if is_unsettled else None
