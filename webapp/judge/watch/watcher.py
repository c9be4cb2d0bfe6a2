"""From a built program to its faults."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...diagnosis import Causes, Code, Finding, Found, Reason, Result, Standing
from ...problems.contract import Problem
from ...problems.inspection import ANSWER
from ..bench import Bench
from ..errors import BuildError
from .code import Regions, around_a_crash, listed, of_a_mistake
from .defaults import inspection_of
from .evidence import Evidence
from .excesses import excesses
from .faults import Fault
from .findings import finding_of, ranges_of
from .gathering import faults_in
from .limit import stopping_short
from .outline import Statements
from .runs import Recorder, Run
from .standings import standings
from .truths import Truth
from .witness import Witness

_MAX_WARNINGS = 3
_MAX_AREA, _MAX_CELLS, _FEW_CELLS = 2500, 400_000, 5000
"""Of the judge's own failing input. Beyond a few, it is watched only if no tiny one fails."""


class Located(NamedTuple):
    finding: Finding
    result: Result
    """Of the program itself, on the finding's input."""


class Watched(NamedTuple):
    faults: Sequence[Located]
    standings: Mapping[str, Standing]


class _Gathered(NamedTuple):
    run: Run | None
    """Of the judge's failing input, if that was watched too."""
    faults: Sequence[Fault]


class Watcher:
    def __init__(self, bench: Bench, problem: Problem) -> None:
        self._bench, self._problem = bench, problem
        self._gathered: dict[str | None, _Gathered] = {}

    def has_small_inputs(self, failing: Result) -> bool:
        """Whether a tiny input fails too, and no fault would have to be shown on the judge's."""
        if not (evidence := self._evidence):
            return False
        self._witness.learn_of(failing)
        run, found = self._gather(evidence, failing, _FEW_CELLS)
        faults = self._witness.confirmed(found)

        def is_needed(fault: Fault) -> bool:
            others = (each.run for each in fault.failures if each.run is not run)
            return fault.example.run is run and all(each.is_right for each in others)

        fails = (not self._witness.result_of(each).passed for each in faults)
        return not any(map(is_needed, faults)) and any(fails)

    def watch(
        self,
        failing: Result | None = None,
        causes: Callable[[], Causes] = Causes,
        keeps_input: bool = False,
    ) -> Watched:
        """`failing` is the judge's run, and `causes` gives what the answers say by themselves.

        A failing run gets at least one finding, if only to say why nothing is known. With
        `keeps_input`, the fault that it shows is shown on its input, not on a smaller one.
        """
        problem, truths = self._problem, _tiny_truths(self._problem)
        if not (evidence := self._evidence):
            unbuilt = [_bare(problem, failing, Reason.COPY_DOES_NOT_COMPILE)] if failing else []
            return Watched(unbuilt, {})
        witness = self._witness
        if failing:
            witness.learn_of(failing)
        faults = witness.confirmed(self._faults(evidence, failing, keeps_input))
        found = [
            _seen(fault, statements, evidence, witness)
            for fault, statements in listed(Regions(evidence), faults)
        ]
        if failing and not any(it.run.truth in truths for each in faults for it in each.failures):
            found = _beyond_tiny_inputs(evidence, witness, failing, causes(), found)
        return Watched(found, standings(evidence, [each.finding for each in found]))

    def _faults(self, evidence: Evidence, failing: Result | None, keeps_input: bool) -> list[Fault]:
        run, found = self._gather(evidence, failing, _MAX_CELLS if keeps_input else _FEW_CELLS)
        if not found:
            run, found = self._gather(evidence, failing, _MAX_CELLS)
        faults = [each.shown_on(run) if run and keeps_input else each for each in found]
        if not any(each.part is ANSWER for each in faults):
            faults += stopping_short(evidence)
        return faults

    def _gather(self, evidence: Evidence, failing: Result | None, most_cells: int) -> _Gathered:
        """From the tiny inputs and, unless it is too large, the judge's. Each is watched once."""
        test = failing.test if failing else None
        fits = test and test.case.shape.area <= _MAX_AREA and test.cells <= most_cells
        case = test.case if test and fits else None
        if (key := case.text if case else None) not in self._gathered:
            run, alignments = None, list(evidence.alignments)
            if case:
                run = evidence.recorder.run(Truth(self._problem.play(case)), evidence.rhythm)
                alignments.append(evidence.aligned(run))
            self._gathered[key] = _Gathered(run, faults_in(evidence, alignments))
        return self._gathered[key]

    @cached_property
    def _evidence(self) -> Evidence | None:
        """None if the watched copy cannot be built."""
        assert self._bench.source
        truths = _tiny_truths(self._problem)
        try:
            recorder = Recorder(self._bench, truths, self._bench.source.language.probe_budget)
        except (BuildError, RecursionError):
            return None
        return Evidence(self._problem, recorder, truths)

    @cached_property
    def _witness(self) -> Witness:
        assert self._evidence
        return Witness(self._bench, self._evidence)


