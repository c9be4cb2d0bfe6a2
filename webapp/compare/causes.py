"""Which known mistakes give just what a program showed."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise

from ..problems.contract import Mistake
from ..problems.layers import Kind, Role
from ..problems.running import Rules, run
from .reading import Reading, Standing
from .states import Allowance, record
from .suspects import Suspect
from .tracks import Track, distinct, tracks_of
from .tuning import MOST_CAUSES, PROOF, STEADY
from .views import AS_IS, View


@dataclass
class Diagnosis:
    causes: list[Mistake] = field(default_factory=list)
    untried: list[Mistake] = field(default_factory=list)
    suspect: Suspect | None = None
    """The first board that the cause spoils. A run with it shows which step each board is."""


def diagnose(reading: Reading) -> Diagnosis:
    case, found = reading.case, Diagnosis()
    allowance, views = Allowance(case.series), _views(reading)
    fitting: dict[Mistake, list[Track]] = {}
    for mistake in filter(
        lambda each: _is_worth_trying(each, reading), case.replay.problem.mistakes
    ):
        for rules in case.replay.problem.rules_with(mistake):
            if (
                allowance.left >= 0
                and (tracks := _try(rules, reading, views, allowance)) is not None
            ):
                fitting[mistake] = tracks
                break
        if allowance.left < 0 and mistake not in fitting:
            found.untried.append(mistake)

    explained = {mistake: len(_keys(tracks)) for mistake, tracks in fitting.items()}
    causes = [mistake for mistake in fitting if explained[mistake] == max(explained.values())]
    if causes:
        spoilt = chain.from_iterable(_spoilt(track, reading) for track in fitting[causes[0]])
        found.suspect = min(spoilt, key=lambda each: each.order, default=None)
    found.causes = causes if len(causes) <= MOST_CAUSES else []
    return found


def _is_worth_trying(mistake: Mistake, reading: Reading) -> bool:
    """An answer such as 0 or -1 is what almost any broken program prints."""
    if mistake.at_the_limit:
        return not reading.first(Standing.ACCUSED)
    return bool(reading.tracks or reading.suspects) or (reading.case.answer or 0) > 0


def _views(reading: Reading) -> list[View]:
    """Those in use, with fewer detours too; and any plain view, if the first steps are wrong."""
    used = [track.view for track in reading.tracks] + [each.view for each in reading.suspects]
    layers = {view.layer for view in used}
    is_early = not any(len(track.changes) >= STEADY for track in reading.tracks)
    phases, habits = {None, *(each.phase for each in used)}, {None, *(each.habit for each in used)}
    numberings = {AS_IS, *(each.numbering for each in used)}
    return [
        view
        for view in (reading.run if used else ())
        if view.layer.role != Role.HINT and (view.layer in layers or is_early)
        if view.phase in phases and (view.numbering in numberings or is_early)
        if view.habit in habits
        or (is_early and view.layer.role == Role.MAIN and not view.may_hide_a_bug)
    ]


def _try(
    rules: Rules, reading: Reading, views: Sequence[View], allowance: Allowance
) -> list[Track] | None:
    """The tracks along a run with these rules, if it gives all that the program showed."""
    case = reading.case
    whole = run(rules, case.replay.case, by_phase=True)
    start = next(whole)
    moments = allowance.limit(chain([start], whole), case.replay.case.shape.area * len(views))
    firsts = [track.changes[0].step for track in reading.tracks if track.changes]
    patience = max(firsts or [each.step for each in reading.suspects], default=0) + 1
    mistaken = record(case.replay, moments, views, case.keys, patience)

    needed = [each for each, its in reading.suspects.items() if its != Standing.SET_ASIDE]
    given = {key for states in mistaken.values() for key in states.keys}
    strong = [each for each in reading.tracks if each.view in views and each.evidence >= PROOF]
    if not given >= _keys(strong) | {each.key for each in needed[:1]}:
        return None
    is_news = any(each.key in given for each in reading.suspects)
    if not (is_news or (case.ends_wrong and (reading.tracks or not case.has_boards))):
        return None
    tracks = distinct(tracks_of(case.series, mistaken))
    main = [
        each
        for each in tracks
        if each.view.layer.role == Role.MAIN and each.series.kind == Kind.GRID
    ]
    if any(next(track.breaks(), None) for track in tracks[:1] + main):
        return None
    if case.answer is None:
        is_telling = needed or sum(track.evidence for track in tracks) >= 2 * PROOF
        return tracks if is_news and is_telling and allowance.left >= 0 else None
    deque(moments, maxlen=0)
    return tracks if allowance.left >= 0 and rules.answer(start.state) == case.answer else None


def _keys(tracks: Sequence[Track]) -> set[int]:
    return {track.states.keys[each.state] for track in tracks for each in track.changes}


def _spoilt(track: Track, reading: Reading) -> Iterator[Suspect]:
    """The first anchor of a mistaken run that the true run does not have."""
    truth = reading.run[track.view]
    for before, anchor in pairwise([None, *track.anchors]):
        if anchor and 0 < anchor.step <= truth.last_step:
            if track.series.keys[anchor.board] != truth.key_at(anchor.step):
                yield Suspect(track.series, anchor.board, track.view, anchor.step, before)
                return
