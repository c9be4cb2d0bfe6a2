"""Of all the ways to read a program's arrays, the one trail that stands for each layer."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ...compare.states import States
from ...compare.views import View
from ...problems.replay import Replay
from .films import Film
from .trails import Trail


def best_trail(replay: Replay, film: Film, run: Mapping[View, States]) -> Trail | None:
    """The one that goes furthest, then comes nearest to the next step, then assumes least."""
    trails = list(_trails(replay, film, run))
    # Seen only within steps, a board would pass for right if its fault were gone by then.
    healed = {each.view for each in trails if not each.view.phase and each.heals}
    trails = [t for t in trails if not (t.view.phase and t.view._replace(phase=None) in healed)]
    furthest = max((trail.reach for trail in trails), default=0)
    return max((trail for trail in trails if trail.reach == furthest), key=_promise, default=None)


def _promise(trail: Trail) -> tuple[int, ...]:
    view, wrong = trail.view, len(trail.wrong_cells)
    # One layer can echo another a step later, so the earlier anchor is the real one.
    earliness = -trail.anchors[-1] if trail.anchors[1:] else 0
    # A start that is tidied before the first step was only the input, as it was read.
    is_only_input = len(trail.anchors) == 1 and trail.goes_on and not trail.is_regular
    plainness = not view.phase, not view.may_hide_a_bug
    return *plainness, earliness, not is_only_input, -wrong, trail.starts_alike, -view.detours


def _trails(replay: Replay, film: Film, run: Mapping[View, States]) -> Iterator[Trail]:
    tried, state = set(), replay.state(0)
    shown = [view for view, states in run.items() if states.keys[0] in film.distinct]
    for view in dict.fromkeys([*shown, *run]):
        # A habit may set in with the first step, on a board that was read just as it is given.
        begins = (
            [view] if view in shown else [each for each in shown if _may_become(replay, each, view)]
        )
        keys = tuple(run[view].keys)
        # Many views agree on a given run, and the first of them says it all.
        if begins and keys not in tried and len(keys) > 1:
            tried.add(keys)
            starts = [each.read(state) for each in run if each.layer is view.layer]
            if film.is_read_in(start := film.keys.index(run[begins[0]].keys[0]), starts):
                trail = Trail(replay, film, view, run[view], [start])
                trail.follow()
                yield trail


def _may_become(replay: Replay, start: View, view: View) -> bool:
    """They differ only in cells that the first step leaves alone."""
    is_alike = (start.layer, start.numbering) == (view.layer, view.numbering)
    if not is_alike or start.habit or view.phase or view.may_hide_a_bug or not replay.steps:
        return False
    before, after = replay.state(0), replay.state(1)
    return not np.any((view.of(before) != start.of(before)) & (view.of(before) != view.of(after)))


def one_for_each_layer(trails: Sequence[Trail]) -> list[Trail]:
    """The furthest first. Copies and scratch boards follow a layer too, but not as far."""
    chosen: list[Trail] = []
    for trail in sorted(trails, key=lambda each: (each.reach, bool(each.beyond)), reverse=True):
        if not any(_displaces(other, trail) for other in chosen):
            chosen.append(trail)
    return chosen


def _displaces(one: Trail, other: Trail) -> bool:
    sheet, its = one.film.candidate.sheet, other.film.candidate.sheet
    # What shows the start only when the run is well under way does so by chance.
    is_late = len(one.anchors) > 2 and one.time_of(2) < other.time_of(0)
    return one.view.layer is other.view.layer or sheet is its or is_late
