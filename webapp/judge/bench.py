"""A built program that can be run, watched and examined."""

import errno
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from dataclasses import replace
from functools import cache
from math import inf
from pathlib import Path
from tempfile import mkdtemp
from threading import Event, Lock
from typing import Self, TypeVar

from ..diagnosis import Crash, Ending, Examination, Outcome, Result
from ..diagnosis.runs import HEAVY_CELLS
from ..message import say
from ..problems.contract import Problem
from ..problems.testset import Test
from .errors import BuildError
from .feeding import adapt, files_needed
from .folders import scratch_folder
from .languages import SUFFIXES, Job, Probed
from .languages.marks import printed_by
from .program import Program
from .quotas import Quota
from .running import Runs
from .source import Source
from .warm_compilers import WarmCompilers

_WATCH_SECONDS, _WATCH_ENDLESS_SECONDS = 5, 2
_EXAMINE_SECONDS = 2
_STOPPED = (Ending.TIMED_OUT, Ending.OUT_OF_MEMORY)

T = TypeVar("T")


class Bench:
    """A source with its copies, or a bare command, which can only be run.

    Entering it builds the program. Leaving it leaves no process and no temporary file, but for
    those that `compilers` keeps. Any thread may run or watch. Each raises BuildError if the program
    cannot be run at all, and Cancelled soon after `cancel` is set.
    """

    def __init__(
        self,
        solution: Source | Sequence[str],
        timeout: float = 10,
        cancel: Event | None = None,
        optimised: bool = True,
        will_watch: bool = False,
        compilers: WarmCompilers | None = None,
    ) -> None:
        """With `will_watch`, the program and its watched copy are built at the same time."""
        self.source = solution if isinstance(solution, Source) else None
        self.timeout = timeout
        self._solution, self._optimised, self._will_watch = solution, optimised, will_watch
        self._compilers = compilers
        self._cancel, self._closing = cancel or Event(), Event()
        self._watch_seconds = min(timeout, _WATCH_SECONDS)
        self._builder, self._lock = ThreadPoolExecutor(1), Lock()
        self._copy: Future[tuple[Probed, Program]] | None = None
        self._checked = cache(self._build_checked)

    def __enter__(self) -> Self:
        with ExitStack() as stack, _needing_room():
            self._scratch = stack.enter_context(scratch_folder())
            self._runs = Runs(self.source, self._scratch)
            stack.callback(self._runs.close)
            stack.callback(self._builder.shutdown)
            stack.callback(self._closing.set)
            if self._will_watch:
                self.prepare()
            if isinstance(self._solution, Source):
                self._program = self._build(
                    self._solution.text, self._solution.language.build, self._optimised
                )
            else:
                self._program = _from_command(self._solution)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    def twin(self) -> Self:
        """The same built program, to be tried out on another problem. It needs no closing."""
        return copy(self)

    def try_out(self, problem: Problem) -> Result:
        """Runs one small case, and learns from it how the program has to be given the others."""
        self._program, trial = adapt(problem, self._program, self._run, self.timeout)
        if trial.never_ended:
            self._watch_seconds = min(self.timeout, _WATCH_ENDLESS_SECONDS)
        return trial

    @property
    def counts_cases(self) -> bool:
        return self._program.counts_cases

    def files_needed(self, trial: Result) -> list[str]:
        return files_needed(self._program, trial, self._run, self.timeout)

    def run(
        self, text: str, abandoned: Event | None = None, timeout: float | None = None
    ) -> Outcome:
        """In a new process. Setting `abandoned` cancels this run alone."""
        return self._run(self._program, text, Quota(timeout or self.timeout), abandoned)

    def test(
        self, test: Test, abandoned: Event | None = None, timeout: float | None = None
    ) -> Outcome:
        """Like `run`, but quicker. A warm run that fails is made again in a new process."""
        program, text, quota = self._program, test.case.text, Quota(timeout or self.timeout)
        if program.warm:
            seconds = min(quota.seconds, program.warm.max_seconds)
            warm = self._run_warm(program, text, Quota(seconds), abandoned)
            had_its_chance = warm and warm.ending in _STOPPED and seconds == quota.seconds
            if warm and (had_its_chance or Result(test, warm).passed):
                return warm
        # On a heavy case, a program that prints its boards rightly prints any amount.
        quota = replace(quota, output=inf) if test.cells >= HEAVY_CELLS else quota
        return self._run(program, text, quota, abandoned)

    def prepare(self) -> None:
        """Starts to build the watched copy, while the caller gets on with other work."""
        with self._lock:
            if self.source and not self._copy:
                self._copy = self._builder.submit(self._build_watched, self.source)

    @property
    def probed(self) -> Probed:
        """The watched copy's source, once it is built."""
        return self._watched()[0]

    def watch(
        self, text: str, limits: str, timeout: float | None = None, abandoned: Event | None = None
    ) -> Outcome:
        """Runs the watched copy, whose probes read `limits` and write the outcome's `record`."""
        program = self._watched()[1].fed_like(self._program).with_limits(limits)
        run = program, text, Quota(timeout or self._watch_seconds), abandoned
        return self._run_warm(*run) or self._run(*run)

    def examine(self, text: str, outcome: Outcome, passing: Sequence[str] = ()) -> Examination:
        """Where it breaks its language's rules on an input on which it failed with `outcome`.

        People's programs often read past an array and never use the value. So what also happens on
        most `passing` inputs counts only if the program crashed and nothing else is found.
        """
        crash, warnings = outcome.crash, self._program.warnings
        if not (checked := self._checked()):
            return Examination(crash, warnings)

        def checks_on(text: str) -> Sequence[Crash]:
            quota = Quota(min(self.timeout, _EXAMINE_SECONDS))
            return self._run(checked.fed_like(self._program), text, quota).checks

        if not (found := checks_on(text)):
            return Examination(crash, warnings)
        counts = Counter(each.line for other in passing for each in checks_on(other))
        rare = [each for each in found if 2 * counts[each.line] <= len(passing)]
        # One overrun leads to the next, and a report that has the index says most.
        first = min(rare, key=lambda each: not each.array, default=None)
        if crash:
            first = replace(first or found[-1], status=crash.status, exception=crash.exception)
        return Examination(first, warnings)

    def printed_by(self, texts: Iterable[str]) -> list[list[tuple[int | None, str]]]:
        """For each input, the parts of the output, each after the line that printed it."""
        with suppress(BuildError):
            if source := self.source:
                marked = self._build(source.language.marked(source.text), source.language.build)
                program, quota = marked.fed_like(self._program), Quota(self.timeout)
                return [printed_by(self._run(program, text, quota).output) for text in texts]
        return []

    def _run(
        self, program: Program, text: str, quota: Quota, abandoned: Event | None = None
    ) -> Outcome:
        with _needing_room():
            return self._runs.cold(program, text, quota, [self._cancel, abandoned or Event()])

    def _run_warm(
        self, program: Program, text: str, quota: Quota, abandoned: Event | None
    ) -> Outcome | None:
        with _needing_room():
            return self._runs.warm(program, text, quota, [self._cancel, abandoned or Event()])

    def _watched(self) -> tuple[Probed, Program]:
        self.prepare()
        assert self._copy, "a bare command cannot be watched"
        return self._copy.result()

    def _build_watched(self, source: Source) -> tuple[Probed, Program]:
        probed = source.language.probe(re.sub(r"\r\n?", "\n", source.text.removeprefix("\ufeff")))
        return probed, self._build(probed.text, source.language.build)

    def _build_checked(self) -> Program | None:
        with suppress(BuildError):
            if source := self.source:
                return self._build(source.text, source.language.build_checked)
        return None

    def _build(self, text: str, build: Callable[[Job], T], optimised: bool = False) -> T:
        assert self.source
        source, cancels, compilers = self.source, [self._cancel, self._closing], self._compilers
        home = source.path and source.path.resolve().parent
        with _needing_room():
            folder = Path(mkdtemp(dir=self._scratch))
            job = Job(text, source.text, source.name, home, folder, cancels, optimised, compilers)
            return build(job)


def _from_command(words: Sequence[str]) -> Program:
    if not (executable := shutil.which(words[0])):
        reason = say(
            "Cannot run %(name)s: it is neither a command on PATH nor a source file (%(kinds)s). "
            "For other languages: sharkstep check PROBLEM -- COMMAND",
            name=words[0],
            kinds=[*SUFFIXES],
        )
        raise BuildError(reason)
    return Program([executable, *words[1:]])


@contextmanager
def _needing_room() -> Iterator[None]:
    """The temporary folder is all that building and running write to."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            reason = say("Cannot work in the temporary folder: %(why)s.", why=error.strerror)
            raise BuildError(reason) from error
        reason = say(
            "Cannot write to the temporary folder: %(why)s. Make room there, or name another "
            "in TMPDIR.",
            why=error.strerror,
        )
        raise BuildError(reason) from error
