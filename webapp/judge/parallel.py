"""Running a program on many inputs, several at a time."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import TypeVar

from .quotas import runs_that_fit

_MAX_WORKERS = 8

Given = TypeVar("Given")
Made = TypeVar("Made")


def in_order(
    run: Callable[[Given, Event], Made], inputs: Iterable[Given]
) -> Generator[Made, None, None]:
    """What each run makes of its input. Inputs are taken only a little ahead of the results.

    Closing it sets the event that each run was given, which has to end that run.
    """
    workers, abandoned = min(os.cpu_count() or 1, _MAX_WORKERS, runs_that_fit()), Event()
    started: deque[Future[Made]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        try:
            for each in inputs:
                started.append(pool.submit(run, each, abandoned))
                if len(started) > workers:
                    yield started.popleft().result()
            while started:
                yield started.popleft().result()
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)
