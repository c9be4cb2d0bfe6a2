"""How a shark program is inspected. Its inputs are the short games in which each rule arises."""

from collections.abc import Iterator
from itertools import count
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from ..geometry import Cell, Direction, Shape, Values, cells_where
from ..inspection import (
    ANSWER,
    INPUT,
    Breach,
    Followed,
    Inspection,
    Part,
    Trust,
    WrongState,
    a_fall,
    a_rise,
    covering,
    is_present,
)
from ..running import Moment, noted
from .describing import SITUATIONS
from .input import Shark, SharkCase
from .layers import FACING, FACINGS, LEFT, OWNER, PLACES, SHARKS
from .rules import Decision, Eviction, Rules, Sea

MOVE = Part("move", [SHARKS, *PLACES, FACING, FACINGS])
EVICT = Part("evict", is_noted=True, within=MOVE)
FADE = Part("fade", [OWNER, LEFT], a_fall)
LAY = Part("lay", [OWNER, LEFT], a_rise)


def _case(random: Random, size: int, k: int, cells: list[Cell]) -> SharkCase:
    def rows() -> tuple[tuple[Direction, ...], ...]:
        return tuple(tuple(random.sample(list(Direction), 4)) for _ in Direction)

    sharks = (Shark(cell, random.choice(list(Direction)), rows()) for cell in cells)
    return SharkCase(size, k, tuple(sharks))


def _pool() -> Iterator[SharkCase]:
    """All on one colour, or they would never meet."""
    random = Random(19237)
    for size in ((2, 3, 3, 3, 4, 4)[number % 6] for number in count()):
        colour = random.randrange(2)
        cells = [cell for cell in Shape(size, size).cells() if sum(cell) % 2 == colour]
        sharks = random.sample(cells, random.randint(2, min(len(cells), 5)))
        yield _case(random, size, random.choice([1, 2, 2, 3, 4, 6]), sharks)


def _goes_on_after_an_eviction(moment: Moment[Sea]) -> bool:
    return moment.step == 1 and bool(moment.notes.of(Eviction)) and len(moment.state.at) > 1


def _is_held_back_by_old_scent(made: Decision) -> bool:
    ahead = made.options[: made.options.index(made.taken)]
    return any(option.left == 1 for option in ahead)


def _inputs() -> list[SharkCase]:
    needs = [
        *(each.arises for each in SITUATIONS if each.example != "second-1000"),
        _goes_on_after_an_eviction,
        noted(Decision, _is_held_back_by_old_scent),
        lambda moment: moment.step == 1 and len(moment.state.at) == 1,
        lambda moment: moment.step == 6,
    ]
    return covering(Rules(), _pool(), needs, each=11, max_steps=7)


def _blame(wrong: WrongState[Sea]) -> Breach:
    breach = _likeliest(wrong)
    suspects, is_move = [*breach.suspects], breach.part is MOVE
    if not (OWNER in wrong.theirs and LEFT in wrong.theirs):
        suspects += [INPUT, FADE, LAY]
    if is_move and not (FACING in wrong.theirs or FACINGS in wrong.theirs):
        suspects += [INPUT]
    # In a list, a shark that should lose may go astray unseen, since its entry no longer matters.
    is_list_whole = all(axis in wrong.theirs for axis in PLACES) and not wrong.after.evictions
    are_all_seen = SHARKS in wrong.theirs or is_list_whole
    if breach.part is EVICT or not (is_move or are_all_seen):
        suspects += [MOVE, EVICT]
    return breach._replace(suspects=suspects)


def _likeliest(wrong: WrongState[Sea]) -> Breach:
    if astray := _astray(wrong):
        return _blame_the_sharks(wrong, astray)
    if wrong.amiss(FACING).any() or wrong.amiss(FACINGS).any():
        return Breach(MOVE, "facing")
    amiss = cells_where(wrong.amiss(OWNER, LEFT))
    standing = [cell for cell in amiss if cell in wrong.after.at.values()]
    evicted = {(each.cell, each.shark) for each in wrong.notes.of(Eviction)}
    if OWNER in wrong.theirs:
        owners = wrong.theirs[OWNER]
        if any((cell, owners[cell]) in evicted for cell in standing):
            return Breach(EVICT, suspects=[LAY])
        is_fresh = (owners != wrong.ours[OWNER]) & (owners > 0) & (owners != wrong.before.owner)
        has_places = SHARKS in wrong.theirs or PLACES[0] in wrong.theirs
        if is_fresh.any() and standing:
            return Breach(LAY if has_places else MOVE)
        if set(owners[is_fresh].tolist()) - set(wrong.after.at):
            return Breach(EVICT, "lays on", suspects=[LAY])
    if not standing:
        return Breach(FADE)
    # A list does not show that a shark is wrongly marked as evicted, and so lays nothing.
    return Breach(LAY, suspects=[] if SHARKS in wrong.theirs else [EVICT])


