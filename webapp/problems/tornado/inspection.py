"""How a tornado program is inspected. One heap tests one move, and no sand tests the walk alone."""

from collections.abc import Iterator

import numpy as np

from ..geometry import Ints, Shape
from ..inspection import ANSWER, Breach, Followed, Inspection, Part, Trust, WrongState
from .input import TornadoCase
from .layers import PLACE, SAND, TOTAL
from .rules import Desert, Move

WALK, SCATTER = Part("move", PLACE), Part("move", [SAND, TOTAL])


def _case(sand: Ints) -> TornadoCase:
    board = sand.astype(np.int32)
    board[len(board) // 2, len(board) // 2] = 0
    return TornadoCase(board)


def _heap(size: int, cell: tuple[int, int], amount: int) -> TornadoCase:
    sand = np.zeros((size, size), int)
    sand[cell] = amount
    return _case(sand)


def _inputs() -> Iterator[TornadoCase]:
    random = np.random.default_rng(20057)
    yield from (_case(np.zeros((size, size), int)) for size in (3, 5))
    yield from (_heap(3, cell, 100) for cell in Shape(3, 3).cells() if cell != (1, 1))
    yield from (_heap(3, cell, 199) for cell in [(1, 0), (2, 1), (0, 0)])
    yield from (_heap(5, cell, 100) for cell in [(2, 1), (3, 1), (3, 2), (2, 3), (1, 2), (0, 1)])
    yield from (_case(random.integers(100, 1000, (size, size))) for size in (3, 3, 3, 5, 5, 7))


def _blame(wrong: WrongState[Desert]) -> Breach:
    [move] = wrong.notes.of(Move)
    if wrong.amiss(*PLACE):
        return Breach(WALK, move.heading)
    is_place_seen = all(axis in wrong.theirs for axis in PLACE)
    return Breach(SCATTER, move.heading, suspects=[] if is_place_seen else [WALK])


_OF_SCATTERING = (
    *("alpha_55_percent", "alpha_ignores_lost", "lost_alpha_not_counted", "rounds"),
    *("divides_first", "share_of_rest", "no_rotation", "mirrors", "swaps_1_10", "overwrites"),
    "keeps_fractions",
)

INSPECTION = Inspection(
    inputs=_inputs,
    followed=[
        # Each cell is lifted once, so what a visited cell holds never leaves the board.
        Followed(SAND, matters=lambda desert, _: desert.order == 0),
        Followed(TOTAL),
        *(Followed(axis, Trust.SUSPICION, timings=[(1, None)]) for axis in PLACE),
    ],
    parts=[WALK, SCATTER],
    blame=_blame,
    homes={
        **{slug: [SCATTER] for slug in _OF_SCATTERING},
        "turns_before_scatter": [WALK],
        "stops_early": [WALK],
        "scatters_once_a_leg": [WALK],
        "answer_by_subtraction": [ANSWER, SCATTER],
    },
    ends_in=WALK,
)
