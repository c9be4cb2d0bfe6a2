"""What goes into the store and comes out. Ids and stored text are promises: they never change."""

import base64
import hashlib
from typing import NamedTuple


class Summary(NamedTuple):
    """Enough of a replay to list it without working it out."""

    problem: str
    rows: int
    columns: int
    steps: int
    answer: int | None = None
    """None, like the thumbnail, in a row from the first schema that has not been opened since."""
    thumbnail: str | None = None


class StoredReplay(NamedTuple):
    text: str
    summary: Summary

    @property
    def id(self) -> str:
        return digest(f"{self.summary.problem}\n{self.text}")


class StoredComparison(NamedTuple):
    replay_id: str
    output: str
    corrections: str = "{}"

    @property
    def id(self) -> str:
        return digest(f"{self.replay_id}\n{self.corrections}\n{self.output}")


class ListedCase(NamedTuple):
    """One of several cases that were pasted together."""

    replay_id: str
    expected: int | None


class Session(NamedTuple):
    replay_id: str
    step: int
    idle_ms: int
    summary: Summary


def digest(text: str) -> str:
    return base64.b32encode(hashlib.sha256(text.encode()).digest())[:16].decode().lower()
