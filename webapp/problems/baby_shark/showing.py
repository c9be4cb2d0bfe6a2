"""A meal as facts and as a picture, and a program's wrong meal in the rule's own terms."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...message import Message, say
from ..contract import Sighting
from ..geometry import Cell, Window, neighbours
from ..grid import Grid, Look, Tile, Track
from ..replay import Replay
from .input import WATER, BabyCase
from .layers import BOARD, CLOCK, COLUMN, ROW
from .rules import Meal, Nearest, Rules, Tank, can_cross, is_prey

_RED, _YELLOW, _GREEN, _BLUE = 0, 2, 4, 7


class Facts(NamedTuple):
    tank: Tank
    before: Tank
    """As the search found it."""
    distances: dict[Cell, int]
    searched: dict[Cell, int]
    """Those up to the nearest prey, or all of them if there is none."""
    blocking: list[Cell]
    nearest: Nearest
    meal: Meal | None
    out_of_reach: list[Cell]
    """Fish small enough to eat, in the state on show."""
    eaten_at: int | None
    """The step at which the chosen cell's fish is eaten; 0 where there never was one."""


def explain(replay: Replay[BabyCase, Tank], look: Look) -> Facts:
    rules, sides = Rules(), neighbours(replay.case.shape)
    tank, before = replay.state(look.step, look.phase), replay.state(max(look.step - 1, 0))
    distances, nearest = rules.distances(before), rules.search(before)
    reach = nearest.distance or len(sides)
    searched = {cell: far for cell, far in distances.items() if far <= reach}
    met = {near for cell in searched if searched[cell] < reach for near in sides[cell].values()}
    blocking = sorted(cell for cell in met if not can_cross(before, cell))
    meal = replay.notes(look.step).first(Meal)
    left = sorted(cell for cell in sides.keys() - rules.distances(tank) if is_prey(tank, cell))
    history = replay.history(BOARD, look.cell).tolist() if look.cell else []
    eaten_at = history.index(WATER) if WATER in history else None
    return Facts(tank, before, distances, searched, blocking, nearest, meal, left, eaten_at)


def draw(replay: Replay[BabyCase, Tank], look: Look) -> Grid:
    facts = explain(replay, Look(look.step, look.phase))
    tank, meal = facts.tank, facts.meal
    tiles = [[_tile(fish, tank.size) for fish in row] for row in tank.fish.tolist()]
    grid = Grid(Window(0, 0, *tank.case.shape), tiles, tank.shark, tracks=[])
    # A run without a meal has only its failed search to show.
    if (meal and look.phase != "grow") or not replay.steps:
        for cell, far in (facts.distances if look.phase == "search" else facts.searched).items():
            tile = grid.at(cell)
            tile.below, tile.depth = str(far), tile.depth or 2
        for cell in facts.blocking:
            grid.at(cell).marks.append("struck")
        for cell in facts.nearest.prey:
            grid.at(cell).marks.append("target")
    if meal and look.phase not in ("search", "grow"):
        grid.tracks.append(Track("walked", _route(facts, meal.cell)))
        grid.at(meal.start).marks.append("source")
        grid.at(meal.cell).marks = ["actor"]
    shark = grid.at(tank.shark)
    shark.text, shark.piece, shark.hue = str(tank.size), 1, _BLUE
    status = {"size": tank.size, "eaten": tank.eaten, "clock": tank.clock}
    grid.status.append(say("Size %(size)s, eaten %(eaten)s, %(clock)s s", **status))
    return grid


def _tile(fish: int, size: int) -> Tile:
    if not fish:
        return Tile(hue=_BLUE)
    hue = _GREEN if fish < size else _YELLOW if fish == size else _RED
    return Tile(str(fish), depth=2 + fish, hue=hue)


def _route(facts: Facts, end: Cell) -> list[Cell]:
    """One of the shortest. The rules do not say which the shark takes."""
    route, sides = [end], neighbours(facts.tank.case.shape)
    for far in reversed(range(facts.distances[end])):
        route.append(next(at for at in sides[route[-1]].values() if facts.distances.get(at) == far))
    return route[::-1]


def describe(replay: Replay[BabyCase, Tank], seen: Sighting[Tank]) -> Iterator[Message]:
    facts = explain(replay, Look(seen.step))
    if not (meal := facts.meal):
        return
    said = {"cell": meal.cell, "distance": facts.nearest.distance, "size": facts.before.size}
    if (theirs := _their_meal(facts.before, seen)) and theirs != meal.cell:
        yield _why_not(facts, theirs, said)
    elif CLOCK in seen.theirs and (more := (seen.theirs[CLOCK] - seen.ours[CLOCK]).item()):
        yield say(
            "At size %(size)s, the shortest way to %(cell)s takes %(distance)s s; "
            "yours counted %(counted)s.",
            counted=facts.nearest.distance + more,
            **said,
        )


def _their_meal(before: Tank, seen: Sighting[Tank]) -> Cell | None:
    if ROW in seen.theirs and COLUMN in seen.theirs:
        cell = Cell(*(seen.theirs[axis].astype(int).item() - 1 for axis in (ROW, COLUMN)))
        return cell if before.case.shape.holds(cell) and before.fish[cell] else None
    if BOARD not in seen.theirs:
        return None
    gone = np.argwhere((seen.theirs[BOARD] != seen.ours[BOARD]) & (before.fish > 0)).tolist()
    changed = [Cell(*at) for at in gone if seen.theirs[BOARD][*at] != before.fish[*at]]
    return changed[0] if len(gone) == 2 and changed else None


def _why_not(facts: Facts, theirs: Cell, said: dict[str, object]) -> Message:
    said = {"theirs": theirs, "far": facts.distances.get(theirs), **said}
    if not is_prey(facts.before, theirs):
        return say("Yours ate %(theirs)s, which is too big for a shark of size %(size)s.", **said)
    if theirs not in facts.distances:
        return say("Yours ate %(theirs)s, which a shark of size %(size)s cannot reach.", **said)
    if theirs in facts.nearest.prey:
        return say(
            "Yours ate %(theirs)s. It ties with %(cell)s at distance %(distance)s, "
            "and a tie goes to the top row, then to the left.",
            **said,
        )
    return say(
        "Yours ate %(theirs)s at distance %(far)s, but at size %(size)s the nearest prey is "
        "%(cell)s at distance %(distance)s.",
        **said,
    )
