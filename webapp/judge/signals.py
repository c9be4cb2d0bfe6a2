"""A closed terminal or a `kill` must end the person's program too, just as Ctrl+C does."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


@contextmanager
def endings_as_interrupts() -> Iterator[None]:
    """For the main thread. A signal that is ignored, as under `nohup`, stays so."""
    is_ending = False

    def interrupt(*_: object) -> None:
        nonlocal is_ending
        # A closed terminal often signals twice, and the second must not cut the cleaning short.
        if not is_ending:
            is_ending = True
            raise KeyboardInterrupt

    heeded = [each for each in _ENDINGS if signal.getsignal(each) != signal.SIG_IGN]
    before = {each: signal.signal(each, interrupt) for each in heeded}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
