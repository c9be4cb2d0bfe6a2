"""Which problems the lines of one case fit, and whose complaint to make if they fit none."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from ..message import Message, say
from ..problems import PROBLEMS
from ..problems.contract import Problem
from ..problems.geometry import Ints
from ..problems.rows import InputError, wrong_length
from ..problems.running import Case
from .lines import Kind, Line, classify

_GLANCE = 40
"""How many lines show which problem was meant."""


class Attempt(NamedTuple):
    """One problem's reading of the lines from a header on."""

    problem: Problem
    outcome: Case | InputError
    lines: int
    """How many it took."""


class _LineRows:
    """Rows that are whole lines, so that a short one is never filled from the next."""

    def __init__(self, lines: list[Line], index: int) -> None:
        self._lines = lines
        self.index = index
        self.line = lines[index].number

    def take(self, count: int, what: Message) -> Ints:
        if self.index == len(self._lines):
            raise InputError(say("the input ends here, expected %(what)s", what=what), self.line)
        line = self._lines[self.index]
        self.line = line.number
        if line.kind == Kind.DAMAGED:
            raise not_a_number(line)
        if line.kind != Kind.NUMBERS:
            reason = say('found "%(text)s", expected %(what)s', text=_clip(line.text), what=what)
            raise InputError(reason, self.line)
        if len(line.values) != count:
            raise InputError(wrong_length(what, len(line.values), count), self.line)
        self.index += 1
        return line.values


def attempt(problem: Problem, lines: list[Line], index: int) -> Attempt:
    rows = _LineRows(lines, index)
    try:
        return Attempt(problem, problem.read(rows), rows.index - index)
    except InputError as error:
        return Attempt(problem, error, rows.index - index)


def also_fits(problem: Problem, case: Case) -> list[Problem]:
    """The later problems that read the very same input, and so never get it by detection."""
    slugs = list(PROBLEMS)
    later = [PROBLEMS[slug] for slug in slugs[slugs.index(problem.slug) + 1 :]]
    rows = case.text.splitlines()
    # Nearly all are out by the first row, which spares reading a large board again.
    for count in (2, len(rows)):
        lines = classify(enumerate(rows[:count], 1)) if later else []
        tried = [attempt(each, lines, 0) for each in later]
        later = [each.problem for each in tried if each.lines == count and _may_fit(each, rows)]
    return later


def _may_fit(tried: Attempt, rows: list[str]) -> bool:
    return isinstance(tried.outcome, InputError) == (tried.lines < len(rows))


def complaint(failed: Sequence[Attempt], lines: list[Line], index: int) -> InputError:
    """That of the problem which the lines resemble, or else of each that got about as far."""
    seen = [line.values for line in lines[index : index + _GLANCE] if line.kind == Kind.NUMBERS]
    likely = [each for each in failed if each.problem.resembles(seen)] or failed
    furthest = max(each.lines for each in likely)
    # One that stopped at the header never had the chance to get far.
    (title, first), *others = (
        (problem.title, error)
        for problem, error, taken in likely
        if isinstance(error, InputError)
        and (taken >= furthest - 1 or error.line == lines[index].number)
    )
    if others and all(its.message == first.message for _, its in others):
        return first
    reason = say("%(reason)s (read as %(title)s)", reason=first.reason, title=title)
    more = (say("%(reason)s (read as %(title)s)", reason=its.message, title=t) for t, its in others)
    return InputError(reduce(_listed, more, reason), first.line)


def _listed(first: Message, second: Message) -> Message:
    return say("%(first)s; or %(second)s", first=first, second=second)


def not_a_number(line: Line) -> InputError:
    return InputError(
        say('found "%(text)s", expected a number', text=_clip(line.text)), line.number
    )


def _clip(text: str) -> str:
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:30])
    return shown + "…" * (len(text) > 30)
