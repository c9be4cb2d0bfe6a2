"""From lines to cases: every way to account for all the numbers, of which there must be one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..message import Message, say, say_count
from ..problems import BY_NAME
from ..problems.contract import Problem
from ..problems.rows import FlatRows, InputError
from ..problems.running import Case
from .fitting import attempt, complaint, not_a_number
from .lines import Content, Label, Line

_LONG_LINE = 10
"""A line with this many numbers, where a case should begin, is meant to hold whole cases."""


@dataclass(frozen=True)
class Pasted:
    problem: Problem
    case: Case
    line: int
    expected: int | None = None
    """The answer that came with the case."""


class TooManyCases(InputError):
    pass


class _Answer(NamedTuple):
    value: int
    line: int
    label: Label | None


class _Place(NamedTuple):
    line: int
    """An index into the lines."""
    taken: int = 0
    """How many of that line's numbers are used up."""


_Items = tuple[Pasted | _Answer, ...]


class Search:
    """A lone number may be a size, an answer or a count, so each possibility is followed."""

    def __init__(self, lines: list[Line], problems: Sequence[Problem], most_cases: int) -> None:
        self._lines, self._problems, self._most_cases = lines, problems, most_cases
        self.refusal = InputError(say("no input found: expected %(what)s", what=self._headers))
        self.furthest = -1.0
        """How many lines of cases were read before the refusal."""
        self.has_met_a_case = False
        """One of several lines, that is: a few numbers can make a case by chance."""
        self.cases = self._only_reading()
        """Empty, if `refusal` says why not."""

    def _only_reading(self) -> list[Pasted]:
        readings: list[list[Pasted]] = []
        start = self._skip_text(_Place(0))
        # Each place keeps at most two ways of getting there: two is already one too many.
        waiting: dict[_Place, list[tuple[_Items, float]]] = {start: [((), 0)]}
        while waiting:
            place = min(waiting)
            ways = waiting.pop(place)[:2]
            if place.line == len(self._lines):
                readings += [found for way in ways if (found := self._paired(*way))]
                continue
            for item, after, gain in list(self._next_items(place, max(way[1] for way in ways))):
                for items, progress in ways:
                    if self._may_follow(items, item, progress):
                        way = ((*items, item), progress + gain)
                        waiting.setdefault(self._skip_text(after), []).append(way)
        if len(readings) > 1:
            summaries = [_summary(reading) for reading in readings]
            reason = say(
                "this can be read as %(one)s or as %(other)s; "
                "choose the problem, or put each row on a line of its own",
                one=summaries[0],
                other=summaries[1],
            )
            raise InputError(reason, readings[0][0].line)
        return readings[0] if readings else []

    @property
    def _headers(self) -> list[str]:
        return list(dict.fromkeys(f'"{" ".join(each.header)}"' for each in self._problems))

    def _skip_text(self, place: _Place) -> _Place:
        index = place.line
        while index < len(self._lines) and self._lines[index].content == Content.TEXT:
            index += 1
        return place if index == place.line else _Place(index)

    def _refuse(self, error: InputError, progress: float) -> None:
        """The reading that got furthest has the most useful complaint."""
        if progress > self.furthest:
            self.refusal, self.furthest = error, progress

    def _next_items(
        self, place: _Place, progress: float
    ) -> Iterator[tuple[Pasted | _Answer, _Place, float]]:
        """Each thing that can start here, where it ends, and how many lines of cases that is."""
        line = self._lines[place.line]
        count = len(line.values)
        if line.content == Content.DAMAGED:
            self._refuse(not_a_number(line), progress + 0.5)
            return

        def after(taken: int) -> _Place:
            return _Place(place.line, taken) if taken < count else _Place(place.line + 1)

        # Of several problems that read the same numbers, the first stands for all.
        ends: dict[_Place, tuple[Pasted, _Place, float]] = {}
        if line.content == Content.NUMBERS:
            for problem, case, taken in self._cases_from(place.line, progress):
                # A case that is only a header is too easily met by chance to count.
                end, gain = _Place(place.line + taken), float(taken if taken > 1 else 0)
                ends.setdefault(end, (Pasted(problem, case, line.number), end, gain))
            for problem, case, taken in self._cases_within(line, place.taken, progress):
                end, gain = after(taken), (taken - place.taken) / count
                ends.setdefault(end, (Pasted(problem, case, line.number), end, gain))
        yield from ends.values()
        if count == 1 or count >= _LONG_LINE:
            label = line.label if count == 1 else None
            answer = _Answer(int(line.values[place.taken]), line.number, label)
            yield answer, after(place.taken + 1), 0
        else:
            reason = say(
                "found %(count)s numbers, expected the first line of an input: %(what)s",
                count=count,
                what=self._headers,
            )
            self._refuse(InputError(reason, line.number), progress + 0.25)

    def _cases_from(self, index: int, progress: float) -> list[tuple[Problem, Case, int]]:
        """Those whose header this line is, each with its count of lines."""
        count = len(self._lines[index].values)
        tried = [attempt(p, self._lines, index) for p in self._problems if len(p.header) == count]
        cases = [(each.problem, each.case, len(each.lines)) for each in tried if each.case]
        failed = [each for each in tried if each.faults]
        has_rows = any(taken > 1 for _, _, taken in cases)
        # A header that is a whole case by itself is no sign that the others were not meant.
        if not has_rows and any(each.is_telling or not cases for each in failed):
            error = complaint(failed) if tried[1:] else failed[0].faults[0]
            self._refuse(error, progress + max(each.progress for each in failed))
        self.has_met_a_case |= has_rows
        return cases

    def _cases_within(
        self, line: Line, taken: int, progress: float
    ) -> Iterator[tuple[Problem, Case, int]]:
        """Those that lie whole on this line, each with the count of numbers up to its end."""
        count = len(line.values)
        for problem in (each for each in self._problems if count > len(each.header)):
            flat = FlatRows(line.values, line.number, taken)
            try:
                yield problem, problem.read(flat), flat.taken
            except InputError as error:
                if count >= _LONG_LINE:
                    read = (flat.taken - taken) / count
                    self._refuse(error.with_traceback(None), progress + read)

    def _may_follow(self, items: _Items, item: Pasted | _Answer, progress: float) -> bool:
        cases = sum(isinstance(each, Pasted) for each in items)
        if isinstance(item, Pasted):
            if cases == self._most_cases:
                reason = say("more than %(most)s cases in one paste", most=self._most_cases)
                raise TooManyCases(reason, item.line)
            return True
        numbers = [each for each in items if isinstance(each, _Answer)]
        bare = sum(not each.label for each in numbers)
        opens_paste = bool(items) and isinstance(items[0], _Answer) and not items[0].label
        if item.label:
            room = len(numbers) <= 3 * cases + 2
        else:
            room = not items or bare - opens_paste < cases
        if not room:
            self._refuse(_unexplained(item), progress)
        return room

    def _paired(self, items: _Items, progress: float) -> list[Pasted]:
        """The cases with their answers; none if a number is left over."""
        cases = [item for item in items if isinstance(item, Pasted)]
        if not cases:
            return []
        items = tuple(i for i in items if isinstance(i, Pasted) or i.label != Label.WRONG_ANSWER)
        first = items[0]
        if isinstance(first, _Answer) and not first.label:
            items = items[1:]
            if first.value != len(cases) and str(first.value) not in BY_NAME:
                reason = say_count(
                    "%(count)s case follows, but this line says %(said)s",
                    "%(count)s cases follow, but this line says %(said)s",
                    len(cases),
                    said=first.value,
                )
                self._refuse(InputError(reason, first.line), progress - 0.75)
                return []
        answers = [item for item in items if isinstance(item, _Answer)]
        if len(answers) == len(cases):
            return [replace(c, expected=a.value) for c, a in zip(cases, answers, strict=True)]
        # Otherwise each case takes the answer beside it, on the side where the paste puts them.
        answers_lead = isinstance(items[0], _Answer)
        paired: list[Pasted] = []
        for item in reversed(items) if answers_lead else items:
            if isinstance(item, Pasted):
                paired.append(item)
            elif paired and paired[-1].expected is None:
                paired[-1] = replace(paired[-1], expected=item.value)
            elif not item.label:
                self._refuse(_unexplained(item), progress)
                return []
        return paired[::-1] if answers_lead else paired


def _summary(reading: list[Pasted]) -> Message:
    parts = [say("%(title)s %(shape)s", title=p.problem.title, shape=p.case.shape) for p in reading]
    return say("[%(cases)s]", cases=parts[:5])


def _unexplained(answer: _Answer) -> InputError:
    reason = say("found %(number)s, expected another input or the end", number=answer.value)
    return InputError(reason, answer.line)
