"""Giving each fault its code, and making the list short: one for each piece of code to mend."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....diagnosis import Found
from ....problems.inspection import ANSWER, INPUT, Part
from ..faults import Fault
from ..outline import Statements
from .answers import of_the_answer
from .breakdowns import of_a_breakdown
from .parts import least, of_a_part
from .regions import MAX_LINES, Regions

_MIN_NEW_LINES = 6
"""Fewer than this are not worth a fault of their own."""


class Listed(NamedTuple):
    fault: Fault
    statements: Statements


def listed(regions: Regions, faults: Sequence[Fault]) -> list[Listed]:
    """What seems to be another fault's echo is left out. If it is not, the next check shows it."""
    found = [each for fault in faults for each in _with_code(regions, fault)]
    kept: list[Listed] = []
    for each in sorted(found, key=lambda it: it.fault.is_breakdown):
        if twin := next((it for it in kept if _is_twin(regions, each, it)), None):
            twin.statements.update(each.statements)
        elif not any(_is_echo(regions, each, other) for other in kept):
            kept.append(each)
    return [each for each in found if any(each is it for it in kept)]


def of_a_mistake(regions: Regions, homes: Sequence[Part]) -> Statements:
    """For one that no watched run shows."""
    if homes[0] is ANSWER:
        return of_the_answer(regions, Found.EARLY_STOP)
    return regions.fitted(map(regions.of, homes))


def _with_code(regions: Regions, fault: Fault) -> Iterator[Listed]:
    if fault.is_breakdown:
        yield Listed(fault, of_a_breakdown(regions, fault.example))
    elif fault.part is ANSWER:
        yield Listed(fault, of_the_answer(regions, fault.example.kind))
    elif fault.example.part is INPUT:
        yield Listed(fault, regions.fitted([regions.of(INPUT), fault.example.run.set_up]))
    else:
        yield from _by_rule(regions, fault)


def _by_rule(regions: Regions, fault: Fault) -> Iterator[Listed]:
    """Where each direction has code of its own, and all of it would be long, each is a fault."""
    groups: list[Listed] = []
    for rule in fault.by_rule():
        own = least(regions, rule)
        for index, (group, shown) in enumerate(groups):
            fits = regions.size(regions.lean(shown | own)) <= MAX_LINES
            if fits or not _is_new(regions, own, shown):
                groups[index] = Listed(group.joined_by(rule), shown | own)
                break
        else:
            groups.append(Listed(rule, own))
    for group, _ in groups:
        yield Listed(group, of_a_part(regions, group))


def _is_new(regions: Regions, statements: Statements, shown: Statements) -> bool:
    return regions.size(regions.lean(statements) - shown) >= _MIN_NEW_LINES


def _is_twin(regions: Regions, one: Listed, other: Listed) -> bool:
    """Two parts of a phase that are done by much the same code."""
    ours, theirs = one.fault.part, other.fault.part
    if one.fault.is_breakdown or not ours or not theirs or ours is theirs:
        return False
    is_small = regions.size(one.statements | other.statements) <= MAX_LINES
    is_new = _is_new(regions, one.statements, other.statements)
    return ours.phase == theirs.phase and is_small and not is_new


def _is_echo(regions: Regions, one: Listed, other: Listed) -> bool:
    fault, part = one.fault, other.fault.part
    if fault.is_breakdown:
        return fault.phase == other.fault.phase and fault.example.statement in other.statements
    if part is INPUT and fault.part is not ANSWER:
        # One function may do a part of each step and set the board up too.
        core = least(regions, fault)
        called = core - regions.at_the_top(core)
        return bool(called) and called <= other.statements
    is_within = fault.part is not None and part is not None and fault.part.within is part
    if not is_within or fault.causes.are_sure:
        return False
    return not _is_new(regions, least(regions, fault), other.statements)
