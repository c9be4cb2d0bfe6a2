"""A meal as a picture: the search, what blocked it, and the way to the prey."""

from ...message import say
from ..geometry import Cell, neighbours
from ..grid import Grid, Tile, Track
from ..scene import Scene
from .input import SIZES, BabyCase
from .rules import Meal, Rules, Tank, can_cross

_RED, _YELLOW, _GREEN, _BLUE = 0, 2, 4, 7


class BabyScene(Scene[BabyCase, Tank]):
    window_side = SIZES[-1]
    rules = Rules()

    def __post_init__(self) -> None:
        self.sides = neighbours(self.case.shape)
        self.meal = self.notes.first(Meal)
        # The rules stop at the nearest prey, but a person may ask about any cell.
        self.distances = self.rules.distances(self.before)
        self.nearest = self.rules.search(self.before)
        self.reach = self.nearest.distance or len(self.sides)
        crossed = (cell for cell, far in self.distances.items() if far < self.reach)
        met = {near for cell in crossed for near in self.sides[cell].values()}
        self.blocking = [cell for cell in met if not can_cross(self.before, cell)]

    def eaten_at(self, cell: Cell) -> int | None:
        return next((at.step for at in self.replay.moments() if Meal(cell) in at.notes), None)

    def draw(self) -> Grid:
        tank, phase = self.state, self.look.phase
        # Beside a search, fish keep the colours that they had for it.
        size = tank.size if phase == "grow" else self.before.size
        tiles = [[_tile(fish, size) for fish in row] for row in tank.fish.tolist()]
        grid = Grid(self.window, tiles, tank.shark, has_large_text=True)
        # A run without a meal has only its failed search to show.
        if (self.meal and phase != "grow") or not self.replay.steps:
            for cell, far in self.distances.items():
                if far <= self.reach or phase == "search":
                    grid.at(cell).below, grid.at(cell).depth = str(far), grid.at(cell).depth or 2
            for cell in self.blocking:
                grid.at(cell).marks.append("struck")
            for cell in self.nearest.prey:
                grid.at(cell).marks.append("target")
        if self.meal and phase not in ("search", "grow"):
            grid.tracks.append(Track("walked", self._route(self.meal.cell)))
            grid.at(self.before.shark).marks.append("source")
            grid.at(self.meal.cell).marks = ["actor"]
        shark = grid.at(tank.shark)
        shark.text, shark.piece, shark.hue = str(tank.size), 1, _BLUE
        status = {"size": tank.size, "eaten": tank.eaten, "clock": tank.clock}
        grid.status.append(say("Size %(size)s, eaten %(eaten)s, %(clock)s s", **status))
        return grid

    def _route(self, end: Cell) -> list[Cell]:
        """One of the shortest. The rules do not say which the shark takes."""
        route = [end]
        for far in reversed(range(self.distances[end])):
            beside = self.sides[route[-1]].values()
            route.append(next(at for at in beside if self.distances.get(at) == far))
        return route[::-1]


def _tile(fish: int, size: int) -> Tile:
    if not fish:
        return Tile(hue=_BLUE)
    hue = _GREEN if fish < size else _YELLOW if fish == size else _RED
    return Tile(str(fish), depth=2 + fish, hue=hue)
