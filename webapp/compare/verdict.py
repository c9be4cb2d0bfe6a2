"""From the series that a program showed to a verdict."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..message import say
from ..problems.findings import right_elsewhere, untested
from ..problems.layers import Kind, Role
from ..problems.replay import Replay
from . import wording
from .causes import Diagnosis, diagnose
from .comparison import Comparison, Followed, Pair
from .reading import Case, Reading, Standing, search
from .shown import Shown, pieces_in, series_of
from .suspects import Suspect
from .tuning import STEADY
from .views import View, views_of


def compare_shown(
    replay: Replay, shown: Iterable[Shown], answer: int | None = None, crashed: bool = False
) -> Comparison:
    """For a program whose variables were watched."""
    case = Case(replay, series_of(shown, replay.case.shape, pieces_in(replay)), answer, crashed)
    return decide(read(case, views_of(replay.problem)))


def read(case: Case, views: Sequence[View]) -> Reading:
    """A habit that may hide a bug excuses a wrong program only if it holds for a good while."""
    run, tracks = search(case, views)
    reading = Reading(case, run, tracks)
    accused = reading.first(Standing.ACCUSED)
    if (accused or case.ends_wrong) and any(each.view.may_hide_a_bug for each in reading.tracks):
        run = {view: states for view, states in run.items() if not view.may_hide_a_bug}
        reading.strict = Reading(case, run, [each for each in tracks if each.view in run])
        earlier = reading.strict.first(Standing.ACCUSED)
        if accused and earlier and earlier.after and accused.step - earlier.step < STEADY:
            return reading.strict
    return reading


def decide(reading: Reading) -> Comparison:
    case = reading.case
    diagnosis = diagnose(reading) if reading.suspects or case.ends_wrong else Diagnosis()
    suspect = diagnosis.suspect or reading.first(Standing.ACCUSED)
    if not (suspect or diagnosis.causes) and reading.strict:
        reading, suspect = reading.strict, reading.strict.first(Standing.ACCUSED)
    doubt = None if suspect else reading.first(Standing.DOUBTFUL)

    elsewhere = case.answer is not None and right_elsewhere(case.replay, case.answer)
    found = Comparison(
        case.replay,
        "unreadable",
        say("Nothing could be compared."),
        case.answer,
        followed=list(_followed(reading, suspect or doubt)),
        notes=[elsewhere] if elsewhere else [],
    )
    found = replace(found, how_read=wording.how_read(found.followed))
    blamed = replace(found, verdict="differs", causes=diagnosis.causes, untried=diagnosis.untried)
    if suspect:
        return _with_difference(blamed, suspect, case)
    if doubt:
        pair = _pair(case, doubt)
        return replace(found, headline=wording.not_sure(pair), doubt=pair)
    if found.steps:
        first, last = found.steps[0], found.steps[-1]
        if case.ends_wrong:
            return replace(blamed, headline=wording.right_but_ends_wrong(case, first, last))
        headline = wording.no_difference(case, first, last)
        return replace(
            found, verdict="match", headline=headline, untested=untested(case.replay, last)
        )
    if case.answer is not None and not case.series and case.ends_wrong:
        return replace(blamed, headline=wording.wrong_answer_alone(case))
    return replace(found, headline=wording.nothing_followed(case))


def _with_difference(found: Comparison, suspect: Suspect, case: Case) -> Comparison:
    pair, after, view = _pair(case, suspect), suspect.after, suspect.view
    # Shown in the middle of a step, a main grid has not shown the rest of that step yet.
    lags = bool(view.phase) and view.layer.role == Role.MAIN and view.layer.kind == Kind.GRID
    first = min(max((after.step if after else 0) + (not lags), 1), suspect.step)
    soft = [wording.RIGHT_ALL_THE_SAME] if case.ends_right else []
    return replace(
        found,
        headline=wording.first_difference(pair, first),
        range=(first, suspect.step),
        difference=pair,
        last_anchor=after and replace(pair, board=after.board, step=after.step),
        details=wording.described(pair, found.pairs(suspect.step)),
        notes=[*soft, *found.notes],
    )


def _pair(case: Case, suspect: Suspect) -> Pair:
    return Pair(case.replay, suspect.series, suspect.board, suspect.view, suspect.step)


def _followed(reading: Reading, chief: Suspect | None) -> Iterator[Followed]:
    """Each track's anchors and, where its rhythm is steady, the wrong boards that come after."""
    suspects = [each for each, its in reading.suspects.items() if its != Standing.SET_ASIDE]
    suspects = [chief, *suspects] if chief else []
    layers = set()
    for track in reading.tracks:
        boards = {anchor.step: anchor.board for anchor in track.anchors}
        view = track.view
        own = [
            e
            for e in suspects
            if (e.series.source, e.view[:3:2]) == (track.series.source, view[:3:2])
        ]
        if own and own[0].series is not track.series or (own and own[0].view != view):
            continue
        for suspect in own[:1]:
            boards[suspect.step] = suspect.board
            if (
                suspect.after
                and track.stride
                and not (track.series.is_watched or track.passes(suspect.after))
                and track.is_steady_until(suspect.after)
            ):
                later = range(suspect.board, len(track.series), track.stride)
                boards |= zip(
                    range(suspect.step, reading.case.replay.steps + 1), later, strict=False
                )
        layers.add((view.layer, view.phase))
        yield Followed(track.series, view, boards)
    places = set()
    for suspect in suspects:
        place = suspect.series.place(suspect.board)
        if (suspect.view.layer, suspect.view.phase) not in layers and place not in places:
            layers.add((suspect.view.layer, suspect.view.phase))
            yield Followed(suspect.series, suspect.view, {suspect.step: suspect.board})
        places.add(place)
