"""A reading: what each strand is, and which strands are believed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import Any

import numpy as np

from ..problems.contract import AnyProblem
from ..problems.printed import Role, Run, Shape, Sighting, Timing, View
from .fitting import Fit, Fitter, agrees, expect
from .strands import Deal, Strand

IGNORE = "ignore"


@dataclass(frozen=True)
class Corrections:
    """What a person said about their output. These slugs are stored, so they never change."""

    timing: str | None = None
    period: int | None = None
    views: Mapping[int, str] = field(default_factory=dict)
    """By strand: a view's slug, or IGNORE."""


@dataclass(frozen=True)
class Reading:
    deal: Deal
    fits: Mapping[Strand, Fit]
    """The strands that are believed."""
    aside: Mapping[Strand, Fit | None]
    rank: float

    @property
    def wrong(self) -> dict[Strand, Fit]:
        return {strand: fit for strand, fit in self.fits.items() if fit.is_wrong}

    @property
    def numbers_explained(self) -> float:
        """Comparable between readings of different shapes."""
        return self.deal.score * sum(
            fit.evidence * strand.values.shape[1] for strand, fit in self.fits.items()
        )

    @property
    def is_clean(self) -> bool:
        overruns = any(len(strand.blocks) > fit.exact + 1 for strand, fit in self.fits.items())
        return bool(self.fits) and not self.wrong and not overruns

    @property
    def exact_frames(self) -> int:
        return min((fit.exact for fit in self.wrong.values() or self.fits.values()), default=0)


