"""From a reading to a verdict."""

from collections.abc import Sequence
from dataclasses import replace

from ..problems.findings import right_elsewhere, untested
from ..problems.layers import Kind, Role
from ..problems.replay import Replay
from . import wording
from .causes import Diagnosis
from .comparison import Comparison, Followed
from .reading import Reading
from .search import Attempt, search
from .shown import Series
from .suspects import Suspect
from .tuning import STEADY
from .views import views_of


def compare_series(
    replay: Replay, series: Sequence[Series], answer: int | None = None, crashed: bool = False
) -> Comparison:
    """For a program whose variables were watched."""
    attempt = Attempt(replay, series, answer, crashed)
    return decide(Reading(attempt, *search(attempt, views_of(replay.problem))))


def decide(reading: Reading) -> Comparison:
    attempt, diagnosis = reading.attempt, Diagnosis(reading)
    replay, answer = attempt.replay, attempt.answer
    if attempt.ends_wrong and not (reading.accused or diagnosis.causes):
        reading = reading.strictly()
    chief = diagnosis.spoilt or list(filter(None, [reading.accused])) or reading.doubts[:1]
    beside = [each for each in reading.doubts if each.is_due]
    followed = _followed(reading, chief and chief + beside)
    elsewhere = None if answer is None else right_elsewhere(replay, answer)
    notes = [elsewhere] if elsewhere else []
    found = Comparison(
        replay,
        "unreadable",
        wording.nothing_followed(attempt, reading.is_this_run),
        answer,
        followed,
        notes,
    )
    traced = replace(found, causes=diagnosis.causes, untried=diagnosis.untried)
    if (reading.accused or diagnosis.is_proof) and not diagnosis.may_be_a_habit:
        return _accusing(traced, chief[0], attempt)
    # A total that nothing bears out says less than a grid, however unlike ours that is.
    has_grids = any(each.layer.kind == Kind.GRID for each in reading.suspects)
    if chief and chief[0].layer.kind == Kind.NUMBER and has_grids and not reading.tracks:
        return _beside_the_nearest(found, reading)
    if chief:
        headline = wording.not_sure(chief[0], attempt)
        details = wording.described(chief[0], found.pairs(chief[0].step))
        return replace(traced, headline=headline, doubt=chief[0], details=details)
    if attempt.ends_wrong and attempt.is_only_an_answer:
        return replace(traced, verdict="differs", headline=wording.wrong_answer_alone(attempt))
    if not followed:
        return _beside_the_nearest(found, reading)
    if attempt.ends_wrong and not reading.is_this_run:
        return found
    if reading.may_be_chance:
        return replace(found, headline=wording.MAY_BE_CHANCE)

    first, last = found.steps[0], found.steps[-1]
    if last < replay.steps and all(track.steps_left >= STEADY for track in reading.tracks):
        return replace(found, headline=wording.not_all_placed(last))
    if attempt.ends_wrong:
        headline = wording.right_but_ends_wrong(attempt, first, last)
        return replace(traced, verdict="differs", headline=headline)
    headline = wording.no_difference(attempt, first, last)
    return replace(found, verdict="match", headline=headline, untested=untested(replay, last))


def _beside_the_nearest(found: Comparison, reading: Reading) -> Comparison:
    """Nothing was followed. Side by side, a person sees at a glance whether it is their board."""
    grids = [each for each in reading.suspects if each.layer.kind == Kind.GRID]
    nearest = max(grids or reading.suspects, key=lambda each: each.likeness, default=None)
    if not nearest or reading.attempt.ends_right:
        return found
    followed, details = _followed(reading, [nearest]), [wording.all_the_same(nearest)]
    return replace(found, doubt=nearest, followed=followed, details=details)


def _accusing(found: Comparison, suspect: Suspect, attempt: Attempt) -> Comparison:
    layer = suspect.layer
    # Shown in the middle of a step, a main grid has not shown the rest of that step yet.
    lags = bool(suspect.phase) and layer.role == Role.MAIN and layer.kind == Kind.GRID
    # Boards can be wrong long before a total is.
    is_blind = all(each.series.kind == Kind.NUMBER for each in found.followed)
    first = 1 if is_blind else min(max(suspect.after.step + (not lags), 1), suspect.step)
    return replace(
        found,
        verdict="differs",
        headline=wording.first_difference(suspect, first),
        range=(first, suspect.step),
        difference=suspect,
        details=wording.described(suspect, found.pairs(suspect.step)),
        notes=[*[wording.RIGHT_ALL_THE_SAME] * attempt.ends_right, *found.notes],
    )


def _followed(reading: Reading, suspects: list[Suspect]) -> list[Followed]:
    """For each layer, its right boards and then its wrong ones."""
    replay, found = reading.attempt.replay, {}
    for track in reversed(reading.tracks):
        # Anchors past a break may be chance, and would put "same" beside a wrong board.
        last = reading.right_until(track) if suspects else replay.steps
        boards = {each.step: each.board for each in track.anchors if each.step <= last}
        found[track.view.layer] = Followed(track.series, track.view, boards)
    for suspect in reversed(suspects):
        boards = {step: at for step, at in _boards_around(suspect).items() if step <= replay.steps}
        found[suspect.layer] = Followed(suspect.series, suspect.view, boards)
    return [found[layer] for layer in replay.problem.layers if layer in found]


def _boards_around(suspect: Suspect) -> dict[int, int]:
    """By step. Later ones are known from a cause's run, or if there is one for every step."""
    track, series = suspect.track, suspect.series
    anchored = {each.step: each.board for each in track.anchors}
    if anchored.get(suspect.step) == suspect.board:
        return anchored
    later = range(suspect.board, len(series), track.stride)
    is_rhythmic = suspect.is_in_rhythm and not track.skips_until(suspect.after)
    is_regular = is_rhythmic or suspect.step + len(later) - 1 == suspect.replay.steps
    earlier = {step: board for step, board in anchored.items() if board < suspect.board}
    return earlier | dict(enumerate(later if is_regular else later[:1], suspect.step))
