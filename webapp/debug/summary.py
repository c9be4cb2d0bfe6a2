"""A result as Markdown, for a friend."""

import re
from collections.abc import Iterator

from ..diagnosis import Ending
from ..diagnosis.report import LONGEST_SHOWN
from ..markdown import fenced
from ..message import Message, say
from .faults import ListedFault, faults_of
from .markup import as_counted
from .runs import Run

_MARKUP = re.compile(r"`[\w.]+`|([\\`*_\[\]<>&~|])")
"""A variable's name, which stays code, or a character that Markdown would act on."""


def markdown(run: Run) -> str:
    """Of the source it holds one line for each fault at most."""
    return "\n\n".join(_paragraphs(run)) + "\n"


def _paragraphs(run: Run) -> Iterator[str]:
    assert run.report
    assert run.language
    assert run.explanation
    problem, said, faults = run.report.problem, run.explanation, faults_of(run)
    yield f"**{_text(problem.full_title)}** ({problem.number}, {run.language.name})"
    if all(said.headline != each.said.headline for each in faults):
        yield _text(said.headline)
    yield from (_text(each.caption) for each in said.remarks)
    for fault in faults:
        if fault.said.title:
            yield f"**{fault.number}. {_text(fault.said.title)}**"
        yield from _of_fault(fault, run.text)


def _of_fault(fault: ListedFault, source: str) -> Iterator[str]:
    said, replay = fault.said, fault.finding.replay
    yield _text(said.headline)
    for cause in said.causes:
        yield f"{_text(cause.label)}: {_text(cause.name)}. {_text(cause.fix)}"
    yield from map(_text, said.notes)
    if excerpt := said.excerpt:
        yield f"{_text(excerpt.caption)} {_line_numbers(fault)}"
        if excerpt.hint:
            yield _text(excerpt.hint)
        if excerpt.marked:
            line = source.split("\n")[excerpt.marked - 1].strip()
            values = ", ".join(f"{name}={value}" for name, value in excerpt.values.items())
            yield fenced(f"{line[:LONGEST_SHOWN]}\n{values}")
    facts = {"answer": replay.answer, "got": fault.answer or say("(nothing)")}
    if fault.finding.ending == Ending.FINISHED:
        yield _text(say("On this input the answer is %(answer)s, and mine is %(got)s.", **facts))
    else:
        yield _text(say("On this input the answer is %(answer)s.", **facts))
    if len(fault.input) <= LONGEST_SHOWN:
        yield fenced(fault.input)
    else:
        name = say("Failing input")
        yield _text(
            say("%(name)s, %(shape)s: too long to show", name=name, shape=replay.case.shape)
        )


def _line_numbers(fault: ListedFault) -> str:
    ranges = fault.finding.code.lines if fault.finding.code else ()
    return ", ".join(f"{first}" if first == last else f"{first}–{last}" for first, last in ranges)


def _text(message: Message) -> str:
    return _MARKUP.sub(lambda found: rf"\{found[0]}" if found[1] else found[0], as_counted(message))
