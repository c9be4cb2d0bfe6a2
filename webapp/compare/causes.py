"""Which known mistakes give just what a program showed."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from math import inf

from ..problems.contract import Mistake
from ..problems.layers import Kind, Role
from ..problems.running import Rules, run
from .reading import Reading
from .search import most_states, until
from .states import Allowance, States, record
from .suspects import Suspect
from .tracks import Track, distinct, tracks_of
from .tuning import ALIKE, MOST_CAUSES, PROOF, STEADY
from .views import AS_IS, View


class Diagnosis:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._attempt = reading, reading.attempt
        self._allowance = Allowance(reading.attempt.replay, reading.attempt.series)
        self._views = _views_to_try(reading)
        self._lead = reading.accused or next(_oddities(reading), None)
        """The board that a cause must give, where there is one."""

        self.untried: list[Mistake] = []
        fitting: dict[Mistake, list[Track]] = {}
        problem = self._attempt.replay.problem
        for mistake in filter(self._is_worth_trying, problem.mistakes):
            tries = map(self._try, problem.rules_with(mistake))
            if (tracks := next((each for each in tries if each is not None), None)) is not None:
                fitting[mistake] = tracks
            elif self._allowance.is_spent:
                self.untried.append(mistake)

        most = max((len(_keys(tracks)) for tracks in fitting.values()), default=0)
        best = [mistake for mistake, tracks in fitting.items() if len(_keys(tracks)) == most]
        self.causes = best if len(best) <= MOST_CAUSES else []
        self.spoilt = self._first_spoilt(fitting[best[0]]) if best else []
        """The first boards that the cause spoils. A run with it tells which step each board is."""

    def _is_worth_trying(self, mistake: Mistake) -> bool:
        attempt = self._attempt
        if mistake.at_the_limit:
            return attempt.ends_wrong and not self._reading.accused
        if not attempt.series:
            # An answer such as 0 or -1 is what almost any broken program prints.
            return attempt.ends_wrong and (attempt.answer or 0) > 0
        return attempt.ends_wrong or bool(self._lead) or not self._reading.tracks

    def _try(self, rules: Rules) -> list[Track] | None:
        """The tracks along a run with these rules, if it gives all that the program showed."""
        reading, attempt, lead = self._reading, self._attempt, self._lead
        if lead:
            views = [view for view in self._views if view.layer is lead.layer or not lead.is_due]
            opening = self._states(rules, views, lead.step + STEADY - 1)
            if not any(lead.key in states.keys for states in opening.values()):
                return None
        mistaken = self._states(rules, self._views, inf)
        if self._allowance.is_spent:
            return None
        known = _keys(
            [track for track in reading.tracks if track.is_strong and track.view in mistaken]
        )
        if not known <= {key for states in mistaken.values() for key in states.keys}:
            return None
        tracks = distinct(tracks_of(attempt.series, mistaken))
        if tracks and any(tracks[0].breaks()):
            return None
        if self._first_spoilt(tracks):
            is_news = len(_keys(tracks) - _keys(reading.tracks)) >= STEADY and tracks[0].is_strong
            is_telling = is_news or bool(reading.doubts) or attempt.ends_wrong
        else:
            # With right boards, only an answer can tell; a crash cannot.
            is_misanswered = attempt.ends_wrong and attempt.answer is not None
            is_telling = is_misanswered and bool(reading.tracks or not attempt.series)
        return tracks if is_telling and self._has_their_answer(rules) else None

    @property
    def _patience(self) -> int:
        """The step by which a first board should have turned up."""
        firsts = [track.changes[0].step for track in self._reading.tracks if track.changes]
        steps = firsts or [suspect.step for suspect in self._reading.suspects]
        return max(steps, default=0) + STEADY - 1

    def _states(self, rules: Rules, views: Sequence[View], last: float) -> dict[View, States]:
        replay = self._attempt.replay
        moments = until(last, run(rules, replay.case, any(view.phase for view in views)))
        paid = self._allowance.limit(moments, boards=len(views) // STEADY)
        is_sparse = any(each.passes(each.anchors[-1]) for each in self._reading.tracks[:1])
        most = most_states(self._attempt, is_sparse)
        return record(replay, paid, views, self._attempt.keys, self._patience, most)

    def _has_their_answer(self, rules: Rules) -> bool:
        attempt = self._attempt
        if attempt.answer is None:
            return True
        end = deque(self._allowance.limit(run(rules, attempt.replay.case)), maxlen=1)
        return not self._allowance.is_spent and rules.answer(end[0].state) == attempt.answer

    def _first_spoilt(self, tracks: Sequence[Track]) -> list[Suspect]:
        spoilt = sorted(chain.from_iterable(map(self._spoilt, tracks)), key=lambda each: each.order)
        return [each for each in spoilt if each.step == spoilt[0].step]

    def _spoilt(self, track: Track) -> Iterator[Suspect]:
        """The first anchor of a mistaken run that the true run does not have."""
        truth, series = self._reading.run[track.view], track.series
        for before, anchor in pairwise([None, *track.anchors]):
            is_known = anchor and 0 < anchor.step <= truth.last_step
            if anchor and is_known and series.keys[anchor.board] != truth.key_at(anchor.step):
                replay = self._attempt.replay
                yield Suspect(replay, series, anchor.board, track.view, anchor.step, track, before)
                return


def _oddities(reading: Reading) -> Iterator[Suspect]:
    """The doubts; then what was excused, unless the boards are right and only the answer is not."""
    yield from reading.doubts
    suspects = [each for each in reading.suspects if each.layer.role != Role.HINT]
    if not any(track.evidence >= PROOF for track in reading.tracks):
        grids = [each for each in suspects if each.layer.kind == Kind.GRID and each.likeness > 0]
        yield from sorted(grids, key=lambda each: -each.likeness)
    elif not reading.attempt.ends_wrong:
        yield from (each for each in suspects if each.is_due)
        yield from (each for each in suspects if each.likeness >= 2 * ALIKE)


def _keys(tracks: Sequence[Track]) -> set[int]:
    return {track.states.keys[each.state] for track in tracks for each in track.changes}


def _views_to_try(reading: Reading) -> list[View]:
    """Those in use, and plainer ones. If the first steps are wrong, habits are still unknown."""
    is_early = not any(len(track.changes) >= STEADY for track in reading.tracks)
    used = [track.view for track in reading.tracks]
    used += [each.view for each in reading.suspects if is_early or each.likeness >= ALIKE]
    layers, habits = {view.layer for view in used}, {None, *(view.habit for view in used)}
    numberings = {AS_IS, *(view.numbering for view in used)}

    def is_wanted(view: View) -> bool:
        if is_early and not view.phase:
            return view.habit in habits or (view.layer in layers and view.layer.role == Role.MAIN)
        return view.layer in layers and view.habit in habits

    usual = (view for view in reading.run if view.numbering in numberings or not reading.tracks)
    return [view for view in usual if view.layer.role != Role.HINT and is_wanted(view)]
