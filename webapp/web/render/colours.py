"""The stylesheet's light colours, for pictures."""

from functools import cache

from PIL import ImageColor

from ...problems.grid import HUES

Colour = tuple[int, ...]

PAPER = ImageColor.getrgb("#fff")
INK = ImageColor.getrgb("#1c2530")
MUTED = ImageColor.getrgb("#56616e")
LINE = ImageColor.getrgb("#e2ded5")
BARE = ImageColor.getrgb("#fbf9f4")
ACCENT = ImageColor.getrgb("#0b658f")
DANGER = ImageColor.getrgb("#ad2520")
DANGER_WASH = ImageColor.getrgb("#fdeae8")
SLASH = ImageColor.getrgb("#e8756e")


@cache
def tint(hue: int | None, depth: int) -> Colour:
    """A tile's background."""
    if not depth:
        return BARE
    if hue is None:
        return ImageColor.getrgb(f"hsl({46 - 2 * depth}, 85%, {96 - 3.6 * depth}%)")
    return ImageColor.getrgb(f"hsl({hue * 360 / HUES}, 55%, {97 - 2.2 * depth}%)")


@cache
def solid(hue: int | None) -> Colour:
    """A piece's colour."""
    return INK if hue is None else ImageColor.getrgb(f"hsl({hue * 360 / HUES}, 70%, 28%)")


def blend(under: Colour, over: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(under, over, strict=True))
