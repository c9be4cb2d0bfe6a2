"""The program's final answer, among lines of counters and totals that look just like it."""

import re
from bisect import bisect
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from ..paste import ANSWER_LABEL
from .scanning import Entry, Scan, is_bare

_LABELLED = re.compile(ANSWER_LABEL, re.IGNORECASE)
_CRASH = re.compile(r"Traceback \(most recent|Exception in thread|Segmentation fault|core dumped")


class Answer(NamedTuple):
    value: int
    line: int
    doubtful: bool = False
    """It may just be a label."""


def crash_line(scan: Scan) -> int | None:
    tail = range(max(len(scan.lines) - 100, 0), len(scan.lines))
    return next((line for line in tail if _CRASH.search(scan.lines[line])), None)


def lone_answer(scan: Scan) -> Answer | None:
    """The answer, if the text holds nothing else."""
    if sum(bool(line.strip()) for line in scan.lines) == 1 and scan.entries:
        return _answer(scan, scan.entries[0]) if _could_be(scan, scan.entries[0]) else None
    return None


def final_answer(scan: Scan, loose: list[Entry], frames: list[int], right: int) -> Answer | None:
    """`loose` holds the entries outside the grids, and `frames` the line each frame starts on."""
    if crash_line(scan) is not None or scan.cut_short or not frames:
        return None
    late = [each for each in loose[-40:] if each.first > (frames[-2] if len(frames) > 1 else -1)]
    numbers = [each for each in late if _could_be(scan, each)]
    if not numbers:
        return None
    last = numbers[-1]
    alike = [each for each in loose if each.skeleton.strip() == last.skeleton.strip()]
    by_gap = Counter(bisect(frames, each.first) for each in alike)
    usual = Counter(by_gap[gap] for gap in range(1, max(len(frames) - 1, 2))).most_common(1)[0][0]
    usual = usual if len(frames) > 1 else 0

    if last.first > frames[-1]:
        # A row cut off halfway is no answer.
        if last is not scan.entries[-1] and not is_bare(last.skeleton):
            return None
        found = _answer(scan, last)
        earlier = [_answer(scan, each).value for each in alike[:-1]]
        counts = bool(usual and earlier) and all(b == a + 1 for a, b in pairwise(earlier))
        counts_on = counts and found.value == earlier[-1] + 1
        is_extra = by_gap[len(frames)] > usual - min(by_gap[0], usual)
        if found.value == right or (counts and not counts_on and len(earlier) > 1):
            return found
        if is_extra:
            return found._replace(doubtful=counts_on or last is not scan.entries[-1])

    before_last = [
        _answer(scan, each) for each in alike if bisect(frames, each.first) == len(frames) - 1
    ]
    if len(before_last) <= usual:
        return None
    if found_right := [each for each in before_last if each.value == right]:
        return found_right[0]
    labels = {_answer(scan, each).value + 1 for each in alike if each.first < before_last[0].line}
    others = [each for each in before_last if each.value not in labels] or before_last
    return others[-1]._replace(doubtful=len(frames) < 3 or len(others) > 1)


def _could_be(scan: Scan, entry: Entry) -> bool:
    is_whole = entry.length == 1 and float(scan.values(entry)[0]).is_integer()
    is_written = is_whole and any(map(str.isdigit, scan.lines[entry.first]))
    return is_written and (is_bare(entry.skeleton) or bool(_LABELLED.search(entry.skeleton)))


def _answer(scan: Scan, entry: Entry) -> Answer:
    return Answer(int(scan.values(entry)[0]), entry.first)
