"""In the rule's own terms: what an input leaves untested, and how a wrong second differs."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from ...message import Message, say
from ..contract import Situation, WrongStep
from ..geometry import Cell, cells_where
from ..replay import Replay
from ..running import Moment, noted
from .input import SharkCase
from .layers import FACING, FACINGS, LEFT, OWNER, PLACES, SHARKS
from .rules import Decision, Eviction, Sea


def _three_meet(moment: Moment[Sea]) -> bool:
    return any(count > 1 for count in Counter(e.by for e in moment.notes.of(Eviction)).values())


def _has_two_ways_back(made: Decision) -> bool:
    return made.taken.owner > 0 and sum(each.owner == made.shark for each in made.options) > 1


def _enters_faded(moment: Moment[Sea]) -> bool:
    never_scented = 1 - moment.step  # such a cell has counted down from 0 since the start
    return any(never_scented < made.taken.left <= 0 for made in moment.notes.of(Decision))


SITUATIONS = (
    Situation(say("an eviction"), "head-on", noted(Eviction)),
    Situation(say("three sharks entering one cell"), "three-into-one", _three_meet),
    Situation(
        say("going back onto own scent"), "dead-end", noted(Decision, lambda made: made.taken.owner)
    ),
    Situation(
        say("choosing between two own scents"), "dead-end", noted(Decision, _has_two_ways_back)
    ),
    Situation(
        say("a scent with 1 left beside a shark"),
        "last-second-of-scent",
        noted(Decision, lambda made: any(option.left == 1 for option in made.options)),
    ),
    Situation(say("entering a cell whose scent has gone"), "last-second-of-scent", _enters_faded),
    Situation[Sea](
        say("a finish in the very last second"),
        "second-1000",
        lambda moment: moment.step == moment.state.last_second and len(moment.state.at) == 1,
    ),
)


def describe(replay: Replay[SharkCase, Sea], wrong: WrongStep[Sea]) -> list[Message]:
    notes = replay.notes(wrong.step)
    evictors = {each.shark: each.by for each in notes.of(Eviction) if wrong.phase != "move"}
    made = notes.of(Decision)
    moves = [
        found for one in made if (found := _move_at_fault(one, evictors.get(one.shark), wrong))
    ]
    sea = replay.state(wrong.step, wrong.phase)
    return moves or [*_facings_at_fault(made, wrong), *_scents_at_fault(sea, wrong)]


def _move_at_fault(made: Decision, evictor: int | None, wrong: WrongStep[Sea]) -> Message | None:
    places, end = _their_places(made, wrong), made.taken.cell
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
            "Shark %(shark)s went %(went)s, but should go %(right)s: facing %(facing)s "
            "with no free cell, that is its first own scent.",
            **facts,
        )
    return say(
        "Shark %(shark)s went %(went)s, but should go %(right)s: that is its first free direction "
        "when facing %(facing)s.",
        **facts,
    )


def _their_places(made: Decision, wrong: WrongStep[Sea]) -> list[Cell] | None:
    """Where their output puts a shark, or None if it shows nothing amiss with it."""
    shark, ours, theirs = made.shark, wrong.ours, wrong.theirs
    if SHARKS in theirs and ours[SHARKS].max() + theirs[SHARKS].max() > 2:
        if np.array_equal(theirs[SHARKS] == shark, ours[SHARKS] == shark):
            return None
        return cells_where(theirs[SHARKS] == shark)
    if cell := wrong.their_cell(PLACES, shark - 1):
        if all(theirs[axis][shark - 1] == ours[axis][shark - 1] for axis in PLACES):
            return None
        return [] if -1 in cell else [cell]
    if OWNER in theirs and wrong.phase in (None, "lay"):
        # Without a shark grid, fresh scent where there should be none gives the move away.
        fresh = (theirs[OWNER] == shark) & (ours[OWNER] != shark)
        return [each.cell for each in made.options if each.cell and fresh[each.cell]] or None
    return None


def _facings_at_fault(decisions: list[Decision], wrong: WrongStep[Sea]) -> Iterator[Message]:
    for made in decisions:
        for layer, at in ((FACING, made.taken.cell), (FACINGS, made.shark - 1)):
            if layer in wrong.theirs and wrong.ours[layer][at] not in (0, wrong.theirs[layer][at]):
                yield say(
                    "Shark %(shark)s moved %(direction)s, so it should now face that way.",
                    shark=made.shark,
                    direction=made.taken.direction.word,
                )


def _scents_at_fault(sea: Sea, wrong: WrongStep[Sea]) -> Iterator[Message]:
    amiss = [
        wrong.theirs[each] != wrong.ours[each] for each in (OWNER, LEFT) if each in wrong.theirs
    ]
    for cell in cells_where(np.any(amiss, axis=0)):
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
