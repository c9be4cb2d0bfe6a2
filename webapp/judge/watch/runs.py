"""Running the watched copy on many inputs."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise, zip_longest
from threading import Event
from typing import NamedTuple

from ...diagnosis import Ending
from ...problems.replay import Replay
from ..bench import Bench
from ..parallel import in_order
from .outline import Outline, Statements
from .records import Limits, Record, read_record
from .rhythm import Rhythm, Survey, rhythms_of
from .truths import Truth

_MARGINS = 5
"""How much larger than the board its array may be."""
_MIN_LENGTH = 30
_SURVEYED, _MIN_FINISHED = 6, 3
_SPARE_TICKS = 4
_MAX_DETAILED_STEPS = 60
"""A longer run has a snapshot only where each step begins."""
_MAX_STUCK = 8
"""Runs that spend their whole budget are slow, and more of them show nothing new."""


class Segment(NamedTuple):
    """What ran from one snapshot to the next."""

    snapshot: int
    """The index of the first."""
    start: int
    """The statement with which it begins, by which it is known again in another step."""
    ran: frozenset[int]


@dataclass(frozen=True, eq=False)
class Run:
    truth: Truth
    limits: Limits
    record: Record
    ending: Ending
    """TIMED_OUT if it was cut off."""
    answer: int | None
    ticks: frozenset[int]

    @property
    def replay(self) -> Replay:
        return self.truth.replay

    @property
    def is_right(self) -> bool:
        return self.ending == Ending.FINISHED and self.answer == self.replay.answer

    @property
    def is_stuck(self) -> bool:
        return self.ending not in (Ending.FINISHED, Ending.CRASHED) and self.record.cut_off in (
            "budget",
            None,
        )

    @property
    def is_detailed(self) -> bool:
        """Otherwise it is so long that it has snapshots only at its tops."""
        return self.replay.steps <= _MAX_DETAILED_STEPS

    @cached_property
    def tops(self) -> list[int]:
        """The snapshots with which turns begin. A turn is the program's own step."""
        snapshots = enumerate(self.record.snapshots)
        return [index for index, each in snapshots if each.statement in self.ticks]

    @cached_property
    def turns(self) -> list[list[Segment]]:
        """The last goes on to the end of the run."""
        bounds = pairwise([*self.tops, len(self.record.snapshots)])
        return [list(map(self._segment, range(top, end))) for top, end in bounds]

    @cached_property
    def set_up(self) -> Statements:
        """What ran before the first turn."""
        start = self.record.snapshots[self.tops[0]].clock if self.tops else None
        tallies = self.record.tallies.items()
        return {each for each, tally in tallies if start is None or tally.first < start}

    def _segment(self, index: int) -> Segment:
        snapshots, end = self.record.snapshots, self.record.end
        start = snapshots[index].statement
        if index + 1 == len(snapshots):
            return Segment(index, start, _ran(start, end.since if end else "", None))
        following = snapshots[index + 1]
        return Segment(index, start, _ran(start, following.since, following.statement))


@lru_cache(maxsize=1024)
def _ran(start: int, since: str, next_start: int | None) -> frozenset[int]:
    """A segment's statements. Thousands of segments repeat the same few dozen."""
    return frozenset({*map(int, since.split())} - {next_start} | {start})


class Recorder:
    """Runs the watched copy. Making one surveys the program for the rhythms that it may have."""

    def __init__(self, bench: Bench, truths: Sequence[Truth], budget: int) -> None:
        self.outline = Outline(bench.probed.statements)
        self._bench, self._budget = bench, budget
        survey = self._survey(truths)
        self.rhythms = rhythms_of(self.outline, survey) or [Rhythm()]
        clocks = [record.end.clock for _, record in survey if record.end and not record.cut_off]
        self._usual_budget = min(budget, budget // 10 + 4 * max(clocks, default=budget // 10))

    def run_all(self, truths: Sequence[Truth], rhythm: Rhythm) -> list[Run]:
        def run(truth: Truth, abandoned: Event) -> Run:
            return self.run(truth, rhythm, self._usual_budget, abandoned)

        runs: list[Run] = []
        with closing(in_order(run, truths)) as made:
            for latest in made:
                runs.append(latest)
                is_silent = sum(not each.record.end for each in runs) > 1
                if is_silent or sum(each.is_stuck for each in runs[-_MAX_STUCK:]) == _MAX_STUCK:
                    break
        return runs

    def run(
        self,
        truth: Truth,
        rhythm: Rhythm,
        budget: int | None = None,
        abandoned: Event | None = None,
    ) -> Run:
        limits, steps = self._limits(truth, budget), truth.replay.steps
        if rhythm.ticks:
            stops = sorted(rhythm.stops if steps <= _MAX_DETAILED_STEPS else rhythm.ticks)
            ticks = steps + _SPARE_TICKS
            limits = replace(limits, tick=min(rhythm.ticks), ticks=ticks, stops=stops)
        return self._run(truth, limits, rhythm.ticks, abandoned)

    def count(self, truths: Sequence[Truth], budget: int | None = None) -> list[Run]:
        """Runs without snapshots."""

        def run(truth: Truth, abandoned: Event) -> Run:
            return self.run(truth, Rhythm(), budget, abandoned)

        return list(in_order(run, truths))

    def closely(self, run: Run, clocks: range) -> Record:
        """The run again, with a snapshot before every statement at these times."""
        limits = replace(run.limits, closely=clocks, stops=(), budget=clocks.stop)
        return self._run(run.truth, limits).record

    def _survey(self, truths: Sequence[Truth]) -> Survey:
        """A run that breaks down says little of the rhythm, so simpler inputs stand in for it."""
        runs = self.count(busiest(truths)[:_SURVEYED])
        if sum(each.ending == Ending.FINISHED for each in runs) < _MIN_FINISHED:
            simple = [each for each in truths if each.replay.steps > 1][:_SURVEYED]
            runs += self.count(simple, self._budget // 4)
        finished = [each for each in runs if each.ending == Ending.FINISHED]
        return [(each.replay.steps, each.record) for each in finished or runs if each.record.end]

    def _limits(self, truth: Truth, budget: int | None) -> Limits:
        shape, names = truth.extent
        length = max(_MIN_LENGTH, shape.area, *names) + 1
        return Limits(side=max(shape) + _MARGINS, length=length, budget=budget or self._budget)

    def _run(
        self,
        truth: Truth,
        limits: Limits,
        ticks: frozenset[int] = frozenset(),
        abandoned: Event | None = None,
    ) -> Run:
        outcome = self._bench.watch(truth.replay.case.text, str(limits), abandoned=abandoned)
        record = read_record(outcome.record)
        ending = Ending.TIMED_OUT if record.cut_off else outcome.ending
        answer = outcome.answer.number if ending == Ending.FINISHED else None
        return Run(truth, limits, record, ending, answer, ticks)


def busiest(truths: Sequence[Truth]) -> list[Truth]:
    """Full inputs, with as many different numbers of steps as there are."""
    by_steps: dict[int, list[Truth]] = {}
    for each in sorted(truths, key=lambda it: (it.replay.steps, len(it.replay.case.text))):
        if each.replay.steps > 1:
            by_steps.setdefault(each.replay.steps, []).insert(0, each)
    ranks = zip_longest(*reversed(by_steps.values()))
    return [each for rank in ranks for each in rank if each]
