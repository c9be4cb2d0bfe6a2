"""The code of a program whose steps are right, and which stops, counts or prints wrongly."""

from collections.abc import Iterator

from ....diagnosis import Found
from ...languages.probes import Form
from ..outline import Statements
from .regions import Regions, names_of, one_by_one


def of_the_answer(regions: Regions, kind: Found) -> Statements:
    outline, loops = regions.outline, regions.step_loops
    in_loops = (each for loop in loops for each in outline.inside(loop))
    exits = (
        it for it in in_loops if outline[it].form == Form.EXIT and outline.loop_of(it) in loops
    )
    shown = regions.ending | loops | outline.with_those_around(exits)
    # With what their branches do, though no tiny input may have got there.
    branches = (it for it in shown if outline[it].form == Form.BRANCH)
    taken = {
        each for it in branches for each in outline.children[it] if each not in regions.in_steps
    }
    needs = [shown, taken, *_sources(regions, shown), *_unseen(regions, kind)]
    return regions.fitted(needs, one_by_one(sorted(regions.at_the_top(set(regions.spans.order)))))


def _sources(regions: Regions, shown: Statements) -> Iterator[Statements]:
    """What they call, and what makes the values that they test and print. Boards are right."""
    outline = regions.outline
    boards = names_of(regions.evidence.holders) - names_of(regions.totals)
    for _ in range(2):
        loops = (each for each in shown - regions.step_loops if outline[each].form == Form.LOOP)
        names = outline.names_in(shown) - boards - outline.written_in(loops)
        shown = {each for name in names for each in outline.functions.get(name, ())} & regions.ran
        yield shown
        writers = outline.writers(names, regions.in_steps)
        yield writers | {parent for it in writers if (parent := outline[it].parent) is not None}
        yield outline.writers(names & outline.written_in(writers), regions.set_up)


def _unseen(regions: Regions, kind: Found) -> Iterator[Statements]:
    """The code whose work no variable shows."""
    spans = regions.spans
    if kind != Found.WRONG_ANSWER:
        yield regions.framed(spans.statements(spans.unclaimed))
    elif not regions.totals:
        yield from map(regions.of, regions.evidence.inspection.counting)
