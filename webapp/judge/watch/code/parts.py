"""The code of a fault in a part of a step."""

from collections.abc import Iterator

from ....diagnosis import Found
from ....problems.inspection import ANSWER, INPUT, Part
from ..failures import Failure
from ..faults import Fault
from ..outline import Statements
from ..truths import Manner
from .regions import EASY_LINES, MAX_LINES, Regions, one_by_one

_MAX_PREPARING = 7
_USUAL = 0.7


def of_a_part(regions: Regions, fault: Fault) -> Statements:
    whole = regions.framed(regions.spans.statements(_span(regions, fault)))
    narrowed = sorted(filter(None, (least(regions, each) for each in fault.by_rule())), key=len)
    is_easy = regions.size(whole | regions.tables(whole)) <= EASY_LINES
    core, *others = [whole] if is_easy or not narrowed else narrowed
    needs = [
        core,
        *one_by_one(sorted(regions.tables(core))),
        *(each | regions.tables(each) for each in others),
        *_bearing_on(regions, fault),
        *one_by_one(sorted(regions.starting(core)) if INPUT in fault.suspects else ()),
    ]
    # The fault may lie in deciding where the next step goes, which changes no layer.
    may_steer = regions.evidence.inspection.ends_in in (fault.part, *fault.suspects)
    steering = regions.unclaimed if may_steer else []
    guesses = [
        *one_by_one(sorted(regions.tables(regions.step_calls))),
        *one_by_one(sorted(regions.step_calls)),
        *one_by_one(sorted(regions.constants(core))),
        *one_by_one(sorted(regions.reading_in(core) if fault.shows_at_once else ())),
        whole,
        # If the first turn is never wrong, a turn may be leaving something wrong for the next.
        least(regions, fault, turns=2) if fault.never_shows_at_once else set(),
        *steering,
        *_elsewhere(regions, fault),
        *(_own_code(regions, each) for each in fault.suspects if each is not INPUT),
        *regions.preparing(core.union(regions.step_loops, *steering))[:_MAX_PREPARING],
        regions.step_loops,
        *_next_to(regions, fault),
    ]
    return regions.fitted(needs, guesses)


def least(regions: Regions, fault: Fault, turns: int = 1) -> Statements:
    """What ran of its part in the failure that needs least. If that is long, what ran in all."""
    span = _span(regions, fault)
    ran = [_that_ran(regions, each, span, turns) for each in fault.failures]
    # That one may be another bug's doing, so what nearly all of them ran is kept too.
    usual = {it for it in set().union(*ran) if sum(it in each for each in ran) > _USUAL * len(ran)}
    if regions.size(regions.lean(fewest := regions.framed(min(ran, key=len) | usual))) <= MAX_LINES:
        return fewest
    return regions.framed(set.intersection(*ran)) or fewest


def _elsewhere(regions: Regions, fault: Fault) -> Iterator[Statements]:
    """The other places in which its known cause can be made, and the one in which it shows."""
    part, seen_in = _part(fault), fault.example.part
    yield from (regions.of(each) for each in fault.homes if part and each.phase != part.phase)
    if seen_in and seen_in not in (part, ANSWER):
        yield regions.at_the_top(regions.of(seen_in))


def _own_code(regions: Regions, part: Part) -> Statements:
    """Without that of the part within which it is done."""
    return regions.of(part) - regions.of(part.within) if part.within else regions.of(part)


def _next_to(regions: Regions, fault: Fault) -> Iterator[Statements]:
    """Code that may be the part's too, since some of its work is not seen."""
    spans, evidence = regions.spans, regions.evidence
    if not (part := _part(fault)):
        return
    if set(part.changes) - {each.followed.layer for each in evidence.trusted}:
        yield regions.framed(spans.statements(spans.idle_after(spans.of(part))))
    if not spans.is_seen(part):
        yield from (
            regions.of(each) for each in evidence.inspection.parts if each.phase == part.phase
        )


def _part(fault: Fault) -> Part | None:
    """A mistake in setting up is looked for where it shows, too."""
    return fault.example.part if fault.part is INPUT else fault.part


def _span(regions: Regions, fault: Fault) -> set[int]:
    return regions.spans.of(part) if (part := _part(fault)) else set(regions.spans.order)


def _that_ran(regions: Regions, failure: Failure, span: set[int], turns: int) -> Statements:
    run = failure.run
    segments = [
        it for turn in run.turns[max(failure.turn - turns, 0) : failure.turn] for it in turn
    ]
    if not run.is_detailed:
        return regions.spans.statements(span) & {each for it in segments for each in it.ran}
    if failure.kind == Found.EARLY_STOP:
        # With the way out that it took.
        span = span | {it.start for it in segments if it.start not in regions.spans.order}
    return {each for segment in segments if segment.start in span for each in segment.ran}


def _bearing_on(regions: Regions, fault: Fault) -> Iterator[Statements]:
    """Other code than the part's own that can make it go wrong."""
    spans, evidence = regions.spans, regions.evidence
    part = _part(fault)
    if fault.part is INPUT:
        yield regions.of(INPUT)
    if fault.example.kind != Found.DIFFERENCE or part is evidence.inspection.ends_in:
        yield regions.step_loops
    is_in_step = all(it.manner == Manner(it.manner.habit) for it in evidence.trusted)
    if part and is_in_step:
        yield regions.at_the_top(regions.framed(spans.statements(spans.out_of_order(part))))
    if fault.never_shows_at_once and not spans.is_all_seen:
        yield from regions.unclaimed
