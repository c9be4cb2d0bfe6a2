"""What every language's build has in common: a folder, a compiler to find, and its complaints."""

import errno
import os
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from threading import Event

from ...diagnosis import Ending
from ...message import say
from ...paste import decode
from ..errors import BuildError
from ..processes import execute
from ..quotas import MAX_MEMORY, Quota
from ..warm_compilers import WarmCompilers

_COMPILE_SECONDS = 120
_MAX_COMPLAINT = 3000
STACK_KB = 65_500
"""Judges allow deep recursion. This is about the most that macOS does."""
DATA_SUFFIXES = (".txt", ".in", ".inp", ".out", ".dat")
"""A string that ends in one of these is taken for a file that the program may open."""


@dataclass(frozen=True)
class Job:
    """One text to be built in an empty folder."""

    text: str
    original: str
    """The person's own text, of which `text` may be a changed copy."""
    name: str
    """Of the person's file."""
    home: Path | None
    """Where that is kept, if it is. Its own modules and headers are looked for there."""
    folder: Path
    cancels: Sequence[Event]
    optimised: bool
    compilers: WarmCompilers | None

    def write(self, name: str, text: str) -> str:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text.encode(errors="replace"))
        return name

    def compile(self, *command: str, environment: Mapping[str, str] | None = None) -> str:
        """Returns what the compiler said, if it succeeds."""
        # A compiler that is ended leaves its own temporary files, so they go where ours do.
        temporary = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(self.folder))
        # Its complaints are read, so they have to be in English.
        environment = {**temporary, "LANGUAGE": "en", **(environment or {})}
        quota = Quota(_COMPILE_SECONDS, memory=2 * MAX_MEMORY)
        done = execute(command, quota, self.cancels, "", self.folder, environment)
        said = decode(done.output + done.errors)
        if done.ending == Ending.TIMED_OUT:
            reason = say(
                "Compiling %(name)s took over %(seconds)s s.",
                name=self.name,
                seconds=_COMPILE_SECONDS,
            )
            raise BuildError(reason)
        if done.ending != Ending.FINISHED:
            if (no_space := os.strerror(errno.ENOSPC)) in said:
                raise OSError(errno.ENOSPC, no_space)
            reason = say("%(name)s does not compile:", name=self.name)
            raise BuildError(reason, said.rstrip()[:_MAX_COMPLAINT])
        return said


def packaged(language: str, name: str) -> str:
    """The text of a file in a language's package."""
    return files(f"{__package__}.{language}").joinpath(name).read_text(encoding="utf-8")


def tool(*names: str, also_in: str | None = None) -> str:
    """The first of these that is installed."""
    places = [None, also_in] if also_in else [None]
    for found in (shutil.which(name, path=place) for place in places for name in names):
        if found:
            return str(Path(found).absolute())
    reason = say(
        "No %(tool)s on PATH. Install it, or build your program yourself and run: "
        "sharkstep check PROBLEM -- COMMAND",
        tool=names[0],
    )
    raise BuildError(reason)
