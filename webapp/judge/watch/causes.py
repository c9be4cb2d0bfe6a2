"""The known mistakes that do just what a program did, where one of its faults shows."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np

from ...diagnosis import Causes, Ending
from ...diagnosis.causes import few
from ...problems.contract import Problem
from ...problems.layers import Kind
from ...problems.running import Rules, run
from .alignment import Alignment, Sight
from .runs import Run
from .truths import Truth, amiss, row_of

Trial = Callable[[Rules], bool]
"""Whether wrong rules do what the program did on one input."""


def fitting(problem: Problem, wrong: Sequence[Trial], right: Sequence[Trial] = ()) -> Causes:
    """The mistakes that go wrong where the program does, and as it does, and nowhere else.

    A second bug in the same part may spoil some failures, so half are enough to be possible.
    """

    def support(rules: Rules) -> int:
        if not wrong[0](rules):
            return 0
        fits = 1 + sum(test(rules) for test in wrong[1:])
        is_enough = fits == len(wrong) or (fits > 1 and 2 * fits >= len(wrong))
        return fits if is_enough and all(test(rules) for test in right) else 0

    mistakes = (each for each in problem.mistakes if not each.at_the_limit)
    supports = {each: max(map(support, problem.rules_with(each))) for each in mistakes}
    if full := [each for each, fits in supports.items() if fits == len(wrong)]:
        return Causes(few(full), by_boards=len(wrong) > 1)
    return Causes(few([each for each, fits in supports.items() if fits]))


def to_the_end(problem: Problem, fitted: Causes, runs: Sequence[Run]) -> Causes:
    """Those that give the runs' answers too. If none does, they are all only possible."""
    ended = [
        each for each in runs if each.ending == Ending.FINISHED or each.record.cut_off == "ticks"
    ]
    giving = tuple(
        mistake
        for mistake in fitted.mistakes
        if any(all(_ends_like(rules, it) for it in ended) for rules in problem.rules_with(mistake))
    )
    return replace(fitted, mistakes=giving) if giving else replace(fitted, by_boards=False)


def showing(watched: Run, sights: Sequence[Sight]) -> Trial:
    """For sights of one step."""
    step = sights[0].step

    def test(rules: Rules) -> bool:
        states = _states(rules, watched.truth, step)
        return bool(states) and all(_shows(states[it.holder.manner.phase], it) for it in sights)

    return test


def _shows(state: object, sight: Sight) -> bool:
    wrong = row_of(state, sight.holder.followed, sight.holder.manner.habit)
    if sight.holder.followed.layer.kind == Kind.ROSTER:
        # A piece that the mistake takes off the board does not explain one in a wrong place.
        is_astray = amiss(sight.ours, sight.theirs) & (sight.theirs > 0)
        if (np.isnan(wrong) & is_astray).any():
            return False
    return not amiss(wrong, sight.theirs).any()


@lru_cache(maxsize=1024)
def _states(rules: Rules, truth: Truth, step: int) -> dict[str | None, object]:
    """After each phase of a step, if these rules get so far. The debug page asks at each save."""
    state, states = rules.start(truth.replay.case), dict[str | None, object]()
    for number in range(1, step + 1):
        if rules.is_over(state):
            return {}
        for phase, _ in rules.step(state):
            if phase and number == step:
                states[phase] = pickle.loads(pickle.dumps(state))
    return {**states, None: state}


@lru_cache(maxsize=1024)
def _answer(rules: Rules, truth: Truth, most_steps: int) -> int | None:
    *_, end = islice(run(rules, truth.replay.case), most_steps + 1)
    return rules.answer(end.state) if rules.is_over(end.state) else None


def ending_like(alignment: Alignment) -> Trial:
    """For a run in which no layer differs: its last whole turn, and then the answer."""
    watched = alignment.run
    holders = [each for each in alignment.holders if not alignment.first_wrong(each)]
    last = alignment.at(min(alignment.last_right_step(holders), len(watched.tops) - 1), holders)

    def test(rules: Rules) -> bool:
        return (not last or showing(watched, last)(rules)) and _ends_like(rules, watched)

    return test


def _ends_like(rules: Rules, watched: Run) -> bool:
    if (answer := _answer(rules, watched.truth, watched.limits.ticks)) is None:
        return watched.record.cut_off == "ticks"
    return answer == watched.answer
