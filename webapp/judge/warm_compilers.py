"""Compilers that stay running between checks, for a language whose compiler is slow to start."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Lock

from ..diagnosis import Ending
from .folders import scratch_folder
from .program import Program, Warm
from .quotas import Quota
from .workers import WorkerLost, Workers

_SECONDS = 20


class WarmCompilers:
    """Each is a warm worker (see `workers.py`) that reads its arguments, one on a line.

    As with a warm run, only a success is believed. No code of the person's ever runs in one.
    """

    def __init__(self) -> None:
        self._kept: dict[str, tuple[Program, Workers]] = {}
        self._lock, self._stack = Lock(), ExitStack()

    def keep(self, name: str, files: Path, command: Callable[[Path], Sequence[str]]) -> None:
        """Copies a compiler's folder. `command` says how to start it from the copy."""
        with self._lock:
            if name in self._kept:
                return
            root = self._stack.enter_context(scratch_folder())
            copy, workers = root / "compiler", Workers(root)
            shutil.copytree(files, copy / files.name)
            self._stack.callback(workers.close)
            self._kept[name] = Program([], copy, warm=Warm(command(copy))), workers

    def compiles(self, name: str, arguments: Sequence[str]) -> bool:
        """Whether that compiler is kept, and succeeded. Calls take turns in its one process.

        It cannot be cancelled: that would end the process, and it takes only a moment.
        """
        with self._lock, suppress(WorkerLost, OSError):
            if name in self._kept:
                program, workers = self._kept[name]
                with workers.lent(program) as worker:
                    ended = worker.run("\n".join(arguments), Quota(_SECONDS), [])
                return ended.ending == Ending.FINISHED
        return False

    def close(self) -> None:
        self._stack.close()
