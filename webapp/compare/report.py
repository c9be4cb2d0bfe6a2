"""A comparison for a terminal."""

from collections.abc import Iterator, Sequence

from ..problems.printed import Mistake
from .comparison import Comparison


def comparison_lines(comparison: Comparison, with_causes: bool = True) -> Iterator[str]:
    yield str(comparison.headline)
    yield from (f"  {detail}" for detail in comparison.details)
    if comparison.first_wrong:
        strand, fit = comparison.first_wrong
        block = strand.blocks[fit.exact]
        yield f"  See lines {block.first + 1} to {block.last + 1} of your output."
    if comparison.how_read:
        yield f"Read as: {'; '.join(map(str, comparison.how_read))}."
    yield from map(str, comparison.notes)
    if with_causes:
        yield from cause_lines(comparison.causes, comparison.causes_are_guesses)
    if comparison.untried:
        names = "; ".join(str(mistake.name) for mistake in comparison.untried)
        yield f"Not tried, as this run is long: {names}."
    for rule in comparison.untested:
        yield f"Not exercised: {rule.name}."
    if comparison.untested:
        yield "`sharkstep check` runs your program on inputs that exercise every rule."


def cause_lines(causes: Sequence[Mistake], are_guesses: bool) -> Iterator[str]:
    label = "Possible cause" if are_guesses or len(causes) > 1 else "Cause"
    for cause in causes:
        yield f"{label}: {cause.name}.\n  {cause.fix}"
