"""What all the runs together tell about how a program is built."""

from collections.abc import Sequence

from ...problems.contract import Problem
from ...problems.inspection import INPUT, Part, Trust
from ...problems.layers import Kind
from ..languages.probes import Form
from . import causes
from .alignment import Alignment, Sight, TurnShape
from .defaults import inspection_of
from .midway import midway_of
from .outline import Statements
from .rhythm import Rhythm
from .runs import Recorder, Run, busiest
from .spans import Spans
from .trust import trusted
from .truths import Truth
from .votes import holders_in

_TRIAL_RUNS = 10


class Evidence:
    def __init__(self, problem: Problem, recorder: Recorder, truths: Sequence[Truth]) -> None:
        self.problem, self.inspection = problem, inspection_of(problem)
        self.recorder = recorder
        self.outline = outline = recorder.outline
        self.rhythm = self._likeliest_rhythm(truths)
        self.runs = runs = recorder.run_all(truths, self.rhythm)
        self._turn_shape = TurnShape.of(runs)
        self.holders = holders_in(runs, self.inspection.followed) if _keeps_step(runs) else []
        self.alignments = [self.aligned(each) for each in runs]
        self.trusted = trusted(self.holders, self.alignments, self._has_a_cause)
        """The holders whose differences are the program's faults."""
        self.midway = next(filter(None, (midway_of(each, runs) for each in self.trusted)), None)
        working = [
            it for it in self.holders if it in self.trusted or it.followed.trust == Trust.NONE
        ]
        self.spans = Spans(outline, self.inspection.parts, runs, working, self.midway)

    def aligned(self, run: Run) -> Alignment:
        return Alignment(run, self.holders, self._turn_shape)

    @property
    def can_tell(self) -> bool:
        """Whether enough is followed for a run in which nothing differs to have right steps."""
        followed = [each.followed for each in self.trusted]
        return any(it.trust == Trust.PROOF or it.layer.kind == Kind.GRID for it in followed)

    def part_of(self, statement: int) -> Part | None:
        """The first whose code a statement is in, unless the code of several is not told apart."""
        spans, parts = self.spans, self.inspection.parts
        seen = (each for each in parts if not each.within)
        owners = [each for each in seen if statement in spans.statements(spans.of(each))]
        if len({each.phase for each in owners}) == 1 or (
            owners and all(map(spans.is_seen, owners))
        ):
            return owners[0]
        is_in_steps = statement in spans.statements(spans.ran)
        is_set_up = any(statement in each.set_up for each in self.runs if each.tops)
        return INPUT if is_set_up and not is_in_steps and self.holders else None

    def turning(self, run: Run) -> Statements:
        """What a stuck run was still running in the last stretch of its budget."""
        since = run.limits.budget * 3 // 4
        return {each for each, tally in run.record.tallies.items() if tally.last > since}

    def turning_loop(self, run: Run) -> int | None:
        """The innermost that was never left: its body still runs, and it is not begun again."""
        turning, tallies = self.turning(run), run.record.tallies
        loops = self.outline.with_those_around(turning) - turning
        never_left = (it for it in loops if self.outline[it].form == Form.LOOP and it in tallies)
        return max(never_left, key=lambda loop: tallies[loop].last, default=None)

    def _likeliest_rhythm(self, truths: Sequence[Truth]) -> Rhythm:
        """The one in which the grids follow furthest. A queue's head can pass for a place."""
        recorder = self.recorder
        if len(recorder.rhythms) == 1:
            return recorder.rhythms[0]
        grids = [each for each in self.inspection.followed if each.layer.kind == Kind.GRID]

        def votes(rhythm: Rhythm) -> int:
            runs = recorder.run_all(busiest(truths)[:_TRIAL_RUNS], rhythm)
            return round(sum(it.votes for it in holders_in(runs, grids) if it.follows_a_step))

        return max(recorder.rhythms, key=votes)

    def _has_a_cause(self, alignment: Alignment, sight: Sight) -> bool:
        return bool(causes.fitting(self.problem, [causes.showing(alignment.run, [sight])]))


def _keeps_step(runs: Sequence[Run]) -> bool:
    """Where the answer is right, the turns have to be the steps, or we have misread the loop."""
    right = [each for each in runs if each.is_right and each.replay.steps > 3]
    in_step = sum(abs(len(each.tops) - each.replay.steps) <= 2 for each in right)
    return (
        len(right) < 4
        or 2 * in_step >= len(right)
        or all(len(it.tops) <= it.replay.steps for it in right)
    )
