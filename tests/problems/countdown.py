"""The least that a problem can be: every cell loses 1 until none is above 0."""

from dataclasses import dataclass

import numpy as np

from webapp.message import say
from webapp.problems.contract import Example, Problem
from webapp.problems.layers import Layer
from webapp.problems.rows import BoardCase

SIZES = range(1, 20)


class Case(BoardCase):
    @property
    def header(self):
        return self.shape


def read(rows):
    height, width = rows.header(R=SIZES, C=(1, 20))
    return Case(rows.board(height, width, (-99, 99)))


@dataclass(frozen=True)
class Rules:
    def start(self, case):
        return case.board.copy()

    def is_over(self, board):
        return board.max() <= 0

    def step(self, board):
        board -= 1
        yield None, []

    def answer(self, board):
        return int(board.sum())


def generate(random, size):
    return Case(np.array([[random.randint(-9, 9) for _ in range(size + 1)] for _ in range(size)]))


COUNTDOWN = Problem(
    slug="countdown",
    number=1,
    title=say("Countdown"),
    header=("R", "C"),
    read=read,
    rules=Rules(),
    layers=[Layer("board", say("board"), lambda board: board)],
    examples={"wide": Example(say("Two rows of three"), "2 3\n3 -1 0\n2 2 -5\n")},
    sizes=SIZES,
    generate=generate,
)
