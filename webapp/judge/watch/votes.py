"""Which variable holds each layer, and in which manner: all the runs vote.

A run gives a vote for its start, and for each change that the variable follows until it first
differs. So a wrong program still tells its variables, from the steps that it gets right.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...diagnosis.views import AS_IS, Numbering
from ...problems.geometry import Ints
from ...problems.inspection import Followed
from ...problems.layers import Habit, Kind, Layer, Role
from .holders import Holder, in_agreement, without_lists_as_grids
from .readings import SLOTS, Reading, Table, readings_of
from .records import Snapshot
from .runs import Run
from .truths import amiss, manners_of

_MIN_VOTES = 0.6
"""For each run."""
_ENTRIES_BEYOND_CHANCE = 3
_SCREENED_RUNS, _SCREENED_TURNS, _SHORTLIST = 5, 2, 6
_AMOUNTS = AS_IS, Numbering(0, -1)
_NAMES = *_AMOUNTS, Numbering(-1, -1), Numbering(-1, 0)
_PLACES = tuple(Numbering(shift, -9) for shift in (0, -1, 1, 2, 3))
"""A board with margins shifts its rows and columns."""


class _Top(NamedTuple):
    run: Run
    turns: int
    """How many are over."""
    snapshot: Snapshot


class _Poll:
    """The tops of turns in some runs, with what one layer should hold there in every manner."""

    def __init__(
        self, followed: Followed, tops: Sequence[_Top], read: dict[Reading, Table]
    ) -> None:
        """`read` is shared by the polls of these tops, so that a variable is read once."""
        self.followed, self.tops, self._read = followed, tops, read
        self.manners = list(manners_of(tops[0].run.replay.problem, followed))
        allowed = [_numberings(followed.layer, each.habit) for each in self.manners]
        self.numberings = max(allowed, key=len)
        self.is_allowed = np.array([[it in each for it in self.numberings] for each in allowed])
        rows = [[top.run.truth.after(top.turns, followed, m) for top in tops] for m in self.manners]
        width = max((len(row) for each in rows for row in each if row is not None), default=0)
        self.ours = np.full((len(rows), len(tops), max(width, 1)), np.nan, np.float64)
        for (manner, top), _ in np.ndenumerate(self.ours[..., 0]):
            if (row := rows[manner][top]) is not None:
                self.ours[manner, top, : len(row)] = row
        self.is_start = is_start = np.array([top.turns == 0 for top in tops])
        self.start_of = np.maximum.accumulate(np.where(is_start, np.arange(len(tops)), 0))
        self.worth = [self._worth(each) for each in self.numberings]

    def _worth(self, numbering: Numbering) -> NDArray[np.float64]:
        """The vote at each top: none if nothing has changed, and less if chance could fit it."""
        ours = numbering.apply(self.ours)
        is_number = self.followed.layer.kind == Kind.NUMBER
        before = np.where(self.is_start[:, None], np.nan, np.roll(ours, 1, axis=1))
        is_news = amiss(ours, np.nan_to_num(before, nan=numbering.empty)).any(axis=2)
        filled = amiss(ours, numbering.empty).sum(axis=2)
        return np.asarray(
            is_news * (1 if is_number else np.clip(filled / _ENTRIES_BEYOND_CHANCE, 0.1, 1))
        )

    def best(self, reading: Reading) -> Iterator[Holder]:
        """For each slot, the manner and the numbering that get most votes."""
        if reading not in self._read:
            self._read[reading] = self._tables(reading)
        theirs = self._read[reading]
        for slot in np.flatnonzero(~np.isnan(theirs).all(axis=(0, 1))).tolist():
            if self._never_changes(theirs[..., slot]):
                continue
            misses = [self._misses(theirs[..., slot], each) for each in self.numberings]
            votes = np.array(list(map(self._votes, misses, self.worth))).T
            votes[~self.is_allowed] = -1
            manner, numbering = divmod(int(votes.argmax()), len(self.numberings))
            most, worth = float(votes.max()), self.worth[numbering][manner]
            yield Holder(
                self.followed,
                reading,
                slot,
                self.manners[manner],
                self.numberings[numbering],
                votes=most,
                share=most / max(worth.sum(), 1),
                for_each_run=most
                / max(np.maximum.reduceat(worth, np.unique(self.start_of)).sum(), 1),
                has_the_start=np.mean(misses[numbering][manner, self.is_start] == 0) > 0.5,
            )

    def _tables(self, reading: Reading) -> Table:
        tables = np.full((*self.ours.shape[1:], SLOTS), np.nan)
        for table, top in zip(tables, self.tops, strict=True):
            read = reading.read(top.snapshot.value(reading.variable), top.run.truth.extent)
            table[: len(read)] = read[: len(table)]
        return tables

    def _never_changes(self, theirs: Table) -> bool:
        return np.array_equal(theirs, theirs[self.start_of], equal_nan=True)

    def _misses(self, theirs: Table, numbering: Numbering) -> Ints:
        """How many entries differ, for each manner at each top."""
        theirs = np.where(np.isnan(theirs), numbering.empty, theirs)
        misses: Ints = amiss(numbering.apply(self.ours), theirs).sum(axis=2)
        # A habit may set in with the first step.
        return np.where(self.is_start, np.minimum(misses, misses[0]), misses)

    def _votes(self, misses: Ints, worth: NDArray[np.float64]) -> NDArray[np.float64]:
        is_wrong = misses > 0
        so_far = is_wrong.cumsum(axis=1)
        in_this_run = so_far - (so_far - is_wrong)[:, self.start_of]
        votes = (worth * (in_this_run == 0)).sum(axis=1)
        # Between equals, the one that is nearest where it first differs.
        nearness = (misses * (in_this_run == 1)).sum(axis=1) / self.ours[0].size
        return np.asarray(votes - nearness)


def holders_in(runs: Sequence[Run], followed: Sequence[Followed]) -> list[Holder]:
    """At most one for each layer. No number in a variable stands for two layers."""
    runs = [each for each in runs if each.tops]
    if not (tops := _tops(runs)):
        return []
    longest = sorted(runs, key=lambda run: min(len(run.tops), run.replay.steps), reverse=True)
    sample = [top for top in _tops(longest[:_SCREENED_RUNS]) if top.turns <= _SCREENED_TURNS]
    roles: dict[object, Holder] = {}
    read: dict[tuple[Kind, bool], dict[Reading, Table]] = defaultdict(dict)
    for each in followed:
        poll = _Poll(each, tops, read[each.layer.kind, True])
        screen = _Poll(each, sample, read[each.layer.kind, False])
        for holder in _candidates(poll, screen, runs):
            place = holder.reading.variable, holder.reading.path, holder.reading.layout, holder.slot
            roles[place] = max(roles.get(place, holder), holder, key=_claim)
    ranked = without_lists_as_grids(sorted(roles.values(), key=_claim, reverse=True))
    found = (next((it for it in ranked if it.followed is each), None) for each in followed)
    return in_agreement([each for each in found if each])


def _claim(holder: Holder) -> tuple[bool, float]:
    """What a program prints is its total, however wrong."""
    return holder.followed.layer.role == Role.TOTAL, holder.votes


def _candidates(poll: _Poll, screen: _Poll, runs: Sequence[Run]) -> list[Holder]:
    """All the readings are screened on a few tops, and the best go to the poll."""
    followed, tops, sample = poll.followed, poll.tops, screen.tops
    if followed.layer.role == Role.TOTAL:
        printed = (each for each in _readings(tops, Kind.NUMBER) if _is_printed(each, runs))
        totals = (holder for each in printed for holder in poll.best(each))
        # One that is never right may be wrong from the start.
        return [replace(it, has_the_start=it.has_the_start or it.votes < 1) for it in totals]
    screened = [it for each in _readings(sample, followed.layer.kind) for it in screen.best(each)]
    screened.sort(key=lambda holder: holder.votes, reverse=True)
    shortlist = list(dict.fromkeys(each.reading for each in screened if each.votes > 0))
    holders = (holder for each in shortlist[:_SHORTLIST] for holder in poll.best(each))
    return [
        each for each in holders if each.for_each_run >= _MIN_VOTES and each.votes >= len(runs) / 4
    ]


def _tops(runs: Iterable[Run]) -> list[_Top]:
    return [
        _Top(run, turns, run.record.snapshots[index])
        for run in runs
        for turns, index in enumerate(run.tops[: run.replay.steps + 1])
    ]


def _readings(tops: Sequence[_Top], kind: Kind) -> list[Reading]:
    """Those of the variables that change from one turn to the next."""
    found: dict[Reading, None] = {}
    looked_at = set()
    for before, top in pairwise(tops):
        for variable, text in top.snapshot.texts.items() if top.turns else ():
            if before.snapshot.texts.get(variable) != text and (variable, top.run) not in looked_at:
                looked_at.add((variable, top.run))
                found |= dict.fromkeys(readings_of(variable, top.snapshot.value(variable), kind))
    return list(found)


def _is_printed(reading: Reading, runs: Sequence[Run]) -> bool:
    """The total is the variable that ends as what the program prints, right or wrong."""
    fits = [
        reading.read(run.record.snapshots[-1].value(reading.variable), run.truth.extent)[0, 0]
        == run.answer
        for run in runs
        if run.answer
    ]
    return sum(fits) >= 0.8 * len(fits) if len(fits) > 2 else False


def _numberings(layer: Layer, habit: Habit | None) -> Sequence[Numbering]:
    is_ordinal = habit.is_ordinal if habit and habit.is_ordinal is not None else layer.is_ordinal
    if layer.kind == Kind.NUMBER:
        return _PLACES if is_ordinal else [AS_IS]
    return _NAMES if is_ordinal else _AMOUNTS
