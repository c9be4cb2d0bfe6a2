"""Why each shark went where it did, and what has happened to a cell."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..contract import Look
from ..geometry import Cell, Direction
from .engine import SharkReplay
from .history import GONE
from .input import Priorities
from .rules import Verdict, choose

DECISIONS_SHOWN = 5
CHANGES_SHOWN = 24


class Option(NamedTuple):
    direction: Direction
    verdict: Verdict
    owner: int = 0
    left: int = 0


@dataclass(frozen=True)
class Decision:
    shark: int
    start: Cell
    facing: Direction
    options: list[Option]
    """In the order of the priority row."""

    @property
    def taken(self) -> Option:
        return self.options[choose([option.verdict for option in self.options])]

    @property
    def end(self) -> Cell:
        return self.start.toward(self.taken.direction)


class Eviction(NamedTuple):
    step: int
    shark: int
    by: int
    cell: Cell


class Change(NamedTuple):
    step: int
    owner: int
    left_before: int
    left: int
    """0 when the scent went."""


class Picked(NamedTuple):
    shark: int
    priorities: dict[Direction, list[Direction]]
    facing: Direction | None
    """The row used for this second's move; at second 0, for the move to come."""
    eviction: Eviction | None


@dataclass(frozen=True)
class Facts:
    k: int
    remaining: int
    movers: int
    decisions: list[Decision]
    evictions: list[Eviction]
    faded: int
    """How many scents this second's Fade removed."""
    picked: Picked | None
    history: list[Change]
    """The chosen cell's changes nearest to this second, out of `changes`."""
    changes: int
    ending: "Ending"


@dataclass(frozen=True)
class Ending:
    evictions: list[Eviction]
    survivors: list[int]
    other_colour: list[int]
    """Survivors that can never meet shark 1."""


def decisions(replay: SharkReplay, step: int, sharks: Iterable[int]) -> list[Decision]:
    _, owners, lefts = replay.boards(step - 1)

    def option(shark: int, start: Cell, direction: Direction) -> Option:
        cell = start.toward(direction)
        if not cell.inside(replay.case.size):
            return Option(direction, Verdict.WALL)
        owner = int(owners[cell])
        verdict = Verdict.OWN if owner == shark else Verdict.TAKEN if owner else Verdict.FREE
        return Option(direction, verdict, owner, int(lefts[cell]))

    made = []
    for shark in sharks:
        start = replay.cell(replay.history.cells[step - 1, shark - 1])
        facing = Direction(int(replay.history.facings[step - 1, shark - 1]))
        row = replay.case.sharks[shark - 1].priorities[facing - 1]
        made.append(
            Decision(shark, start, facing, [option(shark, start, Direction(d)) for d in row])
        )
    return made


def evictions(replay: SharkReplay) -> list[Eviction]:
    history = replay.history
    sharks = np.flatnonzero(history.evicted_at <= replay.steps)
    steps = history.evicted_at[sharks]
    cells = history.moved[steps, sharks]
    table = np.stack([steps, sharks + 1, history.last_owner[steps, cells], cells], axis=1)
    return sorted(
        Eviction(step, shark, by, replay.cell(cell)) for step, shark, by, cell in table.tolist()
    )


def present(replay: SharkReplay, step: int) -> list[int]:
    sharks: list[int] = (np.flatnonzero(replay.history.cells[step] != GONE) + 1).tolist()
    return sharks


def cell_history(replay: SharkReplay, cell: Cell) -> list[Change]:
    """Each laying and each vanishing; in between, a scent only loses 1 a second."""
    index = cell.row * replay.case.size + cell.col
    expiries = replay.history.expiry[:, index].tolist()
    owners = replay.history.last_owner[:, index].tolist()
    return [
        Change(step, owners[step], max(before - step + 1, 0) if step else 0, expiry - step)
        for step, (before, expiry) in enumerate(zip([0, *expiries], expiries, strict=False))
        if expiry != before or (step and expiry == step)
    ]


def explain(replay: SharkReplay, look: Look) -> Facts:
    step, every_eviction = look.step, evictions(replay)
    now = [eviction for eviction in every_eviction if eviction.step == step]
    movers = present(replay, step - 1) if step else []
    survivors = present(replay, replay.steps)
    colours = [sum(shark.cell) % 2 for shark in replay.case.sharks]
    changes = cell_history(replay, look.cell) if look.cell else []
    past = sum(change.step < step for change in changes)
    first = max(min(past - CHANGES_SHOWN // 2, len(changes) - CHANGES_SHOWN), 0)
    return Facts(
        k=replay.case.k,
        remaining=len(present(replay, step)),
        movers=len(movers),
        decisions=decisions(replay, step, _worth_showing(replay, look, movers, now))
        if step
        else [],
        evictions=now,
        faded=int((replay.history.expiry[step - 1] == step).sum()) if step else 0,
        picked=_picked(replay, look, every_eviction),
        history=changes[first : first + CHANGES_SHOWN],
        changes=len(changes),
        ending=Ending(
            every_eviction,
            survivors,
            [shark for shark in survivors if colours[shark - 1] != colours[0]],
        ),
    )


def _worth_showing(
    replay: SharkReplay, look: Look, movers: list[int], now: list[Eviction]
) -> list[int]:
    """Everyone if few; else the picked shark, those in an eviction, then those turning back."""
    if len(movers) <= DECISIONS_SHOWN:
        return movers
    history, step = replay.history, look.step
    entered = history.moved[step, np.array(movers) - 1]
    turned_back = np.array(movers)[history.expiry[step - 1, entered] >= step].tolist()
    picked = [shark for shark in movers if shark == look.piece]
    met = [shark for eviction in now for shark in (eviction.by, eviction.shark)]
    return list(dict.fromkeys([*picked, *met, *turned_back]))[:DECISIONS_SHOWN]


def _picked(replay: SharkReplay, look: Look, every_eviction: list[Eviction]) -> Picked | None:
    shark = look.piece
    if shark is None or not 1 <= shark <= len(replay.case.sharks):
        return None
    eviction = next((each for each in every_eviction if each.shark == shark), None)
    gone = eviction is not None and eviction.step < look.step
    facing = int(replay.history.facings[max(look.step - 1, 0), shark - 1])
    table = _by_facing(replay.case.sharks[shark - 1].priorities)
    return Picked(shark, table, None if gone else Direction(facing), eviction)


def _by_facing(priorities: Priorities) -> dict[Direction, list[Direction]]:
    return {facing: [Direction(way) for way in priorities[facing - 1]] for facing in Direction}
