"""The mistakes people make with the dust. Each replaces a function of the rules."""

from collections.abc import Callable
from functools import partial
from itertools import permutations

import numpy as np

from ...message import say
from ..contract import Mistake
from ..geometry import Cell, Direction, Ints, neighbours
from .rules import Room, Rules, around, beside, blow, spread


def _spread_in_place(room: Room) -> Ints:
    dust = room.dust.copy()
    for cell, sides in neighbours(room.shape).items():
        share = dust[cell] // 5
        for near in sides.values():
            if not room.purifier[near]:
                dust[near] += share
                dust[cell] -= share
    return dust


def _spread_the_rest(order: tuple[Direction, ...], room: Room) -> Ints:
    rest, received = room.dust, np.zeros_like(room.dust)
    for way in order:
        share = rest // 5 * beside(1 - room.purifier, way)
        rest, received = rest - share, received + beside(share, way.opposite)
    return rest + received


def _overwrite(room: Room) -> Ints:
    """Scanning row by row, a cell forgets what came from above and from the left."""
    shares = room.dust // 5
    return spread(room) - beside(shares, Direction.UP) - beside(shares, Direction.LEFT)


def _missing(is_missed: Callable[[Room, Cell], bool]) -> Rules:
    def wrong_blow(room: Room, loop: Ints) -> None:
        missed = [at for at in loop if is_missed(room, room.shape.cell(at))]
        kept = room.dust.flat[missed]
        blow(room, loop)
        room.dust.flat[missed] = kept

    return Rules(blow=wrong_blow)


MISTAKES = (
    Mistake(
        "spreads_in_place",
        say("Dust spreads in place"),
        say("Take every share from the board as it stood, and collect arrivals in a second grid."),
        [Rules(spread=_spread_in_place)],
        by_cell=True,
    ),
    Mistake(
        "share_of_rest",
        say("Each share is taken from what is left"),
        say("Work out amount // 5 once, before the loop over directions."),
        [Rules(spread=partial(_spread_the_rest, order)) for order in permutations(Direction)],
    ),
    Mistake(
        "overwrites",
        say("What a cell keeps replaces what it has received"),
        say("Add to the cell with +=, not =."),
        [Rules(spread=_overwrite)],
    ),
    Mistake(
        "loops_reversed",
        say("The wind blows the other way"),
        say("Both loops leave the purifier to the right, and come back to it along column 1."),
        [Rules(blow=lambda room, loop: blow(room, loop[::-1]))],
    ),
    Mistake(
        "purifier_summed",
        say("The purifier is added to the answer"),
        say("Leave the two cells with -1 out of the sum."),
        [Rules(answer=lambda room: int(room.dust.sum()) - 2)],
    ),
    Mistake(
        "loop_range_slip",
        say("A leg of a loop has the wrong range"),
        say("Bound rows by R and the purifier's row, and columns by C, on a board of any shape."),
        [
            _missing(lambda room, at: at.col == room.shape.cols - 1 and 2 <= at.row < room.top),
            _missing(
                lambda room, at: at.col == 0 and room.shape.cols - 2 <= at.row < room.shape.rows - 1
            ),
        ],
    ),
    Mistake(
        "spreads_into_purifier",
        say("Dust spreads into the purifier"),
        say("A cell beside the purifier hands it no share, and so keeps that share."),
        [Rules(spread=lambda room: spread(room) - room.dust // 5 * around(room.purifier))],
    ),
    Mistake(
        "outlet_not_cleared",
        say("The cells beside the outlets are not cleared"),
        say("After shifting a loop, set its first cell, just right of the purifier, to 0."),
        [_missing(lambda room, at: at.col == 1 and at.row in (room.top, room.top + 1))],
    ),
)
