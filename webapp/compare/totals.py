"""The running total, and the position beside it, among a program's loose numbers."""

from dataclasses import replace

import numpy as np

from ..problems.printed import Role, Shape
from . import lists
from .fitting import HEAD, Fit
from .reading import Reader, Reading
from .scanning import Entry, Scan
from .strands import Deal, Strand

_MOST_ALIKE = 3
"""How many lines of one kind a frame may have."""


def with_total(
    reader: Reader, scan: Scan, reading: Reading | None, answer: int | None, entries: list[Entry]
) -> Reading | None:
    """The reading and the running total, if one is printed; with no reading, the total alone."""
    if not (fitter := reader.fitters.get(Shape.NUMBER)):
        return reading
    timings = [*fitter.timings, *(fit.timing for fit in (reading.fits.values() if reading else ()))]
    strands = [
        strand
        for blocks in lists.series(scan, entries)
        for period in range(1, min(len(blocks) // 2, _MOST_ALIKE) + 1)
        if period == 1 or blocks[0].values.size == 1
        for strand in Deal(Shape.NUMBER, blocks, 0, period).strands
    ]

    def fitted(role: Role, among: list[Strand]) -> dict[Strand, Fit]:
        """The best strand for each layer of a role."""
        best = {}
        for layer in dict.fromkeys(view.layer for view in fitter.views if view.layer.role == role):
            views = [view for view in fitter.views if view.layer is layer]
            fits = {
                each: fit for each in among if (fit := fitter.best(each.values, views, timings))
            }
            if fits:
                strand = max(fits, key=lambda each: (_ends_at(each, answer), fits[each].evidence))
                best[strand] = fits[strand]
        return best

    totals = fitted(Role.TOTAL, [strand for strand in strands if _grows(strand)])
    if not totals:
        return reading
    [(strand, fit)] = totals.items()
    hints = {} if reading else fitted(Role.HINT, [each for each in strands if each is not strand])
    hints = hints if len(hints) > 1 and all(its.exact >= 3 for its in hints.values()) else {}
    began_right = strand.values[: fit.exact].any()
    if fit.is_wrong:
        is_total = (
            hints
            or (_ends_at(strand, answer) and answer)
            or (began_right and fit.exact > 2 and strand.values[: fit.exact].max() > 9)
        )
        is_believed = is_total and (answer != reader.replay.answer or not reading)
    else:
        is_believed = began_right or hints
    score = 1 if began_right and fit.exact >= HEAD else 0.5
    base = reading or Reading(Deal(Shape.NUMBER, strand.blocks, 0, 1, score), {}, {}, fit.evidence)
    if is_believed:
        return replace(base, fits={**base.fits, strand: fit, **hints})
    return replace(base, aside={**base.aside, strand: fit}) if fit.is_wrong else reading


def _grows(strand: Strand) -> bool:
    """A total never falls; what keeps going up evenly is a counter."""
    rises = np.diff(strand.values[:, 0])
    is_counter = rises.max() > 0 and (
        rises.min() == rises.max() or 0.4 < rises.mean() <= 1 == rises.max()
    )
    return bool(rises.min() >= 0 and not is_counter)


def _ends_at(strand: Strand, answer: int | None) -> bool:
    return bool(strand.values[-1, 0] == answer)
