"""What shark solutions keep."""

from collections.abc import Callable, Iterator, Mapping

import numpy as np

from ...message import Message, say
from ..geometry import Cell, Ints
from ..layers import Habit, Kind, Layer, Role
from ..places import packed, roster_habits, roster_layers
from .rules import Sea


def _on_board(sea: Sea, at: Mapping[int, Cell], value: Callable[[int], int] = int) -> Ints:
    """Each shark's value on its cell; the lowest number wins a shared one."""
    board = np.zeros_like(sea.owner)
    for shark in reversed(list(at)):
        board[at[shark]] = value(shark)
    return board


def _along(axis: int, sea: Sea, at: Mapping[int, Cell]) -> list[int]:
    return [at[shark][axis] + 1 if shark in at else 0 for shark in sea.facing]


SHARKS = Layer[Sea](
    "sharks",
    say("shark number"),
    lambda sea: _on_board(sea, sea.at),
    role=Role.IMPLIED,
    is_ordinal=True,
)
OWNER = Layer[Sea](
    "owner", say("scent owner"), lambda sea: sea.owner * (sea.left > 0), is_ordinal=True
)
LEFT = Layer[Sea]("left", say("time left"), lambda sea: np.maximum(sea.left, 0))
FACING = Layer[Sea](
    "facing",
    say("facing"),
    lambda sea: _on_board(sea, sea.at, sea.facing.__getitem__),
    role=Role.HINT,
    is_ordinal=True,
)
PLACES: list[Layer[Sea]] = roster_layers(
    lambda axis, sea: _along(axis, sea, sea.at), say("each shark's row"), say("each shark's column")
)
FACINGS = Layer[Sea](
    "facings",
    say("each shark's facing"),
    lambda sea: [way if shark in sea.at else 0 for shark, way in sea.facing.items()],
    Kind.ROSTER,
    Role.HINT,
    is_ordinal=True,
)
LAYERS = SHARKS, OWNER, LEFT, FACING, *PLACES, FACINGS


def _ghosts(slug: str, back: int) -> Iterator[Habit[Sea]]:
    """Evicted sharks stay where it happened, or so many moves `back`."""

    def at(sea: Sea) -> dict[int, Cell]:
        gone = {it: cell.toward(sea.facing[it], -back) for _, it, _, cell in sea.evictions[::-1]}
        return sea.at | {shark: cell for shark, cell in gone.items() if sea.case.shape.holds(cell)}

    note = say("evicted sharks stay on show, which is harmless")
    yield Habit(slug, note, SHARKS, lambda sea: _on_board(sea, at(sea)), may_hide_a_bug=True)
    yield from roster_habits(slug, note, PLACES, lambda axis, sea: _along(axis, sea, at(sea)))


def _crowds(sea: Sea) -> Ints:
    counts = np.zeros_like(sea.owner)
    for cell in sea.at.values():
        counts[cell] += 1
    return counts


def _timed(slug: str, note: Message, second: Callable[[Sea], Ints]) -> Iterator[Habit[Sea]]:
    """Time kept as a second of the run. It is left behind when the scent goes, or else cleared."""
    yield Habit(slug, note, LEFT, lambda sea: second(sea) * (sea.owner > 0), is_ordinal=True)
    yield Habit(slug, note, LEFT, lambda sea: second(sea) * (sea.left > 0), is_ordinal=True)


def _off_by_one(slug: str, read: Callable[[Sea], Ints]) -> Habit[Sea]:
    note = say("scent is counted down a moment earlier or later")
    return Habit(slug, note, LEFT, read, may_hide_a_bug=True)


_STALE = say("faded scent stays written in its cell, which is harmless")
HABITS = (
    Habit("stale", _STALE, OWNER, lambda sea: sea.owner),
    Habit("below_zero", _STALE, LEFT, lambda sea: sea.left),
    Habit("below_zero", _STALE, LEFT, lambda sea: sea.left * (sea.owner > 0)),
    *_timed(
        "expiry",
        say("time is the second at which a scent expires"),
        lambda sea: sea.left + sea.second,
    ),
    *_timed(
        "laid",
        say("time is the second at which a scent was laid"),
        lambda sea: sea.left + sea.second - sea.case.k + 1,
    ),
    _off_by_one("one_less", lambda sea: np.maximum(sea.left - 1, 0)),
    _off_by_one("one_more", lambda sea: (sea.left + 1) * (sea.left > 0)),
    Habit(
        "uncleared",
        say("the shark grid is never cleared, which is harmless"),
        SHARKS,
        lambda sea: np.where(sharks := SHARKS.of(sea), sharks, sea.owner),
    ),
    Habit("counts", say("the shark grid holds counts"), SHARKS, _crowds, is_ordinal=False),
    *_ghosts("ghosts", back=0),
    *_ghosts("unmoved", back=1),
    *packed(say("evicted sharks are taken out of the list"), PLACES),
)


def publish(sea: Sea) -> dict[str, object]:
    sharks = [
        {"id": shark, "row": row + 1, "col": col + 1, "facing": int(sea.facing[shark])}
        for shark, (row, col) in sea.at.items()
    ]
    scent = {"scent_owner": OWNER.of(sea).tolist(), "scent_left": LEFT.of(sea).tolist()}
    return {"sharks": sharks, **scent}
