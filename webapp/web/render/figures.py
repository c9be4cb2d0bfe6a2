"""Boards of a problem's own examples, to illustrate its pages."""

from dataclasses import replace
from functools import cache

from ...problems.contract import Problem
from ...problems.grid import Grid, Look

_COVER_SIDE = 4
_COVER_STEPS = 6


@cache
def figure(
    problem: Problem, example: str, step: int, phase: str | None = None, piece: int | None = None
) -> Grid:
    return _played(problem, example, [Look(step, phase, piece)])[0]


@cache
def cover(problem: Problem) -> Grid:
    """Where the action is, in whichever early step of an example has the most to see there."""
    looks = [Look(step) for step in range(1, _COVER_STEPS + 1)]
    grids = (grid for name in problem.examples for grid in _played(problem, name, looks))
    return max(map(_close_up, grids), key=_variety)


def _played(problem: Problem, example: str, looks: list[Look]) -> list[Grid]:
    replay = problem.play(problem.parse(problem.examples[example].text))
    return [problem.draw(replay, replace(at, step=min(at.step, replay.steps))) for at in looks]


def _close_up(grid: Grid) -> Grid:
    window, focus = grid.window, grid.focus
    side = min(_COVER_SIDE, window.height, window.width)
    top = min(max(focus.row - side // 2, window.top), window.rows.stop - side)
    left = min(max(focus.col - side // 2, window.left), window.cols.stop - side)
    return grid.cropped(top + 1, left + 1, side)


def _variety(grid: Grid) -> tuple[int, int]:
    return grid.window.height, len(
        {(tile.classes, tile.piece) for row in grid.tiles for tile in row}
    )
