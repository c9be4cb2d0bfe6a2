"""The variable that holds a layer, and what the holders of one program must have in common."""

from dataclasses import dataclass, replace

import numpy as np

from ...diagnosis.views import Numbering
from ...problems.inspection import Followed, Trust
from ...problems.layers import Kind
from .readings import ByCell, Reading, Rows
from .records import Snapshot
from .runs import Run
from .truths import Manner, Row

_AS_WELL = 0.95
"""A holder with this much of another's share of the votes fits as well as that one."""


@dataclass(frozen=True, eq=False)
class Holder:
    """The variable in which a program keeps a layer."""

    followed: Followed
    reading: Reading
    slot: int
    manner: Manner
    numbering: Numbering
    votes: float
    share: float
    """Of the votes that a right program's would get."""
    for_each_run: float
    has_the_start: bool
    """Otherwise it is a scratch variable, which the first turn fills."""
    is_swapped: bool = False
    """It fits only with its rows and columns the other way round than the other grids'."""

    @property
    def follows_a_step(self) -> bool:
        """It gets more votes than the start alone would give it."""
        return self.for_each_run > 1.1

    def seen(self, run: Run, snapshot: Snapshot) -> Row:
        """In the program's own numbering."""
        table = self.reading.read(snapshot.value(self.reading.variable), run.truth.extent)
        column = table[:, self.slot]
        return np.where(np.isnan(column), np.float64(self.numbering.empty), column)

    def as_ours(self, seen: Row, ours: Row) -> Row:
        """Numbered as ours, and NaN like ours where it does not matter."""
        is_same = np.isnan(ours) | (seen == self.numbering.apply(ours))
        return np.where(is_same, ours, self.numbering.undo(seen)).astype(np.float64)


def without_lists_as_grids(candidates: list[Holder]) -> list[Holder]:
    """Read by cell, a list of pieces passes for any doubtful grid that marks each piece's cell."""
    rosters = (it for it in candidates if it.followed.layer.kind == Kind.ROSTER)
    lists = {each.reading.name for each in rosters if each.follows_a_step}

    def is_misread(holder: Holder) -> bool:
        is_by_cell = isinstance(holder.reading.layout, ByCell) and holder.reading.name in lists
        return is_by_cell and holder.followed.trust == Trust.SUSPICION

    return [each for each in candidates if not is_misread(each)]


def in_agreement(holders: list[Holder]) -> list[Holder]:
    """Each layer's winner was voted for alone. Together they have to make sense as one program."""
    return _turned_alike(_in_one_order(_in_whole_places(holders)))


def _in_whole_places(holders: list[Holder]) -> list[Holder]:
    """Without a column that keeps time with it, a row is some index that fits by chance."""
    numbers = (each for each in holders if each.followed.layer.kind == Kind.NUMBER)
    axes = [each for each in numbers if each.followed.layer.is_ordinal]
    is_a_place = len(axes) == 2 and axes[0].manner.ahead == axes[1].manner.ahead
    return [each for each in holders if is_a_place or each not in axes]


def _in_one_order(holders: list[Holder]) -> list[Holder]:
    """A list has its pieces in one order, so a reading of it in another is a misreading."""
    rosters = [each for each in holders if each.followed.layer.kind == Kind.ROSTER]

    def is_misread(holder: Holder) -> bool:
        of_its_list = (each for each in rosters if each.reading.name == holder.reading.name)
        best = max(of_its_list, key=lambda each: each.share)
        return type(holder.reading.layout) is not type(best.reading.layout)

    return [each for each in holders if each not in rosters or not is_misread(each)]


def _turned_alike(holders: list[Holder]) -> list[Holder]:
    """A grid that fits only the other way round than the rest, and less well, is indexed both ways.

    It is read as the others are, so that the swap of its rows and columns shows.
    """
    grids = {it: it.reading.layout for it in holders if isinstance(it.reading.layout, Rows)}
    lead = sum(it.votes if rows.is_transposed else -it.votes for it, rows in grids.items())
    odd = [each for each, rows in grids.items() if rows.is_transposed != (lead > 0)]
    usual = max((each.share for each in grids if each not in odd), default=0)
    swapped = [each for each in odd if each.share < _AS_WELL * usual]

    def turned(holder: Holder) -> Holder:
        layout = replace(grids[holder], is_transposed=lead > 0)
        return replace(holder, reading=replace(holder.reading, layout=layout), is_swapped=True)

    return [turned(each) if each in swapped else each for each in holders]
