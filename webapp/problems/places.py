"""Layers for where pieces stand, which a solution keeps as a row and a column."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ..message import Message
from .geometry import Cell, Values
from .layers import Habit, Kind, Layer, Role
from .running import StateT

Along = Callable[[int, StateT], ArrayLike]
"""Each piece's row (axis 0) or column (axis 1), from 1, and 0 for one that has gone."""


def place_layers(
    cell: Callable[[StateT], Cell], row: Message, column: Message, role: Role = Role.MAIN
) -> list[Layer[StateT]]:
    """For a problem with one piece. Annotate the result, and mypy knows what `cell` is given."""

    def along(axis: int, state: StateT) -> int:
        return cell(state)[axis] + 1

    return [
        Layer(slug, name, partial(along, axis), Kind.NUMBER, role, is_ordinal=True)
        for axis, (slug, name) in enumerate([("row", row), ("column", column)])
    ]


def roster_layers(along: Along[StateT], rows: Message, columns: Message) -> list[Layer[StateT]]:
    return [
        Layer(slug, name, partial(along, axis), Kind.ROSTER, is_ordinal=True)
        for axis, (slug, name) in enumerate([("rows", rows), ("columns", columns)])
    ]


def roster_habits(
    slug: str, note: Message, rosters: Sequence[Layer[StateT]], along: Along[StateT]
) -> list[Habit[StateT]]:
    return [Habit(slug, note, each, partial(along, axis)) for axis, each in enumerate(rosters)]


def packed(note: Message, rosters: Sequence[Layer[StateT]]) -> list[Habit[StateT]]:
    """The habit of closing up the list when a piece goes."""

    def along(axis: int, state: StateT) -> Values:
        places = rosters[axis].of(state)
        return places[np.argsort(places == 0, kind="stable")]

    return roster_habits("packed", note, rosters, along)
