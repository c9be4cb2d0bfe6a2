"""What can be said of any problem's run, from its notes, variants and mistakes."""

from dataclasses import replace

import numpy as np

from ..message import Message, say
from .contract import Problem, Situation
from .replay import Replay
from .rows import spell
from .running import Case, Rules, run

_MOST_NOTES = 5000
_LONGEST_WORKED_EXAMPLE = 60


def untested(replay: Replay, last: int) -> list[Situation]:
    """The rules that never came into play up to a step. Of a very long run, nothing is claimed."""
    waiting, read = list(replay.problem.situations), 0
    for moment in run(replay.problem.rules, replay.case):
        if moment.step > last or not waiting:
            break
        if (read := read + len(moment.notes)) > _MOST_NOTES:
            return []
        waiting = [each for each in waiting if not (moment.step and each.arises(moment))]
    return waiting


def right_elsewhere(replay: Replay, answer: int) -> Message | None:
    """For an answer that is wrong here, but right by another judge's wording."""
    problem = replay.problem
    for variant in problem.variants if answer != replay.answer else ():
        if replace(problem, rules=variant.rules).play(replay.case).answer == answer:
            return say(
                "%(answer)s is right by the wording of %(judge)s.",
                answer=answer,
                judge=variant.judge,
            )
    return None


def worked_example(problem: Problem) -> tuple[Case, str] | None:
    """An example, and what a program prints for it that starts right and then goes wrong."""
    replays = [problem.play(problem.parse(each.text)) for each in problem.examples.values()]
    short = [replay for replay in replays if replay.steps <= _LONGEST_WORKED_EXAMPLE]
    for mistake in problem.mistakes:
        for replay in short if not mistake.at_the_limit else ():
            if output := _going_wrong(replay, problem.rules_with(mistake)[0]):
                return replay.case, output
    return None


def _going_wrong(replay: Replay, rules: Rules) -> str | None:
    printed, right = [], []
    for moment in run(rules, replay.case):
        if moment.step > _LONGEST_WORKED_EXAMPLE:
            return None
        boards = [layer.of(moment.state) for layer in replay.problem.boards]
        printed.append(f"step {moment.step}\n" + "".join(f"{spell(each)}\n" for each in boards))
        if moment.step <= replay.steps:
            right.append(np.array_equal(boards, replay.boards(moment.step)))
    answer = rules.answer(moment.state)
    is_telling = all(right[:2]) and not all(right) and answer != replay.answer
    return "".join(printed[1:]) + f"{answer}\n" if is_telling else None
