"""From a source or a command to its report."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from threading import Event

from ..diagnosis import Examination, Ground, Recognition, Report, Result, Standing
from ..diagnosis.runs import HEAVY_CELLS
from ..problems.contract import Problem
from .bench import Bench
from .check import Check, Options, Progress, Stage
from .languages import LANGUAGES
from .objecting import objections
from .recognising import recognise_on
from .source import Source
from .warm_compilers import WarmCompilers
from .watch import Watcher

_COMPARED_PASSES, _SMALL_AREA = 8, 100


def judge(
    problem: Problem,
    solution: Source | Sequence[str],
    options: Options | None = None,
    progress: Callable[[Progress], None] = lambda progress: None,
    cancel: Event | None = None,
    compilers: WarmCompilers | None = None,
) -> Report:
    """Judge a source, or a command as it is. Only a source can be watched or given input files.

    Raises BuildError, or Cancelled soon after `cancel` is set. However it ends, no process and no
    temporary file is left, but for those that `compilers` keeps. `progress` is called from the
    calling thread.
    """
    options = options or Options()
    progress(Progress(Stage.BUILDING))
    with Bench(
        solution, options.timeout, cancel, will_watch=options.expects_a_failure, compilers=compilers
    ) as bench:
        source = bench.source
        progress(Progress(Stage.TESTING))
        heavy = None
        if source and source.language.faster_runtime:
            heavy = partial(bench.test, timeout=options.timeout * options.python_allowance)
        watcher = Watcher(bench, problem) if source else None
        check = Check(problem, bench.test, options, progress, heavy, watcher)
        trial = bench.try_out(problem)
        if not trial.passed:
            bench.prepare()
        report = replace(
            check.report(trial),
            source=source.text if source else None,
            counts_cases=bench.counts_cases,
            faster_runtime=source.language.faster_runtime if source else None,
        )
        if options.doubts_problem and report.failure and not _follows_the_rules(report):
            report = replace(report, recognition=_doubt(bench, problem))
        if report.failure:
            return replace(report, examination=_examined(bench, report, check.passes))
        found = list(objections(bench, trial, check.passes))
        sure = [each for each in found if each.kind.is_sure]
        cautions = [each for each in found if not each.kind.is_sure]
        return _timed(replace(report, objections=sure, cautions=cautions), source)


def _follows_the_rules(report: Report) -> bool:
    """It does a phase rightly, or makes a known mistake, as no other problem's solution would."""
    phases = (slug for slug, each in report.standings.items() if each == Standing.RIGHT)
    is_known = any(each.causes.are_sure for each in report.findings)
    return is_known or any(slug in report.problem.phases for slug in phases)


def _doubt(bench: Bench, problem: Problem) -> Recognition | None:
    found = recognise_on(bench, problem)
    return None if found.problem and found.problem.slug == problem.slug else found


def _examined(bench: Bench, report: Report, passes: Sequence[Result]) -> Examination:
    failure = report.failure
    assert failure
    # A small board seldom overruns an array, and the checked build takes a second or two.
    if failure.finished and report.is_located and failure.test.case.shape.area <= _SMALL_AREA:
        return Examination()
    light = [each.test.case.text for each in passes if each.test.cells < HEAVY_CELLS]
    some = light[:: len(light) // _COMPARED_PASSES + 1]
    return bench.examine(failure.test.case.text, failure.outcome, some)


def _timed(report: Report, source: Source | None) -> Report:
    languages = [source.language] if source else LANGUAGES.values()
    limit = max(each.usual_seconds for each in languages)
    is_slow = report.slowest.outcome.seconds > limit
    is_said = report.unanswered or any(each.kind == Ground.TIME for each in report.objections)
    return replace(report, exceeded_limit=limit) if is_slow and not is_said else report
