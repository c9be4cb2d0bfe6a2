"""Text as lines and numbers, and the shape in which each line holds its numbers.

All numbers are read in one pass. What is left of a line with its numbers masked is its
*skeleton*; output repeats few of them, so each is taken apart only once.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..problems.geometry import Ints

Floats = NDArray[np.float64]

MOST_LINES = 500_000
_MARK = "\0"
_NUMBER = re.compile(r"((?:(?<![0-9-])-)?[0-9]+(?:\.[0-9]+)?)")
_NOTHING = re.compile(r"\b(?:None|null|nullptr|nil)\b|\[\]|\(\)|\{\}|(?<!\S)[._·](?!\S)")
_SPACES = re.compile("  +")
_LARGEST = 10**9
_SEPARATORS = "|; ,"


class Entry(NamedTuple):
    """A line with numbers, or several lines that one pair of brackets holds together."""

    first: int
    last: int
    start: int
    """The index of its first number."""
    length: int
    skeleton: str


class Scan:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n", MOST_LINES)
        self.cut_short = len(self.lines) > MOST_LINES
        del self.lines[MOST_LINES:]
        skeletons: dict[str, str] = {}
        self._skeletons: list[str] = []
        numbers = []
        for batch in _batches(self.lines):
            pieces = _NUMBER.split(_NOTHING.sub("0", batch))
            numbers.append(np.array(pieces[1::2], dtype=np.float64))
            masked = _SPACES.sub(" ", _MARK.join(pieces[::2])).split("\n")
            self._skeletons += [skeletons.setdefault(line, line) for line in masked]
        # A trailing 0 stands in for whatever a short cell leaves out.
        self.numbers: Floats = np.concatenate([*numbers, [0.0]]).clip(-_LARGEST, _LARGEST)
        self.entries = list(self._joined())

    def values(self, entry: Entry) -> Floats:
        return self.numbers[entry.start : entry.start + entry.length]

    def drop_echo(self, echoed: Ints) -> None:
        """A console copy may begin with the input."""
        for index, entry in enumerate(self.entries[:5]):
            end = entry.start + len(echoed)
            if np.array_equal(self.numbers[entry.start : end], echoed):
                self.entries = [each for each in self.entries[index:] if each.start >= end]
                return

    def _joined(self) -> Iterator[Entry]:
        start, depth = 0, 0
        held: list[Entry] = []
        for line, skeleton in enumerate(self._skeletons):
            if not skeleton:
                continue
            entry = Entry(line, line, start, skeleton.count(_MARK), skeleton)
            start += entry.length
            # pprint and NumPy indent every line that continues a list.
            if held and not skeleton.startswith(" "):
                yield from (each for each in held if each.length)
                held, depth = [], 0
            depth = max(depth + skeleton.count("[") - skeleton.count("]"), 0)
            if depth:
                held.append(entry)
            elif held:
                whole = " ".join(each.skeleton for each in (*held, entry))
                yield Entry(held[0].first, line, held[0].start, start - held[0].start, whole)
                held = []
            elif entry.length:
                yield entry
        yield from (each for each in held if each.length)


def _batches(lines: list[str], size: int = 2000) -> Iterator[str]:
    return ("\n".join(lines[start : start + size]) for start in range(0, len(lines), size))


def style_of(skeleton: str) -> str:
    """A line's words and brackets, which tell a row from a label that holds as many numbers."""
    words = Counter(re.findall(r"[^\W\d_]+", skeleton))
    # A word that comes again and again is the name of the objects in the cells.
    label = " ".join(word for word, times in words.items() if times == 1)
    return label or ("[" if words or any(bracket in skeleton for bracket in "[({") else "")


def is_bare(skeleton: str) -> bool:
    return skeleton.strip() == _MARK


def groupings(skeleton: str, finest: bool = False) -> Iterator[list[range]]:
    """Ways to group a line's numbers into cells, the coarsest first; labels may be left out."""
    gaps = skeleton.split(_MARK)
    count = len(gaps) - 1
    if finest:
        yield [range(at, at + 1) for at in range(count)]
        return
    depth, ranks = 0, []
    for gap in gaps[:-1]:
        lowest, depth = _depths(gap, depth)
        ranks.append((lowest, _weakness(gap)))

    inside = [index for index, (lowest, _) in enumerate(ranks) if index and lowest > 0]
    labelled = [at for at in range(1, min(count, 5)) if re.search(r"[:=|]|^ *[\[{]", gaps[at])]
    bodies = [range(count), *(range(at, count) for at in labelled)]
    if inside:
        bodies.append(range(inside[0] - 1, inside[-1] + 1))
    for body in dict.fromkeys(bodies):
        inner = body[1:]
        for rank in sorted({ranks[at] for at in inner})[:8]:
            cuts = [body.start, *(at for at in inner if ranks[at] <= rank), body.stop]
            yield [range(*cell) for cell in pairwise(cuts)]
        if len(body) == 1:
            yield [body]


@lru_cache(4096)
def _depths(gap: str, depth: int) -> tuple[int, int]:
    """The least bracket depth within a gap, and the depth after it."""
    lowest = depth
    for char in gap:
        if char in "[({<":
            depth += 1
        elif char in "])}>":
            depth -= 1
            lowest = min(lowest, depth)
    return lowest, depth


@lru_cache(4096)
def _weakness(gap: str) -> int:
    """Between "1,4 0,0" the space parts cells and the comma does not."""
    return next((at for at, mark in enumerate(_SEPARATORS) if mark in gap), len(_SEPARATORS))