class Reader:
    """Reads deals against one replay."""

    def __init__(self, problem: AnyProblem, replay: Any, corrections: Corrections) -> None:
        self.printed, self.replay, self.corrections = problem.printed, replay, corrections
        chosen = [each for each in self.printed.timings if each.slug == corrections.timing]
        self.timings: Sequence[Timing] = chosen or self.printed.timings
        self.phases = list(dict.fromkeys(timing.phase for timing in self.timings))
        self.truth = self.printed.truth(replay)

    @cached_property
    def fitters(self) -> dict[Shape, Fitter]:
        return self.fitters_for(self.truth, self.timings)

    def fitters_for(self, run: Run, timings: Sequence[Timing]) -> dict[Shape, Fitter]:
        backdrop = self.printed.backdrop(self.replay.case).ravel()
        return {
            shape: Fitter(run, views, timings, backdrop if shape == Shape.GRID else 0)
            for shape in Shape
            if (views := [view for view in self.printed.views if view.layer.shape == shape])
        }

    def sight(self, strand: Strand, fit: Fit, frame: int) -> Sighting:
        return self.fitters[strand.shape].sight(strand.values, fit.view, fit.timing, frame)

    def read(self, deal: Deal, fitter: Fitter | None = None) -> Reading:
        fitter = fitter or self.fitters[deal.shape]
        views = self.views_for(deal, fitter)
        fits = {each: fit for each in deal.strands if (fit := self._fit(fitter, each, views))}
        believed = self._believed(fits, deal)
        if not any(fit.view.layer.role == Role.MAIN for fit in believed.values()):
            plain = [view for view in fitter.views if not view.needs_company]
            for strand in [each for each, fit in fits.items() if fit.view.needs_company]:
                fits[strand] = self._fit(fitter, strand, plain) or fits[strand]
            believed = self._believed(fits, deal)
        aside = {strand: fits.get(strand) for strand in deal.strands if strand not in believed}
        telling = [fit for strand, fit in believed.items() if _shows_something(strand, fit)]
        return Reading(deal, believed, aside, _rank(deal, telling))

    def views_for(self, deal: Deal, fitter: Fitter) -> list[View]:
        return [view for view in fitter.views if len(deal.strands) > 1 or not view.needs_company]

    def forced_view(self, deal: Deal, strand: Strand) -> str | None:
        is_dealt = strand in deal.strands
        return self.corrections.views.get(deal.strands.index(strand)) if is_dealt else None

    def corrected(self, reading: Reading) -> Reading:
        fitter = self.fitters[reading.deal.shape]
        fits, aside = dict(reading.fits), dict(reading.aside)
        for strand in reading.deal.strands:
            slug = self.forced_view(reading.deal, strand)
            views = [view for view in fitter.views if view.slug == slug]
            timings = [*fitter.timings, *(fit.timing for fit in reading.fits.values())]
            if slug == IGNORE:
                fits.pop(strand, None)
                aside[strand] = None
            elif views and (fit := fitter.best(strand.values, views, timings)):
                fits[strand] = fit
                aside.pop(strand, None)
        return replace(reading, fits=fits, aside=aside)

    def _fit(self, fitter: Fitter, strand: Strand, views: list[View]) -> Fit | None:
        """The best fit; if it is wrong from the start, the best that could be of this input."""
        best = fitter.best(strand.values, views)
        if not best or best.exact or self._resembles(strand, best.view, best.timing):
            return best
        plain = [view for view in views if not view.habit]
        likely = [view for view in plain if self._resembles(strand, view, fitter.timings[0])]
        return fitter.best(strand.values, likely, fitter.timings[:1]) or best

    def _believed(self, fits: dict[Strand, Fit], deal: Deal) -> dict[Strand, Fit]:
        fits = {
            each: fit
            for each, fit in fits.items()
            if fit.exact or self._resembles(each, fit.view, fit.timing)
        }
        # A strand that is empty throughout, like the spare slot of a cell, says nothing.
        telling = {each: fit for each, fit in fits.items() if _shows_something(each, fit)}
        believed = {
            strand: fit
            for strand, fit in (telling or fits).items()
            if not fit.is_wrong or self._is_a_bug(strand, fit, telling)
        }
        # The numbers of one cell or record are different layers: of two claims, the better stands.
        best_last = sorted(believed.items(), key=lambda item: item[1].evidence)
        claims = {(each.slot, fit.view.layer): each for each, fit in best_last}
        believed = {
            each: fit
            for each, fit in believed.items()
            if not fit.is_wrong or each in claims.values()
        }
        roles = [layer.role for layer in {fit.view.layer for fit in believed.values()}]
        if deal.shape == Shape.ROSTER:
            return believed if roles.count(Role.MAIN) > 1 else {}
        return believed if set(roles) != {Role.HINT} else {}

    def _is_a_bug(self, strand: Strand, fit: Fit, among: dict[Strand, Fit]) -> bool:
        """A wrong strand may show a bug, or just be a grid that we do not know."""
        layer = fit.view.layer
        others = [other for each, other in among.items() if each is not strand]
        mains = [other for other in others if other.view.layer.role == Role.MAIN]
        if layer.role == Role.HINT:
            return fit.exact > 2 and any(other.is_wrong for other in mains)
        if len(strand.blocks) == 1:
            return True
        if any(other.view.layer is layer and other.exact > fit.exact + 1 for other in others):
            return False
        if layer.role == Role.IMPLIED and mains:
            # A real difference soon shows in the main layers too.
            soon = any(other.exact <= fit.exact + 2 for other in mains)
            return soon or (fit.exact > 2 and any(other.is_wrong for other in mains))
        if not fit.exact and any(other.exact > 2 for other in others):
            return self._mostly_right(strand, fit)
        return True

    def _resembles(self, strand: Strand, view: View, timing: Timing) -> bool:
        if not len(timing.steps(self.truth, 1)):
            return False
        seen = self.fitters[strand.shape].sight(strand.values[:1], view, timing, 0)
        return self.printed.resembles(self.replay, view.layer.slug, seen)

    def _mostly_right(self, strand: Strand, fit: Fit) -> bool:
        values, also, floor = expect(fit.view, self.truth.frames(fit.steps, fit.timing.phase))
        theirs = np.maximum(strand.values[: len(values)], floor)
        backdrop = self.fitters[strand.shape].backdrop(fit.view)
        telling = (values != backdrop) | (theirs != backdrop)
        return bool(agrees(theirs, values, also)[telling].mean() >= 0.5)


def _rank(deal: Deal, fits: list[Fit]) -> float:
    """Roughly, how many printed things a reading gets exactly right."""
    # What agrees long after the first difference counts for little: it may be all empty.
    first_wrong = min((fit.exact for fit in fits if fit.is_wrong), default=inf)
    exact = sum(min(fit.exact, first_wrong + 1) for fit in fits)
    printed_once = 0.9 * deal.skipped * len(fits) / deal.period if first_wrong else 0
    close = sum(fit.evidence - fit.exact for fit in fits) / len(deal.strands)
    # One program prints all its grids as it goes, or all of them only at the end.
    schedules = len({fit.timing.most == inf for fit in fits}) or 1
    return deal.score * (exact + printed_once + close) / schedules


def _shows_something(strand: Strand, fit: Fit) -> bool:
    compared = strand.values if fit.is_wrong else strand.values[: fit.exact]
    return bool((compared > (fit.view.numbering.blank or 0)).any())
