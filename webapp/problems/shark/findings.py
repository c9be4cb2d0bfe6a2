"""What can be said of a shark program's output, in the rule's own terms."""

from collections.abc import Iterator, Mapping

import numpy as np

from ...message import Message, say
from ..geometry import Cell, Direction
from ..printed import Rule, Sighting
from .engine import SharkReplay
from .facts import Decision, decisions, evictions, present
from .history import GONE
from .rules import LAST_SECOND, LAY, MOVE, NO_ANSWER, Verdict
from .views import COLUMNS, FACING, FACINGS, LEFT, OWNER, ROWS, SHARKS


def resembles(replay: SharkReplay, layer: str, seen: Sighting) -> bool:
    """However wrongly they choose, sharks start where the input says and swim a cell a second."""
    step, theirs = int(seen.steps[seen.frame]), seen.theirs[seen.frame]
    if step > replay.case.size and seen.ours.any():
        # By now a shark could be anywhere, so only agreement tells.
        return bool((theirs == seen.ours)[seen.ours > 0].mean() >= 0.5)
    starts = np.array([shark.cell for shark in replay.case.sharks])
    filled = np.flatnonzero(theirs > 0)
    if 2 * len(filled) < np.count_nonzero(seen.ours) or not len(filled):
        return False
    if layer in (ROWS.slug, COLUMNS.slug):
        off_by = np.abs(theirs - 1 - starts[:, int(layer == COLUMNS.slug)])
        return bool((off_by[filled] <= step).all())
    if len(filled) > 2 * np.count_nonzero(seen.ours) + len(starts):
        return False
    cells = np.stack(np.divmod(filled, replay.case.size), axis=1)
    reachable = np.abs(cells[:, None] - starts).sum(axis=2) <= step
    if len(filled) > (len(starts) if layer == SHARKS.slug else len(starts) * (step + 1)):
        return False
    if layer != LEFT.slug:
        reachable &= theirs[filled, None] == np.arange(1, len(starts) + 1)
    return bool(reachable.any(axis=1).mean() >= 0.9)


def describe(replay: SharkReplay, sightings: Mapping[str, Sighting]) -> list[Message]:
    seen = next(seen for seen in sightings.values() if len(seen.wrong))
    step = int(seen.steps[seen.frame])
    since = int(seen.steps[seen.frame - 1]) if seen.frame else 0
    made = decisions(replay, step, present(replay, step - 1)) if step == since + 1 else []
    moves = [found for one in made if (found := _move_at_fault(replay, step, one, sightings))]
    return moves or [*_facings_at_fault(made, sightings), *_scents_at_fault(replay, sightings)]


def _move_at_fault(
    replay: SharkReplay, step: int, decision: Decision, sightings: Mapping[str, Sighting]
) -> Message | None:
    shark, size = decision.shark, replay.case.size
    places = _their_places(size, decision, sightings)
    evictor = int(replay.history.last_owner[step, decision.end.row * size + decision.end.col])
    if places is None or (not places and evictor != shark):
        return None
    if not places:
        return say(
            "Shark %(shark)s is gone, but nobody evicts it: it should be on %(cell)s.",
            shark=shark,
            cell=decision.end,
        )
    if decision.end in places:
        if evictor == shark or any(seen.phase == MOVE for seen in sightings.values()):
            return None
        return say(
            "Shark %(shark)s should be evicted on %(cell)s by shark %(by)s.",
            shark=shark,
            cell=decision.end,
            by=evictor,
        )
    way = next((way for way in Direction if decision.start.toward(way) in places), None)
    went = say("is on %(cell)s", cell=places[0])
    if way:
        went = say("went %(direction)s", direction=way.word)
    right = decision.taken.direction.word
    facts = {"shark": shark, "went": went, "facing": decision.facing.word, "right": right}
    if decision.taken.verdict == Verdict.FREE:
        return say(
            "Shark %(shark)s %(went)s; facing %(facing)s, its first free direction is %(right)s.",
            **facts,
        )
    return say(
        "Shark %(shark)s %(went)s; facing %(facing)s with no free cell, "
        "its first direction with own scent is %(right)s.",
        **facts,
    )


