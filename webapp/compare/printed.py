"""Comparing what a program printed."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import cast

from ..message import Message, say
from ..paste import tidy
from ..problems.layers import Kind
from ..problems.replay import Replay
from .comparison import Comparison, Spot
from .corrections import Choice, Corrections, choices, corrected, unused
from .reading import Reading
from .search import Attempt, search
from .shown import Series, pieces_in
from .text import (
    Answer,
    Certainty,
    Lines,
    Text,
    crash_line,
    final_answer,
    grids_in,
    lists_in,
    numbers_in,
)
from .verdict import decide
from .views import views_of

OUTPUT_BYTES = 16 * 2**20
_MOST_LINES_NAMED = 6


def compare(replay: Replay, output: str, corrections: Corrections | None = None) -> Comparison:
    said, output = corrections or Corrections(), tidy(output)
    text, crash = Text(output, replay.case.shape, echo=replay.case.text), crash_line(output)
    last = None if crash else final_answer(text, replay.answer)
    is_answer = last and (last.certainty == Certainty.SURE or last.value == replay.answer)
    answer = last.value if last and is_answer else None
    attempt = Attempt(replay, list(_series(replay, text, last)), answer, bool(crash))

    views = [
        each for each in views_of(replay.problem) if said.allows(each, [*replay.problem.phases])
    ]
    reading = Reading(attempt, *search(attempt, views))
    offered = choices(reading, said.period)
    if said.views or said.spots:
        attempt = replace(attempt, series=corrected(attempt.series, said, offered))
        reading = Reading(attempt, *search(attempt, views))
    found = decide(reading)
    if last and last.certainty == Certainty.DOUBTFUL and not is_answer and found.verdict == "match":
        found = _if_it_is_the_answer(found, reading, last)

    notes = [
        *_lines_to_see(found, offered, said.at(each.spot for each in offered)),
        *found.notes,
        *unused(said, offered),
    ]
    if crash:
        notes.append(say("Your program crashed: see line %(line)s of its output.", line=crash))
    if not text.is_whole:
        notes.append(say("Only the first %(most)s lines were read.", most=text.lines_read))
    if found.verdict == "unreadable":
        notes += _to_settle_it(reading.attempt)
    spots = {each.spot: each.layer for each in offered}
    return replace(found, notes=notes, spots=spots)


def _series(replay: Replay, text: Text, last: Answer | None) -> Iterator[Series]:
    yield from grids_in(text)
    if pieces := pieces_in(replay):
        yield from lists_in(text, pieces)
    if any(layer.kind == Kind.NUMBER for layer in replay.problem.layers):
        is_apart = last and last.certainty != Certainty.LABEL
        yield from numbers_in(text, but_line=last.line if last and is_apart else None)


def _if_it_is_the_answer(found: Comparison, reading: Reading, last: Answer) -> Comparison:
    """Right boards, and then a number that is either a label or a wrong answer."""
    wrong = decide(
        Reading(replace(reading.attempt, answer=last.value), reading.run, reading.tracks)
    )
    if wrong.causes:
        return wrong
    headline = say(
        "Not sure: your boards are right, but if the %(theirs)s on line %(line)s is your answer, "
        "it should be %(right)s.",
        theirs=last.value,
        line=last.line,
        right=found.replay.answer,
    )
    return replace(found, verdict="unreadable", headline=headline, untested=())


def _lines_to_see(
    found: Comparison, offered: list[Choice], said: Container[Spot]
) -> Iterator[Message]:
    if pair := found.difference or found.doubt:
        first, last = cast("Lines", pair.origin)
        if first == last:
            yield say("See line %(line)s of your output.", line=first)
        else:
            yield say("See lines %(first)s to %(last)s of your output.", first=first, last=last)
        return
    unknown = (each for each in offered if not each.layer)
    if lines := sorted({each.spot.line for each in unknown if each.spot not in said}):
        yield say(
            "Set aside, not compared: the numbers from line %(lines)s.",
            lines=lines[:_MOST_LINES_NAMED],
        )


def _to_settle_it(attempt: Attempt) -> Iterator[Message]:
    if attempt.answer not in (None, attempt.replay.answer):
        yield say(
            "Your final answer, %(theirs)s, is wrong for this input: it should be %(right)s.",
            theirs=attempt.answer,
            right=attempt.replay.answer,
        )
    yield say(
        "To settle it, run your program on this input and print only these, once at the end of "
        "each step, with a blank line after each grid: %(layers)s. "
        "End with a line such as “answer: 12”.",
        layers=[layer.name for layer in attempt.replay.problem.boards],
    )
