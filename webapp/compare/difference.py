"""Where a reading first goes wrong, and how."""

from ..message import Message, say
from ..problems.geometry import Cell
from ..problems.printed import Role, Shape, Sighting
from .comparison import Comparison
from .fitting import Fit
from .reading import Reader, Reading
from .strands import Strand

_MOST_DETAILS = 4


def first_difference(reader: Reader, reading: Reading, answer: int | None) -> Comparison:
    def when(item: tuple[Strand, Fit]) -> tuple[int, bool, int]:
        strand, fit = item
        return (
            int(fit.steps[fit.exact]),
            strand.shape == Shape.NUMBER,
            strand.blocks[fit.exact].first,
        )

    strand, fit = min(reading.wrong.items(), key=when)
    step = int(fit.steps[fit.exact])
    seen_right = int(fit.steps[fit.exact - 1]) if fit.exact else 0
    # Printed in the middle of a step, a main layer has not shown the rest of that step yet.
    lags = fit.timing.phase and fit.view.layer.role == Role.MAIN and strand.shape == Shape.GRID
    first = min(max(seen_right + (not lags), 1), step)

    sightings: dict[str, Sighting] = {}
    for each, its in [(strand, fit), *reading.fits.items()]:
        frames = [at for at, reached in enumerate(its.steps.tolist()) if reached == step]
        if frames and its.timing.phase == fit.timing.phase and its.view.layer.slug not in sightings:
            sightings[its.view.layer.slug] = reader.sight(each, its, frames[0])
    seen = sightings[fit.view.layer.slug]
    index = int(seen.wrong[0])
    between = say("one of steps %(first)s to %(last)s", first=first, last=step)
    headline = say(
        "Your output first goes wrong at %(when)s: %(what)s should be %(ours)s, not %(theirs)s.",
        when=say("step %(step)s", step=step) if first == step else between,
        what=_name(reader, strand, fit, index),
        ours=seen.ours[index],
        theirs=float(seen.theirs[seen.frame, index]),
    )
    return Comparison(
        "differs",
        headline,
        reading,
        range=(first, step),
        first_wrong=(strand, fit),
        compared=(int(fit.steps[0]), step),
        answer=answer,
        details=reader.printed.describe(reader.replay, sightings)[:_MOST_DETAILS],
    )


def _name(reader: Reader, strand: Strand, fit: Fit, index: int) -> Message:
    layer = fit.view.layer.name
    if strand.shape == Shape.GRID:
        cell = Cell(*divmod(index, reader.replay.case.size))
        return say("%(layer)s at %(cell)s", layer=layer, cell=cell)
    if strand.shape == Shape.ROSTER:
        return say("%(layer)s, entry %(entry)s,", layer=layer, entry=index + 1)
    return layer