def _their_places(
    size: int, decision: Decision, sightings: Mapping[str, Sighting]
) -> list[Cell] | None:
    """Where their output puts a shark, or None if it shows nothing amiss with it."""
    shark = decision.shark
    if (seen := sightings.get(SHARKS.slug)) and seen.ours.max() + seen.theirs.max() > 2:
        theirs = seen.theirs[seen.frame]
        if shark not in (*theirs[seen.wrong], *seen.ours[seen.wrong]):
            return None
        return [Cell(*divmod(index, size)) for index in np.flatnonzero(theirs == shark).tolist()]
    if (rows := sightings.get(ROWS.slug)) and (cols := sightings.get(COLUMNS.slug)):
        if shark - 1 not in (*rows.wrong, *cols.wrong):
            return None
        row, col = (int(axis.theirs[axis.frame, shark - 1]) for axis in (rows, cols))
        return [Cell(row - 1, col - 1)] if row and col else []
    # Without a shark grid, fresh scent where there should be none gives the move away.
    seen = sightings.get(OWNER.slug) or sightings.get(LEFT.slug)
    if seen and seen.phase in (None, LAY):
        theirs, wrong = seen.theirs[seen.frame], set(seen.wrong.tolist())
        mark = shark if OWNER.slug in sightings else seen.ours.max()
        cells = [cell for cell in map(decision.start.toward, Direction) if cell.inside(size)]
        indexes = {cell: cell.row * size + cell.col for cell in cells}
        fresh = [cell for cell, at in indexes.items() if at in wrong and theirs[at] == mark]
        if fresh and (OWNER.slug in sightings or indexes[decision.end] in wrong):
            return fresh
    return None


def _facings_at_fault(made: list[Decision], sightings: Mapping[str, Sighting]) -> Iterator[Message]:
    for decision in made:
        for layer in {FACING.slug, FACINGS.slug} & sightings.keys():
            seen = sightings[layer]
            size = round(len(seen.ours) ** 0.5)
            row, col = decision.end
            if (row * size + col if layer == FACING.slug else decision.shark - 1) in seen.wrong:
                yield say(
                    "Shark %(shark)s moved %(direction)s, so it should now face that way.",
                    shark=decision.shark,
                    direction=decision.taken.direction.word,
                )


def _scents_at_fault(replay: SharkReplay, sightings: Mapping[str, Sighting]) -> Iterator[Message]:
    scents = [seen for layer, seen in sightings.items() if layer in (OWNER.slug, LEFT.slug)]
    for seen in [seen for seen in scents if len(seen.wrong)][:1]:
        now = replay.history.frames(seen.steps[seen.frame : seen.frame + 1], seen.phase)
        owners, lefts = now.owner[0], now.left[0]
        for index in seen.wrong.tolist():
            if lefts[index]:
                yield say(
                    "%(cell)s should hold the scent of shark %(shark)s with %(left)s left: "
                    "it was laid at second %(laid)s.",
                    cell=replay.cell(index),
                    shark=owners[index],
                    left=lefts[index],
                    laid=now.expiry[0, index] - replay.case.k,
                )
            else:
                yield say("%(cell)s should have no scent now.", cell=replay.cell(index))


def untested(replay: SharkReplay, last: int) -> list[Rule]:
    history, size = replay.history, replay.case.size
    steps = np.arange(1, last + 1)
    at, shark = np.nonzero(history.cells[steps - 1] != GONE)
    second, cell = steps[at], history.cells[steps[at] - 1, shark].astype(np.intp)
    owner, expiry = (
        np.pad(table.reshape(-1, size, size), ((0, 0), (1, 1), (1, 1)))
        for table in (history.last_owner, history.expiry)
    )
    near = [
        (second - 1, cell // size + 1 + d.delta[0], cell % size + 1 + d.delta[1]) for d in Direction
    ]
    own = sum((owner[each] == shark + 1) & (expiry[each] >= second) for each in near)
    entered = history.expiry[second - 1, history.moved[second, shark]]
    turned_back = entered >= second
    met = [(each.step, each.cell) for each in evictions(replay) if each.step <= last]
    tested = [
        (say("an eviction"), "head-on", met),
        (say("three sharks entering one cell"), "three-into-one", len(met) > len(set(met))),
        (say("going back onto own scent"), "dead-end", turned_back.any()),
        (say("choosing between two own scents"), "dead-end", (turned_back & (own > 1)).any()),
        (
            say("a scent with 1 left beside a shark"),
            "last-second-of-scent",
            any((expiry[each] == second).any() for each in near),
        ),
        (
            say("entering a cell whose scent has gone"),
            "last-second-of-scent",
            ((entered > 0) & ~turned_back).any(),
        ),
        (say("a finish at exactly second 1000"), "second-1000", replay.answer == LAST_SECOND),
    ]
    return [Rule(name, example) for name, example, happened in tested if not happened]


def remark(replay: SharkReplay, answer: int) -> Message | None:
    if replay.answer == LAST_SECOND and answer == NO_ANSWER:
        return say(
            "This input finishes at exactly second 1000, so -1 is right by Codetree's wording."
        )
    return None
