"""The mistakes people make with the sharks. Each replaces a function of the rules."""

from collections.abc import Iterator
from operator import neg

import numpy as np

from ...message import say
from ..contract import Mistake
from ..geometry import Cell, Direction
from .rules import Eviction, Option, Rules, Sea, choose, evict, smell


def _keeping_timers(down_to: int) -> Rules:
    def lasting(sea: Sea, shark: int, cell: Cell) -> int:
        is_own = sea.owner[cell] == shark and sea.left[cell] >= down_to
        return sea.left.item(cell) if is_own else sea.case.k

    return Rules(lasting=lasting)


def _blocking_from(left: int) -> Rules:
    return Rules(smell=lambda sea, _, cell: sea.owner.item(cell) * (sea.left.item(cell) >= left))


def _smell_others_only(sea: Sea, shark: int, cell: Cell) -> int:
    return 0 if sea.owner[cell] == shark else smell(sea, shark, cell)


def _smell_before_later_sharks_lay(sea: Sea, shark: int, cell: Cell) -> int:
    owner = smell(sea, shark, cell)
    return 0 if owner > shark and sea.at.get(owner) == cell else owner


def _entered(sea: Sea, shark: int, cell: Cell) -> int:
    """The shark that has moved onto a cell earlier in this second, or 0."""
    return next((other for other, at in sea.at.items() if at == cell and other < shark), 0)


def _smell_unless_entered(sea: Sea, shark: int, cell: Cell) -> int:
    return 0 if _entered(sea, shark, cell) else smell(sea, shark, cell)


def _facing_first(shark: int, facing: Direction, options: list[Option]) -> Option:
    return choose(shark, facing, sorted(options, key=lambda option: option.direction != facing))


def _free_or_back(shark: int, facing: Direction, options: list[Option]) -> Option:
    free = [each for each in options if each.cell and not each.owner]
    back = [each for each in options if each.cell and each.direction == facing.opposite]
    return (free or back or [Option(facing)])[0]


def _free_or_last_own(shark: int, facing: Direction, options: list[Option]) -> Option:
    taken = choose(shark, facing, options)
    return choose(shark, facing, options[::-1]) if taken.owner else taken


def _evict_with_scent(sea: Sea) -> list[Eviction]:
    if evictions := evict(sea):
        gone = np.isin(sea.owner, [each.shark for each in evictions])
        sea.owner[gone], sea.left[gone] = 0, -sea.second
    return evictions


def _evict_as_scanned(sea: Sea) -> list[Eviction]:
    """The last to arrive in a scan of the board stays."""
    scan = sorted(sea.at, key=lambda shark: sea.at[shark].toward(sea.facing[shark], -1))
    return evict(sea, rank=lambda shark: -scan.index(shark))


def _with_the_evicted(sea: Sea) -> list[tuple[int, Cell]]:
    return sorted([*sea.at.items(), *((each.shark, each.cell) for each in sea.evictions)])


def _skipping_after_a_loser(sea: Sea) -> Iterator[int]:
    sharks = iter(sea.at)
    for shark in sharks:
        yield shark
        if _entered(sea, shark, sea.at[shark]):
            next(sharks, None)


