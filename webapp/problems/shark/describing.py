"""How a program's first wrong second differs from ours, in the rule's own terms."""

from collections.abc import Iterator

import numpy as np

from ...message import Message, say
from ..contract import Sighting
from ..geometry import Cell
from ..replay import Replay
from .input import SharkCase
from .layers import COLUMNS, FACING, FACINGS, LEFT, OWNER, ROWS, SHARKS
from .rules import Decision, Eviction, Sea


def describe(replay: Replay[SharkCase, Sea], seen: Sighting[Sea]) -> list[Message]:
    notes = replay.notes(seen.step)
    evictors = {each.shark: each.by for each in notes.of(Eviction) if seen.phase != "move"}
    made = notes.of(Decision)
    moves = [found for one in made if (found := _move_at_fault(one, evictors.get(one.shark), seen))]
    sea = replay.state(seen.step, seen.phase)
    return moves or [*_facings_at_fault(made, seen), *_scents_at_fault(sea, seen)]


def _move_at_fault(made: Decision, evictor: int | None, seen: Sighting[Sea]) -> Message | None:
    places, end = _their_places(made, seen), made.taken.cell
    facts = {"shark": made.shark, "cell": end, "facing": made.facing.word, "by": evictor}
    if places is None or (end in places and not evictor) or (evictor and not places):
        return None
    if not places:
        return say(
            "Shark %(shark)s is gone, but nobody evicts it: it should be on %(cell)s.", **facts
        )
    if end in places:
        return say("Shark %(shark)s should be evicted on %(cell)s by shark %(by)s.", **facts)
    went = next((each.direction for each in made.options if each.cell in places), None)
    if not went:
        return say(
            "Shark %(shark)s is on %(found)s; it should have moved to %(cell)s.",
            found=places[0],
            **facts,
        )
    facts |= {"went": went.word, "right": made.taken.direction.word}
    if made.taken.owner:
        return say(
            "Shark %(shark)s went %(went)s; facing %(facing)s with no free cell, "
            "its first direction with own scent is %(right)s.",
            **facts,
        )
    return say(
        "Shark %(shark)s went %(went)s; facing %(facing)s, its first free direction is %(right)s.",
        **facts,
    )


def _their_places(made: Decision, seen: Sighting[Sea]) -> list[Cell] | None:
    """Where their output puts a shark, or None if it shows nothing amiss with it."""
    shark, ours, theirs = made.shark, seen.ours, seen.theirs
    if SHARKS in theirs and ours[SHARKS].max() + theirs[SHARKS].max() > 2:
        if np.array_equal(theirs[SHARKS] == shark, ours[SHARKS] == shark):
            return None
        return [Cell(*cell) for cell in np.argwhere(theirs[SHARKS] == shark).tolist()]
    if ROWS in theirs and COLUMNS in theirs:
        if all(theirs[axis][shark - 1] == ours[axis][shark - 1] for axis in (ROWS, COLUMNS)):
            return None
        row, col = (int(theirs[axis][shark - 1]) for axis in (ROWS, COLUMNS))
        return [Cell(row - 1, col - 1)] if row and col else []
    if OWNER in theirs and seen.phase in (None, "lay"):
        # Without a shark grid, fresh scent where there should be none gives the move away.
        fresh = (theirs[OWNER] == shark) & (ours[OWNER] != shark)
        return [each.cell for each in made.options if each.cell and fresh[each.cell]] or None
    return None


def _facings_at_fault(decisions: list[Decision], seen: Sighting[Sea]) -> Iterator[Message]:
    for made in decisions:
        for layer, at in ((FACING, made.taken.cell), (FACINGS, made.shark - 1)):
            if layer in seen.theirs and seen.ours[layer][at] not in (0, seen.theirs[layer][at]):
                yield say(
                    "Shark %(shark)s moved %(direction)s, so it should now face that way.",
                    shark=made.shark,
                    direction=made.taken.direction.word,
                )


def _scents_at_fault(sea: Sea, seen: Sighting[Sea]) -> Iterator[Message]:
    wrong = [seen.theirs[each] != seen.ours[each] for each in (OWNER, LEFT) if each in seen.theirs]
    for cell in [Cell(*at) for at in np.argwhere(np.any(wrong, axis=0)).tolist()]:
        if (left := int(sea.left[cell])) > 0:
            yield say(
                "%(cell)s should hold the scent of shark %(shark)s with %(left)s left: "
                "it was laid at second %(laid)s.",
                cell=cell,
                shark=int(sea.owner[cell]),
                left=left,
                laid=sea.second + left - sea.case.k,
            )
        else:
            yield say("%(cell)s should have no scent now.", cell=cell)
