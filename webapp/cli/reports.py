"""One solution's report, laid out for a terminal."""

from collections.abc import Iterator
from textwrap import indent

from .. import compare
from ..judge import Report, watch
from ..judge.report import LONGEST_SHOWN
from ..judge.results import Result
from ..judge.wording import headline, ignores_input, their_answer, warnings
from ..message import say, say_count
from ..paste import is_detected
from ..problems.findings import right_elsewhere
from .options import flags
from .terminal import Line


def report_lines(report: Report, saved: str | None) -> Iterator[Line]:
    """The leading sentence, then paragraphs with a blank line between them."""
    lead = headline(report)
    yield lead
    if not (failure := report.failure):
        yield from _remarks(report)
        return
    paragraphs = (
        _errors(failure),
        (line for line in _where(report) if line != lead),
        _why(report, failure),
        _input(report, failure),
        _remarks(report),
        _next_step(report, saved),
    )
    for index, lines in enumerate(map(list, paragraphs)):
        # What was seen carries straight on from the leading sentence, if that came with it.
        carries_on = index == 1 and report.is_located and report.verdict == "wrong"
        yield from ["", *lines] if lines and not carries_on else lines


def serve_command(report: Report, saved: str) -> str:
    step = [] if report.step is None else [f"--step {report.step}"]
    problem = report.problem
    named = [] if is_detected(problem, report.failing_input) else [f"--problem {problem.slug}"]
    return " ".join(["sharkstep serve", saved, *named, *step, *flags(problem.settings)])


def _errors(failure: Result) -> Iterator[Line]:
    if failure.outcome.errors and not failure.finished:
        yield say("The end of its standard error:")
        yield indent(failure.outcome.errors, "  ")


def _where(report: Report) -> Iterator[Line]:
    watched, printed = report.watched, report.comparison
    if watched and report.source and report.is_located:
        yield from watch.report_lines(watched, report.source.text)
    elif printed and printed.verdict == "differs":
        yield from compare.report(printed, with_causes=not report.causes.mistakes)
    elif not ignores_input(report):
        if watched:
            yield watched.headline
        if report.verdict != "wrong" or report.causes.mistakes:
            return
        if printed and printed.verdict == "unreadable" and printed.followed:
            yield from compare.report(printed, with_causes=False)
        else:
            yield say(
                "Print your board after every step and run this again, to be shown the first "
                "wrong step."
            )


def _why(report: Report, failure: Result) -> Iterator[Line]:
    yield from compare.cause_lines(report.causes.mistakes, not report.causes.are_sure)
    problem, case, number = report.problem, failure.test.case, report.wrong_answer
    if number is not None and (remark := right_elsewhere(problem.play(case), number)):
        yield remark
        for choice in ({each.setting: each.value} for each in problem.variants):
            if problem.under(choice).play(case).answer == number:
                yield say("To judge that way: %(flag)s", flag=flags(choice)[0])


def _input(report: Report, failure: Result) -> Iterator[Line]:
    test = failure.test
    if report.passed:
        yield say_count(
            "The failing input (%(count)s case passed first):",
            "The failing input (%(count)s cases passed first):",
            report.passed,
        )
    else:
        yield say("The failing input (it failed the very first case):")
    if len(test.case.text) <= LONGEST_SHOWN:
        yield report.failing_input.rstrip()
    else:
        yield say("%(name)s, %(shape)s: too long to show", name=test.name, shape=test.case.shape)
    yield ""
    yield say("Expected: %(answer)s", answer=test.answer)
    if failure.finished:
        yield say("Got:      %(answer)s", answer=their_answer(report))


def _remarks(report: Report) -> Iterator[Line]:
    yield from warnings(report)
    if not report.failure:
        name, seconds = report.slowest.test.name, f"{report.slowest.outcome.seconds:.2f}"
        yield say("Slowest case: %(name)s, %(seconds)s s.", name=name, seconds=seconds)


def _next_step(report: Report, saved: str | None) -> Iterator[Line]:
    if saved:
        yield say("The input is saved. To step through it:")
        yield f"  {serve_command(report, saved)}"
