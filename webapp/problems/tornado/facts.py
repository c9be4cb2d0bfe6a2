"""What the rules' notes say of a move, of a cell, and of a whole run."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...message import Message, say
from ..contract import Event, Situation
from ..geometry import Cell, Direction, Window
from ..grid import Look
from ..replay import Replay
from .input import TornadoCase
from .layers import SAND
from .rules import Desert, Move, Share, heading


class Change(NamedTuple):
    step: int
    by: int
    to: int
    share: Share | None
    """None at the start, and when the tornado lifted the cell."""


class Facts(NamedTuple):
    position: Cell
    move: Move | None
    sand_out: int
    total: int
    history: list[Change]


def explain(replay: Replay[TornadoCase, Desert], look: Look) -> Facts:
    desert = replay.state(look.step, window=Window(0, 0, 1, 1))
    move = replay.notes(look.step).first(Move)
    changes = history(replay, look.cell) if look.cell else []
    return Facts(desert.y, move, desert.out, replay.case.total, changes)


def history(replay: Replay[TornadoCase, Desert], cell: Cell) -> list[Change]:
    held = replay.history(SAND, cell)
    changes = [Change(0, int(held[0]), int(held[0]), None)]
    for step in (np.flatnonzero(np.diff(held)) + 1).tolist():
        [move] = replay.notes(step).of(Move)
        share = next((each.share for each in move.deliveries if each.target == cell), None)
        changes.append(Change(step, int(held[step] - held[step - 1]), int(held[step]), share))
    return changes


EVENTS = (
    Event[Desert](
        "turn", say("the spiral turns"), lambda at: heading(at.step) != heading(max(at.step - 1, 1))
    ),
    Event[Desert]("loss", say("sand leaves"), lambda at: at.notes.of(Move)[0].lost),
)


def _when(name: Message, arises: Callable[[Move], object]) -> Situation[Desert]:
    return Situation(name, "every-rule", lambda moment: arises(moment.notes.of(Move)[0]))


def _all_shares(way: Direction) -> Situation[Desert]:
    return _when(
        say("all ten shares of a move going %(direction)s", direction=way.word),
        lambda move: move.heading == way and all(each.amount for each in move.deliveries),
    )


SITUATIONS = (
    *map(_all_shares, Direction),
    _when(say("dropping a share's fraction"), lambda move: move.lifted > 1 and move.lifted % 100),
    _when(
        say("a share leaving the board"),
        lambda move: any(each.lost and each.amount for each in move.deliveries[:-1]),
    ),
    _when(say("α leaving the board"), lambda move: move.lifted and move.deliveries[-1].lost),
    _when(say("the last move, onto (1,1)"), lambda move: move.lifted and move.y == (0, 0)),
)
