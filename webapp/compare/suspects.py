"""The board that stands where the next anchor should."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..problems.geometry import Values
from ..problems.layers import Kind, Role
from ..problems.replay import Replay
from .comparison import Pair
from .shown import Series
from .states import States
from .tracks import Anchor, Track
from .tuning import ALIKE, DETOUR, NEARBY, PROOF, STEADY
from .views import View

Places = Container[tuple[str, int]]


@dataclass(frozen=True, eq=False)
class Suspect(Pair):
    track: Track | None = None
    """None at the first step, which has no anchor before it."""
    after: Anchor | None = None
    likeness: float = 1
    is_due: bool = False
    """Enough anchors lead up to it, and their rhythm or its likeness makes it the next board."""

    @property
    def order(self) -> tuple[int, int, float]:
        """The earliest first; within a step, a grid before a list or a number."""
        return self.step, self.series.kind.value, -self.likeness


def likeness(
    theirs: Values, ours: Values, empty: int | Values, spare: int = 0
) -> NDArray[np.float64]:
    """The share of filled cells on which two boards agree. Either may be a stack of boards."""
    agreed = ((theirs == ours) & (ours != empty)).sum(axis=(-2, -1))
    filled = (theirs != empty).sum(axis=(-2, -1)) + (ours != empty).sum(axis=(-2, -1))
    return np.asarray(2 * (agreed - spare) / np.maximum(filled, 1))


def suspect_of(replay: Replay, track: Track, anchors: Places) -> Suspect | None:
    """The first along a track: at a break in it, or after its end."""
    for anchor in track.breaks():
        suspect = _after(replay, track, anchor, anchors)
        if suspect and (
            suspect.is_due or anchor == track.anchors[-1] or track.is_long_lost(anchor)
        ):
            return suspect
    return None


def _after(replay: Replay, track: Track, anchor: Anchor, anchors: Places) -> Suspect | None:
    series, view, next_ = track.series, track.view, anchor.board + (track.stride or 1)
    is_own = any(each.board == next_ for each in track.changes)
    is_in_rhythm = track.is_steady_until(anchor) and (is_own or series.place(next_) not in anchors)
    reach = max((2 * link.boards for link in track.links), default=NEARBY)
    later = [next_] if is_in_rhythm else range(series.after(anchor.board), len(series))[:reach]
    free = [board for board in later if is_in_rhythm or series.place(board) not in anchors]
    boards = [at for at in free if series.keys[at] != series.keys[anchor.board]] or free[-1:]
    if not boards:
        return None

    steps, theirs = _steps_due(track, anchor), series.stack(boards)
    ours = [view.of(replay.state(step, view.phase)) for step in steps]
    alike = np.array([likeness(theirs, each, view.numbering.empty) for each in ours])
    worth = alike - DETOUR / STEADY * np.arange(len(boards))
    worth[1:] -= DETOUR
    which, at = divmod(int(worth.argmax()), len(boards))
    if any(
        np.array_equal(theirs[at], each)
        for each in (ours[which], *_last(replay, track, boards[at]))
    ):
        return None
    is_led_to = track.evidence >= PROOF or len(track.anchors) > STEADY
    is_stuck = (series.keys[boards[at] :: track.stride] == series.keys[anchor.board]).all()
    is_due = (
        is_led_to
        and not is_stuck
        and not track.goes_on
        and (is_in_rhythm or alike[which, at] >= ALIKE)
    )
    return Suspect(
        replay, series, boards[at], view, steps[which], track, anchor, alike[which, at], is_due
    )


def _last(replay: Replay, track: Track, board: int) -> list[Values]:
    """A program may show its first steps and then, as its last board, the last step."""
    is_last = board + (track.stride or 1) >= len(track.series)
    return [track.view.of(replay.state(replay.steps))] if is_last else []


def _steps_due(track: Track, anchor: Anchor) -> list[int]:
    """The next step; or several, where the program may show only some of them."""
    changes = track.states.steps[anchor.state + 1 :]
    is_stepwise = track.is_stepwise_until(anchor)
    shows_idle_steps = len(track.anchors) > len(track.changes) + 1 and (
        is_stepwise or not anchor.state
    )
    # Whether the start was shown is unknown until the first change, so steps may be one off.
    if not changes or (shows_idle_steps and changes[0] > anchor.step + 1 + (not anchor.state)):
        return [anchor.step + 1, *changes[: STEADY * (not anchor.state)]]
    if is_stepwise or not (track.series.kind == Kind.GRID or track.passes(anchor)):
        return changes[:1]
    widest = max((link.steps for link in track.links), default=anchor.state)
    return changes[: min(2 * widest + 1, NEARBY)]


def first_suspects(
    replay: Replay, series: Sequence[Series], run: Mapping[View, States], is_lost: bool
) -> Iterator[Suspect]:
    """For each layer, the early board that is most like its first change, but no true state.

    Where nothing was followed and there are few boards, they may as well be from the last step.
    """
    state_at = cache(replay.state)
    stacked = cache(lambda due: np.array([view.of(state_at(at, view.phase)) for view, at in due]))
    starts = [states.keys[0] for states in run.values()]
    true = {key for states in run.values() for key in states.keys}
    kinds = (Kind.GRID, Kind.ROSTER) if is_lost else (Kind.GRID,)
    for layer in (each for each in replay.problem.layers if each.role != Role.HINT):
        views = [view for view in run if view.layer is layer and run[view].steps[1:]]
        firsts = [(view, run[view].steps[1]) for view in views if is_lost or view.detours < STEADY]
        lasts = [(view, replay.steps) for view in views if is_lost and not view.phase]
        suspects = []
        for each in (each for each in series if each.may_be(layer) and each.kind in kinds):
            early = np.flatnonzero(~np.isin(each.keys, starts))[:NEARBY].tolist()
            boards = [board for board in early if each.layer or each.keys[board] not in true]
            if boards and (due := tuple(firsts + lasts * (len(each) <= STEADY))):
                suspects.append(_most_alike(replay, each, boards, due, stacked(due)))
        if suspects:
            yield max(suspects, key=lambda each: (bool(each.series.layer), each.likeness))


def _most_alike(
    replay: Replay, series: Series, boards: list[int], due: Sequence[tuple[View, int]], ours: Values
) -> Suspect:
    empty = np.array([view.numbering.empty for view, _ in due]).reshape(-1, 1, 1)
    # What a board shares with the truth shifted along, it shares by chance; and so with one cell
    # of small numbers.
    spare = int(ours.max() <= series[0].size)
    shifted = np.roll(ours, (1, 2), axis=(1, 2))
    chance = np.array([likeness(series[board], shifted, empty) for board in boards])
    alike = np.array([likeness(series[board], ours, empty, spare) for board in boards]) - chance
    alike -= [DETOUR * view.detours + ALIKE * (step == replay.steps > STEADY) for view, step in due]
    alike -= DETOUR / STEADY * (np.array(boards) - boards[0])[:, None]
    at, which = divmod(int(alike.argmax()), len(due))
    return Suspect(replay, series, boards[at], *due[which], likeness=alike[at, which])
