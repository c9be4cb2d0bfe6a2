"""The mistakes people make in the tornado. Each replaces a function of the rules."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from ...message import say
from ..contract import Mistake
from ..geometry import Cell, Direction, Values
from . import rules
from .input import TornadoCase
from .layers import kept_in_the_corners, never_cleared
from .rules import SHARES, TURNS, Delivery, Desert, Rules, Share, heading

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


def _split_by(part: Callable[[int, int], float]) -> Rules:
    return Rules(split=lambda amount: rules.split(amount, part))


def _shares_of_the_rest(order: list[int], mirrored: tuple[Direction, ...]) -> Rules:
    def wrong_split(amount: int) -> list[int]:
        parts = [0] * len(order)
        for index in order:
            parts[index] = rules.floored(amount, _PERCENTS[index])
            amount -= parts[index]
        return [*parts, amount]

    def wrong_aim(desert: Desert, share: Share, way: Direction) -> Cell:
        return desert.y.toward(way, share.ahead, -share.aside if way in mirrored else share.aside)

    return Rules(split=wrong_split, aim=wrong_aim)


def _facing(used: dict[Direction, Direction]) -> Rules:
    return Rules(aim=lambda desert, share, way: rules.aim(desert, share, used.get(way, way)))


def _ends_swapped(ways: tuple[Direction, ...]) -> Rules:
    def wrong_aim(desert: Desert, share: Share, way: Direction) -> Cell:
        is_swapped = way in ways and share.percent in (1, 10)
        return desert.y.toward(way, -share.ahead if is_swapped else share.ahead, share.aside)

    return Rules(aim=wrong_aim)


def _keep_lost_in_alpha(desert: Desert, deliveries: list[Delivery]) -> None:
    *nine, alpha = deliveries
    kept = sum(each.amount for each in nine if each.lost)
    rules.drop(desert, [*nine, alpha._replace(amount=alpha.amount + kept)])


def _forget_lost_alpha(desert: Desert, deliveries: list[Delivery]) -> None:
    rules.drop(desert, deliveries[:-1] if deliveries[-1].lost else deliveries)


def _overwrite(desert: Desert, deliveries: list[Delivery]) -> None:
    for target in (each.target for each in deliveries if not each.lost):
        desert.sand[target] = desert.lifted[target] = 0
    rules.drop(desert, deliveries)


def _next_heading(desert: Desert, at_the_end: Direction) -> Direction:
    """The last leg is cut short, so programs differ on whether a turn is due at its end."""
    return at_the_end if desert.y == (0, 0) else heading(desert.step + 1)


def _turning_early(end: Direction) -> Rules:
    return Rules(aim=lambda desert, share, _: rules.aim(desert, share, _next_heading(desert, end)))


def _once_a_leg(end: Direction) -> Rules:
    def wrong_lift(desert: Desert) -> int:
        return rules.lift(desert) if _next_heading(desert, end) != heading(desert.step) else 0

    return Rules(lift=wrong_lift)


def _subtracting(kept: Callable[[Desert], Values]) -> Rules:
    return Rules(answer=lambda desert: desert.out - int((kept(desert) - desert.sand).sum()))


def _in_fractions(whole: Callable[[float], int]) -> Rules:
    return replace(
        _split_by(lambda amount, percent: amount * percent / 100),
        start=lambda case: rules.start(TornadoCase(case.board.astype(float))),
        answer=lambda desert: whole(desert.out),
    )


MISTAKES = (
    Mistake(
        "alpha_55_percent",
        say("α taken as 55%%"),
        say("Give α what is left after the nine floored shares; that is often more than 55%%."),
        [Rules(split=lambda amount: [*rules.split(amount)[:-1], amount * 55 // 100])],
    ),
    Mistake(
        "alpha_ignores_lost",
        say("Shares that leave the board are kept in α"),
        say("Subtract every share from α, whether or not it lands on the board."),
        [Rules(drop=_keep_lost_in_alpha)],
    ),
    Mistake(
        "lost_alpha_not_counted",
        say("α that leaves the board is not counted"),
        say("When α's cell is off the board, add α to the answer like any other share."),
        [Rules(drop=_forget_lost_alpha)],
    ),
    Mistake(
        "rounds",
        say("Shares are rounded"),
        say("Drop the fraction: amount * percent // 100."),
        [
            _split_by(lambda amount, percent: (amount * percent + 50) // 100),
            _split_by(lambda amount, percent: round(amount * percent / 100)),
            _split_by(lambda amount, percent: round(amount * (percent / 100))),
        ],
    ),
    Mistake(
        "divides_first",
        say("Dividing before multiplying"),
        say("Multiply first: amount * percent // 100, not amount // 100 * percent."),
        [_split_by(lambda amount, percent: amount // 100 * percent)],
    ),
    Mistake(
        "share_of_rest",
        say("Each share is taken from what is left"),
        say("Save y's amount first and take every share from that."),
        [_shares_of_the_rest(order, mirrored) for order in _ORDERS for mirrored in _MIRRORINGS],
    ),
    Mistake(
        "no_rotation",
        say("The pattern is never rotated"),
        say("Turn the pattern with the tornado, so that α always lies straight ahead."),
        [_facing({DOWN: LEFT, RIGHT: LEFT, UP: LEFT})],
    ),
    Mistake(
        "mirrors",
        say("The pattern is flipped instead of rotated"),
        say("For moves up and down, rotate the pattern by a quarter turn towards the move."),
        [
            _facing({DOWN: UP, UP: DOWN}),
            _facing({DOWN: LEFT, UP: LEFT}),
            _facing({DOWN: LEFT, UP: RIGHT}),
            _facing({DOWN: RIGHT, UP: LEFT}),
        ],
    ),
    Mistake(
        "swaps_1_10",
        say("1%% and 10%% are swapped in two directions"),
        say("In every direction, 1%% lands beside x and 10%% beside α."),
        [_ends_swapped(ways) for ways in combinations(TURNS, 2)],
    ),
    Mistake(
        "turns_before_scatter",
        say("Turning before scattering"),
        say("Scatter in the direction of the move just made, and only then turn."),
        [_turning_early(LEFT), _turning_early(DOWN)],
    ),
    Mistake(
        "overwrites",
        say("Landing sand replaces what was there"),
        say("Add to the cell with +=, not =."),
        [Rules(drop=_overwrite)],
    ),
    Mistake(
        "stops_early",
        say("Stopping before the corner"),
        say("Make all N × N − 1 moves: the last leg runs along the top row and scatters on (1,1)."),
        [
            Rules(is_over=lambda desert: desert.y == (0, 1)),
            Rules(is_over=lambda desert: desert.y.row == 0),
        ],
    ),
    Mistake(
        "answer_by_subtraction",
        say("The answer is found by subtraction, but y is not always cleared"),
        say("Set y to 0 after every move, or add up the sand as it leaves."),
        [_subtracting(never_cleared), _subtracting(kept_in_the_corners)],
    ),
    Mistake(
        "scatters_once_a_leg",
        say("Sand is scattered only at the end of each leg"),
        say("Scatter after every single move: put it inside the loop over a leg's cells."),
        [_once_a_leg(LEFT), _once_a_leg(DOWN)],
    ),
    Mistake(
        "keeps_fractions",
        say("Shares keep their fractions"),
        say("Drop the fraction of each share at once, not only of the answer."),
        [_in_fractions(int), _in_fractions(round)],
    ),
)
