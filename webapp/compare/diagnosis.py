"""Which known mistakes reproduce a program's output."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..problems.printed import Budget, Mistake, OutOfBudget, Role, Shape, Timing
from .fitting import HEAD, Fit, Fitter
from .reading import Reader, Reading
from .strands import Strand

WORK_BUDGET = 600_000
"""Moves of one piece, shared by all the mistakes tried on one output: a second or two."""
_LONG_RUN = 2000


@dataclass
class Diagnosis:
    causes: list[Mistake] = field(default_factory=list)
    untried: list[Mistake] = field(default_factory=list)
    reading: Reading | None = None
    """How the first cause reads the output."""


def diagnose(reader: Reader, readings: Sequence[Reading], answer: int | None) -> Diagnosis:
    """With no readings, the answer is all there is to go by."""
    fitting: dict[Mistake, Reading | None] = {}
    untried, budget = [], Budget(WORK_BUDGET)
    boards_differ = bool(readings) and all(reading.wrong for reading in readings)
    for mistake in reader.printed.mistakes:
        if mistake.at_the_limit and boards_differ:
            continue
        try:
            for start in mistake.variants:
                run = start(reader.replay.case, budget)
                fitters = reader.fitters_for(run, reader.timings)
                tries = (_reproduced(reader, fitters, each, answer) for each in readings)
                reading = next(filter(None, tries), None)
                if reading or (not readings and run.answer() == answer):
                    fitting[mistake] = reading
                    break
        except OutOfBudget:
            untried.append(mistake)

    def strands_explained(mistake: Mistake) -> int:
        return len(its.fits) if (its := fitting[mistake]) else 0

    most = max(map(strands_explained, fitting), default=0)
    causes = [mistake for mistake in fitting if strands_explained(mistake) == most]
    return Diagnosis(causes, untried, fitting[causes[0]] if causes else None)


def _reproduced(
    reader: Reader, fitters: dict[Shape, Fitter], reading: Reading, answer: int | None
) -> Reading | None:
    """The reading under which the run prints just what they printed, if there is one."""
    wrong_answer = answer not in (None, reader.replay.answer)
    timings = _timings(reader, reading)

    def refit(strand: Strand, known: Fit | None) -> Fit | None:
        fitter = fitters[strand.shape]
        views = reader.views_for(reading.deal, fitter)
        if known and (known.exact >= HEAD or strand.shape != reading.deal.shape):
            views = [view for view in views if view.layer is known.view.layer]
        if known and (forced := reader.forced_view(reading.deal, strand)):
            views = [view for view in views if view.slug == forced]
        fit = fitter.best(strand.values, views, timings, exact=True)
        return fit if fit and fit.exact >= max(len(strand.blocks) - 1, 1) else None

    fits: dict[Strand, Fit] = {}
    for strand, known in reading.wrong.items():
        if not (fit := refit(strand, known)):
            return None
        fits[strand] = fit
    for strand, guess in reading.aside.items():
        fit = refit(strand, guess) if guess and guess.is_wrong else None
        if fit and fit.view.layer.role != Role.HINT and (wrong_answer or (strand.values > 0).any()):
            fits[strand] = fit
    if not (fits or (wrong_answer and reading.fits)):
        return None
    for strand, known in reading.fits.items():
        if strand not in fits:
            if not (fit := refit(strand, known)):
                return None
            fits[strand] = fit
    if answer is not None and fitters[reading.deal.shape].run.answer() != answer:
        return None

    for strand, fit in fits.items():
        against_truth = reader.fitters[strand.shape].fit(strand.values, fit.view, fit.timing)
        # Where a harmless habit explains more of the same strand, accuse no earlier than that.
        known = reading.fits.get(strand, against_truth)
        same = known.view.layer is fit.view.layer and known.timing is fit.timing
        fits[strand] = known if same and known.exact > against_truth.exact else against_truth
    aside = {strand: guess for strand, guess in reading.aside.items() if strand not in fits}
    explained = replace(reading, fits=fits, aside=aside)
    return explained if explained.wrong or wrong_answer else None


def _timings(reader: Reader, reading: Reading) -> list[Timing]:
    """Those in use, and the others too where these are in doubt and a second look is cheap."""
    used = {fit.timing for fit in reading.fits.values()}
    is_sure = reading.exact_frames >= HEAD and not reading.aside and reading.deal.score > 0.99
    only_used = used and (is_sure or reader.replay.steps > _LONG_RUN)
    plainest_first = [*reader.timings, *(fit.timing for fit in reading.fits.values())]
    return [timing for timing in dict.fromkeys(plainest_first) if timing in used or not only_used]
