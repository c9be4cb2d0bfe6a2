"""What shark solutions keep."""

from collections.abc import Callable, Mapping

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

HABITS = (
    Habit(
        "stale",
        say("faded scent stays written in its cell, which is harmless"),
        OWNER,
        lambda sea: sea.owner,
    ),
    Habit(
        "expiry",
        say("time is the second at which a scent expires"),
        LEFT,
        lambda sea: sea.left + sea.second,
    ),
    Habit(
        "uncleared",
        say("the shark grid is never cleared, which is harmless"),
        SHARKS,
        lambda sea: np.where(sharks := SHARKS.of(sea), sharks, sea.owner),
    ),
    Habit(
        "counts", say("the shark grid holds counts"), SHARKS, lambda sea: SHARKS.of(sea).clip(0, 1)
    ),
)


def publish(sea: Sea) -> dict[str, object]:
    sharks = [
        {"id": shark, "row": row + 1, "col": col + 1, "facing": int(sea.facing[shark])}
        for shark, (row, col) in sea.at.items()
    ]
    scent = {"scent_owner": OWNER.of(sea).tolist(), "scent_left": LEFT.of(sea).tolist()}
    return {"sharks": sharks, **scent}
