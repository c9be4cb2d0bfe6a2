"""Right solutions, each changed in one way. A change is a list of (span, the text in its place)."""

import re
from itertools import product
from typing import NamedTuple

from tests.benchmarks.mutation.outlines import Span, outline

_TWINS = {
    "<": ["<="],
    "<=": ["<"],
    ">": [">="],
    ">=": [">"],
    "==": ["!=", ">=", "<="],
    "!=": ["==", ">"],
    "+": ["-"],
    "-": ["+"],
    "%": ["+"],
    "+=": ["=", "-="],
    "-=": ["=", "+="],
    "++": ["--"],
    "&&": ["||"],
    "||": ["&&"],
    "and": ["or"],
    "or": ["and"],
}
_NARROWER = {".cpp": ("signed char", "unsigned char", "short"), ".java": ("byte", "short")}
_ROUND_NUMBERS = (3, 5, 10, 20, 30, 40, 50, 100, 200, 500, 1000)
"""What people write when they guess at a limit."""
_LITTLE = (1, 2, 5, 10)
_INFINITY = re.compile(
    r"""Integer\.MAX_VALUE|INT_MAX|sys\.maxsize|float\(['"]inf['"]\)|\b1e9\b|\b\d{6,}\b"""
    r"|\b([nN]) \* \1\b"
)
_NEAR = 80
"""Characters within which one name may be written for another."""


class Mutant(NamedTuple):
    kind: str
    source: str


def sample(source, suffix, count, random):
    """At most `count`, shared among the kinds."""
    places, mutants = outline(source, suffix), []
    for kind, (share, changes_of) in KINDS.items():
        changes = list(changes_of(source, suffix, places, random))
        chosen = random.sample(changes, min(round(share * count), len(changes)))
        sources = dict.fromkeys(changed(source, change) for change in chosen)
        mutants += [Mutant(kind, each) for each in sources if each != source]
    return mutants


def changed(source, change):
    # From the end, so that the spans still to come stay where they are.
    for (start, end), text in sorted(change, reverse=True):
        source = source[:start] + text + source[end:]
    return source


def token_changes(source, suffix, places, random):
    """An operator or a name for its twin, a number by one, or a statement left out."""
    for span in places.tokens:
        token = source[slice(*span)]
        if token.isdigit():
            yield [(span, str(abs(int(token) + random.choice((-1, 1)))))]
        elif token in _TWINS:
            yield [(span, random.choice(_TWINS[token]))]
    names = [(name, span) for name, spans in places.reads.items() for span in spans]
    names = [(name, span) for name, span in names if source[slice(*span)] == name]
    for name, span in names:
        if near := [it for it, at in names if it != name and abs(at.start - span.start) < _NEAR]:
            yield [(span, random.choice(near))]
    for span in places.statements:
        yield [(span, "pass" if suffix == ".py" else ";")]


def _narrower_types(source, suffix, places, random):
    """A variable wraps round wherever it is read, as if it had been stored in fewer bits."""
    for spans, narrower in product(places.reads.values(), _NARROWER.get(suffix, ())):
        opening = [(Span(span.start, span.start), f"((int)({narrower})") for span in spans]
        yield opening + [(Span(span.end, span.end), ")") for span in spans]


def _smaller_limits(source, suffix, places, random):
    """A shorter array, a smaller infinity, or any other large number made smaller."""
    for span in places.tokens:
        if (token := source[slice(*span)]).isdigit() and int(token) >= 20:
            for less in {int(token) // 10, int(token) // 2, int(token) * 9 // 10, int(token) - 2}:
                yield [(span, str(less))]
    least = "min" if suffix == ".py" else "Math.min"
    for span in places.lengths:
        if not (length := source[slice(*span)]).isdigit():
            for most in random.sample(_ROUND_NUMBERS, 2):
                yield [(span, f"{least}({length}, {most})")]
    for found, most in product(_INFINITY.finditer(source), _ROUND_NUMBERS[3:]):
        yield [(Span(*found.span()), str(most))]


def _early_exits(source, suffix, places, random):
    """A loop is left after so many turns, so many without a change, or a high or low value."""
    for loop in places.loops:
        heading = source[loop.whole.start : loop.body.start]
        if re.search(r"[<(]=? ?\d\b|\bin \(", heading) or not _starts_a_line(source, suffix, loop):
            continue
        inside = {name for name, span in places.writes if loop.body.holds(span)}
        before = {name for name, span in places.writes if span.end < loop.whole.start}
        for watched in ["0", *sorted(inside & before)]:
            yield _leaving_when_still(source, suffix, loop, watched, random.choice(_ROUND_NUMBERS))
    for statement, (name, span) in product(sorted(places.in_blocks), places.writes):
        if statement.holds(span) and any(loop.body.holds(statement) for loop in places.loops):
            high, low = random.choice(_ROUND_NUMBERS), random.choice(_LITTLE)
            test = random.choice([f"{name} > {high}", f"{name} < {low}"])
            leave = random.choice(["break", "continue"])
            if suffix == ".py":
                added = f"\n{_indent(source, statement.start)}if {test}: {leave}"
            else:
                added = f" if ({test}) {leave};"
            yield [(Span(statement.end, statement.end), added)]


def _leaving_when_still(source, suffix, loop, watched, turns):
    whole, body = loop
    if suffix == ".py":
        outer, inner = (f"\n{_indent(source, at)}" for at in (whole.start, body.start))
        count = f"still, was = (still + 1 if was == {watched} else 1), {watched}"
        added = {
            whole.start: f"still = was = 0{outer}",
            body.start: f"{count}{inner}if still > {turns}: break{inner}",
        }
    else:
        count = f"still = was == {watched} ? still + 1 : 1; was = {watched};"
        added = {
            whole.start: "{ int still = 0, was = 0; ",
            body.start: f"{{ {count} if (still > {turns}) break; ",
            whole.end: " }}",
        }
    return [(Span(at, at), re.sub(r"\b(still|was)\b", r"\1_", it)) for at, it in added.items()]


def _starts_a_line(source, suffix, loop):
    return suffix != ".py" or "\n" in source[loop.whole.start : loop.body.start]


def _indent(source, at):
    return re.match(r"[ \t]*", source[source.rfind("\n", 0, at) + 1 :])[0]


KINDS = {
    "tokens": (0.5, token_changes),
    "narrower types": (0.12, _narrower_types),
    "smaller arrays and infinities": (0.13, _smaller_limits),
    "early exits": (0.25, _early_exits),
}
"""Each with its share of a sample."""
