"""Heavy work takes turns, so that stepping always finds a thread and a share of the processor.

Each kind of work has a lane, which runs one job at a time: Python would not run two any faster,
and a slow kind holds up no other. A step in a cached replay enters no lane.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, RLock
from typing import Literal

from ..message import say
from .refusal import Refusal

Lane = Literal["exports", "pastes", "comparisons", "pictures", "boards", "replays"]

# A job may enter a later lane from an earlier one, never the other way round. The quick kinds
# have room for a whole class at once.
QUEUES: dict[Lane, int] = {
    "exports": 16,
    "pastes": 200,
    "comparisons": 64,
    "pictures": 200,
    "boards": 200,
    "replays": 200,
}
MOST_WAITING = 300
"""In all lanes together. Each holds one of the server's threads."""
THREADS = MOST_WAITING + 100
PATIENCE_SECONDS = 15.0


class Lanes:
    def __init__(self) -> None:
        self._running = {lane: RLock() for lane in QUEUES}
        self.waiting: Counter[Lane] = Counter()
        self._counting = Lock()

    @contextmanager
    def turn(self, lane: Lane) -> Iterator[None]:
        running = self._running[lane]
        if not (running.acquire(blocking=False) or self._wait(lane)):
            raise Refusal(503, say("The server is busy. Try again in a minute."))
        try:
            yield
        finally:
            running.release()

    def _wait(self, lane: Lane) -> bool:
        with self._counting:
            if self.waiting[lane] >= QUEUES[lane] or self.waiting.total() >= MOST_WAITING:
                return False
            self.waiting[lane] += 1
        try:
            return self._running[lane].acquire(timeout=PATIENCE_SECONDS)
        finally:
            with self._counting:
                self.waiting[lane] -= 1
