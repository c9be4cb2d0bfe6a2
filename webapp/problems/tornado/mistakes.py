"""The mistakes people make in the tornado, each a small change to the plain rules."""

from collections.abc import Callable
from functools import partial

from ...message import Message, say
from ..geometry import Cell, Direction
from ..printed import Mistake
from .plain import PlainRun, Rules
from .rules import SHARES, TURNS, Share, split

LEFT, DOWN, RIGHT, UP = TURNS
_PERCENTS = [share.percent for share in SHARES if share.percent]
# Taken from a shrinking remainder, shares depend on the order in which a program lists them
# (row by row, by percent, back to front, front to back) and on which side comes first.
_ORDERS = (
    [2, 6, 4, 0, 8, 7, 5, 1, 3],
    [0, 1, 2, 3, 8, 4, 5, 6, 7],
    [0, 1, 4, 5, 2, 3, 6, 7, 8],
    [8, 6, 7, 4, 5, 2, 3, 0, 1],
)
_MIRRORINGS = ((), (DOWN, UP), (DOWN, RIGHT), (RIGHT, UP))


def _parts_by(part: Callable[[int, int], int]) -> Rules:
    def wrong_split(amount: int) -> list[int]:
        parts = [part(amount, percent) for percent in _PERCENTS]
        return [*parts, amount - sum(parts)]

    return Rules(split=wrong_split)


def _shares_of_the_rest(order: list[int], mirrored: tuple[Direction, ...]) -> Rules:
    def wrong_split(amount: int) -> list[int]:
        parts = [0] * len(order)
        for index in order:
            parts[index] = amount * _PERCENTS[index] // 100
            amount -= parts[index]
        return [*parts, amount]

    def offset(share: Share, heading: Direction) -> Cell:
        side = -1 if heading in mirrored else 1
        return Rules.offset(share._replace(aside=side * share.aside), heading)

    return Rules(split=wrong_split, offset=offset)


def _facing(used: dict[Direction, Direction]) -> Rules:
    return Rules(offset=lambda share, heading: Rules.offset(share, used.get(heading, heading)))


def _ends_swapped(*headings: Direction) -> Rules:
    def offset(share: Share, heading: Direction) -> Cell:
        if heading in headings and share.percent in (1, 10):
            share = share._replace(ahead=-share.ahead)
        return Rules.offset(share, heading)

    return Rules(offset=offset)


def _mistake(slug: str, name: Message, fix: Message, *variants: Rules) -> Mistake:
    return Mistake(slug, name, fix, [partial(PlainRun, rules) for rules in variants])


MISTAKES = (
    _mistake(
        "alpha_55_percent",
        say("α taken as 55%%"),
        say("Give α what is left after the nine floored shares; that is often more than 55%%."),
        Rules(split=lambda amount: [*split(amount)[:-1], amount * 55 // 100]),
    ),
    _mistake(
        "alpha_ignores_lost",
        say("Shares that leave the board are kept in α"),
        say("Subtract every share from α, whether or not it lands on the board."),
        Rules(lost_shares_stay_in_alpha=True),
    ),
    _mistake(
        "lost_alpha_not_counted",
        say("α that leaves the board is not counted"),
        say("When α's cell is off the board, add α to the answer like any other share."),
        Rules(lost_alpha_counts=False),
    ),
    _mistake(
        "rounds",
        say("Shares are rounded"),
        say("Drop the fraction: amount * percent // 100."),
        _parts_by(lambda amount, percent: (amount * percent + 50) // 100),
        _parts_by(lambda amount, percent: round(amount * percent / 100)),
        _parts_by(lambda amount, percent: round(amount * (percent / 100))),
    ),
    _mistake(
        "divides_first",
        say("Dividing before multiplying"),
        say("Multiply first: amount * percent // 100, not amount // 100 * percent."),
        _parts_by(lambda amount, percent: amount // 100 * percent),
    ),
    _mistake(
        "share_of_rest",
        say("Each share is taken from what is left"),
        say("Save y's amount first and take every share from that."),
        *(_shares_of_the_rest(order, mirrored) for order in _ORDERS for mirrored in _MIRRORINGS),
    ),
    _mistake(
        "no_rotation",
        say("The pattern is never rotated"),
        say("Turn the pattern with the tornado, so that α always lies straight ahead."),
        _facing({DOWN: LEFT, RIGHT: LEFT, UP: LEFT}),
    ),
    _mistake(
        "mirrors",
        say("The pattern is flipped instead of rotated"),
        say("For moves up and down, rotate the pattern by a quarter turn towards the move."),
        _facing({DOWN: UP, UP: DOWN}),
        _facing({DOWN: LEFT, UP: LEFT}),
        _facing({DOWN: LEFT, UP: RIGHT}),
        _facing({DOWN: RIGHT, UP: LEFT}),
    ),
    _mistake(
        "swaps_1_10",
        say("1%% and 10%% are swapped in two directions"),
        say("In every direction, 1%% lands beside x and 10%% beside α."),
        *(_ends_swapped(one, other) for one in TURNS for other in TURNS if one < other),
    ),
    _mistake(
        "turns_before_scatter",
        say("Turning before scattering"),
        say("Scatter in the direction of the move just made, and only then turn."),
        Rules(turns_early=True),
        Rules(turns_early=True, turns_in_the_corner=True),
    ),
    _mistake(
        "overwrites",
        say("Landing sand replaces what was there"),
        say("Add to the cell with +=, not =."),
        Rules(overwrites=True),
    ),
    _mistake(
        "stops_early",
        say("Stopping before the corner"),
        say("Make all N × N − 1 moves: the last leg runs along the top row and scatters on (1,1)."),
        Rules(moves_missing=lambda size: 1),
        Rules(moves_missing=lambda size: size - 1),
    ),
    _mistake(
        "answer_by_subtraction",
        say("The answer is found by subtraction, but y is not always cleared"),
        say("Set y to 0 after every move, or add up the sand as it leaves."),
        Rules(answer=lambda last, total: total - int((last.sand + last.taken).sum())),
        Rules(answer=lambda last, total: total - int((last.sand + last.taken_as_alpha_left).sum())),
    ),
)
