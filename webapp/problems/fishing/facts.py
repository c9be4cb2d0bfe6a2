"""What can be said of a second: the catch, a swim's arithmetic, and who eats whom."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from ...message import Message, say
from ..contract import Event, Sighting, Situation
from ..geometry import Cell, Direction, Ints, Window
from ..grid import Look
from ..replay import Replay
from ..running import Moment, Notes, advance
from .input import FishingCase
from .layers import CAUGHT, NUMBER, SIZE, lengths
from .rules import WAYS, Caught, Eaten, Sea, Swum, reflect

WINDOW_SIDE = 11
_MOST_TOLD = 3


class Leg(NamedTuple):
    direction: Direction
    moves: int
    end: Cell


class Swim(NamedTuple):
    size: int
    speed: int
    length: int
    period: int
    path: list[Cell]
    """From start to end, without the whole round trips."""
    legs: list[Leg]
    setting_out: Direction
    ends_at_a_wall: bool


class Meal(NamedTuple):
    cell: Cell
    eater: int
    eaten: list[int]


class Second:
    """One second, as a person looks at it. To them, a shark is known by its size."""

    def __init__(self, replay: Replay[FishingCase, Sea], look: Look) -> None:
        self._replay, self._look = replay, look
        self._before = replay.state(max(look.step - 1, 0))
        self.sea = sea = deepcopy(self._before)
        notes = advance(replay.problem.rules, sea, until=look.phase) if look.step else Notes()
        self.present = self._before.remaining
        """Those that began the second."""
        self.caught = next((each.shark for each in notes.of(Caught)), None)
        self.swimmers = next((each.sharks for each in notes.of(Swum)), self.present[:0])
        self.picked = next(iter(np.flatnonzero(sea.size == look.piece).tolist()), None)
        followed = self.picked if self.picked in self.present else self.caught
        self.focus = Cell(0, max(look.step - 1, 0)) if followed is None else sea.cell(followed)
        self.window = Window.around(look.centre or self.focus, WINDOW_SIDE, sea.shape)
        self.eaters = sea.biggest_met
        self.losers = self.swimmers[(sea.size < self.eaters)[self.swimmers]]

    def in_sight(self, sharks: Ints) -> list[int]:
        """Those in the window, the biggest first."""
        rows, cols = self.sea.row[sharks], self.sea.col[sharks]
        seen = sharks[np.isin(rows, self.window.rows) & np.isin(cols, self.window.cols)]
        return sorted(seen.tolist(), key=self.sea.size.item, reverse=True)

    def swim(self, shark: int) -> Swim:
        sea, start = self.sea, self._before.cell(shark)
        way, speed = WAYS[self._before.direction.item(shark)], sea.speed.item(shark)
        length = lengths(sea).item(shark)
        period = 2 * (length - 1)
        straight_on = np.outer(way.delta, range(speed % period + 1))
        rows, cols = map(reflect, straight_on + np.reshape(start, (2, 1)), sea.shape)
        path = list(map(Cell, rows.tolist(), cols.tolist()))
        legs = []
        for is_ahead, moves in groupby(pairwise(path), lambda move: move[0].toward(way) == move[1]):
            ends = [end for _, end in moves]
            legs.append(Leg(way if is_ahead else way.opposite, len(ends), ends[-1]))
        at_a_wall = not sea.shape.holds(path[-1].toward(WAYS[sea.direction.item(shark)]))
        return Swim(sea.size.item(shark), speed, length, period, path, legs, way, at_a_wall)

    @property
    def meals(self) -> list[Meal]:
        """Those in sight, the one on the chosen cell or of the chosen shark first."""
        meals: dict[Cell, Meal] = {}
        for shark in self.in_sight(self.losers):
            cell = self.sea.cell(shark)
            meal = meals.setdefault(cell, Meal(cell, self.eaters.item(shark), []))
            meal.eaten.append(self.sea.size.item(shark))
        chosen = self._look.cell if self.picked is None else self.sea.cell(self.picked)
        return sorted(meals.values(), key=lambda meal: (meal.cell != chosen, meal.cell))

    def fate(self, shark: int) -> tuple[int, int]:
        """The second in which it goes, and the size that eats it; 0 for never, and for a catch."""
        second = self._replay.state(self._replay.steps).gone.item(shark)
        if not second or self._replay.state(second, "catch").gone[shark]:
            return second, 0
        return second, self._replay.state(second).biggest_met.item(shark)


def describe(replay: Replay[FishingCase, Sea], seen: Sighting[Sea]) -> Iterator[Message]:
    second = Second(replay, Look(seen.step, seen.phase))
    sea, layer = second.sea, SIZE if SIZE in seen.theirs else NUMBER
    if layer not in seen.theirs:
        if CAUGHT in seen.theirs:
            yield _the_catch(second)
        return
    ours, theirs = seen.ours[layer], seen.theirs[layer]
    names = sea.size if layer is SIZE else np.arange(1, len(sea.size) + 1)
    if layer is NUMBER and not np.array_equal(ours, NUMBER.of(sea)):
        return
    amiss = np.isin(names[second.present], [ours[ours != theirs], theirs[ours != theirs]])
    # One that is missing has mostly been eaten by one that is out of place, so it comes last.
    sharks = second.present[amiss]
    for shark in sharks[np.isin(names[sharks], theirs, invert=True).argsort()][
        :_MOST_TOLD
    ].tolist():
        found = next((Cell(*at) for at in np.argwhere(theirs == names[shark]).tolist()), None)
        facts = {"size": sea.size[shark], "cell": sea.cell(shark), "found": found}
        if shark == second.caught:
            yield _the_catch(second)
        elif not found:
            yield say("The shark of size %(size)s is gone, but should be on %(cell)s.", **facts)
        elif found == sea.cell(shark):
            yield say(
                "The shark of size %(size)s should be eaten on %(cell)s by size %(by)s.",
                by=second.eaters[shark],
                **facts,
            )
        elif shark in second.swimmers:
            swim = second.swim(shark)
            yield say(
                "The shark of size %(size)s is on %(found)s. From %(start)s, facing %(facing)s, "
                "a swim of %(speed)s mod %(period)s = %(moves)s takes it to %(cell)s.",
                start=swim.path[0],
                facing=swim.setting_out.word,
                speed=swim.speed,
                period=swim.period,
                moves=swim.speed % swim.period,
                **facts,
            )


def _the_catch(second: Second) -> Message:
    sea, shark = second.sea, second.caught
    if shark is None:
        return say("Column %(col)s holds no shark, so nothing is caught.", col=sea.second)
    return say(
        "The shark of size %(size)s on %(cell)s is nearest the angler, and should be caught.",
        size=sea.size[shark],
        cell=sea.cell(shark),
    )


def _turns(moment: Moment[Sea]) -> bool:
    [swum] = moment.notes.of(Swum)
    return bool((moment.state.direction[swum.sharks] != swum.directions).any())


def _goes_round(moment: Moment[Sea]) -> bool:
    sea, [swum] = moment.state, moment.notes.of(Swum)
    return bool((sea.speed >= 2 * lengths(sea))[swum.sharks].any())


def _follows_another(moment: Moment[Sea]) -> bool:
    [swum] = moment.notes.of(Swum)
    ends = moment.state.places[swum.sharks]
    moved = ends != swum.starts
    return bool(np.isin(ends[moved], swum.starts[moved]).any())


EVENTS = (
    Event[Sea]("catch", say("a catch"), lambda moment: moment.notes.of(Caught)),
    Event[Sea]("meal", say("a shark is eaten"), lambda moment: moment.notes.of(Eaten)),
)
SITUATIONS = (
    Situation(say("one shark eating another"), "three-meet", EVENTS[1].happens),
    Situation(say("a turn at a wall"), "bounce", _turns),
    Situation(say("a speed of more than a round trip"), "round-trips", _goes_round),
    Situation(
        say("ending on a cell that another shark has just left"), "passing", _follows_another
    ),
)
