"""Running a watched copy of a program."""

import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple, Self

from ...problems.replay import Replay
from ..running import BuildError, Ending, Outcome, Runner
from ..source import SUFFIXES, Language
from . import c, java, python, wording
from .record import is_too_large, read_record, start_record
from .result import Watched
from .verdict import verdict_on

Build = Callable[[str], Runner]
"""Builds a text as the person's source was built, to be fed as theirs is."""


class _Probing(NamedTuple):
    watched_copy: Callable[[str, Path], str]
    budget: int
    """How many looks and changes fit in the time that watching may add, on a small board."""


_PROBINGS = {
    Language.PYTHON: _Probing(python.watched_copy, 100_000),
    Language.JAVA: _Probing(java.watched_copy, 200_000),
    Language.CPP: _Probing(c.watched_cpp, 200_000),
    Language.C: _Probing(c.watched_c, 200_000),
}


class Watcher:
    """Builds one watched copy, and runs it on one input at a time. Close it when done."""

    def __init__(self, source: str, suffix: str, build: Build) -> None:
        self._source = re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))
        self._probing = _PROBINGS[SUFFIXES[suffix]]
        self._scratch = TemporaryDirectory(prefix="sharkstep-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name)
        self._build, self._builder = build, ThreadPoolExecutor(1)
        self._copy: Future[Runner | None] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._builder.shutdown()
        self._scratch.cleanup()

    def prepare(self) -> Future[Runner | None]:
        """Starts to build the copy, while the caller gets on with other work."""
        self._copy = self._copy or self._builder.submit(self._built)
        return self._copy

    def _built(self) -> Runner | None:
        try:
            return self._build(self._probing.watched_copy(self._source, self._folder))
        except (BuildError, RecursionError):
            return None

    def watch(self, replay: Replay, plain: Outcome) -> Watched:
        """`plain` is how the program itself ran on this input."""
        if is_too_large(replay.case.shape, self._probing.budget):
            return Watched("unwatched", wording.TOO_LARGE)
        if not (runner := self.prepare().result()):
            return Watched("unwatched", wording.DOES_NOT_COMPILE)
        start_record(self._folder, replay.case.shape, replay.steps, self._probing.budget)
        outcome = runner(replay.case.text, Event())
        if not _ends_alike(plain, outcome):
            return Watched("unwatched", wording.ANOTHER_ANSWER)
        try:
            return verdict_on(replay, read_record(self._folder), outcome, self._source)
        except (LookupError, ValueError):
            # A program that writes out of bounds can garble its own record.
            return Watched("unwatched", wording.GARBLED)


def _ends_alike(plain: Outcome, copy: Outcome) -> bool:
    """Being slower, the copy may run out of time before it has printed too much."""
    endings = {plain.ending, copy.ending}
    never_end = endings <= {Ending.TIMED_OUT, Ending.ENDLESS_OUTPUT}
    return never_end or (len(endings) == 1 and plain.number == copy.number)
