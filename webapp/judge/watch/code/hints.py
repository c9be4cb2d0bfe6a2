"""One statement to look at first, and the values that it met: what a debugger would have shown."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from ....problems.layers import Kind
from ...languages.probes import Form, Statement
from ..alignment import Sight
from ..holders import Holder
from ..records import Snapshot
from ..runs import Recorder, Run

_MAX_SNAPSHOTS = 1200
_MIN_LIKENESS = 0.9
_MAX_VALUES = 10
_NAME = re.compile(r"(?<![\w.>])[^\W\d]\w*(?:(?:\.|->)\w+)*")


class Hint(NamedTuple):
    statement: int
    values: dict[str, float]
    variable: str = ""
    """The one that it wrote."""


def last_write(recorder: Recorder, run: Run, wrong: Sight, entry: int) -> Hint | None:
    """The statement that gave a wrong entry its value, unless the turn left that entry alone."""
    turn = run.record.snapshots[run.tops[wrong.turns - 1] : wrong.snapshot + 1]
    if not (holder := _first_to_hold(run, wrong.holder, entry, turn)):
        return None
    old, new = _changes(run, holder, entry, turn)[-1]
    if new.clock - old.clock >= _MAX_SNAPSHOTS:
        return None
    close = recorder.closely(run, range(old.clock, new.clock + 1)).snapshots
    if not (writes := _changes(run, holder, entry, close)):
        return None
    before, _ = writes[-1]
    statement = recorder.outline[before.statement]
    # What a function returns is stored by its caller, after the last statement that we see.
    if statement.form != Form.PLAIN or not statement.written:
        return None
    return Hint(before.statement, _values(statement, before), holder.reading.name)


def at_the_end(recorder: Recorder, run: Run, index: int) -> Hint:
    """For the statement that crashed, or the loop that was still turning."""
    outline, tallies = recorder.outline, run.record.tallies
    places = outline.children[index][:1] if run.is_stuck else [index]
    last = max((tallies[each].last for each in [index, *places] if each in tallies), default=0)
    close = recorder.closely(run, range(last, last + 1)).snapshots if last else ()
    return Hint(index, _values(outline[index], close[-1]) if close else {})


def _first_to_hold(run: Run, holder: Holder, entry: int, turn: Sequence[Snapshot]) -> Holder | None:
    """A board is often built in a scratch variable, and the copying back is seldom at fault."""
    if not (changes := _changes(run, holder, entry, turn)):
        return None
    written = changes[-1][1]
    board, clocks = holder.seen(run, written), {holder: written.clock}
    is_grid = holder.followed.layer.kind == Kind.GRID
    for variable in written.texts if is_grid and board[entry] != holder.numbering.empty else ():
        other = replace(holder, reading=replace(holder.reading, variable=variable))
        is_same = other.seen(run, written) == board
        is_twin = is_same[entry] and is_same.mean() >= _MIN_LIKENESS
        if is_twin and (earlier := _changes(run, other, entry, turn)):
            clocks[other] = earlier[-1][1].clock
    return min(clocks, key=clocks.__getitem__)


def _changes(
    run: Run, holder: Holder, entry: int, snapshots: Sequence[Snapshot]
) -> list[tuple[Snapshot, Snapshot]]:
    """The pairs of snapshots between which an entry changes."""
    variable = holder.reading.variable
    return [
        (old, new)
        for old, new in pairwise(snapshots)
        if old.texts.get(variable) != new.texts.get(variable)
        and holder.seen(run, old)[entry] != holder.seen(run, new)[entry]
    ]


def _values(statement: Statement, snapshot: Snapshot) -> dict[str, float]:
    """The numbers that it names, such as `r` and `shark.r`, as they were just before it."""
    values = {}
    for name in _NAME.findall(statement.text):
        variable, *fields = re.split(r"\.|->", re.sub(r"^this(\.|->)", "", name))
        value = _variable(variable, statement, snapshot)
        for each in fields:
            if isinstance(value, list) and each in ("first", "second") and len(value) == 2:
                value = value[each == "second"]
            else:
                value = value.get(each) if isinstance(value, dict) else None
        if isinstance(value, int | float):
            values[name] = value
    return dict(list(values.items())[:_MAX_VALUES])


def _variable(name: str, statement: Statement, snapshot: Snapshot) -> Any:
    in_reach = (f"{owner}.{name}" for owner in (statement.function, ""))
    return next((snapshot.value(each) for each in in_reach if each in snapshot.texts), None)
