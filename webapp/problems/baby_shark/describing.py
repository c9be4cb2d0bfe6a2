"""How a program's first wrong meal differs from ours, in the rule's own terms."""

from collections.abc import Iterator

from ...message import Message, say
from ..contract import WrongStep
from ..geometry import Cell, cells_where
from ..grid import Look
from ..replay import Replay
from .input import BabyCase
from .layers import BOARD, CLOCK, PLACE
from .rules import Tank, is_prey
from .scene import BabyScene


def describe(replay: Replay[BabyCase, Tank], wrong: WrongStep[Tank]) -> Iterator[Message]:
    scene = BabyScene(replay, Look(wrong.step))
    if not scene.meal:
        return
    facts = {"cell": scene.meal.cell, "distance": scene.nearest.distance, "size": scene.before.size}
    if (theirs := _their_meal(scene.before, wrong)) and theirs != scene.meal.cell:
        yield _why_not(scene, theirs, facts)
    elif excess := wrong.excess(CLOCK):
        yield say(
            "At size %(size)s, the shortest way to this meal, on %(cell)s, takes %(distance)s s. "
            "Your meal took %(counted)s.",
            counted=scene.nearest.distance + excess,
            **facts,
        )


def _their_meal(before: Tank, wrong: WrongStep[Tank]) -> Cell | None:
    if cell := wrong.their_cell(PLACE):
        return cell if before.case.shape.holds(cell) and before.fish[cell] else None
    if BOARD not in wrong.theirs:
        return None
    gone = cells_where((wrong.theirs[BOARD] != wrong.ours[BOARD]) & (before.fish > 0))
    changed = [cell for cell in gone if wrong.theirs[BOARD][cell] != before.fish[cell]]
    return changed[0] if len(gone) == 2 and changed else None


def _why_not(scene: BabyScene, theirs: Cell, facts: dict[str, object]) -> Message:
    facts = {"theirs": theirs, "far": scene.distances.get(theirs), **facts}
    if not is_prey(scene.before, theirs):
        return say("Yours ate %(theirs)s, which is too big for a shark of size %(size)s.", **facts)
    if theirs not in scene.distances:
        return say("Yours ate %(theirs)s, which a shark of size %(size)s cannot reach.", **facts)
    if theirs in scene.nearest.prey:
        return say(
            "Yours ate %(theirs)s. It ties with %(cell)s at distance %(distance)s, "
            "and a tie goes to the top row, then to the left.",
            **facts,
        )
    return say(
        "Yours ate %(theirs)s at distance %(far)s, but at size %(size)s the nearest prey is "
        "%(cell)s at distance %(distance)s.",
        **facts,
    )
