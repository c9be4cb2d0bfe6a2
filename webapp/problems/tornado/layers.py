"""What tornado solutions keep."""

from ...message import say
from ..geometry import Values
from ..layers import Habit, Kind, Layer, Role
from ..places import place_layers
from .rules import Desert

SAND = Layer[Desert]("sand", say("sand"), lambda desert: desert.sand)
TOTAL = Layer[Desert](
    "total", say("sand out so far"), lambda desert: desert.out, Kind.NUMBER, Role.TOTAL
)
LIFTED = Layer[Desert](
    "lifted", say("sand lifted from y"), lambda desert: desert.lifted[desert.y], Kind.NUMBER
)
PLACE: list[Layer[Desert]] = place_layers(
    lambda desert: desert.y, say("tornado's row"), say("tornado's column"), Role.HINT
)
LAYERS = SAND, TOTAL, LIFTED, *PLACE


def never_cleared(desert: Desert) -> Values:
    return desert.sand + desert.lifted


def kept_in_the_corners(desert: Desert) -> Values:
    """α leaves the board only where the tornado runs into the edge."""
    kept = desert.sand.copy()
    for cell in [(1, 0), (-1, 0), (-1, -1), (0, -1), (0, 0)]:
        kept[cell] += desert.lifted[cell]
    return kept


def _not_yet_cleared(desert: Desert) -> Values:
    sand = desert.sand.copy()
    sand[desert.y] += desert.lifted[desert.y]
    return sand


def _dropping(slug: str, from_place: int) -> Habit[Desert]:
    note = say("your program drops sand that lands on visited cells, which is harmless")
    return Habit(
        slug, note, SAND, lambda each: each.sand * (each.order < from_place), may_hide_a_bug=True
    )


HABITS = (
    Habit(
        "never_clears",
        say("your program does not clear the cell it leaves, which is harmless"),
        SAND,
        never_cleared,
    ),
    Habit(
        "keeps_when_alpha_leaves",
        say("your program clears y only when α lands on the board, which is harmless"),
        SAND,
        kept_in_the_corners,
    ),
    Habit("clears_late", say("each board is taken before y is cleared"), SAND, _not_yet_cleared),
    # Programs differ on whether the centre counts as visited.
    _dropping("drops_on_visited", from_place=1),
    _dropping("drops_off_centre", from_place=2),
)


def publish(desert: Desert) -> dict[str, object]:
    row, col = desert.y
    return {"position": [row + 1, col + 1], "sand_out": desert.out, "board": desert.sand.tolist()}
