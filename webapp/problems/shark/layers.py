"""What shark solutions keep."""

from collections.abc import Callable, Iterator, Mapping
from operator import not_

import numpy as np

from ...message import Message, say
from ..geometry import Cell, Ints
from ..layers import Habit, Kind, Layer, Role
from .rules import Sea


def _on_board(sea: Sea, at: Mapping[int, Cell], value: Callable[[int], int] = int) -> Ints:
    """Each shark's value on its cell; the lowest number wins a shared one."""
    board = np.zeros_like(sea.owner)
    for shark in reversed(list(at)):
        board[at[shark]] = value(shark)
    return board


def _roster(slug: str, name: Message, role: Role, value: Callable[[Sea, int], int]) -> Layer[Sea]:
    def read(sea: Sea) -> list[int]:
        return [value(sea, shark) if shark in sea.at else 0 for shark in sea.facing]

    return Layer(slug, name, read, Kind.ROSTER, role, is_ordinal=True)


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
ROWS = _roster("rows", say("each shark's row"), Role.MAIN, lambda sea, n: sea.at[n].row + 1)
COLUMNS = _roster(
    "columns", say("each shark's column"), Role.MAIN, lambda sea, n: sea.at[n].col + 1
)
FACINGS = _roster("facings", say("each shark's facing"), Role.HINT, lambda sea, n: sea.facing[n])
LAYERS = SHARKS, OWNER, LEFT, FACING, ROWS, COLUMNS, FACINGS


def _with_ghosts(sea: Sea, back: int) -> dict[int, Cell]:
    """The remaining sharks, then the evicted ones: where it happened, or so many moves `back`."""
    ghosts = {shark: at.toward(sea.facing[shark], -back) for _, shark, _, at in sea.evictions[::-1]}
    return sea.at | {shark: at for shark, at in ghosts.items() if sea.case.shape.holds(at)}


def _ghosts(slug: str, back: int) -> Iterator[Habit[Sea]]:
    def listed(axis: int) -> Callable[[Sea], list[int]]:
        def read(sea: Sea) -> list[int]:
            at = _with_ghosts(sea, back)
            return [at[shark][axis] + 1 if shark in at else 0 for shark in sea.facing]

        return read

    note = say("evicted sharks stay on show, which is harmless")
    yield Habit(slug, note, SHARKS, lambda sea: _on_board(sea, _with_ghosts(sea, back)), True)
    yield Habit(slug, note, ROWS, listed(0))
    yield Habit(slug, note, COLUMNS, listed(1))


def _packed(layer: Layer[Sea]) -> Habit[Sea]:
    note = say("evicted sharks are taken out of the list")
    return Habit("packed", note, layer, lambda sea: sorted(layer.of(sea).tolist(), key=not_))


def _crowds(sea: Sea) -> Ints:
    counts = np.zeros_like(sea.owner)
    for cell in sea.at.values():
        counts[cell] += 1
    return counts


def _timed(slug: str, note: Message, second: Callable[[Sea], Ints]) -> Iterator[Habit[Sea]]:
    """Time kept as a second of the run. It is left behind when the scent goes, or else cleared."""
    yield Habit(slug, note, LEFT, lambda sea: second(sea) * (sea.owner > 0), is_ordinal=True)
    yield Habit(slug, note, LEFT, lambda sea: second(sea) * (sea.left > 0), is_ordinal=True)


def _off_by_one(slug: str, layer: Layer[Sea], read: Callable[[Sea], Ints]) -> Habit[Sea]:
    return Habit(slug, say("scent is counted down a moment earlier or later"), layer, read, True)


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
    _off_by_one("one_less", LEFT, lambda sea: np.maximum(sea.left - 1, 0)),
    _off_by_one("one_more", LEFT, lambda sea: (sea.left + 1) * (sea.left > 0)),
    Habit(
        "uncleared",
        say("the shark grid is never cleared, which is harmless"),
        SHARKS,
        lambda sea: np.where(sharks := SHARKS.of(sea), sharks, sea.owner),
    ),
    Habit("counts", say("the shark grid holds counts"), SHARKS, _crowds, is_ordinal=False),
    *_ghosts("ghosts", back=0),
    *_ghosts("unmoved", back=1),
    _packed(ROWS),
    _packed(COLUMNS),
)


def publish(sea: Sea) -> dict[str, object]:
    sharks = [
        {"id": shark, "row": row + 1, "col": col + 1, "facing": int(sea.facing[shark])}
        for shark, (row, col) in sea.at.items()
    ]
    scent = {"scent_owner": OWNER.of(sea).tolist(), "scent_left": LEFT.of(sea).tolist()}
    return {"sharks": sharks, **scent}
