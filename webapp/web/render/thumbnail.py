"""A board at a glance, as text small enough to store: a line for a row, a character for a cell.

A digit is a depth on the heat scale, and a letter is a piece's hue.
"""

from collections import defaultdict
from string import ascii_lowercase
from typing import NamedTuple

from ...problems.grid import Grid, Tile


class Shapes(NamedTuple):
    rows: int
    columns: int
    paths: dict[str, str]
    """SVG outlines, by the classes that colour them."""


def thumbnail_of(grid: Grid) -> str:
    return "\n".join("".join(map(_character, tiles)) for tiles in grid.tiles)


def thumbnail_shapes(thumbnail: str) -> Shapes:
    lines = thumbnail.split("\n")
    paths: dict[str, str] = defaultdict(str)
    for row, line in enumerate(lines):
        for col, character in enumerate(line):
            paths[_classes(character)] += f"M{col} {row}h1v1h-1z"
    return Shapes(len(lines), len(lines[0]), paths)


def _character(tile: Tile) -> str:
    return ascii_lowercase[tile.hue] if tile.piece and tile.hue is not None else str(tile.depth)


def _classes(character: str) -> str:
    return f"d{character}" if character.isdigit() else f"solid h{ascii_lowercase.index(character)}"