def _astray(wrong: WrongState[Sea]) -> set[int]:
    """The sharks that are missing, or are where they should not be."""
    found = set((np.flatnonzero(wrong.amiss(*PLACES)) + 1).tolist())
    if (amiss := wrong.amiss(SHARKS)).any():
        found |= {*wrong.ours[SHARKS][amiss].tolist(), *wrong.theirs[SHARKS][amiss].tolist()}
    return found - {0}


def _blame_the_sharks(wrong: WrongState[Sea], astray: set[int]) -> Breach:
    moves = {each.shark: each for each in wrong.notes.of(Decision)}
    met = {shark for each in wrong.after.evictions for shark in (each.shark, each.by)}
    for shark in sorted(astray & moves.keys()):
        made, place = moves[shark], _their_place(wrong, shark)
        is_gone = place is None or not wrong.after.case.shape.holds(place)
        if not (shark in met and (is_gone or place in (made.start, made.taken.cell))):
            return Breach(MOVE, bool(made.taken.owner))
    return Breach(EVICT if astray <= met else MOVE)


def _their_place(wrong: WrongState[Sea], shark: int) -> Cell | None:
    if SHARKS in wrong.theirs:
        return next(iter(cells_where(wrong.theirs[SHARKS] == shark)), None)
    seen = [wrong.theirs.get(axis, axis.of(wrong.after)) for axis in PLACES]
    return Cell(*(int(axis[shark - 1]) - 1 for axis in seen))


def _is_one_sharks(sea: Sea, facings: Values) -> ArrayLike:
    """An evicted shark may stay in a program's list, on the cell where it lost."""
    cells = np.not_equal(facings, 0)
    for eviction in sea.evictions:
        cells[eviction.cell] = False
    return cells


_GHOSTS = "ghosts", "unmoved"
_LAYS_FIRST = [(0, "fade"), (-1, None)]
_OF_MOVING = (
    *("own_return_collides", "facing_fixed", "facing_first", "own_scent_as_free"),
    *("always_goes_back", "last_own_scent"),
)

INSPECTION = Inspection(
    inputs=_inputs,
    followed=[
        Followed(SHARKS, ignored=["uncleared", "counts"], fact="places"),
        *(Followed(axis, matters=is_present, ignored=_GHOSTS, fact="places") for axis in PLACES),
        Followed(FACING, Trust.SUSPICION, _is_one_sharks, fact="facings"),
        Followed(FACINGS, Trust.SUSPICION, is_present, fact="facings"),
        Followed(OWNER, Trust.SUSPICION, timings=_LAYS_FIRST),
        Followed(LEFT, Trust.SUSPICION, timings=_LAYS_FIRST),
    ],
    parts=[MOVE, EVICT, FADE, LAY],
    blame=_blame,
    homes={
        **{slug: [MOVE] for slug in _OF_MOVING},
        "limit_one_short": [ANSWER],
        "limit_one_long": [ANSWER],
        "lays_before_ageing": [LAY, FADE],
        "ages_before_moving": [FADE, LAY, MOVE],
        "never_expires": [FADE, MOVE],
        "no_first_scent": [INPUT, LAY],
        "lays_one_by_one": [LAY, MOVE],
        "lays_during_move": [LAY, MOVE],
        "revisit_not_refreshed": [LAY],
        "evicted_scent_erased": [EVICT],
        "evicted_lays_on": [LAY, EVICT],
        "wrong_survivor": [EVICT],
        "lost_turn": [EVICT],
        "scent_one_long": [LAY, FADE],
    },
    timed_by=[MOVE, EVICT],
    names=lambda case: range(1, len(case.sharks) + 1),
    endless=lambda: _case(Random(0), 3, 1, [Cell(0, 0), Cell(2, 1)]),
)
