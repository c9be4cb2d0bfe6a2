"""A file that is checked again whenever it is saved."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

from ..judge import Source
from .debugger import Debugger

_LOOK_SECONDS = 0.025
_MISSING_LOOKS = 40
"""Editors save by emptying the file or moving it away, so its absence is believed only slowly."""

_Stamp = tuple[int, int, int] | None


@contextmanager
def following(path: Path, debugger: Debugger) -> Iterator[None]:
    """Raises BuildError at once if the file is no source."""
    stamp, stop = _stamp(path), Event()
    Source.read(path)
    debugger.check_file()
    thread = Thread(target=_follow, args=[path, debugger, stamp, stop])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _follow(path: Path, debugger: Debugger, checked: _Stamp, stop: Event) -> None:
    seen, looks = checked, 0
    while not stop.wait(_LOOK_SECONDS):
        stamp = _stamp(path)
        seen, looks = stamp, looks + 1 if stamp == seen else 0
        if stamp != checked and looks >= (1 if stamp else _MISSING_LOOKS):
            checked = stamp
            debugger.check_file()


def _stamp(path: Path) -> _Stamp:
    """None for a file that is missing or empty."""
    with suppress(OSError):
        if (status := path.stat()).st_size:
            return status.st_mtime_ns, status.st_size, status.st_ino
    return None
