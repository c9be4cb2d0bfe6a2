"""Where the running total goes wrong while the boards stay right."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from ...problems.layers import Layer
from .result import Stop
from .trails import Trail
from .writes import Writes


def miscount(trail: Trail, layer: Layer, answer: int, writes: Writes) -> tuple[int, Stop] | None:
    """The step from which a variable that grows into the wrong answer is never right again."""
    for variable, changes in writes.record.totals.items():
        changes = [new for old, new in pairwise([(-1, 0.0), *changes]) if old[1] != new[1]]
        # A sum that is taken once the run is over is no running total.
        is_running = changes and trail.time_of(0) < changes[0][0]
        if is_running and changes[0][0] < trail.time_of(-1) and changes[-1][1] == answer:
            return _first_wrong(variable.rpartition("@")[0], changes, trail, layer, writes)
    return None


def _first_wrong(
    name: str, changes: list[tuple[int, float]], trail: Trail, layer: Layer, writes: Writes
) -> tuple[int, Stop] | None:
    film, replay = trail.film, trail.replay
    times, values = [time for time, _ in changes], [0.0, *(value for _, value in changes)]
    since, found = 0, None
    for state, anchor in list(enumerate(trail.anchors))[1:]:
        # The total may be added to after the step's last write, or before the next one's first.
        is_last = anchor + 1 == len(film.frames)
        first = bisect_right(times, film.time_of(anchor))
        last = len(times) if is_last else bisect_left(times, film.time_of(anchor + 1))
        step = trail.states.steps[state]
        ours = layer.of(replay.state(trail.states.end(state))).item()
        if ours in values[first : last + 1]:
            if found:
                return None
            since = values.index(ours, first)
        elif not found:
            until = max(bisect_right(times, trail.end_of(anchor, writes.record)), since)
            own = times[since:until]
            # A write shows itself by overshooting or by falling. Mere shortfall shows at none.
            stray = (n for n in range(since, until) if not values[n] < values[n + 1] <= ours)
            time = next((times[n] for n in stray), None)
            found = step, writes.stop(name, layer, None, ours, values[until], time, own)
    return found
