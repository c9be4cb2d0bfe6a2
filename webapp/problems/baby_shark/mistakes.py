"""The mistakes people make with the baby shark. Each replaces a function of the rules."""

from operator import itemgetter

from ...message import say
from ..contract import Mistake
from ..geometry import Cell, Direction
from ..running import ENDLESS
from .input import SHARK
from .rules import Rules, Tank, can_cross

_UP, _DOWN, _LEFT, _RIGHT = Direction
_ORDERS = (_UP, _LEFT, _RIGHT, _DOWN), (_UP, _LEFT, _DOWN, _RIGHT), (_UP, _DOWN, _LEFT, _RIGHT)


def _cross_the_nine(tank: Tank, cell: Cell) -> bool:
    return tank.fish.item(cell) == SHARK or can_cross(tank, cell)


def _keep_counting(tank: Tank) -> None:
    tank.eaten += 1
    tank.size += tank.eaten == tank.size


MISTAKES = (
    Mistake(
        "first_found",
        say("The first fish found is eaten"),
        say("No order of directions breaks every tie. Sort the prey by distance, row and column."),
        [Rules(ways=order, choose=itemgetter(0)) for order in _ORDERS],
    ),
    Mistake(
        "eats_itself",
        say("From size 10, the shark's own 9 is prey"),
        say("Keep the shark's place in variables and no 9 on the board, or eat only 1 to 6."),
        [
            Rules(starting_cell=SHARK, can_cross=_cross_the_nine),
            # A 9 that moves with the shark is eaten again and again.
            Rules(
                stops=lambda tank: tank.size > SHARK,
                answer=lambda tank: ENDLESS if tank.size > SHARK else tank.clock,
            ),
        ],
    ),
    Mistake(
        "start_not_cleared",
        say("The starting cell stays 9, and blocks the way"),
        say("Set the shark's cell to 0 as soon as you have read it."),
        [
            Rules(starting_cell=SHARK),
            Rules(can_cross=lambda tank, cell: cell != tank.case.home and can_cross(tank, cell)),
        ],
    ),
    Mistake(
        "equal_blocks",
        say("A fish of the shark's own size blocks the way"),
        say("Cross with <=, and eat with <."),
        [Rules(can_cross=lambda tank, cell: tank.fish.item(cell) < tank.size)],
    ),
    Mistake(
        "gives_up",
        say("The run ends as soon as one small fish is out of reach"),
        say("Pass over a fish that cannot be reached, and stop only when none can."),
        [Rules(stops=lambda tank: bool(Rules().out_of_reach(tank)))],
    ),
    Mistake(
        "count_not_reset",
        say("The count of meals is not reset"),
        say("When the shark grows, set the count back to 0."),
        [Rules(grow=_keep_counting)],
    ),
    Mistake(
        "through_walls",
        say("Distance ignores bigger fish"),
        say("Measure distance with a search that goes round them, not as |Δrow| + |Δcolumn|."),
        [Rules(can_cross=lambda tank, cell: True)],
    ),
    Mistake(
        "column_first",
        say("A tie goes to the leftmost fish"),
        say("Compare rows first, then columns. Check which of x and y is the row."),
        [Rules(choose=lambda prey: min(prey, key=itemgetter(1, 0)))],
    ),
)
