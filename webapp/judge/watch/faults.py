"""A fault: the failures that are blamed on one part of a step, or on one statement."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...diagnosis import Causes
from ...problems.inspection import Part
from .defaults import inspection_of
from .failures import Failure
from .runs import Run


@dataclass(frozen=True, eq=False)
class Fault:
    failures: Sequence[Failure]
    """The easiest to follow first."""
    causes: Causes = field(default_factory=Causes)

    @property
    def example(self) -> Failure:
        return self.failures[0]

    @property
    def phase(self) -> str | None:
        return self.part.phase if self.part else None

    @property
    def is_breakdown(self) -> bool:
        return self.example.statement is not None

    @property
    def never_shows_at_once(self) -> bool:
        return all(each.turn > 1 for each in self.failures)

    @property
    def shows_at_once(self) -> bool:
        """In most of its runs, as a slip in what was read in would."""
        return 2 * sum(each.turn == 1 for each in self.failures) > len(self.failures)

    @property
    def suspects(self) -> list[Part]:
        """The other parts that no failure rules out, unless a known mistake settles it."""
        if self.causes.are_sure:
            return []
        others = (each for each in self.example.suspects if each is not self.part)
        return [each for each in others if all(each in it.suspects for it in self.failures)]

    def crashing_in(self, statement: int) -> "Fault":
        """A probe knows the last statement to start, which may be in a function that returned."""
        example = replace(self.example, statement=statement)
        return replace(self, failures=[example, *self.failures[1:]])

    def by_rule(self) -> list["Fault"]:
        rules = dict.fromkeys(each.rule for each in self.failures)
        groups = ([each for each in self.failures if each.rule == rule] for rule in rules)
        return [replace(self, failures=each) for each in groups]

    def joined_by(self, other: "Fault") -> "Fault":
        return replace(self, failures=[*self.failures, *other.failures])

    def shown_on(self, run: Run) -> "Fault":
        return replace(self, failures=sorted(self.failures, key=lambda each: each.run is not run))

    @property
    def homes(self) -> Sequence[Part]:
        """Where its known cause is made, if it has one."""
        inspection = inspection_of(self.example.run.replay.problem)
        homes = (inspection.homes.get(each.slug, ()) for each in self.causes.mistakes)
        return list(dict.fromkeys(part for each in homes for part in each))

    @property
    def part(self) -> Part | None:
        """A mistake can show in another part than the one in which it is made."""
        seen = self.example.part
        if len(self.causes.mistakes) != 1 or len(self.failures) == 1 or not self.homes:
            return seen
        is_at_home = seen and seen in self.homes and seen.phase == self.homes[0].phase
        return seen if is_at_home else self.homes[0]
