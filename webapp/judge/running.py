"""One run of a program, bounded in time and output, that leaves no process behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from tempfile import TemporaryFile
from threading import Event
from typing import IO

import psutil

from ..paste import decode
from .program import BuildError, Program

MOST_OUTPUT = 64 * 2**20
_STDERR_KEPT = 2000


class Ending(Enum):
    FINISHED = auto()
    CRASHED = auto()
    TIMED_OUT = auto()
    ENDLESS_OUTPUT = auto()


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    output: str
    seconds: float = 0
    errors: str = ""
    """The end of standard error."""
    status: int = 0

    @property
    def answer(self) -> str:
        return self.output.rstrip().rpartition("\n")[2].strip()

    @property
    def prints_more(self) -> bool:
        return "\n" in self.output.strip()


def run(program: Program, timeout: float, text: str, abandoned: Event) -> Outcome:
    # Files, not pipes: nothing can block, whatever the program reads, writes or leaves running.
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(text.encode())
        stdin.seek(0)
        started = time.perf_counter()
        try:
            process = subprocess.Popen(
                program.command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=program.folder,
                start_new_session=True,
            )
        except OSError as error:
            raise BuildError(f"Cannot run {program.command[0]}: {error.strerror}.") from None
        try:
            ending = _watch(process, started + timeout, abandoned, stdout, stderr)
            seconds = time.perf_counter() - started
        finally:
            _end_tree(process)
        stdout.seek(0)
        stderr.seek(max(_size(stderr) - _STDERR_KEPT, 0))
        output = decode(stdout.read(MOST_OUTPUT)) if ending != Ending.ENDLESS_OUTPUT else ""
        errors = decode(
            stderr.read(_STDERR_KEPT).partition(b"\n")[2] if stderr.tell() else stderr.read()
        )
        return Outcome(ending, output, seconds, errors.strip(), process.returncode)


def _watch(
    process: subprocess.Popen[bytes], deadline: float, abandoned: Event, *outputs: IO[bytes]
) -> Ending:
    while True:
        status = process.poll()
        if sum(map(_size, outputs)) > MOST_OUTPUT:
            return Ending.ENDLESS_OUTPUT
        if status is not None:
            return Ending.CRASHED if status else Ending.FINISHED
        if abandoned.wait(0.002) or time.perf_counter() > deadline:
            return Ending.TIMED_OUT


def _end_tree(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        children = []
        with suppress(psutil.Error):
            children = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        for child in children:
            with suppress(psutil.Error):
                child.kill()
        psutil.wait_procs(children, timeout=3)
    if sys.platform != "win32":
        # Also reaches children whose parent has already gone.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size
