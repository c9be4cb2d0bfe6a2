"""A fault as a `Finding`: its input, its boards, its code and its hint."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from ...diagnosis import Code, Finding, Lines, Pair, View
from ...diagnosis.views import AS_IS
from ...problems.layers import Kind
from .alignment import Sight
from .code import at_the_end, last_write
from .evidence import Evidence
from .failures import Failure
from .faults import Fault
from .holders import Holder
from .outline import Statements
from .runs import Run
from .truths import amiss, manners_of


def finding_of(fault: Fault, statements: Statements, evidence: Evidence) -> Finding:
    example = fault.example
    boards = _boards(example, evidence)
    last_right = example.alignment.last_right_step(evidence.trusted)
    finding = Finding(
        kind=example.kind,
        replay=example.run.replay,
        answer=example.run.answer,
        ending=example.run.ending,
        blamed=fault.phase,
        suspects=list(dict.fromkeys(it.phase for it in fault.suspects if it.phase != fault.phase)),
        right_steps=(1, last_right) if last_right > 0 and not example.sights else None,
        turns=example.turn,
        boards={next(iter(each.values())).view: each for each in boards.values()},
        causes=fault.causes,
    )
    hint, variable = None, ""
    if example.sights:
        wrong = example.sights[0]
        entry = int(np.argmax(amiss(wrong.ours, wrong.theirs)))
        pair = boards[wrong.holder][wrong.step]
        pair = replace(pair, quoted=tuple(map(int, np.unravel_index(entry, pair.ours.shape))))
        finding = replace(
            finding,
            steps=(wrong.step, wrong.step),
            phase=pair.phase,
            difference=pair,
            right_after=example.right_after,
        )
        hint = last_write(evidence.recorder, example.run, wrong, entry) if wrong.turns else None
        variable = hint.variable if hint else wrong.holder.reading.name
    elif example.statement is not None:
        hint = at_the_end(evidence.recorder, example.run, example.statement)
    if hint and hint.statement not in statements:
        hint = None
    line = evidence.outline[hint.statement].lines[0] if hint else None
    lines = ranges_of(evidence.outline.lines(statements))
    return replace(finding, code=Code(variable, line, hint.values if hint else {}, lines))


def ranges_of(lines: Iterable[int]) -> list[Lines]:
    ranges: list[Lines] = []
    for line in sorted(lines):
        if ranges and line == ranges[-1].last + 1:
            ranges[-1] = ranges[-1]._replace(last=line)
        else:
            ranges.append(Lines(line, line))
    return ranges


def _boards(failure: Failure, evidence: Evidence) -> dict[Holder, dict[int, Pair]]:
    """Up to the wrong step. Past a wrong midway, nothing of that step is shown."""
    last = failure.sights[0].step if failure.sights else failure.run.replay.steps + 1
    sights: dict[Holder, list[Sight]] = defaultdict(list)
    earlier = (it for each in evidence.trusted for it in failure.alignment.sights[each])
    for sight in [*(each for each in earlier if each.step < last), *failure.sights]:
        sights[sight.holder].append(sight)
    return {holder: _pairs(failure.run, holder, each) for holder, each in sights.items()}


def _pairs(run: Run, holder: Holder, sights: Sequence[Sight]) -> dict[int, Pair]:
    """The votes leave out the cells that cannot matter, so those choose among the habits here."""
    followed, manner = holder.followed, holder.manner
    others = (each.habit for each in manners_of(run.replay.problem, followed))
    has_spare_cells = followed.layer.kind == Kind.GRID and any(
        np.isnan(it.ours).any() for it in sights
    )
    habits = dict.fromkeys([manner.habit, *others]) if has_spare_cells else [manner.habit]
    views = [View(followed.layer, each, manner.phase, AS_IS) for each in habits]
    choices = [{each.step: _pair(run, view, each) for each in sights} for view in views]
    return min(choices, key=lambda pairs: sum(len(each.wrong) for each in pairs.values()))


def _pair(run: Run, view: View, sight: Sight) -> Pair:
    """Numbered as ours. In a list, a piece that has gone shows as gone, whatever is left."""
    holder, ours = sight.holder, view.of(run.truth.state(sight.step, view.phase))
    spare = ours.ravel()
    if view.layer.kind == Kind.GRID:
        spare = holder.numbering.undo(holder.seen(run, run.record.snapshots[sight.snapshot]))
    theirs = np.where(np.isnan(sight.theirs), spare, sight.theirs).reshape(ours.shape)
    shown = theirs.round(3) if (theirs % 1).any() else theirs.astype(np.int64)
    return Pair(run.replay, view, sight.step, shown, variable=holder.reading.name)
