"""The tracks that hold, and what each suspect proves."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ..problems.layers import Kind, Role
from .search import Attempt
from .shown import Series
from .states import States
from .suspects import Suspect, first_suspects, suspect_of
from .tracks import Anchor, Track, distinct
from .tuning import ALIKE, STEADY
from .views import View


class Reading:
    def __init__(
        self, attempt: Attempt, run: Mapping[View, States], found: Sequence[Track]
    ) -> None:
        self.attempt, self.run, self._found = attempt, run, found
        self.tracks = tracks = distinct(found)
        anchors = {track.series.place(each.board) for track in tracks for each in track.anchors}
        self._ends = {track: suspect_of(attempt.replay, track, anchors) for track in tracks}
        # A track also settles on which rows the boards of its source begin.
        settled = {track.series.source: track.series for track in tracks if track.is_strong}
        series = [
            each for each in attempt.series if each.layer or settled.get(each.source, each) is each
        ]
        firsts = first_suspects(attempt.replay, series, run, is_lost=not tracks)
        suspects = [*filter(None, self._ends.values()), *firsts, *self._first_totals()]

        suspects = [each for each in suspects if (each.ours != each.theirs).any()]
        self.suspects = sorted(suspects, key=lambda each: each.order)
        self.doubts = [
            each for each in self.suspects if each.series.layer or not self._is_excused(each)
        ]
        """The suspects that nothing explains away."""
        self.accused = next(filter(self._is_proven, self.doubts), None)

    def strictly(self) -> "Reading":
        """Without the habits that may hide a bug."""
        if not any(track.view.may_hide_a_bug for track in self.tracks):
            return self
        run = {view: states for view, states in self.run.items() if not view.may_hide_a_bug}
        return Reading(self.attempt, run, [each for each in self._found if each.view in run])

    def _is_excused(self, suspect: Suspect) -> bool:
        layer, attempt = suspect.layer, self.attempt
        if layer.role == Role.HINT or self._is_half_finished(suspect):
            return True
        if layer.kind == Kind.NUMBER:
            is_total = attempt.ends_wrong and self._ends_on_the_answer(suspect.series)
            return not is_total and (attempt.ends_right or not suspect.is_due)
        if not (suspect.track and suspect.after):
            return self._is_something_else(suspect)
        if layer.kind == Kind.ROSTER and sorted(suspect.ours) == sorted(suspect.theirs):
            return True
        if not attempt.ends_wrong and self._may_be_right(suspect, suspect.track, suspect.after):
            return True
        return self._is_vouched_for(suspect, suspect.track)

    def _is_something_else(self, first: Suspect) -> bool:
        """A first board must be more alike beside other layers, less if its own comes later."""
        followed = {track.view.layer for track in self.tracks if track.changes[1:]}
        least = ALIKE / 2 if first.layer in followed else 2 * ALIKE if followed else ALIKE
        if any(
            each.view.layer is first.layer and each.is_long_lost(None) for each in self.tracks[:1]
        ):
            return False
        if first.likeness < least or first.layer.kind == Kind.ROSTER:
            return True
        matters = self.attempt.ends_wrong and first.layer.role == Role.MAIN
        return not matters and self._is_outlasted(first)

    def _may_be_right(self, suspect: Suspect, track: Track, after: Anchor) -> bool:
        """It repeats the last anchor, or the next one comes later, or another view has both."""
        keys = suspect.series.keys
        rest = keys[suspect.board :: track.stride]
        if (rest == keys[after.board]).all() and (len(rest) <= STEADY or self.attempt.ends_right):
            return True
        return (track.goes_on and self.attempt.ends_right) or any(
            (states.key_at(after.step), states.key_at(suspect.step))
            == (keys[after.board], suspect.key)
            for view, states in self.run.items()
            if view.layer is suspect.layer and not view.may_hide_a_bug
        )

    def _is_vouched_for(self, suspect: Suspect, track: Track) -> bool:
        """Another layer stays right, and this one is only kept carelessly, or hardly followed."""
        if suspect.view.habit and _is_leftover(suspect):
            return self._is_outlasted(suspect, by=0)
        is_implied = suspect.layer.role == Role.IMPLIED
        is_careless = is_implied and (_is_leftover(suspect) or _is_a_blip(suspect, track))
        is_followed = track.is_strong or self.attempt.ends_wrong or not suspect.view.detours
        return (is_careless or not (suspect.is_due and is_followed)) and self._is_outlasted(suspect)

    def _is_proven(self, suspect: Suspect) -> bool:
        if self.attempt.ends_wrong or suspect.series.layer:
            return True
        if not suspect.track:
            return suspect.likeness >= 2 * ALIKE and not self.attempt.ends_right
        if suspect.layer.kind == Kind.NUMBER and self._is_outlasted(suspect):
            return False
        return suspect.is_due and not (_is_leftover(suspect) or _is_a_blip(suspect, suspect.track))

    def _right_until(self, track: Track) -> int:
        suspect = self._ends[track]
        return ((suspect and suspect.after) or track.anchors[-1]).step

    def _is_outlasted(self, suspect: Suspect, by: int = 1) -> bool:
        """Another layer is still right so many steps later, or at the end."""
        step = min(suspect.step + by, self.attempt.replay.steps)
        return any(
            track.view.layer is not suspect.layer and self._right_until(track) >= step
            for track in self.tracks
            if track.view.layer.role in (Role.MAIN, Role.IMPLIED)
        )

    def _is_half_finished(self, suspect: Suspect) -> bool:
        """Its layer is shown right at that point, or it stands too late to be the first step's."""
        phases = [*self.attempt.replay.problem.phases, None]
        moment = suspect.step, phases.index(suspect.phase)
        for track in (each for each in self.tracks if each is not suspect.track):
            is_same_layer = track.view.layer is suspect.layer
            if suspect.track:
                if (
                    is_same_layer
                    and (self._right_until(track), phases.index(track.view.phase)) >= moment
                ):
                    return True
            elif not track.starts_after(suspect.step, suspect.board):
                second = track.changes[1] if track.changes[1:] else self._ends[track]
                is_beside = second and track.series.source == suspect.source
                if is_same_layer or (second and is_beside and second.board <= suspect.board):
                    return True
        return False

    def _ends_on_the_answer(self, series: Series) -> bool:
        numbers = series.rows[series.starts, 0]
        return bool(numbers[-1] == self.attempt.answer and (np.diff(numbers) >= 0).all())

    def _first_totals(self) -> Iterator[Suspect]:
        """A total may be wrong from its first change on. It comes once with each right board."""
        view = next((view for view in self.run if view.layer.role == Role.TOTAL), None)
        anchors = self.tracks[0].anchors if self.tracks else []
        for series in self.attempt.series if view and anchors else ():
            if view and series.may_be(view.layer) and len(series) == len(anchors):
                true = [self.run[view].key_at(anchor.step) for anchor in anchors]
                for at in np.flatnonzero(series.keys != true)[:1].tolist():
                    yield Suspect(self.attempt.replay, series, at, view, anchors[at].step)


def _is_leftover(suspect: Suspect) -> bool:
    """All that should be there is; it differs only in cells that the rules leave empty."""
    plain = suspect.layer.of(suspect.replay.state(suspect.step, suspect.phase))
    return suspect.layer.kind == Kind.GRID and not plain[suspect.ours != suspect.theirs].any()


def _is_a_blip(suspect: Suspect, track: Track) -> bool:
    """It is right again at the next step, as it always is after a wrong or damaged board."""
    steps = track.boards_by_step()
    return suspect.step + 1 in steps and all(each.step + 2 in steps for each in track.breaks())
