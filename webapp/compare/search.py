"""Reading the true run no further, and in no more views, than the tracks along it need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, takewhile

import numpy as np

from ..problems.geometry import Ints
from ..problems.layers import Kind
from ..problems.replay import Replay
from ..problems.running import Moment, Notes
from .shown import Series
from .states import Allowance, States, record
from .tracks import Track, distinct, tracks_of
from .tuning import OPENING
from .views import View


@dataclass(frozen=True)
class Attempt:
    """What a program did with an input."""

    replay: Replay
    series: Sequence[Series]
    answer: int | None = None
    crashed: bool = False

    @property
    def ends_right(self) -> bool:
        return self.answer == self.replay.answer and not self.crashed

    @property
    def ends_wrong(self) -> bool:
        return self.crashed or self.answer not in (None, self.replay.answer)

    @cached_property
    def keys(self) -> Ints:
        return np.unique(np.concatenate([[0], *(each.keys for each in self.series)]))


def until(step: int, moments: Iterator[Moment]) -> Iterator[Moment]:
    return takewhile(lambda moment: moment.step <= step, moments)


def search(attempt: Attempt, views: Sequence[View]) -> tuple[dict[View, States], list[Track]]:
    replay, series = attempt.replay, attempt.series
    views = [view for view in views if any(each.may_be(view.layer) for each in series)]
    run = record(replay, until(OPENING, replay.moments(by_phase=True)), views)
    tracks = tracks_of(series, run)
    if replay.steps <= OPENING:
        return run, tracks

    used = [track.view for track in distinct(tracks) if track.is_strong or not track.changes]
    run |= record(replay, replay.moments(any(view.phase for view in used)), used, attempt.keys)
    tracks = tracks_of(series, run)
    if failing := {track.view.layer for track in distinct(tracks) if track.may_need_a_habit}:
        others = [view for view in views if view.layer in failing or view.layer.kind == Kind.NUMBER]
        run |= record(replay, replay.moments(by_phase=True), others, attempt.keys)
    elif not any(track.is_strong for track in tracks):
        # Perhaps only a few late steps are shown, or only the last.
        usual = [view for view in views if view.layer.kind != Kind.ROSTER and view.detours <= 1]
        paid = Allowance(attempt.replay, series).limit(replay.moments(), boards=len(usual) // 4)
        last = Moment(replay.steps, None, replay.state(replay.steps), Notes())
        run |= record(replay, chain(paid, [last]), [view for view in usual if not view.phase])
    else:
        return run, tracks
    return run, tracks_of(series, run)
