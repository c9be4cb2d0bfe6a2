"""The board that stands where the next anchor should."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..problems.geometry import Values
from ..problems.layers import Kind, Role
from ..problems.replay import Replay
from .shown import Series
from .states import States
from .tracks import Anchor, Track
from .tuning import ALIKE, DETOUR, NEARBY, PROOF, STEADY
from .views import View


class Innocent(NamedTuple):
    """What is no suspect."""

    anchors: Container[tuple[str, int]]
    """By their places."""
    keys: Container[int]
    """Of every true state, in any view."""


@dataclass(frozen=True)
class Suspect:
    series: Series
    board: int
    view: View
    step: int
    after: Anchor | None
    """The last anchor before it."""
    likeness: float = 1
    is_proven: bool = False
    """Anchors lead up to it, and it is what should come next."""
    is_stuck: bool = False
    """It repeats the last anchor."""

    @property
    def order(self) -> tuple[int, int, float]:
        """The earliest first; within a step, a grid before a list or a number."""
        return self.step, self.series.kind.value, -self.likeness

    @property
    def key(self) -> int:
        return int(self.series.keys[self.board])

    @property
    def theirs(self) -> Values:
        return self.series[self.board]

    def ours(self, replay: Replay) -> Values:
        return self.view.of(replay.state(self.step, self.view.phase))


def likeness(theirs: Values, ours: Values, empty: int | Values) -> NDArray[np.float64]:
    """The share of filled cells on which two boards agree. Either may be a stack of boards."""
    agreed = ((theirs == ours) & (ours != empty)).sum(axis=(-2, -1))
    filled = (theirs != empty).sum(axis=(-2, -1)) + (ours != empty).sum(axis=(-2, -1))
    return np.asarray(2 * agreed / np.maximum(filled, 1))


def suspect_of(replay: Replay, track: Track, innocent: Innocent) -> Suspect | None:
    """The first along a track: at a break in it, or after its end."""
    for anchor in track.breaks():
        suspect = _after(replay, track, anchor, innocent)
        if suspect and (suspect.is_proven or anchor == track.anchors[-1]):
            return suspect
    return None


def _after(replay: Replay, track: Track, anchor: Anchor, innocent: Innocent) -> Suspect | None:
    series, view = track.series, track.view
    reach = _reach(series, max((2 * link.boards for link in track.links), default=NEARBY))
    later = range(anchor.board + 1, len(series))
    is_steady = not series.is_watched and track.is_steady_until(anchor)
    due = anchor.board + (track.stride or 1)
    if is_steady and series.place(due) not in innocent.anchors:
        boards = [due]
    else:
        is_steady = False
        free = [board for board in later[:reach] if series.place(board) not in innocent.anchors]
        changed = [board for board in free if series.keys[board] != series.keys[anchor.board]]
        untrue = [board for board in changed if series.keys[board] not in innocent.keys]
        boards = untrue or changed or free[-1:]
    if not boards:
        return None

    theirs = np.array([series[board] for board in boards])
    steps = _steps_due(track, anchor)
    ours = [view.of(replay.state(step, view.phase)) for step in steps]
    alike = np.array([likeness(theirs, each, view.numbering.empty) for each in ours])
    which, at = _best(alike - DETOUR * np.minimum(np.arange(len(steps)), 1)[:, None], series)
    is_stuck = series.keys[boards[at]] == series.keys[anchor.board]
    is_placed = is_steady or alike[which, at] >= ALIKE
    is_led_to = track.evidence >= PROOF or (not track.changes and len(track.anchors) >= STEADY)
    is_last = anchor == track.anchors[-1]
    is_proven = is_placed and is_led_to and not (is_stuck or (is_last and track.goes_on))
    return Suspect(
        series, boards[at], view, steps[which], anchor, alike[which, at], is_proven, is_stuck
    )


def _steps_due(track: Track, anchor: Anchor) -> list[int]:
    """The next step; or several, where the program may show only some of them."""
    changes = track.states.steps[anchor.state + 1 :]
    is_sparse = track.passes(anchor)
    shows_idle_steps = len(track.anchors) > len(track.changes) + 1 and not is_sparse
    # Whether the start was shown is unknown until the first change, so steps may be one off.
    if not changes or (shows_idle_steps and changes[0] > anchor.step + 1 + (not anchor.state)):
        return [anchor.step + 1]
    is_young = track.series.kind == Kind.GRID and anchor.state < STEADY
    if track.series.is_watched or not (is_sparse or is_young):
        return changes[:1]
    widest = max((link.states for link in track.links), default=anchor.state)
    return changes[: min(2 * widest + 1, NEARBY)]


def _best(scores: NDArray[np.float64], series: Series) -> tuple[int, int]:
    """The row and column of the highest. A watched step is nearest done at the last of equals."""
    row, col = map(int, np.unravel_index(scores.argmax(), scores.shape))
    while series.is_watched and col + 1 < scores.shape[1] and scores[row, col + 1] == scores.max():
        col += 1
    return row, col


def first_suspects(
    replay: Replay, series: Sequence[Series], run: Mapping[View, States], innocent: Innocent
) -> Iterator[Suspect]:
    """The first step has no anchor before it: each layer's suspect is the early board most like it.

    Where there are only a few boards, they may as well be from the last step.
    """
    state_at = cache(replay.state)
    starts = {states.keys[0] for states in run.values()}
    early = {each: _early_boards(each, starts, innocent) for each in series}
    for layer in replay.problem.layers:
        views = [view for view in run if view.layer is layer and len(run[view].steps) > 1]
        firsts = [(view, run[view].steps[1]) for view in views]
        lasts = [(view, replay.steps) for view in views if not view.phase]
        stacked = cache(lambda due: np.array([v.of(state_at(step, v.phase)) for v, step in due]))
        suspects = []
        for each, boards in early.items():
            if views and boards and each.may_be(layer) and layer.kind != Kind.NUMBER:
                due = tuple(firsts + lasts * (len(each) <= STEADY))
                suspects.append(_most_alike(each, boards, due, stacked(due)))
        if suspects:
            yield max(suspects, key=lambda each: (bool(each.series.layer), each.likeness))


def _early_boards(series: Series, starts: set[int], innocent: Innocent) -> list[int]:
    is_start = np.isin(series.keys, list(starts))
    # A watched board is half filled until the input has been read.
    first = int(is_start.argmax()) if series.is_watched else 0
    boards = (np.flatnonzero(~is_start[first:])[: _reach(series, NEARBY)] + first).tolist()
    return [board for board in boards if series.layer or series.keys[board] not in innocent.keys]


def _most_alike(
    series: Series, boards: list[int], due: Sequence[tuple[View, int]], ours: Values
) -> Suspect:
    theirs = np.array([series[board] for board in boards])
    empty = np.array([view.numbering.empty for view, _ in due]).reshape(-1, 1, 1)
    alike = np.array([likeness(board, ours, empty) for board in theirs]).T
    alike -= DETOUR * np.array([view.detours for view, _ in due])[:, None]
    if not series.is_watched:
        alike -= DETOUR / STEADY * (np.array(boards) - boards[0])
    which, at = _best(alike, series)
    return Suspect(series, boards[at], *due[which], None, alike[which, at])


def _reach(series: Series, boards: int) -> int:
    """A watched step may write to every cell."""
    return boards + series[0].size * series.is_watched
