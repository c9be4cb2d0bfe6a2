"""Source code in a paste: whether it is a program, and the input that its strings hold."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .decoding import tidy
from .lines import LINE_BREAK, Written

_STATEMENT = re.compile(
    r"""
    ^\ *+(?: \#\ *include\ *[<"] | import\ [\w.]++(?:[;,*]|\ as\ |\ *$) | from\ [\w.]+\ import\b
           | using\ namespace\b | (?:public\ )?class\ \w+\ *[{:(] | (?:def|fun|function)\ \w+\ *\(
           | (?:for|while|if)\ *\( | (?:for|while|if)\ .*:\ *$ )
    | \b(?:main|input|readline|require|print|println|printf|scanf|console\.log)\( | \bcin\ *>>
    """,
    re.MULTILINE | re.VERBOSE,
)
_OPENING = 20_000

# A string that is never closed matches too, with no group, so that no text is scanned twice.
_STRING = re.compile(
    r"""
      `{3,} | ^[ \[]*+"-?[0-9]++"(?:[,;]\ *+"-?[0-9]++")++   # a code fence; a row of quoted CSV
    | "{3}(.*?)"{3} | '{3}(.*?)'{3} | R"\w{0,16}\((?:(.*?)\)\w{0,16}"|.*) | `([^`]*+)`
    | "([-0-9\s]*+)"                                         # a spreadsheet's cell of many lines
    | "((?:[^"\\\n]|\\.)*+)" | "(?:[^"\\\n]|\\.)*+
    | '((?:[^'\\\n]|\\.)*+)' | '(?:[^'\\\n]|\\.)*+
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_NUMBER = re.compile(r"(?<!\S)-?[0-9]+(?!\S)")
_JOINER = re.compile(r"(?:[\s+\\]|//.*+|#.*+)*+")
_LEADS_ON = re.compile(
    r"(?:[\s,;+<)]|//.*+|#.*+|endl|System\.lineSeparator\()*+"
    r"(?:\w*+\.(?:append|add|push\w*+)\(|\w++ *\+= *)?"
)
_PUNCTUATION = " \n,;=+()[]{}"
_COMMENT = re.compile(r"(?://|#(?! *include)).*")


class _String(NamedTuple):
    start: int
    end: int
    body: str


def is_source_code(text: str) -> bool:
    """Whether the text is a program. One statement is not: that may only wrap an input."""
    return len(list(islice(_STATEMENT.finditer(tidy(text[:_OPENING])), 2))) == 2


def unquote(text: str, line: int) -> Iterator[Written]:
    """The text's lines, with each string of numbers in place of the code around it."""
    is_program = is_source_code(text)
    strings = _strings(text)
    if is_program:
        strings = _without_constants(text, strings)
    end = 0
    for run in _runs(text, strings):
        between = text[end : run[0].start]
        yield from _outside(between, line, is_program, after=end > 0, before=True)
        line += between.count("\n")
        yield from _inside(text, run, line)
        end = run[-1].end
        line += text.count("\n", run[0].start, end)
    yield from _outside(text[end:], line, is_program, after=end > 0, before=False)


def _strings(text: str) -> list[_String]:
    """Those that hold a number, or only the spacing between numbers."""
    strings = []
    for found in _STRING.finditer(text):
        if found.lastindex:
            body = found[found.lastindex].replace("\\t", " ")
            spaced = LINE_BREAK.sub(" ", body)
            if _NUMBER.search(spaced) or not spaced.strip():
                strings.append(_String(found.start(), found.end(), body))
    return strings


def _without_constants(text: str, strings: list[_String]) -> list[_String]:
    """A program's "-1" is no part of an input, unless it leads straight on to another string."""
    starts = [string.start for string in strings[1:]]
    return [
        string
        for string, next_start in zip(strings, [*starts, None], strict=False)
        if not _NUMBER.fullmatch(LINE_BREAK.sub("", string.body))
        or (next_start and _LEADS_ON.fullmatch(text, string.end, next_start))
    ]


def _runs(text: str, strings: list[_String]) -> Iterator[list[_String]]:
    """Strings that the language joins into one. Without a line break, each is taken as a row."""
    runs: list[list[_String]] = []
    for string in strings:
        if runs and _JOINER.fullmatch(text, runs[-1][-1].end, string.start):
            runs[-1].append(string)
        else:
            runs.append([string])
    for run in runs:
        if any(LINE_BREAK.search(string.body) for string in run):
            yield run
        else:
            yield from ([string] for string in run)


def _inside(text: str, run: list[_String], line: int) -> Iterator[Written]:
    """The rows of a run, each numbered by the line on which its first number stands."""
    row: list[str] = []
    row_line, at = line, run[0].start
    for string in run:
        line += text.count("\n", at, string.start)
        at = string.start
        sources = string.body.split("\n")
        for offset, source in enumerate(sources):
            # A backslash at the end of a line carries the string on to the next.
            ending = "" if source.endswith("\\") or offset == len(sources) - 1 else "\\n"
            for index, piece in enumerate(LINE_BREAK.split(source.removesuffix("\\") + ending)):
                if index:
                    yield Written(row_line, "".join(row))
                    row = []
                if piece:
                    row_line = row_line if row else line + offset
                    row.append(piece)
    yield Written(row_line, "".join(row))


def _outside(
    text: str, line: int, is_program: bool, after: bool, before: bool
) -> Iterator[Written]:
    """What lies after one string or before another. Of code, only its remarks are kept."""
    lines = text.split("\n")
    for offset, source in enumerate(lines):
        is_beside = (after and offset == 0) or (before and offset == len(lines) - 1)
        if is_program or is_beside or not source.strip(_PUNCTUATION):
            bare, comment = source.strip(_PUNCTUATION), _COMMENT.search(source)
            is_number = is_beside and not is_program and _NUMBER.match(bare)
            source = bare if is_number else comment[0] if comment else ""
        for piece in LINE_BREAK.split(source):
            yield Written(line + offset, piece)
