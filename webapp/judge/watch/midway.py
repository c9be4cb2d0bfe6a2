"""Where, inside a turn, a program holds a layer as one phase leaves it for the next."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from .holders import Holder
from .readings import Reading, Rows
from .runs import Run, Segment
from .truths import Manner, manners_of

_MAX_ERRORS_LEFT = 0.7
"""Of those that the layer shows at the top of the turn, before the phase has done anything."""


class Midway(NamedTuple):
    holder: Holder
    """It may be a scratch grid."""
    statement: int
    """The first of the next phase."""

    def segment_in(self, turn: Sequence[Segment]) -> Segment | None:
        return next((each for each in turn if each.start == self.statement), None)


def midway_of(holder: Holder, runs: Sequence[Run]) -> Midway | None:
    """The variable and the place that come nearest in the first turn, even if they are wrong."""
    phase, runs = holder.followed.midway, [each for each in runs if len(each.turns) > 1]
    if not phase or not runs:
        return None
    manners = [
        it._replace(phase=phase) for it in manners_of(runs[0].replay.problem, holder.followed)
    ]
    errors: dict[tuple[int, Reading, Manner], list[int]] = defaultdict(list)
    for run in runs:
        counted: dict[tuple[Reading, str], list[int]] = {}
        for segment in {each.start: each for each in reversed(run.turns[0])}.values():
            snapshot = run.record.snapshots[segment.snapshot]
            for reading in _grids(holder, run):
                key = reading, snapshot.texts.get(reading.variable, "")
                if key not in counted:
                    seen = replace(holder, reading=reading).seen(run, snapshot)
                    truths = (run.truth.after(1, holder.followed, each) for each in manners)
                    counted[key] = [int(np.sum(seen != ours)) for ours in truths]
                for manner, count in zip(manners, counted[key], strict=True):
                    errors[segment.start, reading, manner].append(count)
    order = [each.start for each in max((run.turns[0] for run in runs), key=len)]
    always = {key: sum(each) for key, each in errors.items() if len(each) == len(runs)}
    always = {key: count for key, count in always.items() if key[0] in order}
    at_the_top = [count for key, count in always.items() if key[:2] == (order[0], holder.reading)]
    if not at_the_top:
        return None
    # Once a scratch grid is copied back, the copying is part of the phase too.
    best = min(always, key=lambda k: (always[k], k[1] != holder.reading, order.index(k[0])))
    if always[best] > _MAX_ERRORS_LEFT * min(at_the_top):
        # The phase is badly wrong. Then it ends where the layer has changed, and errs least.
        own = {key: count for key, count in always.items() if key[1] == holder.reading}
        changed = [key for key in own if own[key] not in at_the_top]
        best = min(changed, key=lambda key: (own[key], order.index(key[0])), default=best)
        if best not in changed or not _changes_later(holder, runs, best[0]):
            return None
    statement, reading, manner = best
    return Midway(replace(holder, reading=reading, manner=manner), statement)


def _changes_later(holder: Holder, runs: Sequence[Run], statement: int) -> bool:
    def texts(run: Run) -> set[str | None]:
        [at, *_] = (each.snapshot for each in run.turns[0] if each.start == statement)
        snapshots = (run.record.snapshots[index] for index in (at, run.tops[1]))
        return {each.texts.get(holder.reading.variable) for each in snapshots}

    return any(len(texts(run)) > 1 for run in runs)


def _grids(holder: Holder, run: Run) -> list[Reading]:
    """The holder's own reading, and the like of it in the other grids that the turn changes."""
    first, last = (run.record.snapshots[index].texts for index in run.tops[:2])
    layout = holder.reading.layout
    if holder.reading.path or not isinstance(layout, Rows):
        return [holder.reading]
    inside = (run.record.snapshots[each.snapshot].texts for each in run.turns[0])
    changed = {
        name for texts in [*inside, last] for name in texts if texts[name] != first.get(name)
    }
    grids = sorted(name for name in changed if last[name].startswith("[["))
    return list(dict.fromkeys([holder.reading, *(Reading(name, (), layout) for name in grids)]))
