"""What has been worked out, kept within a bound in bytes."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock
from typing import Any, Protocol, TypeVar

from cachetools import LRUCache

from .lanes import Lane, Lanes

_OVERHEAD_BYTES = 4000


class Weighed(Protocol):
    @property
    def nbytes(self) -> int: ...


Value = TypeVar("Value", bound=Weighed)


class Cache:
    def __init__(self, most_bytes: int, lanes: Lanes) -> None:
        self._kept: LRUCache[Hashable, Any] = LRUCache(
            most_bytes, lambda value: value.nbytes + _OVERHEAD_BYTES
        )
        self._lanes, self._lock = lanes, Lock()

    @property
    def nbytes(self) -> int:
        return int(self._kept.currsize)

    def get(self, lane: Lane, key: Hashable, work_out: Callable[[], Value]) -> Value:
        """A hit waits for nobody. A miss is heavy work, and takes a turn in its lane."""
        value: Value | None = self._find(lane, key)
        if value is None:
            with self._lanes.turn(lane):
                # Of fifty people opening one link, all but the first find it here.
                if (value := self._find(lane, key)) is None:
                    value = work_out()
                    self.put(lane, key, value)
        return value

    def put(self, lane: Lane, key: Hashable, value: Weighed) -> None:
        # What is larger than the whole cache is not kept.
        with self._lock, suppress(ValueError):
            self._kept[lane, key] = value

    def _find(self, lane: Lane, key: Hashable) -> Any:
        with self._lock:
            return self._kept.get((lane, key))
