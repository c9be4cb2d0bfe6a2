"""Output that is no grid: lists of pieces, and lines of loose numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from .grids import Block, Values
from .scanning import Entry, Scan, groupings

_MOST_FIELDS = 6
_MOST_KINDS = 8


def series(scan: Scan, entries: list[Entry]) -> Iterator[list[Block]]:
    """For each of the commonest kinds of short line, all its lines."""
    kinds: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.length <= _MOST_FIELDS:
            kinds[entry.skeleton.replace(" ", "")].append(entry)
    for lines in sorted(kinds.values(), key=len, reverse=True)[:_MOST_KINDS]:
        yield [Block(scan.values(line)[None].astype("f4"), line.first, line.last) for line in lines]


def rosters(scan: Scan, entries: list[Entry], pieces: int) -> Iterator[list[Block]]:
    """Each way to read the text as lists of pieces: a list a line, or a piece a line."""
    lines = [entry for entry in entries if entry.length >= 2]
    for fields in range(2, _MOST_FIELDS + 1):
        for lists in (
            _list_a_line(scan, lines, fields, pieces),
            _piece_a_line(scan, lines, fields),
        ):
            if lists:
                yield from _placed(lists, pieces)


def _list_a_line(scan: Scan, lines: list[Entry], fields: int, pieces: int) -> list[Block]:
    layouts: dict[str, list[range] | None] = {}
    lists = []
    for line in lines:
        if line.length > (pieces + 2) * fields:
            continue
        if line.skeleton not in layouts:
            layouts[line.skeleton] = _records(line, fields)
        if records := layouts[line.skeleton]:
            offsets = [[*record, *[-1] * (fields - len(record))] for record in records]
            values = np.append(scan.values(line), 0)[offsets]
            lists.append(Block(values.astype("f4"), line.first, line.last))
    return lists if lists and max(len(each.values) for each in lists) > 1 else []


def _records(line: Entry, fields: int) -> list[range] | None:
    for cells in groupings(line.skeleton):
        # A lone number among whole records is the None or 0 of a piece that has gone.
        if max(map(len, cells)) == fields and all(len(cell) in (1, fields) for cell in cells):
            return cells
    start = line.length % fields
    return (
        [range(at, at + fields) for at in range(start, line.length, fields)] if start < 2 else None
    )


def _piece_a_line(scan: Scan, lines: list[Entry], fields: int) -> list[Block]:
    lines = [line for line in lines if line.length == fields]
    if not lines:
        return []
    commonest = Counter(line.skeleton.replace(" ", "") for line in lines).most_common(1)[0][0]
    runs: list[list[Entry]] = []
    for line in lines:
        if line.skeleton.replace(" ", "") != commonest:
            continue
        if runs and line.first == runs[-1][-1].last + 1:
            runs[-1].append(line)
        else:
            runs.append([line])
    return [
        Block(np.array([scan.values(line) for line in run], dtype="f4"), run[0].first, run[-1].last)
        for run in runs
    ]


def _placed(lists: list[Block], pieces: int) -> Iterator[list[Block]]:
    """Put each record in its piece's row: by a field that numbers the pieces, or by position."""
    everything = np.concatenate([each.values for each in lists])
    for field, numbers in enumerate(everything.T):
        first = int(numbers.min())
        in_range = first in (0, 1) and numbers.max() < first + pieces
        if in_range and (len(numbers) < 2 or numbers[0] != numbers[1]):
            yield [one for each in lists for one in _by_number(each, field, first, pieces)]
    longest = max(len(each.values) for each in lists)
    if longest <= pieces + 1:
        # One too many is the unused slot 0 of a list that counts from 1.
        unused = int(longest > pieces)
        yield [each._replace(values=_padded(each.values[unused:], pieces)) for each in lists]
    elif len(lists) == 1 and longest % pieces == 0:
        parts = np.split(lists[0].values, longest // pieces)
        yield [lists[0]._replace(values=part) for part in parts]


def _by_number(block: Block, field: int, first: int, pieces: int) -> Iterator[Block]:
    """A piece that comes up again starts the next list."""
    rows = block.values[:, field].astype(int) - first
    seen: dict[int, Values] = {}
    for index, row in enumerate([*rows.tolist(), None]):
        if row is None or row in seen:
            table = _padded(np.delete(block.values[:0], field, axis=1), pieces)
            table[list(seen)] = np.delete(list(seen.values()), field, axis=1)
            yield block._replace(values=table)
            seen = {}
        if row is not None:
            seen[row] = block.values[index]


def _padded(records: Values, pieces: int) -> Values:
    table = np.full((pieces, records.shape[1]), -1, dtype="f4")
    table[: len(records)] = records
    return table
