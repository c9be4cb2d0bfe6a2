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
from ...problems.geometry import Cell, Values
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

    def __getitem__(self, board: int) -> Values:
        return np.asarray(self.candidate.boards[self.frames[board]])

    @property
    def name(self) -> str:
        return self.candidate.sheet.name

    @property
    def has_finished(self) -> bool:
        return _END in self.passes

    @cached_property
    def distinct(self) -> set[int]:
        return set(self.keys)

    def is_read_in(self, board: int, starts: Sequence[Values]) -> bool:
        """The cells that are empty in every view of the start have never been filled.

        They have, if the board is the start only by chance.
        """
        earlier = self.candidate.boards[: self.frames[board]][:, np.max(starts, axis=0) <= 0]
        # An array in C begins with whatever was in its memory.
        return bool(((earlier <= 0) | (earlier == earlier[:1])).all())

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

    @cached_property
    def reach(self) -> int:
        """The last step that it vouches for."""
        step, changed = self.last_step, self.states.steps[len(self.anchors) - 1]
        boards = self.replay.boards
        # Standing still while other boards move shows nothing.
        if changed < step and not np.array_equal(boards(changed), boards(step)):
            step = changed
        # A board from within a step has not seen its end.
        is_cut_off = self.view.phase and (self.goes_on or not self.is_complete)
        step -= bool(is_cut_off)
        # A habit that lags behind can match a first step on which almost nothing was done yet.
        done = (self.film[self.anchors[0]] != self.film[self.anchors[-1]]).sum()
        return 0 if self.view.habit and step == 1 < self.replay.steps and done <= 1 else step

    @cached_property
    def beyond(self) -> list[int]:
        """The boards at the ends of the steps after the last right one."""
        if len(self.anchors) == len(self.states.keys):
            return []
        film, last = self.film, self.anchors[-1]
        # Before the first step has ended, any mark may be the one.
        ends = [film.after(mark, last) for mark in sorted(film.marks[last] - self.unclean)]
        if len(self.anchors) == 1 or not any(ends):
            ends = [film.after(mark, last) for mark in sorted(film.passes.keys() - self.unclean)]
        steps_left = len(self.states.keys) - len(self.anchors)
        progress = {board: self.progress(board) for board in {each[0] for each in ends if each}}
        return max(
            filter(None, ends),
            key=lambda each: (progress[each[0]], -abs(len(each) - steps_left)),
            default=[],
        )

    @cached_property
    def wrong_cells(self) -> list[Cell]:
        """Of the first board beyond."""
        differences = self.film[self.beyond[0]] != self.due if self.beyond else []
        return [Cell(*at) for at in np.argwhere(differences).tolist()]

    @property
    def leaves_the_last_step_unfinished(self) -> bool:
        """As a program does that tidies up at the top of its loop, and so not after the last."""
        film, last = self.film, self.anchors[-1]
        if len(self.anchors) < 2 or not self.beyond or self.last_step + 1 < self.replay.steps:
            return False
        marks = film.marks[self.beyond[0]]
        return _END in marks and marks & film.marks[last] <= self.unclean

    @property
    def turns_the_board(self) -> bool:
        """Some programs turn the board, to have only one direction to write."""
        film, last = self.film, self.anchors[-1]
        board = film[last]
        soon = film.candidate.boards[film.frames[last : last + 2 * board.size]]
        turned = [np.rot90(board, turns) for turns in (1, 3) if len(board) == len(board.T)]
        # It may be seen only after a write or two, so nearly turned will do.
        return any(4 * (soon != each).sum((1, 2)).min() < (board != each).sum() for each in turned)

    def progress(self, board: int) -> int:
        """How many of the cells that the next step changes are right, less those it should not."""
        before, theirs = self.film[self.anchors[-1]], self.film[board]
        due = self.due
        is_due = due != before
        done = np.where(theirs == due, 2, theirs != before)[is_due].sum()
        return int(done - (theirs != before)[~is_due].sum() // 2)

    @property
    def due(self) -> Values:
        """The true board that should come after the last anchor."""
        return self.view.of(self.replay.state(self.last_step + 1, self.view.phase))

    def time_of(self, state: int) -> int:
        return self.film.time_of(self.anchors[state])

    def end_of(self, anchor: int, record: Record) -> int:
        """The time of the first clean mark after an anchor's last write."""
        written = self.film.time_of(anchor)
        clean = (record.marks[mark] for mark in self.film.marks[anchor] - self.unclean - {_END})
        return min((each[bisect_left(each, written)] for each in clean), default=len(record.writes))

    def follow(self) -> None:
        for key in self.states.keys[1:]:
            if key not in self.film.distinct or not self._take(key):
                break
        if self._is_premature():
            self.unclean |= self.film.marks[self.anchors.pop()]

    def _is_premature(self) -> bool:
        """The last anchor was right only until its step made one write too many."""
        if len(self.anchors) < 2:
            return False
        film, (before, last) = self.film, self.anchors[-2:]
        outer = film.marks[before] - self.unclean
        ends = [board for mark in outer for board in film.after(mark, last)[:1]]
        if outer & film.marks[last] or not ends:
            return False
        return not self.view.phase and (self.is_complete or self.progress(min(ends)) <= 0)

    def _take(self, key: int) -> bool:
        """Anchors the next state at a clean mark that has not been passed since the last."""
        film, state = self.film, len(self.anchors) - 1
        is_idle = self.states.end(state) > self.states.steps[state]
        steady, passed = self._steady_marks(), set[str]()
        for board in range(self.anchors[-1] + 1, len(film.keys)):
            is_finished = film.marks[board] - self.unclean - passed
            if is_finished and film.keys[board] == key:
                self.anchors.append(board)
                self.unclean |= passed
                return True
            if is_finished and is_idle and film.keys[board] == film.keys[self.anchors[-1]]:
                # A step that changes nothing may still write a cell and put it back.
                self.anchors[-1], passed = board, set()
                continue
            passed |= film.marks[board]
            if steady and steady <= passed:
                break
        return False

    def _steady_marks(self) -> set[str]:
        """Those that ended both of the last steps. Once all have passed, the next one is over."""
        if len(self.anchors) < 3:
            return set()
        film, (before, last) = self.film, self.anchors[-2:]
        shared = (film.marks[last] & film.marks[before]) - self.unclean
        return {mark for mark in shared if film.passes[mark][-1] > last}


def best_trail(replay: Replay, film: Film, run: Mapping[View, States]) -> Trail | None:
    """The one that goes furthest, then comes nearest to the next step, then assumes least."""
    trails = list(_trails(replay, film, run))
    furthest = max((trail.reach for trail in trails), default=0)
    return max((trail for trail in trails if trail.reach == furthest), key=_promise, default=None)


def _promise(trail: Trail) -> tuple[int, ...]:
    view, wrong = trail.view, len(trail.wrong_cells)
    # One layer can echo another a step later, so the earlier anchor is the real one.
    earliness = -trail.anchors[-1] if trail.anchors[1:] else 0
    return not view.phase, not view.may_hide_a_bug, earliness, -wrong, -view.detours


def _trails(replay: Replay, film: Film, run: Mapping[View, States]) -> Iterator[Trail]:
    tried, state = set(), replay.state(0)
    for view, states in run.items():
        # Many views agree on a given run, and the first of them says it all.
        if (keys := tuple(states.keys)) not in tried and len(keys) > 1 and keys[0] in film.distinct:
            tried.add(keys)
            starts = [each.read(state) for each in run if each.layer is view.layer]
            if film.is_read_in(start := film.keys.index(keys[0]), starts):
                trail = Trail(replay, film, view, states, [start])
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
