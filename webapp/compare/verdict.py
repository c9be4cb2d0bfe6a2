"""From a reading to a verdict."""

from collections.abc import Iterable
from dataclasses import replace

from ..problems.findings import right_elsewhere, untested
from ..problems.layers import Kind, Role
from ..problems.replay import Replay
from . import wording
from .causes import Diagnosis
from .comparison import Comparison, Followed, Pair
from .reading import Reading
from .search import Attempt, search
from .shown import Shown, pieces_in, series_of
from .suspects import Suspect
from .views import views_of


def compare_shown(
    replay: Replay, shown: Iterable[Shown], answer: int | None = None, crashed: bool = False
) -> Comparison:
    """For a program whose variables were watched."""
    series = series_of(shown, replay.case.shape, pieces_in(replay))
    attempt = Attempt(replay, series, answer, crashed)
    return decide(Reading(attempt, *search(attempt, views_of(replay.problem))))


def decide(reading: Reading) -> Comparison:
    attempt, diagnosis = reading.attempt, Diagnosis(reading)
    replay, answer = attempt.replay, attempt.answer
    if attempt.ends_wrong and not (reading.accused or diagnosis.causes):
        reading = reading.strictly()
    suspect = next(iter(diagnosis.spoilt), reading.accused)
    doubt = None if suspect else next(iter(reading.doubts), None)

    followed = _followed(reading, suspect or doubt, diagnosis.spoilt[1:])
    elsewhere = None if answer is None else right_elsewhere(replay, answer)
    notes = [elsewhere] if elsewhere else []
    unread = Comparison(
        replay, "unreadable", wording.nothing_followed(attempt), answer, followed, notes
    )
    wrong = replace(unread, verdict="differs", causes=diagnosis.causes, untried=diagnosis.untried)
    if suspect:
        return _with_difference(wrong, suspect, attempt)
    if doubt:
        return replace(
            unread, headline=wording.not_sure(doubt), doubt=doubt, untried=diagnosis.untried
        )
    if not followed:
        is_alone = attempt.ends_wrong and answer is not None and not attempt.series
        return replace(wrong, headline=wording.wrong_answer_alone(attempt)) if is_alone else unread
    first, last = unread.steps[0], unread.steps[-1]
    if attempt.ends_wrong:
        return replace(wrong, headline=wording.right_but_ends_wrong(attempt, first, last))
    headline = wording.no_difference(attempt, first, last)
    return replace(unread, verdict="match", headline=headline, untested=untested(replay, last))


def _with_difference(found: Comparison, suspect: Suspect, attempt: Attempt) -> Comparison:
    after, layer = suspect.after, suspect.layer
    # Shown in the middle of a step, a main grid has not shown the rest of that step yet.
    lags = bool(suspect.phase) and layer.role == Role.MAIN and layer.kind == Kind.GRID
    first = min(max((after.step if after else 0) + (not lags), 1), suspect.step)
    anchor = after and Pair(found.replay, suspect.series, after.board, suspect.view, after.step)
    return replace(
        found,
        headline=wording.first_difference(suspect, first),
        range=(first, suspect.step),
        difference=suspect,
        last_anchor=anchor,
        details=wording.described(suspect, found.pairs(suspect.step)),
        notes=[*[wording.RIGHT_ALL_THE_SAME] * attempt.ends_right, *found.notes],
    )


def _followed(reading: Reading, chief: Suspect | None, beside: list[Suspect]) -> list[Followed]:
    """For each layer, its anchors and the wrong boards that are to be shown with them."""
    found = {
        track.view.layer: Followed(track.series, track.view, track.boards_by_step())
        for track in reversed(reading.tracks)
    }
    others = [each for each in reading.doubts if each.is_due] if chief else []
    for suspect in [*reversed(others), *beside, chief] if chief else ():
        track, after = suspect.track, suspect.after
        boards = track.boards_by_step() if track else {}
        boards[suspect.step] = suspect.board
        if track and after and track.is_steady_until(after) and not track.passes(after):
            steps = range(suspect.step, reading.attempt.replay.steps + 1)
            later = range(suspect.board, len(track.series), track.stride or 1)
            boards |= zip(steps, later, strict=False)
        boards = {step: at for step, at in boards.items() if step <= reading.attempt.replay.steps}
        found[suspect.layer] = Followed(suspect.series, suspect.view, boards)
    return [found[layer] for layer in reading.attempt.replay.problem.layers if layer in found]
