"""From a source or a command to its report."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Event

from ..problems.contract import Problem
from .building import build, from_command
from .check import Check, Options, Progress, Stage
from .clarity import MOST_STEPS_SHOWN
from .feeding import adapt
from .program import Program
from .report import Report
from .results import Result
from .running import Runner
from .source import Language, Source
from .watch import Watcher

USUAL_LIMITS = {Language.C: 1, Language.CPP: 1, Language.JAVA: 3, Language.PYTHON: 5}
"""The seconds that judges commonly allow a case."""
_WATCH_SECONDS = 5
_MOST_WATCHED = 3


def judge(
    problem: Problem,
    solution: Source | Sequence[str],
    options: Options | None = None,
    progress: Callable[[Progress], None] = lambda progress: None,
    cancel: Event | None = None,
) -> Report:
    """Judge a source, or a command as it is. Only a source can be watched or given input files.

    Raises BuildError, or Cancelled soon after `cancel` is set. However it ends, no process and no
    temporary file is left. `progress` is called from the calling thread.
    """
    options, cancel = options or Options(), cancel or Event()
    source = solution if isinstance(solution, Source) else None
    with TemporaryDirectory(prefix="sharkstep-", ignore_cleanup_errors=True) as scratch:

        def built(source: Source, optimised: bool = True) -> Program:
            return build(source, Path(mkdtemp(dir=scratch)), cancel, optimised)

        def runner(program: Program, timeout: float) -> Runner:
            return lambda text, abandoned: program.run(text, timeout, cancel, abandoned)

        progress(Progress(Stage.BUILDING))
        program = built(solution) if isinstance(solution, Source) else from_command(solution)
        progress(Progress(Stage.TESTING))
        program, trial = adapt(problem, program, options.timeout, cancel)
        run = runner(program, options.timeout)
        check = Check(problem, run, options, progress)
        report = replace(check.report(trial), source=source)
        if not report.failure:
            return _timed(report, run)
        if not source:
            return report

        def watched_copy(text: str) -> Runner:
            copy = built(replace(source, text=text), optimised=False)
            return runner(copy.fed_like(program), _WATCH_SECONDS)

        progress(Progress(Stage.WATCHING))
        was_given = any(case is report.failure.test.case for case in options.first)
        others = [] if was_given or report.at_the_limit else check.failures(report.failure)
        with Watcher(source.text, source.language.value, watched_copy) as watcher:
            report = _watched(report, watcher, others)
        seen = report.watched and report.watched.comparison
        if seen and seen.causes and not (seen.causes_are_guesses or report.causes.are_sure):
            return replace(report, causes=check.causes(by_boards=seen.causes) or report.causes)
        return report


def _timed(report: Report, run: Runner) -> Report:
    limit = USUAL_LIMITS[report.source.language] if report.source else max(USUAL_LIMITS.values())
    slowest = report.slowest
    if slowest.outcome.seconds > limit:
        # It shared the machine with other cases, so it gets a second chance alone.
        alone = Result(slowest.test, run(slowest.test.case.text, Event()))
        slowest = min(slowest, alone, key=lambda each: (not each.passed, each.outcome.seconds))
    exceeded = limit if slowest.outcome.seconds > limit else None
    return replace(report, slowest=slowest, exceeded_limit=exceeded)


def _watched(report: Report, watcher: Watcher, others: list[Result]) -> Report:
    """On a tiny board a variable can be unclear by chance, so larger failures are tried too."""
    failure = report.failure
    assert failure

    def watching(result: Result) -> Report:
        replay = report.problem.play(result.test.case)
        watched = watcher.watch(replay, result.outcome.answer, Event())
        comparison = report.comparison if result is failure else None
        return replace(report, failure=result, watched=watched, comparison=comparison)

    first = watching(failure)
    if first.step is not None or not first.watched or first.watched.verdict != "unsure":
        return first
    short = [each for each in others if each.test.steps <= MOST_STEPS_SHOWN]
    larger = [each for each in short if each.test.cells > failure.test.cells]
    larger.sort(key=lambda each: each.test.cells)
    # One of each size, since what was unclear on one is unclear on its like.
    tries = list({each.test.case.shape: each for each in larger}.values())[: _MOST_WATCHED - 1]
    return next((each for each in map(watching, tries) if each.is_located), first)
