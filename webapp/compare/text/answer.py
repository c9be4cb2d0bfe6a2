"""How the output ends: with an answer, among counters and totals that look like one, or a crash."""

import re
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from ...paste import ANSWER_LABEL
from .cells import MARK
from .lines import Text

_ANSWER = re.compile(rf"\0|# ?\0 \0|[^\0]*{ANSWER_LABEL}[^\0]*\0[^\0]*", re.IGNORECASE)
_NUMBERED = re.compile(r"# ?\0 ?: \0")
_CRASH = re.compile(
    r"Traceback \(most recent|Exception in thread|Segmentation fault|core dumped|terminate called"
    r"|java\.lang\.\w+(?:Exception|Error)|exit code -?[1-9]"
    r"|-10737\d{5}|0xC0000"  # Windows, in any language
)
_TAIL = 200_000
"""Characters. Java's StackOverflowError is followed by a thousand frames."""
_BOARDS_AFTER = 4
_LINES_AFTER = 2
_PEERS = 50


class Certainty(Enum):
    SURE = auto()
    DOUBTFUL = auto()
    LABEL = auto()
    """Every step ends with such a number."""


class Answer(NamedTuple):
    value: int
    line: int
    certainty: Certainty
    is_bare: bool = False


def crash_line(output: str) -> int | None:
    found = _CRASH.search(output, max(len(output) - _TAIL, 0))
    return found and output.count("\n", 0, found.start()) + 1


def final_answer(text: Text, right: int) -> Answer | None:
    """The last whole number that stands alone, or with a word such as "answer"."""
    skeletons = [at for at, each in enumerate(text.skeletons) if _could_be(each)]
    lone = np.flatnonzero(np.isin(text.skeleton, skeletons))
    lone = lone[_last_numbers(text, lone) % 1 == 0]
    if not (text.is_whole and len(lone)):
        return _last_word(text)
    alike = lone[text.skeleton[lone] == text.skeleton[lone[-1]]]
    values, is_bare = _last_numbers(text, alike), text.skeletons[text.skeleton[lone[-1]]] == MARK
    if is_bare and lone[-1] < len(text) - 1 - _BOARDS_AFTER * text.shape.rows:
        return _last_word(text)
    certainty = _certainty(text, alike, values)
    # A running time or an exit status may follow the answer.
    before = lone[:-1][lone[:-1] >= lone[-1] - _LINES_AFTER]
    if certainty == Certainty.SURE and right in _last_numbers(text, before):
        certainty = Certainty.DOUBTFUL
    return Answer(int(values[-1]), text.first.item(alike[-1]), certainty, is_bare)


def _last_word(text: Text) -> Answer | None:
    """A last line like no other, with one number, may be the answer under a label of their own."""
    if not (text.is_whole and len(text)):
        return None
    last = text.skeleton[-1]
    if text.count[-1] != 1 and not _NUMBERED.fullmatch(text.skeletons[last]):
        return None
    [value] = _last_numbers(text, np.array([-1]))
    uses = np.count_nonzero(text.skeleton == last)
    # A console ends with "exit code 0".
    is_likely = uses == 1 and value and value % 1 == 0
    return Answer(int(value), text.first.item(-1), Certainty.DOUBTFUL) if is_likely else None


def _last_numbers(text: Text, entries: np.ndarray) -> np.ndarray:
    return np.asarray(text.numbers[text.start[entries] + text.count[entries] - 1])


def _could_be(skeleton: str) -> bool:
    return (
        0 < skeleton.count(MARK) <= 2 and len(skeleton) < 80 and bool(_ANSWER.fullmatch(skeleton))
    )


def _certainty(text: Text, alike: np.ndarray, values: np.ndarray) -> Certainty:
    """A label has peers: earlier numbers that follow the same sort of lines."""
    is_at_end = alike[-1] == len(text) - 1
    if len(alike) == 1:
        return Certainty.SURE if is_at_end or alike[0] else Certainty.DOUBTFUL
    if not is_at_end:
        return Certainty.LABEL
    is_peer = np.array([_context(text, at) == _context(text, alike[-1]) for at in alike[-_PEERS:]])
    is_peer = np.append(np.zeros(len(alike) - len(is_peer), bool), is_peer)
    *peers, last = values[is_peer].tolist()
    if not peers:
        return Certainty.SURE
    leads = alike[0] == 0
    counts = [values[0], *peers] if leads and peers[0] == values[0] + 1 else peers
    if len(counts) > 1 and (np.diff(counts) == 1).all():
        if last != counts[-1] + 1:
            return Certainty.SURE
        return Certainty.DOUBTFUL if leads else Certainty.LABEL
    is_steady = len(set(np.diff(alike[is_peer]).tolist())) == 1
    return Certainty.LABEL if is_steady and not leads else Certainty.DOUBTFUL


def _context(text: Text, entry: int) -> list[object]:
    """The format of each of the two entries before, and how many lines part it from the next."""
    before = range(max(entry - 2, 0), entry)
    layouts = (text.parsed[text.skeleton.item(at)] for at in before)
    return [
        (format_, len(cells), text.first[at + 1] - text.last[at])
        for at, (format_, cells) in zip(before, layouts, strict=True)
    ]
