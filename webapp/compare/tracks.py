"""Following a series along a run, from anchor to anchor."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from math import ceil, inf, log2
from statistics import mode
from typing import NamedTuple

import numpy as np

from ..problems.geometry import Values
from ..problems.layers import Kind, Role
from .shown import Series
from .states import Run, States
from .tuning import ASSUMPTION, NEARBY, PROOF, STEADY, SURPRISE
from .views import View

Index = Mapping[int, list[int]]
"""For each key, the boards of a series that have it."""


class Anchor(NamedTuple):
    board: int
    state: int
    step: int


UNSEEN_START = Anchor(board=-1, state=0, step=0)


@dataclass(eq=False)
class Track:
    series: Series
    view: View
    states: States
    changes: Sequence[Anchor] = ()
    """The first anchor of each new state."""
    gains: Sequence[float] = ()
    """The evidence that each of them brings."""

    @cached_property
    def evidence(self) -> float:
        return sum(self.gains)

    @property
    def proof(self) -> float:
        """The evidence that it is of this very input. Any clock goes up in small steps."""
        if self.series.kind != Kind.NUMBER:
            return self.evidence
        if self.view.layer.role != Role.TOTAL:
            return 0
        numbers = self.series.stack([each.board for each in self.changes]).ravel()
        return float(np.log2(np.abs(np.diff(numbers)).clip(1)).sum())

    @property
    def is_strong(self) -> bool:
        return len(self.changes) > 1 and self.evidence >= PROOF

    @cached_property
    def keys(self) -> list[int]:
        return [self.states.keys[each.state] for each in self.changes]

    @cached_property
    def stride(self) -> int:
        """How many boards usually lie from one anchor to the next."""
        links = list(pairwise(self.changes))
        usual = [other.board - one.board for one, other in links if other.step == one.step + 1]
        return mode(usual or [_rhythm(*link)[0] for link in links] or [self._first_stride])

    @property
    def _first_stride(self) -> int:
        before = self.series.keys[: self.changes[0].board if self.changes else 0]
        return 1 + int(np.count_nonzero(before != self.states.keys[0]))

    @cached_property
    def anchors(self) -> list[Anchor]:
        """The changes, the start if it is shown, and boards repeated while nothing changes."""
        keys, stops = self.series.keys, [*(each.board for each in self.changes), len(self.series)]
        starts = np.flatnonzero(keys[: stops[0]] == self.states.keys[0]).tolist()
        idle = self.states.end(0)
        first = 0 if len(starts) > idle else 1
        found = [Anchor(at, 0, step) for step, at in enumerate(starts[: idle + 1], first)]
        for (board, state, step), stop in zip(self.changes, stops[1:], strict=True):
            key = keys[board]
            while board < stop and step <= self.states.end(state) and keys[board] == key:
                found.append(Anchor(board, state, step))
                board, step = board + self.stride, step + 1
        return found

    @cached_property
    def breaks(self) -> list[Anchor]:
        """The anchors after which boards were shown, but not the state that was due."""
        anchors = [UNSEEN_START, *self.anchors]
        found = [
            one
            for one, other in pairwise(anchors)
            if other.state > one.state + 1 and other.board > one.board + self.stride
        ]
        last = anchors[-1]
        return found + [last] * (last.step < self.states.last_step and self.steps_left > 0)

    @property
    def steps_left(self) -> int:
        """How many more the series shows after the last anchor, going by the stride."""
        return (len(self.series) - 1 - [UNSEEN_START, *self.anchors][-1].board) // self.stride

    def is_steady_until(self, anchor: Anchor) -> bool:
        earlier = self.anchors[: bisect_right(self.anchors, anchor)][-STEADY:]
        gaps = {other.board - one.board for one, other in pairwise(earlier)}
        return len(earlier) == STEADY and gaps == {self.stride}

    def is_regular_until(self, anchor: Anchor) -> bool:
        boards = [each.board for each in self.anchors if each.state and each <= anchor]
        return bool(boards) and all(other - one == self.stride for one, other in pairwise(boards))

    def resumes_in_step(self, anchor: Anchor) -> bool:
        """The next anchor stands just where it would with a board for each step between them."""
        return self.is_strong and any(
            later.board - anchor.board == self.stride * (later.step - anchor.step)
            for later in self.anchors[bisect_right(self.anchors, anchor) :][:1]
        )

    def skips_until(self, anchor: Anchor) -> bool:
        """Whether states are passed over on the way to the anchor."""
        return anchor.state > bisect_right(self.changes, anchor)


def tracks_of(series: Sequence[Series], run: Run) -> list[Track]:
    """Every credible track, the strongest and plainest first."""
    # Many views agree on a given run, or only lag a step, and the first of them says it all.
    plainest: dict[object, View] = {}
    for view, states in run.items():
        for keys in (states.keys, states.keys[:-1]):
            view = plainest.setdefault((view.layer.kind, view.may_hide_a_bug, *keys), view)
    known = np.unique([key for states in run.values() for key in states.keys])
    starts = [states.keys[0] for view, states in run.items() if not view.detours]
    tracks = []
    for each in series:
        index: dict[int, list[int]] = {}
        met = np.flatnonzero(np.isin(each.keys, known))
        for board, key in zip(met.tolist(), each.keys[met].tolist(), strict=True):
            index.setdefault(key, []).append(board)
        for view in run if each.layer else dict.fromkeys(plainest.values()):
            if each.may_be(view.layer) and not index.keys().isdisjoint(run[view].keys):
                tracks.append(_follow(each, view, run[view], index, starts))
    return sorted(filter(_is_credible, tracks), key=_rank, reverse=True)


def _rank(track: Track) -> tuple[float, int]:
    """Each anchor counts for more than an assumption, however little evidence it brings."""
    worth = track.evidence + 2 * len(track.changes) - ASSUMPTION * track.view.detours
    return round(worth, 1), len(track.anchors)


def _is_credible(track: Track) -> bool:
    """With little evidence, it must at least be a grid that turns up where one is expected."""
    if not track.changes:
        return track.series.kind == Kind.GRID and not track.view.detours and len(track.anchors) > 1
    if track.series.kind == Kind.GRID and track.view.layer.role != Role.HINT:
        is_expected = track.changes[0].state == 1 or len(track.series) <= STEADY
        return track.evidence > (0 if is_expected else 2 * PROOF)
    first = track.changes[:STEADY]
    is_long = len(first) == min(STEADY, len(track.states.keys) - 1)
    is_unbroken = track.series.kind != Kind.ROSTER or not track.skips_until(first[-1])
    return track.is_strong and is_long and is_unbroken


def distinct(tracks: Sequence[Track]) -> list[Track]:
    """Those that explain boards which no stronger track does. Lists count only without grids."""
    if any(track.series.kind == Kind.GRID and track.evidence >= PROOF for track in tracks):
        tracks = [track for track in tracks if track.series.kind != Kind.ROSTER]
    kept: list[Track] = []
    taken: set[tuple[str, int]] = set()
    for track in tracks:
        keys = [(track.series.source, key) for key in track.keys]
        new = sum(gain for gain, key in zip(track.gains, keys, strict=True) if key not in taken)
        has_rival = any(each.view.layer is track.view.layer for each in kept)
        least = PROOF if has_rival else 1 + track.view.detours
        if not kept or new >= max(least, track.evidence / 2):
            kept.append(track)
            taken.update(keys)
    return kept


def _follow(series: Series, view: View, states: States, index: Index, starts: list[int]) -> Track:
    """Takes the nearest anchor each time, and ends where the evidence is at its highest."""
    met = [state for state, key in enumerate(states.keys) if state and key in index]
    chain, costs = [UNSEEN_START], []
    rhythm, held = (0, 0), 0
    while found := _echo(series, chain, states) or _next(
        series, chain[-1], rhythm[0], states, met, index
    ):
        previous, rhythm = rhythm, _rhythm(chain[-1], found)
        boards, passed = rhythm
        cost = 2 * log2(passed)
        if rhythm != previous:
            cost, held = cost + log2(boards) + SURPRISE * (held >= STEADY - 1), 0
        if found.state == len(states.keys) - 1 and boards <= previous[0]:
            cost = 0  # Any program may end on the last state.
        held += 1
        chain.append(found)
        costs.append(cost)
    gains = (_evidence(series, [each.board for each in chain[1:]], starts) - costs).tolist()
    # A program that showed every state does not begin to leap, but a short cycle makes it seem to.
    leap = next((at for at, each in enumerate(chain[1:]) if each.state > at + 2), 0)
    if leap > STEADY and gains[leap] < 0:
        gains = gains[:leap]
    count = len(gains) - int(np.argmax([0, *accumulate(gains)][::-1]))
    return Track(series, view, states, chain[1 : count + 1], gains[:count])


def _rhythm(one: Anchor, other: Anchor) -> tuple[int, int]:
    """Boards for each step, and states passed."""
    boards, states = other.board - one.board, other.state - one.state
    is_next = states == 1 and one is not UNSEEN_START
    return ceil(boards / (other.step - one.step)) if is_next else boards, states


def _evidence(series: Series, boards: list[int], starts: list[int]) -> Values:
    """The bits in the cells that each board changes. A blank board or a start brings none."""
    stack = series.stack(boards).clip(0)
    changes = np.diff(stack, axis=0, prepend=0)
    # Of a total, only the step from the one before is news.
    news = np.abs(changes) if series.kind == Kind.NUMBER else stack
    bits = (np.log2(2 + news, dtype=np.float32) * (changes != 0)).sum(axis=(1, 2))
    is_news = ~np.isin(series.keys[boards], starts) & stack.any(axis=(1, 2))
    return np.asarray(bits * is_news, float)


def _echo(series: Series, chain: list[Anchor], states: States) -> Anchor | None:
    """The same leap again. In a run that goes round in circles, a shorter one would fit too."""
    before, last = [UNSEEN_START, *chain[-2:]][-2:]
    board, step = 2 * last.board - before.board, 2 * last.step - before.step
    if before is UNSEEN_START or last.state == before.state + 1 or board >= len(series):
        return None
    state = bisect_right(states.steps, step) - 1
    fits = states.steps[state] == step and series.keys[board] == states.keys[state]
    return Anchor(board, state, step) if fits else None


def _next(
    series: Series, last: Anchor, stride: int, states: States, met: list[int], index: Index
) -> Anchor | None:
    """The next state where the rhythm expects it, else the anchor that skips the least."""
    best, least, free = None, inf, series.after(last.board)
    first = bisect_right(met, last.state)
    for state in met[first : first + NEARBY * NEARBY]:
        if state - last.state >= least:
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