@lru_cache(maxsize=4)
def _tiny_truths(problem: Problem) -> list[Truth]:
    """The debug page watches one problem again at each save."""
    return [Truth(problem.play(case)) for case in inspection_of(problem).inputs()]


def _seen(fault: Fault, statements: Statements, evidence: Evidence, witness: Witness) -> Located:
    result = witness.result_of(fault)
    is_crash = fault.example.kind == Found.NO_ANSWER and not fault.example.run.is_stuck
    crash = witness.examined(result).crash if is_crash else None
    finding = finding_of(fault, statements, evidence)
    return _located(replace(finding, crash=crash), result)


def _beyond_tiny_inputs(
    evidence: Evidence, witness: Witness, failing: Result, causes: Causes, seen: list[Located]
) -> list[Located]:
    """An overrun tells more than the difference that it makes, so it is looked for first."""
    problem = evidence.problem
    if not (
        found := _overrun(evidence, witness, failing) or seen or _proven(evidence, failing, causes)
    ):
        reason = Reason.NOT_ON_TINY_INPUTS if evidence.can_tell else Reason.NO_VARIABLE_FOLLOWS
        found = [_bare(problem, failing, reason)]
    (first, result), *others = found
    if evidence.can_tell and not result.passed and not causes.at_the_limit:
        first = replace(first, excesses=excesses(first.replay, [it.replay for it in evidence.runs]))
    return [Located(first, result), *others]


def _overrun(evidence: Evidence, witness: Witness, failing: Result) -> list[Located]:
    """Or any other crash. The compiler's warnings may be of it too."""
    outline, examined = evidence.outline, witness.examined(failing)
    if not (crash := examined.crash) or not crash.line:
        return []
    if (statement := outline.near_line(crash.line)) is None:
        return []
    regions = Regions(evidence)
    near = outline.lines(around_a_crash(regions, statement, regions.ran))
    warned = [each.line for each in examined.warnings[:_MAX_WARNINGS]]
    code = Code(line=crash.line, lines=ranges_of({*near, crash.line, *warned}))
    part, finding = evidence.part_of(statement), _bare(evidence.problem, failing).finding
    blamed = part.phase if part else None
    return [Located(replace(finding, blamed=blamed, code=code, crash=crash), failing)]


def _proven(evidence: Evidence, failing: Result, causes: Causes) -> list[Located]:
    """A mistake that the answers prove by themselves has code, though no watched run shows it."""
    homes = evidence.inspection.homes.get(causes.mistakes[0].slug) if causes.are_sure else None
    if not homes or not evidence.can_tell:
        return []
    code = Code(lines=ranges_of(evidence.outline.lines(of_a_mistake(Regions(evidence), homes))))
    finding = _bare(evidence.problem, failing).finding
    return [Located(replace(finding, blamed=homes[0].phase, code=code, causes=causes), failing)]


def _bare(problem: Problem, failing: Result, reason: Reason | None = None) -> Located:
    kind = Found.UNKNOWN if reason else Found.WRONG_ANSWER if failing.finished else Found.NO_ANSWER
    finding = Finding(kind=kind, reason=reason, replay=problem.play(failing.test.case))
    return _located(finding, failing)


def _located(finding: Finding, result: Result) -> Located:
    answer = result.outcome.answer.number if result.finished else None
    return Located(replace(finding, answer=answer, ending=result.outcome.ending), result)
