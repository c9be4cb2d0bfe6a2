"""Where a program's steps end, so that only finished boards go to the comparison.

A watched board is mostly half finished. A mark, such as the top of a loop, is *clean* while
every board seen there has been a true one. A step ends at a clean mark: where a person would have
put their print.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ...compare.shown import keys_of
from ...compare.states import States
from ...compare.views import View
from ...problems.geometry import Values
from ...problems.replay import Replay
from .record import Record
from .variables import Candidate

_END = "the end"
"""The mark that a program passes when it finishes."""


@dataclass(frozen=True, eq=False)
class Film:
    """A candidate's boards, with the marks that were passed while each stood."""

    candidate: Candidate
    frames: list[int]
    """Of the sheet. Changes in the padding make no new board."""
    keys: list[int]
    marks: list[set[str]]
    passes: Mapping[str, list[int]]
    """For each mark, the boards at which it was passed."""

    @classmethod
    def of(cls, candidate: Candidate, record: Record, has_finished: bool) -> "Film":
        keys = keys_of(candidate.boards)
        frames = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
        times = candidate.sheet.times[frames]
        passes = {_END: [len(frames) - 1]} if has_finished else {}
        for mark, when in record.marks.items():
            boards = np.unique(np.searchsorted(times, when, "right") - 1)
            passes[mark] = boards[boards >= 0].tolist()
        marks: list[set[str]] = [set() for _ in frames]
        for mark, passed in passes.items():
            for board in passed:
                marks[board].add(mark)
        return cls(candidate, frames.tolist(), keys[frames].tolist(), marks, passes)

    def after(self, mark: str, board: int) -> list[int]:
        passes = self.passes[mark]
        return passes[bisect_left(passes, board + 1) :]

    def time_of(self, board: int) -> int:
        return int(self.candidate.sheet.times[self.frames[board]])


@dataclass(eq=False)
class Trail:
    """How far a film follows the true run in one view."""

    replay: Replay
    film: Film
    view: View
    states: States
    anchors: list[int]
    """The board that shows each state in turn, from the start."""
    unclean: set[str] = field(default_factory=set)

    @property
    def is_complete(self) -> bool:
        ran_out = len(self.anchors) == len(self.states.keys)
        return ran_out and self.states.last_step == self.replay.steps

    @property
    def goes_on(self) -> bool:
        return self.anchors[-1] < len(self.film.keys) - 1

    @property
    def last_step(self) -> int:
        """The last that it has right."""
        return self.states.end(len(self.anchors) - 1)

    @property
    def reach(self) -> int:
        """The last step that it vouches for. A board from within a step has not seen its end."""
        is_cut_off = self.view.phase and (self.goes_on or not self.is_complete)
        return self.last_step - bool(is_cut_off)

    @cached_property
    def beyond(self) -> list[int]:
        """The boards at the ends of the steps after the last right one."""
        if len(self.anchors) == len(self.states.keys):
            return []
        film, last = self.film, self.anchors[-1]
        clean = (film.marks[last] - self.unclean) or film.marks[last]
        ends = [film.after(mark, last) for mark in sorted(clean)]
        ends = [each for each in ends if each] or [
            film.after(mark, last) for mark in film.passes.keys() & {_END}
        ]
        steps_left = len(self.states.keys) - len(self.anchors)
        return max(
            filter(None, ends),
            key=lambda each: (self.progress(each[0]), -abs(len(each) - steps_left)),
            default=[],
        )

    def progress(self, board: int) -> int:
        """How many of the cells that the next step changes are right, less those it should not."""
        film = self.film
        before, theirs = film.candidate.boards[[film.frames[self.anchors[-1]], film.frames[board]]]
        is_due = self.due != before
        done = np.where(theirs == self.due, 2, theirs != before)[is_due].sum()
        return int(done - (theirs != before)[~is_due].sum() // 2)

    @cached_property
    def due(self) -> Values:
        """The true board that should come after the last anchor."""
        step = self.states.steps[len(self.anchors)]
        return self.view.of(self.replay.state(step, self.view.phase))

    def time_of(self, state: int) -> int:
        return self.film.time_of(self.anchors[state])

    def end_of(self, anchor: int, record: Record) -> int:
        """The time of the first clean mark after an anchor's last write."""
        written = self.film.time_of(anchor)
        clean = (record.marks[mark] for mark in self.film.marks[anchor] - self.unclean - {_END})
        return min((each[bisect_left(each, written)] for each in clean), default=len(record.writes))

    def follow(self) -> None:
        """Takes anchors until the marks that have ended the last steps all pass without one."""
        film = self.film
        for key in self.states.keys[1:]:
            last, passed = self.anchors[-1], set[str]()
            # The start may stand at another place in the program than the steps' ends do.
            before = self.anchors[-2] if len(self.anchors) > 2 else last
            shared = (film.marks[last] & film.marks[before]) - self.unclean
            steady = {mark for mark in shared if film.passes[mark][-1] > last}
            for board in range(last + 1, len(film.keys)):
                if film.keys[board] == key and film.marks[board] - self.unclean - passed:
                    break
                passed |= film.marks[board]
                if steady and steady <= passed:
                    return
            else:
                return
            self.anchors.append(board)
            self.unclean |= passed


def best_trail(replay: Replay, film: Film, run: Mapping[View, States]) -> Trail | None:
    """The one that goes furthest, then comes nearest to the next step, then assumes least."""
    trails = list(_trails(replay, film, run))
    furthest = max((trail.reach for trail in trails), default=0)
    return max((trail for trail in trails if trail.reach == furthest), key=_promise, default=None)


def _promise(trail: Trail) -> tuple[int, ...]:
    nearness = trail.progress(trail.beyond[0]) if trail.beyond else 0
    return not trail.view.phase, not trail.view.may_hide_a_bug, nearness - trail.view.detours


def _trails(replay: Replay, film: Film, run: Mapping[View, States]) -> Iterator[Trail]:
    tried = set()
    for view, states in run.items():
        # Many views agree on a given run, and the first of them says it all.
        if (keys := tuple(states.keys)) not in tried and len(keys) > 1 and keys[0] in film.keys:
            tried.add(keys)
            trail = Trail(replay, film, view, states, [film.keys.index(keys[0])])
            trail.follow()
            yield trail


def one_for_each_layer(trails: Sequence[Trail]) -> list[Trail]:
    """Copies and scratch boards follow a layer for a while too, but not as far."""
    chosen: list[Trail] = []
    for trail in sorted(trails, key=lambda each: (each.reach, bool(each.beyond)), reverse=True):
        if not any(_displaces(other, trail) for other in chosen):
            chosen.append(trail)
    return chosen


def _displaces(one: Trail, other: Trail) -> bool:
    sheet, its = one.film.candidate.sheet, other.film.candidate.sheet
    # What shows the start only when the run is well under way does so by chance.
    is_late = len(one.anchors) > 2 and one.time_of(2) < other.time_of(0)
    return one.view.layer is other.view.layer or sheet is its or is_late
