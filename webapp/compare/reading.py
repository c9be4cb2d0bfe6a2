"""The tracks that hold, and what each suspect proves: the table in docs/comparing.md."""

from collections.abc import Sequence
from functools import cached_property

from ..problems.layers import Kind, Role
from .following import distinct
from .search import Attempt
from .states import Run
from .suspects import Suspect, first_suspects, first_totals, likeness, suspect_of
from .tracks import UNSEEN_START, Track
from .tuning import ASSUMPTION, NEARBY, PROOF


class Reading:
    def __init__(self, attempt: Attempt, run: Run, found: Sequence[Track]) -> None:
        self.attempt, self.run, self._found = attempt, run, found
        self.tracks = tracks = distinct(found)
        self._anchors = {its.series.place(each.board) for its in tracks for each in its.anchors}
        self._ends = {track: suspect_of(attempt.replay, track, self._anchors) for track in tracks}
        suspects = [*self._ends.values(), *first_suspects(attempt, run, tracks)]
        suspects += first_totals(attempt, run, tracks)
        self.suspects = [each for each in suspects if each and each.wrong]

        doubts = [each for each in self.suspects if not self._is_excused(each)]
        # A board is one thing only: what the most evidence makes it.
        doubts.sort(key=lambda each: each.track.evidence + each.likeness)
        by_board = {each.series.place(each.board): each for each in doubts}
        self.doubts = sorted(by_board.values(), key=lambda each: each.order)
        # Once there is proof of a bug, an earlier doubt that is due is where it began.
        proven = next(filter(self._is_proven, self.doubts), None)
        self.accused = proven and next(it for it in self.doubts if it.is_due or it is proven)

    @property
    def is_anchored(self) -> bool:
        """Whether the anchors are more than chance."""
        grids = (track for track in self.tracks if track.series.kind == Kind.GRID)
        has_start = any(not track.anchors[0].state for track in grids)
        return has_start or sum(track.proof for track in self.tracks) >= PROOF

    @property
    def may_be_chance(self) -> bool:
        """Among so many views, a few small numbers are bound to fit one."""
        net = sum(track.evidence - ASSUMPTION * track.view.detours for track in self.tracks)
        is_assumed = all(track.view.detours for track in self.tracks)
        return is_assumed and net < PROOF and not self.is_anchored

    @cached_property
    def is_this_run(self) -> bool:
        """Without anchors, a starting board that chance would not give says so too."""
        replay, keys = self.attempt.replay, self.attempt.keys
        shown = (view for view, states in self.run.items() if states.keys[0] in keys)
        starts = (view.of(replay.state(0)) for view in shown if view.layer in replay.problem.boards)
        is_told = self.is_anchored or self.attempt.echoes_the_input
        return is_told or any(likeness(each, each[None]) >= PROOF for each in starts)

    def strictly(self) -> "Reading":
        """Without the habits that may hide a bug."""
        if not any(track.view.may_hide_a_bug for track in self.tracks):
            return self
        run = {view: states for view, states in self.run.items() if not view.may_hide_a_bug}
        return Reading(self.attempt, run, [each for each in self._found if each.view in run])

    def right_until(self, track: Track) -> int:
        suspect = self._ends[track]
        return (suspect.after if suspect else track.anchors[-1]).step

    def _is_proven(self, suspect: Suspect) -> bool:
        if suspect.series.layer:
            return True
        if self.attempt.ends_wrong:
            return self.is_this_run or suspect.likeness >= PROOF
        is_main_grid = suspect.layer.kind == Kind.GRID and suspect.layer.role == Role.MAIN
        if not (is_main_grid and suspect.is_led_to) or self._prints_within_steps(suspect):
            return False
        # A run that ends right is as long as ours, so more boards than that are not one a step.
        steps_left = self.attempt.replay.steps - suspect.after.step
        if self.attempt.ends_right and suspect.track.steps_left > steps_left + 1:
            return False
        return not (suspect.looks_like_a_habit or suspect.is_passing)

    def _prints_within_steps(self, suspect: Suspect) -> bool:
        """Boards like the last anchor lead up to it. Such a print may miss a finished board."""
        series, last = suspect.series, suspect.after.board
        between = range(max(last - suspect.track.stride + 1, 0), last)[-NEARBY:]
        others = [at for at in between if series.place(at) not in self._anchors]
        return bool(others) and likeness(series[last], series.stack(others)).max() >= PROOF

    def _is_excused(self, suspect: Suspect) -> bool:
        layer, attempt = suspect.layer, self.attempt
        if layer.role == Role.HINT or self._is_right_elsewhere(suspect):
            return True
        if layer.kind == Kind.NUMBER:
            is_doubtful = suspect.is_in_rhythm and not attempt.ends_right
            return not (is_doubtful or self._is_their_total(suspect))
        if suspect.after is UNSEEN_START:
            return not suspect.series.layer and self._is_something_else(suspect)
        if suspect.is_reordered or suspect.is_the_last_state:
            return True
        if not attempt.ends_wrong and self._may_be_right(suspect):
            return True
        if suspect.view.habit and suspect.is_leftover:
            return self._is_outlasted(suspect, by=0)
        is_believed = suspect.is_due or (attempt.ends_wrong and suspect.is_in_a_gap)
        is_weighty = is_believed and layer.role == Role.MAIN and not suspect.is_half_finished
        return not is_weighty and self._is_outlasted(suspect)

    def _is_right_elsewhere(self, suspect: Suspect) -> bool:
        """Another track shows its layer, or one that is just the same, right at that point."""
        phases = [*self.attempt.replay.problem.phases, None]
        plain = next(states for view, states in self.run.items() if view.layer is suspect.layer)
        return any(
            (self.right_until(track), phases.index(track.view.phase))
            >= (suspect.step, phases.index(suspect.phase))
            for track in self.tracks
            if track is not suspect.track
            and (track.anchors[0].step <= suspect.step or track.anchors[0].board < suspect.board)
            and (track.view.layer is suspect.layer or track.states.keys == plain.keys)
        )

    def _is_their_total(self, suspect: Suspect) -> bool:
        """Its numbers rise or fall to their wrong answer."""
        numbers = suspect.series.rows[suspect.series.starts, 0].tolist()
        is_one_way = sorted(numbers) in (numbers, numbers[::-1])
        is_total = is_one_way and numbers[-1] == self.attempt.answer
        return is_total and self.attempt.ends_wrong and suspect.layer.role == Role.TOTAL

    def _is_something_else(self, first: Suspect) -> bool:
        """It is not like a first board, or stands among later ones, or other layers go on right."""
        seconds = (
            next(iter(track.changes[1:]), self._ends[track])
            for track in self.tracks
            if track.series.source == first.source and track is not first.track
        )
        is_too_late = any(each and each.board <= first.board for each in seconds)
        is_only_grid = first.layer.kind == Kind.GRID and not self.tracks
        is_likely = is_only_grid and first.likeness > 0 and self.is_this_run
        if is_too_late or not (first.is_due or is_likely):
            return True
        matters = self.attempt.ends_wrong and first.layer.role == Role.MAIN
        return not matters and self._is_outlasted(first)

    def _may_be_right(self, suspect: Suspect) -> bool:
        """It is the last anchor again, as the program ends; or another view has both of them."""
        keys, after = suspect.series.keys, suspect.after
        if suspect.key == keys[after.board] and suspect.is_near_the_end:
            return True
        return any(
            (states.key_at(after.step), states.key_at(suspect.step))
            == (keys[after.board], suspect.key)
            for view, states in self.run.items()
            if view.layer is suspect.layer and not view.may_hide_a_bug
        )

    def _is_outlasted(self, suspect: Suspect, by: int = 1) -> bool:
        """Another layer is still right so many whole steps later, or at the end."""
        last = self.attempt.replay.steps
        return any(
            self.right_until(track) >= min(suspect.step + by + bool(track.view.phase), last)
            for track in self.tracks
            if track.view.layer is not suspect.layer
            and track.view.layer.role in (Role.MAIN, Role.IMPLIED)
        )
