"""One check of one text, and what an edit of that text inherits from it."""

import re
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from threading import Event
from typing import Literal, NamedTuple

from ..diagnosis import Ending, Explanation, Finding, Found, Recognition, Report, Standing, explain
from ..judge import Language, Progress, Stage
from ..message import Message
from ..problems.contract import Problem
from ..problems.running import Case

_ALIKE = 0.6
"""The share of its lines that a text must keep to count as an edit of the one before."""
_FEW_LINES = 10
"""So many, added or removed, cannot make a program one for another problem."""


class Choices(NamedTuple):
    """Keys of LANGUAGES and CHOICES. What is left empty is inherited, or else detected."""

    language: str = ""
    problem: str = ""


class Trouble(NamedTuple):
    """Why a program was not run, or not to the end."""

    kind: Literal["unusable", "cancelled"]
    message: Message
    output: str = ""


@dataclass(frozen=True, eq=False)
class EarlierFault:
    finding: Finding
    title: Message | None

    @property
    def blamed(self) -> str | None:
        return self.finding.blamed

    @property
    def case(self) -> Case:
        return self.finding.replay.case

    @property
    def is_a_crash(self) -> bool:
        return self.finding.kind == Found.NO_ANSWER and self.finding.ending == Ending.CRASHED


@dataclass(frozen=True)
class Past:
    """What is known of a program from its earlier versions."""

    text: str = ""
    """The latest of them."""
    language: str = ""
    """If it was chosen."""
    problem: Problem | None = None
    judged_text: str = ""
    """The version for which that problem was last settled. Empty while a choice is untried."""
    faults: Sequence[EarlierFault] = ()
    """Those not yet seen to be gone."""
    mended: Sequence[EarlierFault] = ()

    @property
    def inputs(self) -> list[Case]:
        """A crash's comes first. No phase's standing can show that it is gone, only its input."""
        ordered = sorted(self.faults, key=lambda each: not each.is_a_crash)
        return list({each.case.text: each.case for each in ordered}.values())

    def belongs_to(self, text: str) -> bool:
        """People paste one problem after another into the same box, or the same Main.java."""
        before, after = _lines(self.text), _lines(text)
        return not before or 2 * len(before & after) >= _ALIKE * (len(before) + len(after))

    def settles_the_problem_of(self, text: str) -> bool:
        """Solutions to two problems can share most of their lines, if those are a template's."""
        before, after = _lines(self.judged_text), _lines(text)
        return bool(before) and max(len(before - after), len(after - before)) <= _FEW_LINES


def _lines(text: str) -> set[str]:
    return set(re.findall(r"\w.*", text, re.ASCII))


@dataclass(eq=False)
class Run:
    text: str
    past: Past
    """Of this program, with the choices that came with this text."""
    other: Past | None = None
    """Of the program that stood in its place before, if that was another."""
    path: Path | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    cancel: Event = field(default_factory=Event)
    # The rest is filled in as it goes. It ends with a report, a recognition or a trouble.
    language: Language | None = None
    problem: Problem | None = None
    progress: Progress | None = None
    report: Report | None = None
    recognition: Recognition | None = None
    trouble: Trouble | None = None
    is_finished: bool = False

    @property
    def verdict(self) -> str:
        if not self.is_finished:
            return "running"
        if self.trouble:
            return self.trouble.kind
        return self.report.verdict if self.report else "undetected"

    @cached_property
    def explanation(self) -> Explanation | None:
        """Of a finished run."""
        subject = self.report or self.recognition
        return explain(subject) if subject else None

    @property
    def passes_what_failed(self) -> bool:
        """This is known seconds before the other cases are through."""
        if not (self.past.inputs and self.progress):
            return False
        return self.progress.stage == Stage.TESTING and self.progress.done >= len(self.past.inputs)

    @cached_property
    def mended(self) -> list[EarlierFault]:
        """Of a finished run: the earlier faults that were seen to go, and have not come back."""
        if not self.report:
            return []
        found = Counter(each.blamed for each in self.report.findings)
        gone = [each for each in self.past.faults if self._is_gone(each, self.report)]
        left = Counter(each.blamed for each in self.past.faults if each not in gone)
        return [it for it in [*self.past.mended, *gone] if found[it.blamed] <= left[it.blamed]]

    @property
    def out_of_sight(self) -> list[EarlierFault]:
        """The earlier faults whose phase shows none now, though they were not seen to go."""
        blamed = {each.blamed for each in self.report.findings} if self.report else set()
        return [it for it in self.past.faults if it.blamed not in blamed and it not in self.mended]

    @property
    def has_gained(self) -> bool:
        """A fault's input passes now, though its phase is still wrong: one bug may hide another."""
        left = (each for each in self.past.faults if each not in self.mended)
        return any(self.report and self._is_gone(each, self.report) for each in left)

    def _is_gone(self, fault: EarlierFault, report: Report) -> bool:
        """Its whole phase is right now, or at least the input that it spoilt."""
        if not report.failure or report.standings.get(fault.blamed or "") == Standing.RIGHT:
            return True
        passed = [case.text for case in self.past.inputs[: report.passed]]
        return fault.finding.ends_wrong and fault.case.text in passed

    @property
    def legacy(self) -> Past:
        """What the next text in its place is offered."""
        if not (self.is_finished and self.report and self.explanation):
            # A file that was saved half written does not make the program forget its past.
            is_fragment = self.trouble and not self.past.problem
            return self.other if self.other and is_fragment else replace(self.past, text=self.text)
        is_small_edit = self.past.settles_the_problem_of(self.text)
        judged_text = self.past.judged_text if is_small_edit else self.text
        past = Past(self.text, self.past.language, self.problem, judged_text)
        if not self.report.failure:
            return past
        said = self.explanation.faults or [self.explanation]
        found = [
            EarlierFault(each, fault.title)
            for each, fault in zip(self.report.findings, said, strict=False)
        ]
        return replace(past, faults=[*found, *self.out_of_sight], mended=self.mended)
