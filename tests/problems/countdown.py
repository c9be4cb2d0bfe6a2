"""The least that a problem can be: every cell loses 1 until none is above 0."""

from dataclasses import dataclass

import numpy as np

from webapp.message import say
from webapp.problems.contract import Example, Problem
from webapp.problems.geometry import Shape
from webapp.problems.layers import Layer
from webapp.problems.rows import spell, take_board_row


@dataclass(frozen=True, eq=False)
class Case:
    board: np.ndarray

    @property
    def shape(self):
        return Shape(*self.board.shape)

    @property
    def text(self):
        return f"{self.shape.rows} {self.shape.cols}\n{spell(self.board)}"


def read(rows):
    height, width = rows.take(2, say("the first line")).tolist()
    return Case(np.array([take_board_row(rows, row, width, -99, 99) for row in range(height)]))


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
    sizes=range(1, 20),
    generate=generate,
)
