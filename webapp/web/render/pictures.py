"""A grid of tiles drawn with Pillow, in the stylesheet's light colours."""

import math
from colorsys import hls_to_rgb
from functools import lru_cache
from io import BytesIO
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ...problems.geometry import Cell, Ints
from ...problems.grid import DEEPEST, HUES, Grid, Tile, heat
from .overlay import arrowhead
from .stage import Stage

SMALLEST = 200
_OVERVIEW_PIXELS = 256

Colour = tuple[int, int, int]
_PAPER, _INK, _MUTED, _LINE = (255, 255, 255), (28, 37, 48), (92, 103, 116), (226, 222, 213)
_ACCENT, _DANGER = (11, 101, 143), (184, 42, 36)
_OUTLINES = {"actor": _INK, "target": _ACCENT, "struck": _DANGER, "picked": _INK, "chosen": _INK}


def draw(stage: Stage, pixels: int) -> Image.Image:
    link, canvas = stage.link, _Canvas(stage.grid, pixels)
    window = stage.grid.window
    cells = [Cell(row, col) for row in window.rows for col in window.cols]
    for cell in cells:
        canvas.fill(cell)
    canvas.tracks()
    for cell in cells:
        canvas.content(cell, stage.grid.at(cell))
    canvas.headers(link.origin)
    canvas.margin()
    caption = f"{link.look.step} / {link.opened.replay.steps}"
    canvas.write(caption, (pixels / 2, pixels * 0.972), pixels * 0.03, _MUTED)
    return canvas.image


def overview(board: Ints) -> Image.Image:
    image = Image.fromarray(heat(board, int(np.percentile(board, 99)) or int(board.max())))
    image.putpalette([part for depth in range(DEEPEST + 1) for part in _tint(None, depth)])
    return image.resize((_OVERVIEW_PIXELS, _OVERVIEW_PIXELS), Image.Resampling.NEAREST)


def as_png(image: Image.Image) -> bytes:
    return _saved(image, "PNG", compress_level=3)


