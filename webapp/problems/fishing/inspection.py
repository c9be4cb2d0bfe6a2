"""How a fishing program is inspected. Still sharks test Catch alone, and a lone one tests Swim."""

from collections.abc import Iterator
from random import Random

import numpy as np

from ..geometry import Ints, Shape
from ..inspection import Breach, Followed, Inspection, Part, Trust, WrongState, a_rise, is_present
from .input import FishingCase
from .layers import CAUGHT, NUMBER, PLACES, SIZE
from .rules import DOWNWARD, RIGHTWARD, Caught, Sea

CATCH = Part("catch", [CAUGHT])
SWIM = Part("swim", [SIZE, NUMBER, *PLACES], a_rise)
EAT = Part("eat", is_noted=True, within=SWIM)
_UP, _DOWN, _RIGHT, _LEFT = 1, 2, 3, 4


def _case(rows: int, cols: int, *sharks: tuple[int, int, int, int, int]) -> FishingCase:
    return FishingCase(Shape(rows, cols), np.array(sharks, dtype=np.int16).reshape(-1, 5))


def _shoal(random: Random, rows: int, cols: int, count: int, fastest: int) -> FishingCase:
    cells, sizes = (
        random.sample(Shape(rows, cols).cells(), count),
        random.sample(range(5, 40), count),
    )
    sharks = (
        (row + 1, col + 1, random.randint(0, fastest), random.randint(1, 4), size)
        for (row, col), size in zip(cells, sizes, strict=True)
    )
    return _case(rows, cols, *sharks)


def _inputs() -> Iterator[FishingCase]:
    random = Random(17143)
    yield _case(2, 3)
    yield _case(2, 2, (1, 1, 0, _UP, 7), (2, 1, 0, _LEFT, 9), (2, 2, 0, _DOWN, 5))
    yield from (_shoal(random, rows, cols, 5, 0) for rows, cols in [(3, 2), (2, 4), (4, 3)])
    for way in (_UP, _DOWN, _RIGHT, _LEFT):
        # No turn, one turn, two turns, and more than a round trip.
        for rows, cols, speed in [(3, 4, 1), (4, 3, 3), (4, 5, 6), (3, 4, 11)]:
            yield _case(rows, cols, (2, 3, speed, way, 7))
    for one, other in [(6, 9), (9, 6)]:
        yield _case(3, 3, (1, 2, 1, _DOWN, one), (3, 2, 1, _UP, other))
        yield _case(2, 4, (1, 2, 1, _RIGHT, one), (1, 3, 0, _UP, other))
        yield _case(2, 4, (2, 2, 1, _RIGHT, one), (2, 3, 1, _RIGHT, other))
    for sizes in [(9, 6, 8), (6, 9, 8), (6, 8, 9)]:
        meeting = [(1, 3, 1, _DOWN), (2, 2, 1, _RIGHT), (3, 3, 1, _UP)]
        yield _case(3, 4, *((*shark, size) for shark, size in zip(meeting, sizes, strict=True)))
    for rows, cols in [(2, 2), (2, 5), (5, 2), (3, 4), (4, 3), (5, 4), (4, 6)]:
        yield _shoal(random, rows, cols, min(6, rows * cols - 1), 4)
        yield _shoal(random, rows, cols, min(6, rows * cols - 1), 40)


def _blame(wrong: WrongState[Sea]) -> Breach:
    before, after = wrong.before, wrong.after
    caught = [each.shark for each in wrong.notes.of(Caught)]
    if wrong.amiss(CAUGHT):
        return _blame_the_total(wrong)
    astray = _astray(wrong)
    swimmers = np.setdiff1d(before.remaining, caught)
    places, counts = np.unique(after.places[swimmers], return_counts=True)
    meeting = swimmers[np.isin(after.places[swimmers], places[counts > 1])]
    alone = np.setdiff1d(np.intersect1d(astray, swimmers), meeting)
    if alone.size:
        return Breach(SWIM, int(before.direction[alone[0]]))
    if np.isin(astray, caught).any():
        # Another shark may have swum onto the cell, or into the place in a list, that it left.
        return Breach(CATCH, suspects=[SWIM])
    if astray.size and not _is_out_of_place(wrong, astray):
        return Breach(EAT, suspects=[SWIM])
    return Breach(SWIM if not astray.size or np.isin(astray, swimmers).any() else EAT)


def _blame_the_total(wrong: WrongState[Sea]) -> Breach:
    before = wrong.before
    counted = wrong.theirs[CAUGHT] - before.caught
    has_moved = (before.speed * (DOWNWARD + RIGHTWARD).take(before.direction)).any()
    if not before.second or not has_moved:
        return Breach(CATCH)
    if counted in before.size[before.gone > 0]:
        return Breach(EAT, "comes back")
    return Breach(CATCH if len(wrong.theirs) > 1 else None)


def _astray(wrong: WrongState[Sea]) -> Ints:
    """The sharks that are missing, or are where they should not be."""
    sea, found = wrong.after, np.flatnonzero(wrong.amiss(*PLACES))
    for layer, names in ((SIZE, sea.size), (NUMBER, sea.numbers)):
        amiss = wrong.amiss(layer)
        if amiss.any() and np.array_equal(wrong.ours[layer], layer.of(sea)):
            named = [wrong.ours[layer][amiss], wrong.theirs[layer][amiss]]
            found = np.union1d(found, np.flatnonzero(np.isin(names, named)))
    return found


def _is_out_of_place(wrong: WrongState[Sea], sharks: Ints) -> bool:
    """Whether any of them is on another cell than the one that it swam to."""
    sea = wrong.after
    for layer, names in ((SIZE, sea.size), (NUMBER, sea.numbers)):
        if layer in wrong.theirs and np.array_equal(wrong.ours[layer], layer.of(sea)):
            board = wrong.theirs[layer]
            return any(names[it] in board and board[sea.cell(it)] != names[it] for it in sharks)
    return False


_SWIMS_FIRST = [(1, "catch"), (0, "catch")]

INSPECTION = Inspection(
    inputs=_inputs,
    followed=[
        Followed(CAUGHT, timings=[(1, None)]),
        Followed(SIZE, timings=_SWIMS_FIRST, fact="places"),
        Followed(NUMBER, Trust.SUSPICION, timings=_SWIMS_FIRST, ignored=["marks"], fact="places"),
        *(
            Followed(axis, Trust.PROOF, is_present, _SWIMS_FIRST, ["ghosts"], "places")
            for axis in PLACES
        ),
    ],
    parts=[CATCH, SWIM, EAT],
    blame=_blame,
    homes={
        "eats_too_soon": [SWIM, EAT],
        "swims_twice": [SWIM],
        "turn_forgotten": [SWIM],
        "up_down_swapped": [SWIM],
        "left_right_swapped": [SWIM],
        "wrong_period": [SWIM],
        "eaten_but_alive": [EAT],
        "size_ignored": [EAT],
    },
    names=lambda case: case.sharks[:, 4].tolist(),
)
