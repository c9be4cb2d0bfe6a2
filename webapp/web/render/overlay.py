"""The lines and arrowheads over a board, as SVG paths in cell units."""

from collections import defaultdict
from collections.abc import Sequence

from ...problems.geometry import Direction
from ...problems.grid import Grid

_SHORT_OF_PIECE = 0.66
_ARROWHEAD = ((0.48, 0), (0.3, 0.13), (0.3, -0.13))
"""Corners, ahead of a cell's centre and beside it."""


def overlay(grid: Grid) -> dict[str, str]:
    """One path for each kind and colour. A browser paints two dozen far sooner than hundreds."""
    paths: dict[str, str] = defaultdict(str)
    for track in grid.tracks:
        points = [(col, row) for row, col in track.points]
        if track.hue is not None and len(points) > 1:
            # A piece stands at the end, and its number must stay clear.
            (x, y), (end_x, end_y) = points[-2:]
            points[-1] = x + (end_x - x) * _SHORT_OF_PIECE, y + (end_y - y) * _SHORT_OF_PIECE
        paths[_classes(track.kind, track.hue)] += _through(points)
    for row, tiles in zip(grid.window.rows, grid.tiles, strict=True):
        for col, tile in zip(grid.window.cols, tiles, strict=True):
            if tile.facing:
                corners = [(col + x, row + y) for y, x in arrowhead(tile.facing)]
                paths[_classes("facing", tile.hue)] += _through(corners)
    return paths


def arrowhead(facing: Direction) -> list[tuple[float, float]]:
    """Its corners, down and right from the cell's centre."""
    down, right = facing.delta
    return [(a * down + b * right, a * right + b * down) for a, b in _ARROWHEAD]


def _classes(kind: str, hue: int | None) -> str:
    return kind if hue is None else f"{kind} h{hue}"


def _through(points: Sequence[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{x:g},{y:g}" for x, y in points)
