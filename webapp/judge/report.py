"""A judge's report for a terminal, and as JSON."""

from collections.abc import Iterator
from typing import Any

from ..compare import cause_lines, comparison_lines
from .check import Report
from .program import Program
from .running import MOST_OUTPUT, Ending

_LONGEST_SHOWN = 3000


def report_json(report: Report, saved: str | None) -> dict[str, Any]:
    failure = report.failure
    return {
        "verdict": report.verdict,
        "input": failure and failure.test.case.text,
        "expected": failure and failure.test.answer,
        "got": failure and failure.outcome.answer[:_LONGEST_SHOWN],
        "causes": [cause.slug for cause in report.causes],
        "step": report.step,
        "stderr": failure and failure.outcome.errors,
        "saved": saved,
        "passed": report.passed,
        "skipped": report.skipped,
        "slowest_seconds": round(report.slowest.outcome.seconds, 3),
    }


def report_lines(report: Report, program: Program, saved: str | None) -> Iterator[str]:
    yield from _failure_lines(report) if report.failure else [f"Passed all {report.passed} cases."]
    if report.prints_boards:
        yield "Your program prints more than its answer, so its last line was taken as the answer."
    if report.skipped:
        yield f"{report.skipped} large cases were skipped; remove the prints to run them too."
    if hint := input_file_hint(report, program):
        yield hint
    yield f"Slowest case: {report.slowest.test.name}, {report.slowest.outcome.seconds:.2f} s."
    if saved:
        step = "" if report.step is None else f" --step {report.step}"
        yield f"\nThe input is saved. To step through it:\n  sharkstep serve {saved}{step}"


def input_file_hint(report: Report, program: Program) -> str | None:
    if not (report.failure and program.input_file and report.passed <= 2):
        return None
    return f"Your program opens {program.input_file}; it has to read standard input instead."


def _failure_lines(report: Report) -> Iterator[str]:
    assert report.failure
    test, outcome = report.failure.test, report.failure.outcome
    what = {
        Ending.FINISHED: "Wrong answer",
        Ending.CRASHED: f"Crashed with exit status {outcome.status}",
        Ending.TIMED_OUT: f"Timed out after {outcome.seconds:.1f} s",
        Ending.ENDLESS_OUTPUT: f"Endless output, stopped at {MOST_OUTPUT // 2**20} MB,",
    }[outcome.ending]
    yield f"{what} on this input ({report.passed} cases passed first):\n"
    text = test.case.text
    yield (
        text
        if len(text) <= _LONGEST_SHOWN
        else f"{test.name}, N={test.case.size}: too long to show\n"
    )
    yield f"Expected: {test.answer}"
    if outcome.ending == Ending.FINISHED:
        yield f"Got:      {outcome.answer[:200] or '(nothing)'}"
    elif outcome.errors:
        yield f"\nThe end of its standard error:\n{outcome.errors}"
    yield ""
    if report.remark:
        yield f"{report.remark} To judge that way: --last-second {test.steps - 1}"
    yield from cause_lines(report.causes, are_guesses=False)
    if report.comparison and report.comparison.verdict != "unreadable":
        yield from comparison_lines(report.comparison, with_causes=not report.causes)
    elif outcome.ending == Ending.FINISHED and not report.causes:
        yield "No known mistake gives all your answers. Print your board after every step and run"
        yield "this again, to be shown the first wrong step."
