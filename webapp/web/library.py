"""Stored replays and comparisons, opened: worked out on first use, then kept in a bounded cache."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from threading import Condition
from typing import Any

from cachetools import LRUCache, cached
from flask import abort, current_app

from ..compare import Comparison, Corrections, compare
from ..paste import Pasted
from ..problems import PROBLEMS
from ..problems.contract import AnyProblem, Replay
from ..settings import Settings
from ..store import Store, StoredComparison, StoredReplay

_OVERHEAD_BYTES = 4000


@dataclass(frozen=True)
class OpenReplay:
    id: str
    problem: AnyProblem
    replay: Replay

    @property
    def nbytes(self) -> int:
        return self.replay.nbytes


@dataclass(frozen=True)
class OpenComparison:
    id: str
    opened: OpenReplay
    output: str
    corrections: Corrections
    found: Comparison

    @property
    def nbytes(self) -> int:
        return self.opened.nbytes + self.output.__sizeof__() + self.found.nbytes


class Library:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(
            settings.database_url,
            settings.replay_quota_bytes,
            settings.comparison_quota_bytes,
            settings.session_days,
        )
        self.cache: LRUCache[Any, Any] = LRUCache(
            settings.cache_bytes, lambda opened: opened.nbytes + _OVERHEAD_BYTES
        )
        # Fifty people opening one link wait for one simulation, instead of starting fifty.
        remember = cached(self.cache, key=lambda key, make: key, condition=Condition())
        self._once: Callable[[object, Callable[[], Any]], Any] = remember(lambda key, make: make())

    def add(self, cases: Sequence[Pasted]) -> list[OpenReplay]:
        played = [(each.problem, each.problem.play(each.case)) for each in cases]
        ids = self.store.add_replays(
            [
                StoredReplay(problem.slug, replay.case.text, replay.case.size, replay.steps)
                for problem, replay in played
            ]
        )
        opened = [OpenReplay(key, *each) for key, each in zip(ids, played, strict=True)]
        # The first is about to be opened; the others may never be.
        self._once(ids[0], lambda: opened[0])
        return opened

    def replay(self, replay_id: str) -> OpenReplay:
        def play() -> OpenReplay:
            stored = self.store.replay(replay_id) or abort(404)
            problem = PROBLEMS[stored.problem]
            return OpenReplay(replay_id, problem, problem.play(problem.parse(stored.text)))

        opened: OpenReplay = self._once(replay_id, play)
        return opened

    def add_comparison(self, replay_id: str, output: str, corrections: Corrections) -> str:
        said = {name: value for name, value in asdict(corrections).items() if value}
        text = json.dumps(said, sort_keys=True)
        return self.store.add_comparison(StoredComparison(replay_id, output, text))

    def comparison(self, comparison_id: str) -> OpenComparison:
        def work_out() -> OpenComparison:
            stored = self.store.comparison(comparison_id) or abort(404)
            opened, said = self.replay(stored.replay_id), json.loads(stored.corrections)
            views = {int(strand): slug for strand, slug in said.get("views", {}).items()}
            corrections = Corrections(said.get("timing"), said.get("period"), views)
            found = compare(opened.problem, opened.replay, stored.output, corrections)
            return OpenComparison(comparison_id, opened, stored.output, corrections, found)

        comparison: OpenComparison = self._once(("comparison", comparison_id), work_out)
        return comparison


def library() -> Library:
    current: Library = current_app.extensions["library"]
    return current
