"""Following a series along a run, from anchor to anchor."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from math import ceil, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..problems.layers import Kind, Role
from .shown import Series
from .states import States
from .tuning import ASSUMPTION, NEARBY, PROOF, STEADY, SURPRISE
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
    """The rest of the run is shown too, but so far out of rhythm that it may be chance."""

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
        gaps = [link.rhythm[0] for link in self.links]
        for board, state, step in self.changes if not gaps else ():
            repeats = np.flatnonzero(self.series.keys == self.series.keys[board])
            gaps = np.diff(repeats[:2]).tolist() if self.states.end(state) > step else []
        return usual.most_common(1)[0][0] if usual else min(gaps, default=None)

    @cached_property
    def anchors(self) -> list[Anchor]:
        """The changes, the start if it is shown, and boards repeated while nothing changes."""
        keys, stride = self.series.keys, self.stride or 1
        found = self._opening()
        stops = [*(each.board for each in self.changes[1:]), len(keys)]
        for change, stop in zip(self.changes, stops, strict=False):
            found.append(change)
            if (end := self.states.end(change.state)) > change.step:
                boards = range(change.board, stop, stride)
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
            # A program that shows every step does not leap; it may lose one to a damaged line.
            leaps = link.states > 2 and self.is_stepwise_until(change)
            if leaps or (link.states > 1 and link.boards > stride):
                yield next(each for each in reversed(self.anchors) if each.state == change.state)
        last = self.anchors[-1]
        if last.step < self.states.last_step and last.board + stride < len(self.series):
            yield last

    @property
    def is_strong(self) -> bool:
        return len(self.changes) >= STEADY - 1 and self.evidence >= 2 * PROOF

    def boards_by_step(self) -> dict[int, int]:
        return {anchor.step: anchor.board for anchor in self.anchors}

    def is_long_lost(self, anchor: Anchor | None) -> bool:
        """Many boards after the anchor, or at the start, are followed by a leap."""
        board, state, _ = anchor or _BEFORE_ALL
        later = next((each for each in self.changes if each.board > board), None)
        is_late = later and later.board - board > 2 * STEADY * (self.stride or 1)
        return bool(later and is_late and later.state - state > STEADY)

    def starts_after(self, step: int, board: int) -> bool:
        """It picks the run up only later than this."""
        return any(at.state > 1 and at.step > step and at.board > board for at in self.changes[:1])

    def is_steady_until(self, anchor: Anchor) -> bool:
        earlier = self._recent(anchor, STEADY)
        gaps = {other.board - one.board for one, other in pairwise(earlier)}
        return len(earlier) == STEADY and gaps == {self.stride}

    def is_stepwise_until(self, anchor: Anchor) -> bool:
        # The start counts whether or not it was shown.
        steps = [0, *(each.step for each in self._recent(anchor, STEADY + 1))][-STEADY - 1 :]
        return steps == list(range(anchor.step - STEADY, anchor.step + 1))

    def _recent(self, anchor: Anchor, count: int) -> list[Anchor]:
        end = bisect_right(self.anchors, anchor)
        return self.anchors[max(end - count, 0) : end]

    def passes(self, anchor: Anchor) -> bool:
        """Whether states are passed over on the way to the anchor."""
        return any(each.state > count for count, each in enumerate(self.changes[: anchor.state], 1))


def tracks_of(series: Sequence[Series], run: Mapping[View, States]) -> list[Track]:
    """Every credible track, the strongest and plainest first."""
    # Many views agree on a given run, and the first of them says it all.
    plainest: dict[object, View] = {}
    for view, states in run.items():
        plainest.setdefault((view.layer.kind, view.may_hide_a_bug, *states.keys), view)
    known = np.unique([key for states in run.values() for key in states.keys])
    starts = [states.keys[0] for view, states in run.items() if not view.detours]
    tracks = []
    for each in series:
        index: dict[int, list[int]] = {}
        met = np.flatnonzero(np.isin(each.keys, known))
        for board, key in zip(met.tolist(), each.keys[met].tolist(), strict=True):
            index.setdefault(key, []).append(board)
        for view in (run if each.layer else plainest.values()) if index else ():
            if each.may_be(view.layer) and not index.keys().isdisjoint(run[view].keys):
                tracks.append(follow(each, view, run[view], index, starts))
    return sorted(filter(_is_credible, tracks), key=_rank, reverse=True)


def _rank(track: Track) -> tuple[float, int]:
    """Each anchor counts for more than an assumption, however little evidence it brings."""
    worth = track.evidence + len(track.changes) - ASSUMPTION * track.view.detours
    return round(worth, 1), len(track.anchors)


def _is_credible(track: Track) -> bool:
    """With little evidence, it must at least be a grid that turns up where one is expected."""
    if not track.changes:
        return track.series.kind == Kind.GRID and not track.view.detours and len(track.anchors) > 1
    if track.view.layer.role == Role.HINT:
        return track.is_strong
    if track.series.kind == Kind.GRID:
        is_expected = track.changes[0].state == 1 or len(track.series) <= STEADY
        return track.evidence > (0 if is_expected else 2 * PROOF)
    is_long = len(track.changes) >= min(STEADY, len(track.states.keys) - 1)
    is_unbroken = track.series.kind == Kind.NUMBER or not track.passes(track.changes[:STEADY][-1])
    return is_long and is_unbroken and track.evidence >= PROOF


def distinct(tracks: Sequence[Track]) -> list[Track]:
    """Those that explain boards which no stronger track does. Lists count only without grids."""
    if any(track.series.kind == Kind.GRID and track.evidence >= PROOF for track in tracks):
        tracks = [track for track in tracks if track.series.kind != Kind.ROSTER]
    kept: list[Track] = []
    taken: set[tuple[str, int]] = set()
    for track in tracks:
        keys = [(track.series.source, track.states.keys[each.state]) for each in track.changes]
        new = sum(gain for gain, key in zip(track.gains, keys, strict=True) if key not in taken)
        rivals = [each.view for each in kept if each.view.layer is track.view.layer]
        least = PROOF if rivals else 1 + track.view.detours
        if not kept or new >= max(least, track.evidence / 2):
            kept.append(track)
            taken.update(keys)
    return kept


def follow(series: Series, view: View, states: States, index: Index, starts: list[int]) -> Track:
    """Takes the nearest anchor each time, and ends where the evidence is at its highest."""
    met = [state for state, key in enumerate(states.keys) if state and key in index]
    chain, costs = [_BEFORE_ALL], []
    rhythm, held = (0, 0), 0
    while found := _next(series, chain[-1], rhythm[0], states, met, index):
        previous, rhythm = rhythm, Link.between(chain[-1], found).rhythm
        if chain[-1] is _BEFORE_ALL:
            rhythm = found.board + 1, found.state
        boards, passed = rhythm
        cost = 2 * log2(passed)
        if rhythm != previous:
            cost, held = cost + log2(boards) + SURPRISE * (held >= STEADY - 1), 0
        held += 1
        chain.append(found)
        costs.append(cost)
    gains = (_evidence(series, [each.board for each in chain[1:]], starts) - costs).tolist()
    count = len(gains) - int(np.argmax([0, *accumulate(gains)][::-1]))
    goes_on = (
        0 < len(gains) - count == chain[-1].state - chain[count].state
        and chain[-1].state >= len(states.keys) - 2
    )
    return Track(series, view, states, chain[1 : count + 1], gains[:count], goes_on)


def _evidence(series: Series, boards: list[int], starts: list[int]) -> NDArray[np.float64]:
    """The bits in the cells that each board changes. A blank board or a start brings none."""
    stack = series.stack(boards).clip(0)
    changed = np.diff(stack, axis=0, prepend=0) != 0
    bits = (np.log2(2 + stack, dtype=np.float32) * changed).sum(axis=(1, 2))
    is_news = ~np.isin(series.keys[boards], starts) & stack.any(axis=(1, 2))
    return np.asarray(bits * is_news, float)


def _next(
    series: Series, last: Anchor, stride: int, states: States, met: list[int], index: Index
) -> Anchor | None:
    """The next state where the rhythm expects it, else the anchor that skips the least."""
    best, least, free = None, float("inf"), series.after(last.board)
    for place in range(bisect_right(met, last.state), len(met) if free < len(series) else 0):
        if (state := met[place]) - last.state >= least:
            break
        boards = index[states.keys[state]]
        if (at := bisect_left(boards, free)) == len(boards):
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
