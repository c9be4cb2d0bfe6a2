"""What can be said of a tornado program's output, in the rule's own terms."""

from collections.abc import Iterator, Mapping

import numpy as np

from ...message import Message, say
from ..geometry import Cell, Direction
from ..printed import Rule, Sighting
from .engine import TornadoReplay
from .facts import Move, move_at
from .rules import SHARES, split
from .sweep import PARTS
from .views import SAND, TOTAL

_MOVES_CHECKED = 2000


def resembles(replay: TornadoReplay, layer: str, seen: Sighting) -> bool:
    theirs, ours, start = seen.theirs[seen.frame], seen.ours, replay.case.sand.ravel()
    untouched = (ours == start) & (start > 0)
    if untouched.sum() >= 2:
        return bool((theirs == start)[untouched].mean() >= 0.5)
    if seen.steps[seen.frame] <= replay.case.size:
        # Next to nothing lay on the board, so most of it must still be bare.
        bare = (ours == 0) & (start == 0)
        return bool(theirs.max() > 1 and (theirs[bare] != 0).sum() <= len(SHARES) / 2)
    return bool(np.abs(theirs - ours).sum() <= ours.sum() / 4)


def describe(replay: TornadoReplay, sightings: Mapping[str, Sighting]) -> list[Message]:
    found = []
    for layer, seen in sightings.items():
        step = int(seen.steps[seen.frame])
        since = int(seen.steps[seen.frame - 1]) if seen.frame else 0
        one_move = step and not replay.lifted[since + 1 : step].any()
        if not (len(seen.wrong) and one_move):
            continue
        move = move_at(replay, step)
        if layer == SAND.slug:
            found += [*_directions_at_fault(replay, seen), *_shares_at_fault(replay, move, seen)]
        elif layer == TOTAL.slug:
            found.append(_total_at_fault(move, seen))
    return found


def _shares_at_fault(replay: TornadoReplay, move: Move, seen: Sighting) -> Iterator[Message]:
    size = replay.case.size
    surplus = {
        Cell(*divmod(index, size)): float(seen.theirs[seen.frame, index] - seen.ours[index])
        for index in seen.wrong[: 4 * len(SHARES)].tolist()
    }
    targets = {delivery.target for delivery in move.deliveries}
    for share, amount, target, lost in move.deliveries:
        off_by = surplus.pop(target, 0)
        missing = amount and (lost or off_by == -amount)
        # A grain or two too many on another share's cell is rounding, not this share astray.
        strays = [cell for cell in surplus if amount > 2 or cell not in targets]
        found_on = next((cell for cell in strays if surplus[cell] == amount), None)
        if missing and found_on:
            del surplus[found_on]
            yield say(
                "The %(share)s share (%(amount)s) belongs %(place)s, but landed on %(found)s.",
                share=share.label,
                amount=amount,
                place=say("off the board") if lost else say("on %(cell)s", cell=target),
                found=found_on,
            )
        elif missing and not lost:
            yield say(
                "The %(share)s share for %(cell)s (%(amount)s) never arrived: "
                "it went off the board or was dropped.",
                share=share.label,
                cell=target,
                amount=amount,
            )
        elif off_by:
            yield say(
                "The %(share)s share should add %(amount)s to %(cell)s; yours added %(by)s.",
                share=share.label,
                amount=amount,
                cell=target,
                by=amount + off_by,
            )
    for cell, more in surplus.items():
        yield say(
            "No share of this move lands on %(cell)s, yet yours is off by %(by)s there.",
            cell=cell,
            by=more,
        )


def _directions_at_fault(replay: TornadoReplay, seen: Sighting) -> Iterator[Message]:
    """Redo each move on their own previous board, so that one slip does not taint the rest."""
    size, wrong, checked = replay.case.size, set(), set()
    for frame in range(1, min(len(seen.steps), _MOVES_CHECKED)):
        step = int(seen.steps[frame])
        if step != seen.steps[frame - 1] + 1:
            continue
        before, after = (seen.theirs[at].reshape(size, size) for at in (frame - 1, frame))
        move, gained = move_at(replay, step), after - before
        if not 0 < before[move.y] < 2**24:
            continue
        for delivery, amount in zip(move.deliveries, split(int(before[move.y])), strict=True):
            if not delivery.lost:
                gained[delivery.target] -= amount
        checked.add(move.heading)
        # Habits change only visited cells.
        if gained[replay.move_onto > step].any():
            wrong.add(move.heading)
    wrong.add(replay.heading(int(seen.steps[seen.frame])))
    if len(checked) == len(Direction) and len(wrong) <= 2:
        ways = [way.word for way in sorted(wrong)]
        yield say("Only moves going %(directions)s are wrong.", directions=ways)


def _total_at_fault(move: Move, seen: Sighting) -> Message:
    counted = move.lost + float(seen.theirs[seen.frame, 0] - seen.ours[0])
    parts = [f"{each.share.label} {each.amount}" for each in move.deliveries if each.lost]
    return say(
        "This move takes %(lost)s off the board (%(parts)s); yours counted %(counted)s.",
        lost=move.lost,
        parts=parts or 0,
        counted=counted,
    )


def untested(replay: TornadoReplay, last: int) -> list[Rule]:
    moves = slice(1, last + 1)
    lifted, headings = replay.lifted[moves], replay.headings[moves]
    lost = replay.lost[: max(last + 1 - replay.first_near_edge, 0)]
    every_share_counts = PARTS[lifted].all(axis=1)
    tested = [
        *(
            (say("all ten shares of a move going %(direction)s", direction=way.word), used.any())
            for way in Direction
            for used in [every_share_counts & (headings == way)]
        ),
        (say("dropping a share's fraction"), ((lifted > 1) & (lifted % 100 > 0)).any()),
        (say("a share leaving the board"), lost[:, :-1].any()),
        (say("α leaving the board"), lost[:, -1].any()),
        (say("the last move, onto (1,1)"), last == replay.steps and replay.lifted[last] > 0),
    ]
    return [Rule(name, "every-rule") for name, happened in tested if not happened]
