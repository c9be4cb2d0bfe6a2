"""Finding the answer in what a program printed."""

import re
from typing import NamedTuple

_LINES_SEARCHED = 200
_WHOLE = r"(?P<number>[-+]?[0-9]{1,40})"
_PLAIN = re.compile(rf"(?:#[0-9]+:?\s+)?{_WHOLE}")
"""Alone, or after the case's number as in Samsung's own exam."""
_LABELLED = re.compile(
    rf"(?:answer|ans|result|정답|답|결과)[은는 :=>]*{_WHOLE}[^0-9]*", re.IGNORECASE
)
_THEN_WORDS = re.compile(rf"{_PLAIN.pattern}(?![\w.,]*[0-9])\s*(?:[^\W\d_]|\().*")
_FRACTION = re.compile(r"[-+]?[0-9]*\.[0-9]+(?:e[-+]?[0-9]+)?", re.IGNORECASE)


class Answer(NamedTuple):
    line: str
    has_text_around: bool = False
    """Something follows the number, or labels it."""
    rival: str = ""
    """The last line, if it ends in a number and yet was not taken."""


def find_answer(output: str) -> Answer:
    """The last line that holds just a whole number; failing that, one that starts with one."""
    lines = [line.strip() for line in output.strip().rsplit("\n", _LINES_SEARCHED)]
    whole = [line for line in lines if _PLAIN.fullmatch(line) or _LABELLED.fullmatch(line)]
    # After running totals, a fraction is the wrong answer. After a single number, it is a time.
    if len(whole) > 1 and _FRACTION.fullmatch(lines[-1]):
        return Answer(lines[-1])
    candidates = whole or [line for line in lines if _THEN_WORDS.fullmatch(line)]
    if not candidates:
        return Answer(lines[-1])
    line = candidates[-1]
    last = lines[-1]
    rival = last if last != line and last.rstrip(".!)]")[-1:].isdigit() else ""
    return Answer(line, line != last or not _PLAIN.fullmatch(line), rival)


def number_in(line: str) -> int | None:
    for pattern in (_PLAIN, _LABELLED, _THEN_WORDS):
        if found := pattern.fullmatch(line):
            return int(found["number"])
    return None
