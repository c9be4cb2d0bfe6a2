"""Which series follow the true run, and what their suspects prove."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import chain

import numpy as np

from ..problems.geometry import Ints
from ..problems.layers import Kind, Role
from ..problems.replay import Replay
from ..problems.running import Moment, Notes
from .shown import Series
from .states import Allowance, States, record
from .suspects import Innocent, Suspect, first_suspects, suspect_of
from .tracks import Track, distinct, tracks_of
from .tuning import ALIKE, PROOF, STEADY
from .views import View


@dataclass(frozen=True)
class Case:
    """All that there is to go by."""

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

    @property
    def has_boards(self) -> bool:
        return any(each.kind == Kind.GRID for each in self.series)

    @cached_property
    def keys(self) -> Ints:
        return np.unique(np.concatenate([[0], *(each.keys for each in self.series)]))


class Standing(Enum):
    ACCUSED = auto()
    DOUBTFUL = auto()
    SET_ASIDE = auto()


def search(case: Case, views: Sequence[View]) -> tuple[dict[View, States], list[Track]]:
    """The true run and the tracks along it. Only if none starts early is all of it searched."""
    replay = case.replay
    views = [view for view in views if any(each.may_be(view.layer) for each in case.series)]
    run = record(replay, replay.moments(), views, case.keys)
    tracks = tracks_of(case.series, run)
    grids = [view for view in views if view.layer.kind == Kind.GRID and not view.phase]
    is_found = any(len(track.changes) >= STEADY and track.evidence > 2 * PROOF for track in tracks)
    if not is_found and any(run[view].last_step < replay.steps for view in grids):
        grids = [view for view in grids if not view.may_hide_a_bug and view.layer.role != Role.HINT]
        affordable = Allowance(case.series).limit(replay.moments(), replay.case.shape.area)
        last = Moment(replay.steps, None, replay.state(replay.steps), Notes())
        run |= record(replay, chain(affordable, [last]), grids)
        tracks = tracks_of(case.series, run)
    return run, tracks


class Reading:
    strict: "Reading | None" = None
    """The same without the habits that may hide a bug."""

    def __init__(self, case: Case, run: Mapping[View, States], tracks: Sequence[Track]) -> None:
        self.case, self.run, self.tracks = case, run, distinct(tracks)
        innocent = Innocent(
            {track.series.place(each.board) for track in self.tracks for each in track.anchors},
            {key for states in run.values() for key in states.keys},
        )
        self._ends = {track: suspect_of(case.replay, track, innocent) for track in self.tracks}
        suspects = [
            *filter(None, self._ends.values()),
            *first_suspects(case.replay, case.series, run, innocent),
            *self._first_totals(),
        ]
        suspects.sort(key=lambda each: each.order)
        self.suspects = {each: self._weigh(each) for each in suspects if not self._is_cleared(each)}

    def first(self, standing: Standing) -> Suspect | None:
        return next((each for each, its in self.suspects.items() if its == standing), None)

    def right_until(self, track: Track) -> int:
        """The last step that a track has right, with nothing wrong before it."""
        suspect = self._ends[track]
        return (suspect.after if suspect and suspect.after else track.anchors[-1]).step

    def _is_cleared(self, suspect: Suspect) -> bool:
        """Its layer is shown right at that very point, so it was only half finished."""
        phases = [*self.case.replay.problem.phases, None]
        moment = suspect.step, phases.index(suspect.view.phase)
        for track in self.tracks:
            if track.view.layer is not suspect.view.layer or self._ends[track] is suspect:
                continue
            if suspect.after:
                if (self.right_until(track), phases.index(track.view.phase)) >= moment:
                    return True
            elif not _starts_after(track, suspect):
                return True
        return False

    def _weigh(self, suspect: Suspect) -> Standing:
        case, layer = self.case, suspect.view.layer
        beyond = [
            track
            for track in self.tracks
            if track.series.kind == Kind.GRID and track.view.layer is not layer
            if track.view.layer.role != Role.HINT and self.right_until(track) > suspect.step
        ]
        ours, theirs = suspect.ours(case.replay), suspect.theirs
        is_leftover = bool(((ours == theirs) | (ours == suspect.view.numbering.empty)).all())
        is_shuffled = layer.kind == Kind.ROSTER and np.array_equal(np.sort(ours), np.sort(theirs))

        if suspect.series.layer:
            return Standing.ACCUSED
        if layer.role == Role.HINT or is_shuffled or (suspect.is_stuck and not case.ends_wrong):
            return Standing.SET_ASIDE
        if layer.kind == Kind.NUMBER:
            is_total = self._ends_on_the_answer(suspect.series) and case.ends_wrong
            is_proven = suspect.is_proven and not case.ends_right
            return Standing.ACCUSED if is_total or is_proven else Standing.SET_ASIDE
        if beyond and (layer.kind == Kind.ROSTER or (layer.role == Role.IMPLIED and is_leftover)):
            return Standing.SET_ASIDE

        if not suspect.after:
            is_unlike = suspect.likeness < ALIKE or layer.kind == Kind.ROSTER
            if is_unlike or (beyond and not (case.ends_wrong and layer.role == Role.MAIN)):
                return Standing.SET_ASIDE
            return Standing.DOUBTFUL if case.ends_right else Standing.ACCUSED
        if not suspect.is_proven:
            if beyond:
                return Standing.SET_ASIDE
            return Standing.ACCUSED if case.ends_wrong else Standing.DOUBTFUL
        is_overruled = case.ends_right and any(not self._ends[track] for track in beyond)
        if not case.ends_wrong and (is_leftover or is_overruled or self._recovers(suspect)):
            return Standing.DOUBTFUL
        return Standing.ACCUSED

    def _recovers(self, suspect: Suspect) -> bool:
        """The very next step is right again, as after a line that was damaged in copying."""
        track = next(track for track, its in self._ends.items() if its is suspect)
        return any(anchor.step == suspect.step + 1 for anchor in track.anchors)

    def _ends_on_the_answer(self, series: Series) -> bool:
        numbers = series.rows[series.starts, 0]
        return bool(numbers[-1] == self.case.answer and (np.diff(numbers) >= 0).all())

    def _first_totals(self) -> Iterator[Suspect]:
        """A total may be wrong from its first change on. It comes once with each right board."""
        totals = [view for view in self.run if view.layer.role == Role.TOTAL and not view.detours]
        for view, boards in zip(totals, self.tracks, strict=False):
            for series in self.case.series:
                is_in_step = series.kind == Kind.NUMBER and len(series) == len(boards.anchors)
                if is_in_step and self._ends_on_the_answer(series):
                    states = self.run[view]
                    for index, anchor in enumerate(boards.anchors):
                        if series.keys[index] != states.key_at(anchor.step):
                            yield Suspect(series, index, view, anchor.step, None)
                            break


def _starts_after(track: Track, suspect: Suspect) -> bool:
    """The track picks the run up only later, and leaves room for the suspect before it."""
    if not track.changes:
        return False
    first = track.changes[0]
    return first.state > 1 and first.step > suspect.step and first.board > suspect.board
