"""From a program's output to a verdict: find the best reading, then its first difference."""

from dataclasses import replace
from typing import Any

from ..message import Message, say, say_count
from ..paste import tidy
from ..problems.contract import AnyProblem
from ..problems.printed import Shape
from ..problems.rows import numbers_of
from .answer import Answer, crash_line, lone_answer
from .comparison import Comparison
from .diagnosis import Diagnosis, diagnose
from .difference import first_difference
from .reading import Corrections, Reader, Reading
from .scanning import MOST_LINES, Scan
from .search import answer_after, best_readings
from .sparse import sparse_reading

OUTPUT_BYTES = 16 * 2**20
_GOOD_FIT = 0.6


def compare(
    problem: AnyProblem, replay: Any, output: str, corrections: Corrections | None = None
) -> Comparison:
    scan, reader = Scan(tidy(output)), Reader(problem, replay, corrections or Corrections())
    if only := lone_answer(scan):
        return _of_answer_alone(reader, only.value)
    scan.drop_echo(numbers_of(replay.case.text))

    readings, answer = best_readings(reader, scan)
    if not readings:
        return _unreadable(reader, found_grids=False)
    reading, value, diagnosis = _diagnosed(reader, readings, answer)
    is_open = (
        not reader.corrections.views
        and not (diagnosis.causes or reading.is_clean)
        and reading.deal.shape == Shape.GRID
    )
    if is_open and (sparse := sparse_reading(reader, reading, value)):
        sparse = reader.corrected(sparse)
        reading, value, diagnosis = _diagnosed(reader, [sparse], answer_after(reader, scan, sparse))

    if not (diagnosis.causes or _is_evidence(reading, value, replay)):
        return replace(_unreadable(reader, reading.deal.shape == Shape.GRID), reading=reading)
    found = _judge(reader, reading, value)
    notes = _notes(reader, scan, reading, value)
    if found.verdict == "match":
        return replace(found, notes=notes)
    return replace(found, notes=notes, causes=diagnosis.causes, untried=diagnosis.untried)


def _diagnosed(
    reader: Reader, readings: list[Reading], answer: Answer | None
) -> tuple[Reading, int | None, Diagnosis]:
    """A mistake that reproduces everything also settles the reading, and a doubtful answer."""
    reading, value = readings[0], answer and answer.value
    suspect = any(fit and fit.is_wrong for fit in reading.aside.values())
    diagnosis = Diagnosis()
    if reading.wrong or suspect or value not in (None, reader.replay.answer):
        diagnosis = diagnose(reader, readings, value)
    if answer and answer.doubtful and not diagnosis.causes:
        return _diagnosed(reader, readings, None)
    return diagnosis.reading or reading, value, diagnosis


def _is_evidence(reading: Reading, answer: int | None, replay: Any) -> bool:
    """Whether a reading can carry a verdict: neither a match of nothing nor a wild accusation."""
    if reading.wrong:
        # A few small numbers look like a list of pieces far more easily than a text like a grid.
        is_doubted = answer == replay.answer or reading.deal.shape == Shape.ROSTER
        return reading.exact_frames > 1 or not is_doubted or reading.deal.score > _GOOD_FIT
    shows_something = any(each.values[: fit.exact].any() for each, fit in reading.fits.items())
    nothing_to_show = not replay.boards(0)[0].any()
    return bool(reading.fits) and (shows_something or nothing_to_show or answer == replay.answer)


def _judge(reader: Reader, reading: Reading, answer: int | None) -> Comparison:
    replay = reader.replay
    if reading.wrong:
        return first_difference(reader, reading, answer)
    first = min(int(fit.steps[0]) for fit in reading.fits.values())
    last = max(int(fit.steps[-1]) for fit in reading.fits.values())
    span = {"first": first, "last": last, "steps": replay.steps}
    if answer not in (None, replay.answer):
        headline = say(
            "Your steps %(first)s to %(last)s of %(steps)s are right, but the answer is "
            "%(right)s and you print %(theirs)s: the fault is in the counting or the stopping.",
            right=replay.answer,
            theirs=answer,
            **span,
        )
        return Comparison("differs", headline, reading, compared=(first, last), answer=answer)
    if answer is None:
        headline = say("No difference in steps %(first)s to %(last)s of %(steps)s.", **span)
    else:
        headline = say(
            "No difference in steps %(first)s to %(last)s of %(steps)s, and the answer is right.",
            **span,
        )
    untested = reader.printed.untested(replay, last)
    return Comparison(
        "match", headline, reading, compared=(first, last), answer=answer, untested=untested
    )


def _notes(reader: Reader, scan: Scan, reading: Reading, answer: int | None) -> list[Message]:
    notes = []
    if answer is not None and (remark := reader.printed.remark(reader.replay, answer)):
        notes.append(remark)
    blocks = [
        s.blocks[0] for s in reading.aside if s.shape != Shape.NUMBER and (s.values > 0).any()
    ]
    blocks += reading.deal.blocks[: reading.deal.skipped]
    if lines := sorted({block.first + 1 for block in blocks}):
        notes.append(
            say("Set aside, not compared: the numbers from line %(lines)s.", lines=lines[:6])
        )
    extra = max(len(strand.blocks) - fit.exact for strand, fit in reading.fits.items())
    if extra and not reading.wrong:
        notes.append(
            say_count(
                "Your output goes on for %(count)s step after the end; that was not compared.",
                "Your output goes on for %(count)s steps after the end; those were not compared.",
                extra,
            )
        )
    if (line := crash_line(scan)) is not None:
        notes.append(say("Your program crashed: see line %(line)s of its output.", line=line + 1))
    if scan.cut_short:
        notes.append(say("Only the first %(most)s lines were read.", most=MOST_LINES))
    return notes


def _of_answer_alone(reader: Reader, answer: int) -> Comparison:
    right = reader.replay.answer
    if answer == right:
        headline = say(
            "%(answer)s is the right answer, but there are no boards to compare.", answer=answer
        )
        return Comparison("unreadable", headline, answer=answer)
    diagnosis = diagnose(reader, [], answer)
    remark = reader.printed.remark(reader.replay, answer)
    return Comparison(
        "differs",
        say(
            "The answer is %(right)s, not %(theirs)s. Print your boards to find out why.",
            right=right,
            theirs=answer,
        ),
        answer=answer,
        notes=[remark] if remark else [],
        causes=diagnosis.causes,
        untried=diagnosis.untried,
    )


def _unreadable(reader: Reader, found_grids: bool) -> Comparison:
    size = reader.replay.case.size
    if found_grids:
        reason = say(
            "There are %(size)s×%(size)s grids, but they seem to come from another input. "
            "Run your program on this input, printing its board after every step.",
            size=size,
        )
    else:
        reason = say(
            "No %(size)s×%(size)s boards were found in this text. "
            "Run your program on this input, printing its board after every step.",
            size=size,
        )
    return Comparison("unreadable", reason)
