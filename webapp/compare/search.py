"""Trying the ways to cut and deal a text, for the reading that agrees best with the true run."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from ..problems.printed import Shape
from . import content, grids, lists
from .answer import Answer, final_answer
from .fitting import HEAD
from .grids import Block
from .reading import Reader, Reading
from .scanning import Entry, Scan
from .strands import likely_deals
from .totals import with_total

_LEAST_ROSTER_SCORE = 0.4
"""Any few small numbers come this close to a list of pieces."""
_OPENING_FRAMES = 200
"""So many grids or lists are enough to tell a text's dialect."""


def best_readings(reader: Reader, scan: Scan) -> tuple[list[Reading], Answer | None]:
    """The few best readings, best first, and the final answer that goes with them."""
    readings = _grid_readings(reader, scan)
    if _is_in_doubt(readings):
        rosters = _roster_readings(reader, scan)
        if rosters and _displaces(rosters[0], readings):
            readings = rosters
    if _is_in_doubt(readings):
        answer = final_answer(scan, scan.entries, _beats(scan), reader.replay.answer)
        total = with_total(reader, scan, None, answer and answer.value, _but(scan.entries, answer))
        if total and _displaces(total, readings):
            return [total], answer
    if not readings:
        return [], None
    answer = answer_after(reader, scan, readings[0])
    loose = _but(_loose_entries(scan, readings[0]), answer)
    totalled = (
        with_total(reader, scan, reader.corrected(each), answer and answer.value, loose)
        for each in readings
    )
    return list(filter(None, totalled)), answer


def answer_after(reader: Reader, scan: Scan, reading: Reading) -> Answer | None:
    loose = _loose_entries(scan, reading)
    return final_answer(scan, loose, reading.deal.frame_starts, reader.replay.answer)


def _displaces(other: Reading, grids_found: list[Reading]) -> bool:
    """Lists and loose numbers count where there are no grids, or where they were taken for some."""
    if not (grids_found and other.fits):
        return not grids_found
    rival = grids_found[0]
    spans = {block.first: block.last for block in rival.deal.blocks}
    lines = {line for first, last in spans.items() for line in range(first, last + 1)}
    shared = np.mean([block.first in lines for block in other.deal.blocks])
    if len(other.deal.frame_starts) < min(len(rival.deal.frame_starts), HEAD):
        return False
    if rival.fits:
        # Where a list is right from the start, the grids that it overlaps were never grids.
        surer = other.is_clean or other.deal.score > 0.95 > rival.deal.score
        return bool(shared > 0 and (surer or other.numbers_explained > rival.numbers_explained))
    # Beside grids from another input, a position that fits proves nothing.
    return bool(shared > 0 or other.is_clean)


def _grid_readings(reader: Reader, scan: Scan) -> list[Reading]:
    """The best readings of the text as grids, best first."""
    size = reader.replay.case.size
    entries = grids.candidates(scan, size)
    opening = _opening(entries, max(min(_OPENING_FRAMES * size**2, 400_000), (size + 4) ** 2))
    best: list[Reading] = []
    best_dialect = None
    seen: set[int] = set()
    for dialect in grids.DIALECTS:
        cuts = grids.cuts(scan, opening, size, dialect, _choosers(reader))
        readings = _ranked(reader, Shape.GRID, _unseen(cuts, seen), opening)
        if readings and (not best or readings[0].rank > best[0].rank + 1e-6):
            best, best_dialect = readings, dialect
        if best and _is_settled(best[0], opening):
            break
    if best_dialect and len(opening) < len(entries):
        cuts = grids.cuts(scan, entries, size, best_dialect, _choosers(reader))
        return _ranked(reader, Shape.GRID, cuts, entries)
    return best


def _roster_readings(reader: Reader, scan: Scan) -> list[Reading]:
    pieces = reader.printed.roster_size(reader.replay.case)

    def read(entries: list[Entry]) -> list[Reading]:
        cuts = (blocks for blocks in lists.rosters(scan, entries, pieces) if len(blocks) > 1)
        found = _ranked(reader, Shape.ROSTER, cuts)
        return [each for each in found if each.fits and each.deal.score > _LEAST_ROSTER_SCORE]

    opening = _opening(scan.entries, _OPENING_FRAMES * pieces)
    readings = read(opening) if pieces else []
    return read(scan.entries) if readings and len(opening) < len(scan.entries) else readings


def _is_in_doubt(readings: list[Reading]) -> bool:
    best = readings[0] if readings else None
    return not (best and best.fits and (best.is_clean or best.exact_frames >= 2 * HEAD))


def _ranked(
    reader: Reader, shape: Shape, cuts: Iterable[list[Block]], entries: list[Entry] | None = None
) -> list[Reading]:
    readings: list[Reading] = []
    for blocks in cuts:
        deals = likely_deals(shape, blocks, reader.fitters[shape], reader.corrections.period)
        # A cut that leaves out most of the rows may fit the rest by chance.
        weight = min(2 * _coverage(blocks, entries), 1) if entries else 1
        readings += (replace(each, rank=each.rank * weight) for each in map(reader.read, deals))
        readings.sort(key=lambda reading: -round(reading.rank, 6))
        if entries and readings and not readings[0].wrong and _is_settled(readings[0], entries):
            break
    return readings[:4]


def _is_settled(reading: Reading, entries: list[Entry]) -> bool:
    """Whether a reading starts perfectly and leaves out no line that could be a row."""
    is_whole = not reading.aside and _coverage(reading.deal.blocks, entries) >= 0.9
    return is_whole and reading.deal.score > 0.97


def _coverage(blocks: list[Block], entries: list[Entry]) -> float:
    return 1 - len(_outside(entries, blocks)) / len(entries)


def _outside(entries: list[Entry], blocks: list[Block]) -> list[Entry]:
    spans = {block.first: block.last for block in blocks}
    loose, until = [], -1
    for entry in entries:
        until = max(until, spans.get(entry.first, -1))
        if entry.first > until:
            loose.append(entry)
    return loose


def _opening(entries: list[Entry], numbers: int) -> list[Entry]:
    """The entries that hold the first so many numbers."""
    return entries[
        : int(np.searchsorted(np.cumsum([each.length for each in entries]), numbers)) + 1
    ]


def _unseen(cuts: Iterator[list[Block]], seen: set[int]) -> Iterator[list[Block]]:
    for blocks in cuts:
        identity = hash(tuple((block.first, block.values.tobytes()) for block in blocks))
        if identity not in seen:
            seen.add(identity)
            yield blocks


def _choosers(reader: Reader) -> list[grids.Chooser]:
    if reader.replay.case.size > content.LARGEST_SIZE:
        return []
    views = [view for view in reader.fitters[Shape.GRID].views if not view.needs_company]
    backdrop = reader.printed.backdrop(reader.replay.case)
    return [
        content.ContentChooser(reader.truth, views, reader.phases, backdrop, strict)
        for strict in (False, True)
    ]


def _loose_entries(scan: Scan, reading: Reading) -> list[Entry]:
    return _outside(scan.entries, reading.deal.blocks)


def _but(entries: list[Entry], answer: Answer | None) -> list[Entry]:
    return [entry for entry in entries if not answer or entry.first != answer.line]


def _beats(scan: Scan) -> list[int]:
    """Without grids, the lines that mark the frames: the commonest kind with several numbers."""
    several = [entry for entry in scan.entries if entry.length > 1] or scan.entries[:-1]
    return [block.first for block in next(lists.series(scan, several), [])]