MISTAKES = (
    Mistake(
        "limit_one_short",
        say("The time limit is one second short"),
        say("A finish in the very last second counts: look for it before giving up with -1."),
        [Rules(is_over=lambda sea: len(sea.at) == 1 or sea.second == sea.last_second - 1)],
        at_the_limit=True,
    ),
    Mistake(
        "limit_one_long",
        say("The time limit is one second long"),
        say("Print -1 as soon as the last second is over, without simulating another."),
        [Rules(is_over=lambda sea: len(sea.at) == 1 or sea.second == sea.last_second + 1)],
        at_the_limit=True,
    ),
    Mistake(
        "lays_before_ageing",
        say("Lay comes before Fade"),
        say("Fade the old scent first, so that fresh scent ends the second with k left."),
        [Rules(lasting=lambda sea, *_: sea.case.k - 1 if sea.second else sea.case.k)],
    ),
    Mistake(
        "ages_before_moving",
        say("Fade comes before Move"),
        say("Move first: a scent with 1 left still blocks."),
        [_blocking_from(left=2)],
    ),
    Mistake(
        "never_expires",
        say("Scent never goes"),
        say("Clear the owner when the time left reaches 0, or test the time instead of the owner."),
        [Rules(smell=lambda sea, _, cell: sea.owner.item(cell))],
    ),
    Mistake(
        "no_first_scent",
        say("No scent at second 0"),
        say("Before the first move, lay each shark's scent on its starting cell."),
        [Rules(lays_at_the_start=False)],
    ),
    Mistake(
        "lays_one_by_one",
        say("Each shark lays only on its own turn"),
        say("Lay every shark's scent before any shark chooses."),
        [Rules(smell=_smell_before_later_sharks_lay)],
    ),
    Mistake(
        "lays_during_move",
        say("Scent is laid during Move"),
        say("Let every shark choose first and lay afterwards, so that two can enter one cell."),
        [Rules(smell=lambda sea, shark, at: _entered(sea, shark, at) or smell(sea, shark, at))],
    ),
    Mistake(
        "own_return_collides",
        say("Looking at an entered cell counts as a collision"),
        say("Settle a shark's direction from scent alone, and only then look for collisions."),
        [Rules(smell=_smell_unless_entered)],
    ),
    Mistake(
        "facing_fixed",
        say("The facing is not updated"),
        say("After every move, also one back onto own scent, face the direction moved."),
        [
            Rules(turn=lambda facing, taken: facing),
            Rules(turn=lambda facing, taken: facing if taken.owner else taken.direction),
        ],
    ),
    Mistake(
        "facing_first",
        say("The current facing is tried first"),
        say("The facing only picks the priority row; try directions in that row's order."),
        [Rules(choose=_facing_first)],
    ),
    Mistake(
        "revisit_not_refreshed",
        say("Returning to own scent does not refresh it"),
        say("Set the time left to k wherever a shark stands, also on its own scent."),
        # A scent with 1 left is renewed anyway if the program looks only after Fade.
        [_keeping_timers(down_to=0), _keeping_timers(down_to=1)],
    ),
    Mistake(
        "evicted_scent_erased",
        say("An evicted shark's scent vanishes with it"),
        say("Leave an evicted shark's scent to fade like any other."),
        [Rules(evict=_evict_with_scent)],
    ),
    Mistake(
        "own_scent_as_free",
        say("Own scent ranks with free cells"),
        say("Try all four directions for a free cell before trying any for own scent."),
        [Rules(smell=_smell_others_only)],
    ),
    Mistake(
        "always_goes_back",
        say("With no free cell, the shark just reverses"),
        say("With no free cell, take the first own scent in the priority row."),
        [Rules(choose=_free_or_back)],
    ),
    Mistake(
        "last_own_scent",
        say("The last own scent in the row is taken"),
        say("Stop at the first own scent: break out of the loop, or remember only the first."),
        [Rules(choose=_free_or_last_own)],
    ),
    Mistake(
        "wrong_survivor",
        say("The wrong shark survives a collision"),
        say("Keep the lowest number, in whatever order the sharks arrive."),
        [Rules(evict=lambda sea: evict(sea, rank=neg)), Rules(evict=_evict_as_scanned)],
    ),
    Mistake(
        "lost_turn",
        say("A shark misses its move after an eviction"),
        say("Do not remove sharks from the list that you are looping over."),
        [Rules(movers=_skipping_after_a_loser)],
    ),
    Mistake(
        "scent_one_long",
        say("Scent lasts a second too long"),
        say("Scent laid with k left is gone after k Fades, and blocks no longer."),
        [Rules(lasting=lambda sea, *_: sea.case.k + 1), _blocking_from(left=0)],
    ),
    Mistake(
        "evicted_lays_on",
        say("An evicted shark still lays scent"),
        say("Lay scent only for the sharks that remain."),
        [Rules(laying=_with_the_evicted)],
    ),
)
