"""Reading the true run no further, and in no more views, than the tracks along it need."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, takewhile
from math import inf

import numpy as np

from ..problems.geometry import Ints
from ..problems.layers import Kind
from ..problems.replay import Replay
from ..problems.running import Moment, Notes
from .following import distinct, tracks_of
from .shown import Series
from .states import Allowance, Run, record
from .tracks import Track
from .tuning import NUMBERS_PER_WORK, OPENING, SEARCH_WORK, STEADY
from .views import View


@dataclass(frozen=True)
class Attempt:
    """What a program did with an input."""

    replay: Replay
    series: Sequence[Series]
    answer: int | None = None
    crashed: bool = False
    is_only_an_answer: bool = False
    """Beside boards of another size, an answer is likely to be another input's."""

    @property
    def ends_right(self) -> bool:
        return self.answer == self.replay.answer and not self.crashed

    @property
    def ends_wrong(self) -> bool:
        return self.crashed or self.answer not in (None, self.replay.answer)

    @cached_property
    def keys(self) -> Ints:
        return np.unique(np.concatenate([[-1], *(each.keys for each in self.series)]))

    @property
    def boards(self) -> int:
        return max(map(len, self.series), default=0)

    def allowance(self, work: int) -> Allowance:
        """It grows with what was shown, so that the time does too, and no faster."""
        numbers = max((each.rows.size for each in self.series), default=0)
        return Allowance(work + numbers / NUMBERS_PER_WORK + min(self.boards, self.replay.steps))

    def most_states(self, tracks: Sequence[Track]) -> float:
        """A program that shows every state cannot show more of them than it shows boards."""
        changes = tracks[0].changes if tracks else ()
        is_stepwise = len(changes) > STEADY and not tracks[0].skips_until(changes[-1])
        return self.boards if is_stepwise else inf


def search(attempt: Attempt, views: Sequence[View]) -> tuple[Run, list[Track]]:
    replay, series = attempt.replay, attempt.series
    views = [view for view in views if any(each.may_be(view.layer) for each in series)]
    first_steps = min(OPENING, attempt.boards + STEADY)
    opening = takewhile(lambda moment: moment.step <= first_steps, replay.moments(by_phase=True))
    run = record(replay, opening, views)
    tracks = tracks_of(series, run)
    if replay.steps <= first_steps or not views:
        return run, tracks

    allowance = attempt.allowance(SEARCH_WORK)
    if any(track.is_strong or not track.changes for track in tracks):
        met = {view.layer: view.phase for view in views[::-1] if view.layer.kind == Kind.NUMBER}
        met |= {track.view.layer: track.view.phase for track in reversed(distinct(tracks))}
        views = [view for view in views if (view.layer, view.phase) in met.items()]
        moments = allowance.paying_for(replay.moments(any(view.phase for view in views)))
        most = attempt.most_states(tracks)
        run |= record(replay, moments, views, attempt.keys, allowance, most=most)
    else:
        # Perhaps only a few late steps are shown, or only the last.
        views = [view for view in views if view.detours <= 1 and not view.phase]
        last = Moment(replay.steps, None, replay.state(replay.steps), Notes())
        moments = chain(allowance.paying_for(replay.moments()), [last])
        run |= record(replay, moments, views, allowance=allowance)
    return run, tracks_of(series, run)
