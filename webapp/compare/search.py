"""Reading the true run no further, and in no more views, than the tracks along it need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, islice, takewhile

import numpy as np

from ..problems.geometry import Ints
from ..problems.layers import Kind
from ..problems.replay import Replay
from ..problems.running import Moment, Notes
from .shown import Series, keys_of
from .states import Allowance, States, record
from .tracks import Track, distinct, tracks_of
from .tuning import NEARBY, OPENING, STEADY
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
        return np.unique(np.concatenate([[-1], *(each.keys for each in self.series)]))


def until(step: float, moments: Iterator[Moment]) -> Iterator[Moment]:
    return takewhile(lambda moment: moment.step <= step, moments)


def most_states(attempt: Attempt, is_sparse: bool) -> int:
    """A program that shows every state cannot show more of them than it shows boards."""
    boards = max(map(len, attempt.series), default=0)
    return OPENING + boards * (boards if is_sparse else 1)


def search(attempt: Attempt, views: Sequence[View]) -> tuple[dict[View, States], list[Track]]:
    """Every view is tried on the opening steps, and those that are met are followed from there."""
    replay, series = attempt.replay, attempt.series
    views = [view for view in views if any(each.may_be(view.layer) for each in series)]
    run = record(replay, until(OPENING, replay.moments(by_phase=True)), views)
    tracks = tracks_of(series, run)
    if replay.steps <= OPENING or not views:
        return run, tracks

    used = [track.view for track in distinct(tracks) if track.is_strong or not track.changes]
    used += [view for view in views if used and view.layer.kind == Kind.NUMBER]
    most = most_states(
        attempt, not any(each.is_stepwise_until(each.anchors[-1]) for each in tracks)
    )
    moments = replay.moments(by_phase=any(view.phase for view in used))
    run |= record(replay, moments, used, attempt.keys, most=most)
    tracks = tracks_of(series, run)
    if others := _views_that_go_on(attempt, distinct(tracks), views):
        moments = replay.moments(by_phase=any(view.phase for view in others))
        run |= record(replay, moments, others, attempt.keys, most=most)
    elif not any(track.is_strong for track in tracks):
        # Perhaps only a few late steps are shown, or only the last.
        usual = [view for view in views if view.layer.kind != Kind.ROSTER and view.detours <= 1]
        paid = Allowance(attempt.replay, series).limit(replay.moments(), boards=len(usual) // 4)
        last = Moment(replay.steps, None, replay.state(replay.steps), Notes())
        run |= record(replay, chain(paid, [last]), [view for view in usual if not view.phase])
    else:
        return run, tracks
    return run, tracks_of(series, run)


def _views_that_go_on(
    attempt: Attempt, tracks: Sequence[Track], views: Sequence[View]
) -> list[View]:
    """Where a track breaks, a habit may be showing for the first time."""
    found = []
    state_at = cache(attempt.replay.state)

    def keys(view: View, steps: Sequence[int]) -> set[int]:
        return set(keys_of(np.array([view.of(state_at(at, view.phase)) for at in steps])).tolist())

    for track in tracks:
        for anchor in islice(track.breaks(), 1):
            ahead = STEADY if track.is_stepwise_until(anchor) else NEARBY
            steps = track.states.steps[anchor.state + 1 :][:ahead] or [anchor.step + 1]
            shown = set(track.series.keys[anchor.board :][: NEARBY * (track.stride or 1)].tolist())
            unexplained = shown - set(track.states.keys)
            alike = (view for view in views if view.layer is track.view.layer)
            found += [view for view in alike if keys(view, steps) & unexplained]
    return found
