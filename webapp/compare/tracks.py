"""Following a series along a run, from anchor to anchor."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from math import ceil, log2
from typing import NamedTuple

import numpy as np

from ..problems.layers import Kind
from .shown import Series
from .states import States
from .tuning import NEARBY, PROOF, STEADY, SURPRISE
from .views import View

Index = Mapping[int, list[int]]
"""For each key, the boards of a series that have it."""


class Anchor(NamedTuple):
    board: int
    state: int
    step: int


class Link(NamedTuple):
    """The way from one anchor to the next."""

    boards: int
    states: int
    steps: int

    @classmethod
    def between(cls, one: Anchor, other: Anchor) -> "Link":
        return cls(other.board - one.board, other.state - one.state, other.step - one.step)

    @property
    def rhythm(self) -> tuple[int, int]:
        """Boards for each step, and states passed."""
        return ceil(self.boards / self.steps) if self.states == 1 else self.boards, self.states


_BEFORE_ALL = Anchor(board=-1, state=0, step=0)


@dataclass(eq=False)
class Track:
    series: Series
    view: View
    states: States
    changes: list[Anchor]
    """The first anchor of each new state."""
    gains: list[float]
    """The evidence that each of them brings."""
    goes_on: bool = False
    """The next state is shown too, but so far out of rhythm that it may be chance."""

    @cached_property
    def evidence(self) -> float:
        return sum(self.gains)

    @cached_property
    def links(self) -> list[Link]:
        return [Link.between(*pair) for pair in pairwise(self.changes)]

    @cached_property
    def stride(self) -> int | None:
        """How many boards usually lie from one anchor to the next."""
        usual = Counter(link.boards for link in self.links if link.steps == 1)
        if usual:
            return usual.most_common(1)[0][0]
        return min((self._stride_within(link) for link in self.links), default=None)

    def _stride_within(self, link: Link) -> int:
        is_repeated = link.states == 1 and link.boards % link.steps == 0
        return link.boards // link.steps if is_repeated else link.boards

    @cached_property
    def anchors(self) -> list[Anchor]:
        """The changes, the start if it is shown, and boards repeated while nothing changes."""
        keys, stride = self.series.keys, self.stride or 1
        found = self._opening()
        for change, following in pairwise([*self.changes, None]):
            found.append(change)
            if (end := self.states.end(change.state)) > change.step:
                boards = range(change.board, following.board if following else len(keys), stride)
                for board, step in zip(boards[1:], range(change.step + 1, end + 1), strict=False):
                    if keys[board] != keys[change.board]:
                        break
                    found.append(Anchor(board, change.state, step))
        return found

    def _opening(self) -> list[Anchor]:
        before = self.changes[0].board if self.changes else len(self.series)
        boards = np.flatnonzero(self.series.keys[:before] == self.states.keys[0]).tolist()
        end = self.states.end(0)
        first = 0 if len(boards) > end else 1
        return [Anchor(at, 0, step) for step, at in enumerate(boards[: end + 1], first)]

    def breaks(self) -> Iterator[Anchor]:
        """The anchors after which boards were shown, but not the state that was due."""
        stride = self.stride or 1
        for change, link in zip(self.changes, self.links, strict=False):
            if link.states > 1 and link.boards > stride:
                yield next(each for each in reversed(self.anchors) if each.state == change.state)
        last = self.anchors[-1]
        if last.step < self.states.last_step and last.board + stride < len(self.series):
            yield last

    def is_steady_until(self, anchor: Anchor) -> bool:
        earlier = self.anchors[: self.anchors.index(anchor) + 1][-STEADY:]
        gaps = {other.board - one.board for one, other in pairwise(earlier)}
        return len(earlier) == STEADY and gaps == {self.stride}

    def passes(self, anchor: Anchor) -> bool:
        """Whether states are passed over on the way to the anchor."""
        return any(each.state > count for count, each in enumerate(self.changes[: anchor.state], 1))


def tracks_of(series: Sequence[Series], run: Mapping[View, States]) -> list[Track]:
    """Every track with some evidence, the strongest and then the plainest first."""
    tracks = []
    known = np.unique([key for states in run.values() for key in states.keys])
    for each in series:
        index: dict[int, list[int]] = {}
        met = np.flatnonzero(np.isin(each.keys, known))
        for board, key in zip(met.tolist(), each.keys[met].tolist(), strict=True):
            index.setdefault(key, []).append(board)
        followed: dict[tuple[int, ...], Track] = {}
        for view, states in run.items() if index else ():
            if not each.may_be(view.layer):
                continue
            # Many views agree on a given run, and the first of them says it all.
            sameness = (view.may_hide_a_bug, *states.keys)
            if sameness not in followed and not index.keys().isdisjoint(states.keys):
                followed[sameness] = follow(each, view, states, index)
        tracks += [track for track in followed.values() if _is_credible(track)]
    return sorted(tracks, key=lambda track: (-round(track.evidence), track.view.detours))


def _is_credible(track: Track) -> bool:
    """With little evidence, it must at least be a grid that turns up where one is expected."""
    if track.series.kind != Kind.GRID:
        is_long = len(track.changes) >= min(STEADY, len(track.states.keys) - 1)
        return is_long and track.evidence >= PROOF
    if not track.changes:
        return not track.view.detours and len(track.anchors) > 1
    first = track.changes[0]
    return track.evidence >= 2 * PROOF or first.state == 1 or len(track.series) <= STEADY


def distinct(tracks: Sequence[Track]) -> list[Track]:
    """Those that explain boards which no stronger track does."""
    kept: list[Track] = []
    taken: set[tuple[str, int]] = set()
    for track in tracks:
        is_new = (track.series.place(each.board) not in taken for each in track.changes)
        evidence = sum(gain for gain, new in zip(track.gains, is_new, strict=True) if new)
        is_first = not any(each.view.layer is track.view.layer for each in kept)
        if not kept or (evidence > 0 and is_first and evidence == track.evidence):
            kept.append(track)
        elif evidence >= max(PROOF, track.evidence / 4):
            kept.append(track)
        else:
            continue
        taken.update(track.series.place(each.board) for each in track.anchors)
    return kept


def follow(series: Series, view: View, states: States, index: Index) -> Track:
    """Takes the nearest anchor each time, and ends where the evidence is at its highest."""
    chain, gains = [_BEFORE_ALL], []
    rhythm, held = (0, 0), 0
    while found := _next(chain[-1], rhythm[0], states, index):
        previous, rhythm = rhythm, Link.between(chain[-1], found).rhythm
        cost = 0.0
        if rhythm != previous:
            cost, held = log2(rhythm[0] * rhythm[1]) + SURPRISE * (held >= STEADY - 1), 0
        held += 1
        chain.append(found)
        gains.append(states.evidence[found.state] - cost)
    count = int(np.argmax([0, *accumulate(gains)]))
    goes_on = count < len(gains) and chain[count + 1].state == chain[count].state + 1
    return Track(series, view, states, chain[1 : count + 1], gains[:count], goes_on)


def _next(last: Anchor, stride: int, states: States, index: Index) -> Anchor | None:
    """The next state where the rhythm expects it, else the anchor that skips the least."""
    best, least = None, float("inf")
    for state in range(last.state + 1, len(states.keys)):
        if state - last.state >= least:
            break
        boards = index.get(states.keys[state], ())
        if (at := bisect_right(boards, last.board)) == len(boards):
            continue
        step, board = states.steps[state], boards[at]
        if state == last.state + 1:
            due = last.board + stride * (step - last.step)
            if step == last.step + 1 and due in boards[at : at + NEARBY]:
                return Anchor(due, state, step)
            if board <= due:
                return Anchor(board, state, step)
        skipped = state - last.state + (board - last.board) / (stride or 1)
        if skipped < least:
            best, least = Anchor(board, state, step), skipped
    return best
