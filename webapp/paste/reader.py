"""From a paste to its cases, or to the most useful reason why it has none."""

from collections.abc import Iterator

from ..message import say
from ..problems import PROBLEMS
from ..problems.contract import Problem
from ..problems.rows import InputError
from .code import is_source_code, unquote
from .decoding import tidy
from .lines import Kind, Line, Written, classify
from .readings import Pasted, Search
from .tables import TABLE, untable

PASTE_BYTES = 8 * 2**20
MOST_CASES = 100
MOST_LINES = 200_000
_HEADER_AND_A_ROW = 2
_WRAPPING = "\"'`\\|<"
# Unwrapping reads a paste a second time, so it is bounded: the largest board as a table fits.
_MOST_WRAPPING = 300_000
_LONGEST_WRAPPED = 2_000_000


def read_paste(
    text: str, problem: Problem | None = None, most_cases: int = MOST_CASES
) -> list[Pasted]:
    text = tidy(text)
    if text.count("\n") > MOST_LINES:
        raise InputError(say("the input has more than %(most)s lines", most=MOST_LINES))
    problems = [problem] if problem else list(PROBLEMS.values())
    lines = classify(enumerate(text.split("\n"), 1))
    searches = [Search(lines, problems, most_cases)]
    cases = searches[0].only_reading()
    if (not cases or any(map(_may_hide_numbers, lines))) and _may_unwrap(text):
        searches.append(Search(classify(_unwrapped(text)), problems, most_cases))
        # Prose has quotes too, so unwrapping counts only where it finds more.
        cases = max(cases, searches[1].only_reading(), key=len)
    if cases:
        return cases
    best = max(searches, key=lambda search: search.furthest)
    if best.furthest < _HEADER_AND_A_ROW and is_source_code(text):
        raise InputError(
            say(
                "This is source code, not an input. To test it, use “Test my solution” "
                "or run: sharkstep check PROBLEM FILE"
            )
        )
    raise best.refusal


def _may_hide_numbers(line: Line) -> bool:
    is_wrapped = line.kind != Kind.NUMBERS and any(mark in line.text for mark in _WRAPPING)
    return is_wrapped and any(map(str.isdigit, line.text))


def _may_unwrap(text: str) -> bool:
    return len(text) <= _LONGEST_WRAPPED and 0 < sum(map(text.count, _WRAPPING)) <= _MOST_WRAPPING


def _unwrapped(text: str) -> Iterator[Written]:
    line, end = 1, 0
    for table in TABLE.finditer(text):
        yield from unquote(text[end : table.start()], line)
        line += text.count("\n", end, table.start())
        yield from untable(table[0], line)
        line, end = line + table[0].count("\n"), table.end()
    yield from unquote(text[end:], line)
