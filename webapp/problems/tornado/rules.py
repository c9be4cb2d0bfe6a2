"""The tornado's rules: a spiral from the centre, and one table of shares that turns with it."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from ..geometry import Cell, Direction


class Share(NamedTuple):
    """Where a part of y's sand lands, as seen from y by the moving tornado."""

    ahead: int
    aside: int
    percent: int | None

    @property
    def label(self) -> str:
        return "α" if self.percent is None else f"{self.percent}%"


ALPHA = Share(1, 0, None)
SHARES = (
    *(Share(-1, side, 1) for side in (-1, 1)),
    *(Share(0, side, 2) for side in (-2, 2)),
    *(Share(0, side, 7) for side in (-1, 1)),
    *(Share(1, side, 10) for side in (-1, 1)),
    Share(2, 0, 5),
    ALPHA,
)
REACH = 2
"""No share lands further than this from y."""

TURNS = (Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)


def split(amount: int) -> list[int]:
    """What each of SHARES gets. α takes what the nine leave, wherever those land."""
    parts = [amount * share.percent // 100 for share in SHARES if share.percent]
    return [*parts, amount - sum(parts)]


class Leg(NamedTuple):
    start: Cell
    heading: Direction
    length: int


def spiral(size: int) -> Iterator[Leg]:
    """Legs of 1, 1, 2, 2, ... cells; the last stops short, in the top left corner."""
    at = Cell(size // 2, size // 2)
    for index, heading in zip(range(2 * size - 1), cycle(TURNS)):
        length = min(index // 2 + 1, size - 1)
        yield Leg(at, heading, length)
        at = at.toward(heading, length)
