"""What the rules' notes say of a second, of a cell, and of a whole run."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...message import Message, say
from ..contract import Event, Situation
from ..geometry import Cell, Direction
from ..grid import Look
from ..replay import Replay
from ..running import Moment
from .input import SharkCase
from .layers import LEFT, OWNER
from .rules import Decision, Eviction, Faded, Sea

DECISIONS_SHOWN = 5
CHANGES_SHOWN = 24


class Change(NamedTuple):
    step: int
    owner: int
    left_before: int
    left: int
    """0 when the scent went."""


class Picked(NamedTuple):
    shark: int
    priorities: dict[Direction, tuple[Direction, ...]]
    facing: Direction | None
    """The row used for this second's move; at second 0, for the move to come."""
    eviction: Eviction | None


class Facts(NamedTuple):
    movers: int
    decisions: list[Decision]
    evictions: list[Eviction]
    faded: int
    picked: Picked | None
    history: list[Change]
    """The chosen cell's changes nearest to this second, out of `changes`."""
    changes: int
    end: Sea
    other_colour: list[int]
    """Survivors that can never meet shark 1."""


def explain(replay: Replay[SharkCase, Sea], look: Look) -> Facts:
    notes, end = replay.notes(look.step), replay.state(replay.steps)
    decisions, evictions = notes.of(Decision), notes.of(Eviction)
    changes = cell_history(replay, look.cell) if look.cell else []
    past = sum(change.step < look.step for change in changes)
    first = max(min(past - CHANGES_SHOWN // 2, len(changes) - CHANGES_SHOWN), 0)
    return Facts(
        movers=len(decisions),
        decisions=_worth_showing(decisions, evictions, look.piece),
        evictions=evictions,
        faded=sum(each.cells for each in notes.of(Faded)),
        picked=_picked(end, look, decisions),
        history=changes[first : first + CHANGES_SHOWN],
        changes=len(changes),
        end=end,
        other_colour=[shark for shark, at in end.at.items() if (sum(at) - sum(end.at[1])) % 2],
    )


def cell_history(replay: Replay[SharkCase, Sea], cell: Cell) -> list[Change]:
    """Each laying and each vanishing; in between, a scent only loses 1 a second."""
    owners, lefts = replay.history(OWNER, cell), replay.history(LEFT, cell)
    befores = np.append(0, lefts[:-1])
    steps = np.flatnonzero((lefts == replay.case.k) | (befores == 1))
    table = np.stack([steps, owners[steps], befores[steps], lefts[steps]], axis=1)
    return [Change(*row) for row in table.tolist()]


def _worth_showing(made: list[Decision], met: list[Eviction], picked: int | None) -> list[Decision]:
    """Everyone if few; else the picked shark, those in an eviction, then those turning back."""
    if len(made) <= DECISIONS_SHOWN:
        return made
    by_shark = {decision.shark: decision for decision in made}
    wanted = [picked, *(shark for each in met for shark in (each.by, each.shark))]
    wanted += [decision.shark for decision in made if decision.taken.owner]
    return [by_shark[each] for each in dict.fromkeys(wanted) if each in by_shark][:DECISIONS_SHOWN]


def _picked(end: Sea, look: Look, decisions: list[Decision]) -> Picked | None:
    if look.piece not in end.facing:
        return None
    shark, given = look.piece, end.case.sharks[look.piece - 1]
    facing = next((each.facing for each in decisions if each.shark == shark), None)
    eviction = next((each for each in end.evictions if each.shark == shark), None)
    rows = dict(zip(Direction, given.priorities, strict=True))
    return Picked(shark, rows, facing if look.step else given.facing, eviction)


def _deciding(name: Message, example: str, arises: Callable[[Decision], object]) -> Situation[Sea]:
    return Situation(name, example, lambda moment: any(map(arises, moment.notes.of(Decision))))


def _enters_faded(moment: Moment[Sea]) -> bool:
    never_scented = 1 - moment.step  # such a cell has counted down from 0 since the start
    return any(never_scented < made.taken.left <= 0 for made in moment.notes.of(Decision))


EVENTS = (Event[Sea]("eviction", say("an eviction"), lambda moment: moment.notes.of(Eviction)),)
SITUATIONS = (
    Situation(say("an eviction"), "head-on", EVENTS[0].happens),
    Situation[Sea](
        say("three sharks entering one cell"),
        "three-into-one",
        lambda moment: (
            max(Counter(e.by for e in moment.notes.of(Eviction)).values(), default=0) > 1
        ),
    ),
    _deciding(say("going back onto own scent"), "dead-end", lambda made: made.taken.owner),
    _deciding(
        say("choosing between two own scents"),
        "dead-end",
        lambda made: made.taken.owner and sum(o.owner == made.shark for o in made.options) > 1,
    ),
    _deciding(
        say("a scent with 1 left beside a shark"),
        "last-second-of-scent",
        lambda made: any(option.left == 1 for option in made.options),
    ),
    Situation(say("entering a cell whose scent has gone"), "last-second-of-scent", _enters_faded),
    Situation[Sea](
        say("a finish in the very last second"),
        "second-1000",
        lambda moment: moment.step == moment.state.last_second and len(moment.state.at) == 1,
    ),
)
