"""Random shark inputs, and simpler forms of a given one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from ..geometry import Cell, Direction, Shape
from .input import SIZES, Shark, SharkCase, boxed_in

_IN_ORDER = tuple(Direction)


def random_shark(random: Random, cell: Cell) -> Shark:
    rows = tuple(tuple(random.sample(_IN_ORDER, 4)) for _ in _IN_ORDER)
    return Shark(cell, Direction(random.randint(1, 4)), rows)


def generate(random: Random, size: int) -> SharkCase:
    """Mostly on one checkerboard colour: sharks on both can never all meet, which tests little."""
    colours = (0, 1) if random.random() < 0.15 else (random.randrange(2),)
    cells = [cell for cell in Shape(size, size).cells() if sum(cell) % 2 in colours]
    while True:
        chosen = random.sample(cells, random.randint(2, min(len(cells), size + 2)))
        if not boxed_in(chosen, size):
            sharks = tuple(random_shark(random, cell) for cell in chosen)
            return SharkCase(size, random.randint(1, size + 2), sharks)


def simpler(case: SharkCase) -> Iterator[SharkCase]:
    for smaller in _changes(case):
        cells = [shark.cell for shark in smaller.sharks]
        if len(cells) >= 2 and not boxed_in(cells, smaller.size):
            yield smaller


def _changes(case: SharkCase) -> Iterator[SharkCase]:
    sharks = case.sharks
    for size in sorted({3, 4, 5, case.size // 2, case.size - 1}):
        if SIZES[0] <= size < case.size:
            spare = case.size - size
            for top, left in product(sorted({0, spare // 2, spare}), repeat=2):
                moved = [replace(s, cell=Cell(s.cell.row - top, s.cell.col - left)) for s in sharks]
                yield replace(
                    case,
                    size=size,
                    sharks=tuple(s for s in moved if Shape(size, size).holds(s.cell)),
                )
    for length in sorted({len(sharks) // 2, len(sharks) // 4, 1} - {0}, reverse=True):
        for start in range(0, len(sharks), length):
            yield replace(case, sharks=sharks[:start] + sharks[start + length :])
    for k in sorted({1, 2, 3, case.k // 2, case.k - 1}):
        if 1 <= k < case.k:
            yield replace(case, k=k)
    for index, shark in enumerate(sharks):
        rows = shark.priorities
        tidier = [(*rows[:row], _IN_ORDER, *rows[row + 1 :]) for row in range(len(rows))]
        for priorities in [(_IN_ORDER,) * 4, *tidier]:
            if priorities != rows:
                tidy = replace(shark, priorities=priorities)
                yield replace(case, sharks=(*sharks[:index], tidy, *sharks[index + 1 :]))
