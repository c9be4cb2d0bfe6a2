"""A program's set-up, its step loops and its ending, and how much of them a person can read."""

from collections.abc import Iterable

from ....problems.inspection import ANSWER, INPUT, Part
from ....problems.layers import Role
from ...languages.probes import Form
from ..evidence import Evidence
from ..holders import Holder
from ..outline import Statements

EASY_LINES = 25
"""Up to this, a part is shown whole. A longer one is narrowed to what ran in the wrong step."""
MAX_LINES = 40
_SPARE_LINES = 8


class Regions:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence, self.spans = evidence, evidence.spans
        self.outline = outline = evidence.outline
        runs, ticks = evidence.runs, evidence.runs[0].ticks
        self.in_steps = self.spans.statements(self.spans.order)
        self.step_calls = outline.callers(ticks, self.in_steps)
        """The calls of a function whose own loop takes the steps. Each hands it its arguments."""
        stepping = outline.with_those_around(ticks | self.step_calls)
        self.step_loops = {it for it in stepping - ticks if outline[it].form == Form.LOOP}
        self._step_functions = {outline[each].function for each in ticks}
        declared = {each for each in outline.all if outline[each].form == Form.DECLARATION}
        self.set_up = declared.union(*(each.set_up for each in runs if each.tops)) - self.step_loops
        self.ran = declared.union(*(each.record.tallies for each in runs))
        ending = self.spans.statements(self.spans.ran.keys() - self.spans.order)
        self.ending = outline.with_those_around(ending)

    def size(self, statements: Statements) -> int:
        return len(self.outline.lines(statements))

    def fitted(self, needs: Iterable[Statements], guesses: Iterable[Statements] = ()) -> Statements:
        """The first need, the others while there is room, and guesses while it stays as easy."""
        needed: Statements = set()
        for more in needs:
            if not needed or self.size(self.lean(needed | more)) <= MAX_LINES:
                needed |= more
        shown = needed if self.size(needed) <= EASY_LINES else self.lean(needed)
        size = self.size(shown)
        room = EASY_LINES if size <= EASY_LINES else min(size + _SPARE_LINES, MAX_LINES)
        for more in [*guesses, *one_by_one(sorted(needed - shown))]:
            if self.size(shown | more) <= room:
                shown |= more
        return shown

    def lean(self, statements: Statements) -> Statements:
        """Without those that decide and work out nothing."""
        return {each for each in statements if not self.outline.is_routine(each)} or statements

    def of(self, part: Part) -> Statements:
        if part is INPUT:
            writers = self.outline.writers(names_of(self.evidence.holders), self.set_up)
            return self.outline.with_those_around(writers) - self.step_loops
        if part is ANSWER:
            return self.ending
        return self.framed(self.spans.statements(self.spans.of(part)))

    def framed(self, statements: Statements) -> Statements:
        """With the loops and branches around them, and the calls that lead to them."""
        called = statements - self.at_the_top(statements)
        calls = self.outline.callers(called, self.spans.order)
        return self.outline.with_those_around(statements | calls) - self.step_loops

    def at_the_top(self, statements: Statements) -> Statements:
        """Those that stand in the step's own function."""
        return {it for it in statements if self.outline[it].function in self._step_functions}

    def tables(self, statements: Statements) -> Statements:
        """Those that they read, whether typed out or made from another, as by rotating it."""
        outline, unchanging = self.outline, self._unchanging(statements)
        found, sources = (
            set(filter(outline.is_table, unchanging)),
            unchanging - outline.input_statements,
        )
        while more := {
            it for it in sources - found if outline[it].names & outline.written_in(found)
        }:
            found |= more
        return found | (outline.called_by(found) & self.set_up)

    def constants(self, statements: Statements) -> Statements:
        return set(filter(self.outline.is_constant, self._unchanging(statements)))

    def _unchanging(self, statements: Statements) -> Statements:
        """What makes the values that they read and no step changes, and what those come from."""
        outline, found = self.outline, Statements()
        changing = outline.written_in(self.in_steps)
        names = outline.names_in(statements) - changing
        while more := outline.writers(names, self.set_up) - found:
            found |= more
            names = outline.names_in(more) - changing
        return found

    def preparing(self, statements: Statements) -> list[Statements]:
        """What set-up works out for them, or starts them with. The likeliest slips come first."""
        outline = self.outline
        counters = outline.written_in(it for it in statements if outline[it].form == Form.LOOP)
        feeding = outline.writers(outline.names_in(statements) - counters, self.set_up)
        feeding |= outline.writers(
            outline.names_in(feeding - outline.input_statements), self.set_up
        )
        reducing = {it for it in self.set_up if outline.takes_a_remainder(it)}
        working = sorted(filter(outline.works_something_out, feeding - reducing), reverse=True)
        return [outline.with_its_branches(each) for each in [*reducing, *working]]

    def starting(self, statements: Statements) -> Statements:
        """What gives their first values to the variables that they read and the steps change."""
        outline = self.outline
        changing = outline.names_in(statements) & outline.written_in(self.in_steps)
        counters = outline.written_in(it for it in outline.all if outline[it].form == Form.LOOP)
        return outline.writers(changing - counters - names_of(self.evidence.trusted), self.set_up)

    def reading_in(self, statements: Statements) -> Statements:
        """What reads from the input the values that they use."""
        outline = self.outline
        return outline.writers(outline.names_in(statements), outline.input_statements)

    @property
    def unclaimed(self) -> list[Statements]:
        """The code of each idle segment that feeds no part."""
        return [self.framed(self.spans.ran[each]) for each in self.spans.unclaimed]

    @property
    def totals(self) -> list[Holder]:
        return [it for it in self.evidence.holders if it.followed.layer.role == Role.TOTAL]


def names_of(holders: Iterable[Holder]) -> set[str]:
    """As statements mention them: `board` for `self.board[0]`."""
    return {each.reading.name.partition("[")[0].rpartition(".")[2] for each in holders}


def one_by_one(statements: Iterable[int]) -> list[Statements]:
    return [{each} for each in statements]
