"""Boards printed only now and then, or from some later step on: finding which steps they are."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..message import say
from ..problems.geometry import Ints
from ..problems.printed import Role, Run, Shape, Timing
from .fitting import HEAD, Expected, agrees, expect, likeness
from .grids import Values
from .reading import Reader, Reading
from .strands import Deal

MOST_CELLS = 4_200_000
"""The whole run is searched, so it has to fit in memory: tornadoes up to N=45, all shark runs."""
_TELLING_CELLS = 8


def sparse_reading(reader: Reader, regular: Reading, answer: int | None) -> Reading | None:
    """A reading with a timing of its own, if it is better than `regular` beyond chance."""
    replay = reader.replay
    if replay.steps * replay.case.size**2 > MOST_CELLS or reader.corrections.timing:
        return None
    readings = []
    for deal, steps in _proposals(reader, regular.deal):
        timings = [_timing(steps, phase) for phase in reader.phases]
        readings.append(reader.read(deal, reader.fitters_for(reader.truth, timings)[Shape.GRID]))
    believable = [each for each in readings if _beats(each, regular, reader, answer)]
    return max(believable, key=lambda reading: reading.rank, default=None)


def _timing(steps: Ints, phase: str | None) -> Timing:
    def steps_of(run: Run, count: int) -> Ints:
        wanted = steps[:count]
        return wanted[wanted <= run.reach(int(wanted.max(initial=0)))]

    return Timing("sparse", say("printed at some steps only"), steps_of, phase)


def _proposals(reader: Reader, dealt: Deal) -> Iterator[tuple[Deal, Ints]]:
    fitter, every_step = reader.fitters[Shape.GRID], np.arange(reader.replay.steps + 1)
    layers = len({view.layer for view in fitter.views})
    periods = [reader.corrections.period] if reader.corrections.period else range(1, layers + 1)
    deals = [
        replace(dealt, skipped=skipped, period=period, score=1 - 0.01 * (skipped + period))
        for period in periods
        for skipped in range(period)
        if skipped + period <= len(dealt.blocks) and (period < 2 or 2 * period <= len(dealt.blocks))
    ]
    found: dict[tuple[Deal, bytes], tuple[float, Ints]] = {}
    for phase in reader.phases:
        frames = reader.truth.frames(every_step, phase)
        for view in fitter.views:
            if view.needs_company or view.layer.role == Role.HINT:
                continue
            table = expect(view, frames)
            for deal in deals:
                for strand in deal.strands[:3]:
                    theirs = strand.values
                    score, steps = _follow(theirs, table, None if phase else fitter.backdrop(view))
                    score = (int(score) * deal.period + score % 1) * deal.score
                    if score > found.get((deal, steps.tobytes()), (0,))[0]:
                        found[deal, steps.tobytes()] = score, steps
    for (deal, _), (_, steps) in sorted(found.items(), key=lambda item: -item[1][0])[:4]:
        yield deal, steps


def _follow(theirs: Values, table: Expected, backdrop: Ints | None) -> tuple[float, Ints]:
    """Take each frame as the next step that it equals; past the first that is none, keep pace."""
    steps: list[int] = []
    for row in theirs:
        row, start = np.maximum(row, table.floor), steps[-1] + 1 if steps else 0
        likely = start if len(steps) < 2 else 2 * steps[-1] - steps[-2]
        if (
            likely < len(table.values)
            and agrees(row, table.values[likely], table.also[likely]).all()
        ):
            steps.append(likely)
            continue
        # A few filled cells rule out nearly every step, at a fraction of the cost.
        probe = np.argsort(-row)[:4]
        hits = start + np.flatnonzero(
            agrees(row[probe], table.values[start:, probe], table.also[start:, probe]).all(axis=1)
        )
        hits = hits[agrees(row, table.values[hits], table.also[hits]).all(axis=1)]
        if not len(hits):
            break
        steps.append(int(hits[0]))
    exact = len(steps)
    if exact == len(theirs):
        return exact, np.array(steps)
    last = steps[-1] if steps else 0
    if exact >= 2 and steps[-1] - steps[-2] == steps[1] - steps[0]:
        pace, close = steps[-1] - steps[-2], 0.5
    elif backdrop is not None and last + 1 < len(table.values) and (exact or len(theirs) > 1):
        ahead = slice(last + 1, last + 1 + 100_000 // theirs.shape[1] + HEAD)
        row = np.maximum(theirs[exact], table.floor)
        looks = likeness(row, table.values[ahead], table.also[ahead], backdrop)
        pace, close = int(looks.argmax()) + 1, float(looks.max())
    else:
        return 0, np.array(steps)
    rest = last + pace * np.arange(1, len(theirs) - exact + 1)
    return exact + min(close, 0.99), np.array([*steps, *rest])


def _beats(reading: Reading, regular: Reading, reader: Reader, answer: int | None) -> bool:
    """A free choice of steps always fits a little better, so it has to fit beyond chance."""
    sets_more_aside = len(reading.aside) > len(regular.aside) and regular.exact_frames
    if not reading.fits or sets_more_aside or (regular.fits and reading.rank <= regular.rank):
        return False
    before = regular.exact_frames if regular.deal.period == reading.deal.period else 0
    frames_gained = reading.exact_frames - before
    backdrop = reader.printed.backdrop(reader.replay.case).ravel()
    gained = (strand.values[before : reading.exact_frames] for strand in reading.fits)
    cells_gained = sum(int((np.maximum(values, 0) != backdrop).sum()) for values in gained)

    if not reading.wrong:
        if any(fit.exact < len(strand.blocks) for strand, fit in reading.fits.items()):
            return False
        is_telling = cells_gained >= _TELLING_CELLS and (answer is None or frames_gained > 1)
        if is_telling or answer == reader.replay.answer:
            return True
    if frames_gained >= HEAD - 1 and cells_gained >= 2 * _TELLING_CELLS:
        return True
    return _keeps_a_steady_pace(reading) and reading.rank > 1.25 * regular.rank + 0.25


def _keeps_a_steady_pace(reading: Reading) -> bool:
    """Whether it looks like `if step % n == 0: print(...)`, even though it goes wrong early."""
    fits = reading.fits.values()
    paces = {int(pace) for fit in fits for pace in np.diff(fit.steps)}
    if len(paces) != 1 or paces == {1}:
        return False
    return len({fit.view.layer for fit in fits}) == len(reading.deal.strands) and all(
        (fit.steps[0] in paces or (fit.steps[0] == 0 and fit.exact))
        and fit.evidence >= min(len(strand.blocks), HEAD) / 2
        for strand, fit in reading.fits.items()
    )
