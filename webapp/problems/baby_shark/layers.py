"""What baby shark solutions keep."""

from ...message import say
from ..geometry import Cell, Ints
from ..layers import Habit, Kind, Layer, Role
from ..places import place_layers
from .input import SHARK
from .rules import Tank


def _with(tank: Tank, cell: Cell, value: int) -> Ints:
    board = tank.fish.copy()
    board[cell] = value
    return board


def _with_shark(tank: Tank) -> Ints:
    return _with(tank, tank.shark, SHARK)


BOARD = Layer[Tank]("board", say("fish"), lambda tank: tank.fish)
CLOCK = Layer[Tank]("clock", say("clock"), lambda tank: tank.clock, Kind.NUMBER, Role.TOTAL)
PLACE: list[Layer[Tank]] = place_layers(
    lambda tank: tank.shark, say("shark's row"), say("shark's column")
)
LAYERS = BOARD, CLOCK, *PLACE

# Clearing a cell only on leaving it is no habit here: it gives the same boards a step later, and
# so would excuse any program's first wrong meal.
HABITS = (
    Habit("nine", say("the shark's cell shows 9"), BOARD, _with_shark),
    Habit(
        "size",
        say("the shark's cell shows its size"),
        BOARD,
        lambda tank: _with(tank, tank.shark, tank.size),
    ),
    Habit(
        "keeps_start",
        say("the starting cell keeps its 9"),
        BOARD,
        lambda tank: _with(tank, tank.case.home, SHARK),
    ),
    Habit(
        "flags",
        say("eaten fish are flagged in a grid of their own"),
        BOARD,
        lambda tank: (tank.fish != tank.case.board) * (tank.case.board != SHARK) * 1,
    ),
)


def publish(tank: Tank) -> dict[str, object]:
    position = [tank.shark.row + 1, tank.shark.col + 1]
    counts = {"size": tank.size, "eaten": tank.eaten, "clock": tank.clock}
    return {"position": position, **counts, "board": _with_shark(tank).tolist()}
