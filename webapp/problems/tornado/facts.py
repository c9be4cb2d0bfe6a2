"""What a move did, and what has happened to a cell."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..contract import Look
from ..geometry import Cell, Direction, Window
from .engine import TornadoReplay
from .rules import SHARES, Share, split


class Delivery(NamedTuple):
    share: Share
    amount: int
    target: Cell
    lost: bool


@dataclass(frozen=True)
class Move:
    x: Cell
    y: Cell
    heading: Direction
    lifted: int
    deliveries: list[Delivery]

    @property
    def lost(self) -> int:
        return sum(delivery.amount for delivery in self.deliveries if delivery.lost)


class Change(NamedTuple):
    step: int
    by: int
    to: int
    share: Share | None
    """None when the tornado lifted the cell."""


@dataclass(frozen=True)
class Facts:
    position: Cell
    move: Move | None
    sand_out: int
    total: int
    history: list[Change]


def move_at(replay: TornadoReplay, step: int) -> Move:
    y, heading, lifted = replay.position(step), replay.heading(step), int(replay.lifted[step])
    targets = [y.toward(heading, share.ahead, share.aside) for share in SHARES]
    deliveries = [
        Delivery(share, amount, target, lost=not target.inside(replay.case.size))
        for share, amount, target in zip(SHARES, split(lifted), targets, strict=True)
    ]
    return Move(replay.position(step - 1), y, heading, lifted, deliveries)


def history(replay: TornadoReplay, cell: Cell) -> list[Change]:
    """The cell's start as step 0, then every change."""
    held = int(replay.case.sand[cell])
    changes = [Change(0, held, held, None)]
    moves = replay.moves_reaching(Window(*cell, size=1))
    for step in np.sort(moves[moves > 0]).tolist():
        move = move_at(replay, step)
        effects: list[tuple[int, Share | None]] = [(-move.lifted, None)] if move.y == cell else []
        effects += [(each.amount, each.share) for each in move.deliveries if each.target == cell]
        for by, share in effects:
            if by:
                held += by
                changes.append(Change(step, by, held, share))
    return changes


def explain(replay: TornadoReplay, look: Look) -> Facts:
    return Facts(
        position=replay.position(look.step),
        move=move_at(replay, look.step) if look.step else None,
        sand_out=replay.sand_out(look.step),
        total=replay.total,
        history=history(replay, look.cell) if look.cell else [],
    )
