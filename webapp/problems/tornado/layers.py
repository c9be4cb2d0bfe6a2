"""What tornado solutions keep."""

import numpy as np

from ...message import say
from ..geometry import Values
from ..layers import Habit, Kind, Layer, Role
from .rules import Desert

SAND = Layer[Desert]("sand", say("sand"), lambda desert: desert.sand)
TOTAL = Layer[Desert](
    "total", say("sand out so far"), lambda desert: desert.out, Kind.NUMBER, Role.TOTAL
)
ROW = Layer[Desert](
    "row", say("the tornado's row"), lambda desert: desert.y.row + 1, Kind.NUMBER, Role.HINT, True
)
COLUMN = Layer[Desert](
    "column",
    say("the tornado's column"),
    lambda desert: desert.y.col + 1,
    Kind.NUMBER,
    Role.HINT,
    True,
)
LAYERS = SAND, TOTAL, ROW, COLUMN


def kept_in_the_corners(desert: Desert) -> Values:
    """α leaves the board only where the tornado runs into the edge."""
    kept = desert.sand.copy()
    for cell in [(1, 0), (-1, 0), (-1, -1), (0, -1), (0, 0)]:
        kept[cell] += desert.lifted[cell]
    return kept


_DROPS = say("your program drops sand that lands on visited cells, which is harmless")
HABITS = (
    Habit(
        "never_clears",
        say("your program does not clear the cell it leaves, which is harmless"),
        SAND,
        lambda desert: desert.sand + desert.lifted,
    ),
    Habit(
        "keeps_when_alpha_leaves",
        say("your program clears y only when α lands on the board, which is harmless"),
        SAND,
        kept_in_the_corners,
    ),
    # Programs differ on whether the centre counts as visited.
    Habit("drops_on_visited", _DROPS, SAND, lambda desert: np.where(desert.order, 0, desert.sand)),
    Habit("drops_off_centre", _DROPS, SAND, lambda desert: desert.sand * (desert.order < 2)),
)


def publish(desert: Desert) -> dict[str, object]:
    row, col = desert.y
    return {"position": [row + 1, col + 1], "sand_out": desert.out, "board": desert.sand.tolist()}