def as_gif(frames: list[Image.Image], per_second: int) -> bytes:
    first, *rest = (frame.quantize(method=Image.Quantize.FASTOCTREE) for frame in frames)
    durations = [1000 // per_second] * len(rest) + [1500]
    return _saved(
        first, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=False
    )


def _saved(image: Image.Image, kind: str, **options: Any) -> bytes:
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


class _Canvas:
    def __init__(self, grid: Grid, pixels: int) -> None:
        self._grid = grid
        self.image = Image.new("RGB", (pixels, pixels), _PAPER)
        self._pen = ImageDraw.Draw(self.image, "RGBA")
        rim = 0.5 if grid.margin is None else 1.4
        self._side = max(int(pixels * 0.91 / (grid.window.size + 2 * rim - 0.5)), 1)
        spare = pixels - self._side * (grid.window.size - 0.5)
        self._left, self._top = int(spare / 2), int(spare / 2 - pixels * 0.025)

    def fill(self, cell: Cell) -> None:
        tile = self._grid.at(cell)
        self._pen.rectangle(self._box(cell), _tint(tile.hue, tile.depth), _LINE)

    def tracks(self) -> None:
        for track in self._grid.tracks:
            points = [self._point(cell) for cell in track.cells]
            if track.hue is None:
                self._pen.line(points, (*_ACCENT, 36), max(self._side // 6, 1))
            else:
                self._pen.line(points, (*_solid(track.hue), 170), max(self._side // 16, 1))

    def content(self, cell: Cell, tile: Tile) -> None:
        side, ink = self._side, _INK
        for colour in (_OUTLINES[mark] for mark in tile.marks if mark in _OUTLINES):
            self._pen.rectangle(self._box(cell), outline=colour, width=max(side // 24, 1))
        if tile.piece and tile.hue is not None:
            self._pen.circle(self._point(cell), side * 0.29, _solid(tile.hue))
            ink = _PAPER
        if tile.facing:
            corners = [self._point(cell, *corner) for corner in arrowhead(tile.facing)]
            self._pen.polygon(corners, _INK if tile.hue is None else _solid(tile.hue))
        notes = _ACCENT if "target" in tile.marks else _DANGER if "struck" in tile.marks else _INK
        faint = tile.hue is None and not tile.depth
        self.write(tile.text, self._point(cell), side * 0.3, _MUTED if faint else ink)
        self.write(tile.above, self._point(cell, -0.33, -0.43), side * 0.21, notes, align=0)
        self.write(tile.below, self._point(cell, 0.33, 0.44), side * 0.21, notes, align=1)

    def headers(self, origin: int) -> None:
        window, size = self._grid.window, min(self._side * 0.3, 16)
        for row, col in zip(window.rows, window.cols, strict=True):
            self.write(
                str(row + origin), self._point(Cell(row, window.left), 0, -0.78), size, _MUTED
            )
            self.write(str(col + origin), self._point(Cell(window.top, col), -0.75), size, _MUTED)

    def margin(self) -> None:
        for cell, tile in (self._grid.margin or {}).items():
            # Above and to the left, the headers come first.
            down, right = (-0.45 * (at < 0) for at in cell)
            self.write(tile.above, self._point(cell, down - 0.16, right), self._side * 0.2, _DANGER)
            self.write(tile.text, self._point(cell, down + 0.12, right), self._side * 0.28, _DANGER)

    def write(
        self, text: str, at: tuple[float, float], size: float, colour: Colour, align: float = 0.5
    ) -> None:
        if text:
            mask = _lettering(text, max(round(size), 6))
            corner = round(at[0] - mask.width * align), round(at[1] - mask.height / 2)
            self.image.paste(colour, corner, mask)

    def _point(self, cell: Cell, down: float = 0, right: float = 0) -> tuple[float, float]:
        window = self._grid.window
        return (
            self._left + (cell.col - window.left + 0.5 + right) * self._side,
            self._top + (cell.row - window.top + 0.5 + down) * self._side,
        )

    def _box(self, cell: Cell) -> tuple[tuple[float, float], tuple[float, float]]:
        return self._point(cell, -0.5, -0.5), self._point(cell, 0.5, 0.5)


@lru_cache(4096)
def _lettering(text: str, size: int) -> Image.Image:
    """Text as a mask. An animation repeats the same few numbers thousands of times."""
    glyphs = [_glyph(char, size) for char in text]
    return Image.fromarray(np.hstack(glyphs))


@lru_cache(1024)
def _glyph(char: str, size: int) -> Any:
    # Drawn large and reduced. Pillow's own font is on every machine, but it lacks α and ×.
    big = 4 * size
    font = ImageFont.load_default(big)
    char = char.replace("×", "x")
    width = 4 * math.ceil(font.getlength(char.replace("α", "w")) / 4)
    mask = Image.new("L", (width, 5 * size))
    pen = ImageDraw.Draw(mask)
    if char == "α":
        turns = np.linspace(-1, 1, 40) * 0.68 * np.pi
        loop = np.stack(
            [0.36 - 0.3 * np.cos(1.5 * turns), 0.7 + 0.26 * np.sin(2.2 * turns)], axis=1
        )
        pen.line((loop * big).ravel().tolist(), 255, big // 11)
    else:
        pen.text((0, big * 0.98), char, 255, font, anchor="ls", stroke_width=big // 48)
    return np.asarray(mask.resize((width // 4, mask.height // 4), Image.Resampling.BOX))


def _tint(hue: int | None, depth: int) -> Colour:
    if not depth:
        return 252, 251, 247
    if hue is None:
        return _hsl(46 - 2 * depth, 0.85, 0.96 - 0.036 * depth)
    return _hsl(hue * 360 / HUES, 0.55, 0.97 - 0.022 * depth)


def _solid(hue: int) -> Colour:
    return _hsl(hue * 360 / HUES, 0.7, 0.28)


def _hsl(degrees: float, saturation: float, lightness: float) -> Colour:
    red, green, blue = (
        round(255 * part) for part in hls_to_rgb(degrees / 360, lightness, saturation)
    )
    return red, green, blue
