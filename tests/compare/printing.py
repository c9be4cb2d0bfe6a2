"""Seeded debug output: a student program's run, printed in a random layout."""

import pprint
from dataclasses import dataclass
from random import Random

import numpy as np

from tests.students import shark, tornado

ROWS = {
    "spaces": lambda row: " ".join(map(str, row)) + " ",
    "tabs": lambda row: "\t".join(map(str, row)),
    "commas": lambda row: ", ".join(map(str, row)),
    "bars": lambda row: "| " + " | ".join(map(str, row)) + " |",
    "aligned": lambda row: " ".join(f"{cell!s:>5}" for cell in row),
    "lists": lambda row: "[" + ", ".join(map(str, row)) + "]",
}
WHOLE = {"one-line": str, "pprint": pprint.pformat, "numpy": lambda grid: str(np.array(grid))}
CELLS = {
    "tuple": lambda cell: str(tuple(cell)),
    "list": lambda cell: str(list(cell)),
    "slash": lambda cell: "/".join(map(str, cell)),
    "bare": lambda cell: " ".join(map(str, cell)),
    "object": lambda cell: (
        "Smell{" + ", ".join(f"{k}={v}" for k, v in zip("abc", cell, strict=False)) + "}"
    ),
    "ragged": lambda cell: str(list(cell)) if max(cell) > 0 else "0",
    "null": lambda cell: str(list(cell)) if max(cell) > 0 else "null",
}
CRASH = 'Traceback (most recent call last):\n  File "main.py", line 31, in <module>\nIndexError'


@dataclass
class Output:
    text: str
    frames: list
    """(step, what the frame shows)"""
    answer: int | None
    layout: dict


def _grid(grid, style):
    return WHOLE[style](grid) if style in WHOLE else "\n".join(map(ROWS[style], grid))


def _finish(text, chunks, frames, answer, layout):
    ending = layout["ending"]
    if ending == "before-last" and len(chunks) > 3:
        chunks.insert(-1, str(answer))
    elif ending in ("bare", "labelled"):
        chunks.append(f"{'answer: ' * (ending == 'labelled')}{answer}")
    else:
        chunks += [CRASH] * (ending == "crash")
        answer = None
    return Output(text * layout["echo"] + "\n".join(chunks) + "\n", frames, answer, layout)


def _layout(random):
    return {
        "rows": random.choice([*ROWS, *WHOLE]),
        "start": random.random() < 0.3,
        "echo": random.random() < 0.15,
        "ending": random.choice(["bare"] * 4 + ["labelled", "before-last", "crash", "none"]),
    }


def print_tornado(seed, text, mistake, habit):
    random = Random(seed)
    layout = _layout(random) | {
        "timing": random.choice(["move"] * 5 + ["leg", "sand", "no-last-leg", "end"]),
        "label": random.choice(["blank", "rule", "none", "place", "total", "words", "turn", "n"]),
        "grids": random.random() > 0.1,
    }
    moments, answer = tornado.run(text, mistake, habit)
    n = len(moments[0].board)
    shown = {
        "move": moments[1:],
        "leg": [each for each in moments if each.ends_leg],
        "sand": [each for each in moments if each.lifted],
        "no-last-leg": moments[1 : n * n - n + 1],
        "end": moments[-1:],
    }[layout["timing"] if layout["grids"] else "move"]
    chunks, frames = [], []
    for at in moments[: layout["start"]] + shown:
        board = _grid(at.board, layout["rows"])
        around = {
            "blank": f"{board}\n",
            "rule": f"{'-' * 20}\n{board}",
            "none": board,
            "place": f"{at.row} {at.col} {at.way}\n{board}",
            "total": f"{board}\n{at.out}\n====",
            "words": f"위치: ({at.row + 1}, {at.col + 1})\n방향 {at.way}\n{board}\n",
            "turn": f"{at.step}\n{board}",
            "n": " ".join(map(str, [at.step, at.row, at.col, at.way, at.lifted, 1, 2][:n]))
            + f"\n{board}",
        }
        chunks.append(around[layout["label"]] if layout["grids"] else f"{at.row} {at.col} {at.out}")
        totalled = layout["label"] == "total" or not layout["grids"]
        frames.append((at.step, (layout["grids"] and at.board, totalled and at.out)))
    return _finish(text, chunks, frames, answer, layout)


def print_shark(seed, text, mistake, habit=None):
    random = Random(seed)
    layers = random.sample(["sharks", "owner", "left"], random.randint(1, 3))
    layout = _layout(random) | {
        "layers": layers,
        "join": random.choice(["apart"] * 4 + ["beside", "merged", "merged", "scent", "list"]),
        "cells": random.choice(list(CELLS)),
        "phases": random.choice([["lay"]] * 4 + [["fade"], ["move", "evict", "fade", "lay"]]),
        "top": random.random() < 0.2,
        "numbers": random.choice([(1, 0)] * 3 + [(0, -1), (1, -1)]),
        "time": random.choice(["left"] * 3 + ["expiry"]),
        "stale": random.random() < 0.25,
        "sloppy": random.choice([None] * 3 + ["counts", "uncleared", "ghosts"])
        if layers[1:]
        else None,
        "label": random.choice(["blank", "rule", "none", "turn", "words", "roster"]),
    }
    if layout["numbers"][0] == 0 and layout["cells"] in ("ragged", "null"):
        # These would print the cell of shark 0 as an empty one.
        layout["cells"] = "list"
    moments, answer = shark.run(text, mistake, most=60)
    n = int(text.split()[0])
    if n == 2:
        # Here a list of sharks cannot be told from a grid; docs/comparing.md says so.
        layout["join"] = layout["join"].replace("list", "apart")
        layout["label"] = layout["label"].replace("roster", "blank")
    if answer == -1 or answer > 60:
        layout["ending"] = "none"
    shown = [each for each in moments[1:] if each.phase in layout["phases"]]
    if layout["top"] and layout["phases"] == ["lay"]:
        shown = [moments[0], *shown[:-1]]
    elif layout["start"]:
        shown = [moments[0], *shown]
    chunks, frames = [], []
    for at in shown:
        first = layout["numbers"][0]
        roster = [(s - 1 + first, r, c, at.facing[s]) for s, (r, c) in at.at.items()]
        listed = "\n".join(" ".join(map(str, record)) for record in roster)
        grids = {layer: _shark_grid(layer, at, n, layout) for layer in layers}
        if layout["join"] == "list":
            body, grids = (listed if layout["rows"] in ROWS else str(roster)), roster
        else:
            body = _shark_boards(grids, layout)
        label = {
            "blank": "",
            "rule": "=" * 12,
            "none": None,
            "turn": str(at.step),
            "words": f"{at.step}초 후, 남은 상어 {len(at.at)}",
            "roster": f"\n{listed}" if layout["join"] != "list" else "",
        }[layout["label"]]
        chunks.append(body if label is None else f"{label}\n{body}")
        frames.append((at.step, grids))
    return _finish(text, chunks, frames, answer, layout)


def _shark_grid(layer, at, n, layout):
    first, empty = layout["numbers"]
    cells = {}
    scents = {cell: scent for cell, scent in at.scent.items() if scent[1] or layout["stale"]}
    if layer == "left":
        cells = {
            cell: scent[1 if layout["time"] == "left" else 2] for cell, scent in scents.items()
        }
        empty = 0
    elif layer == "owner":
        cells = {cell: scent[0] - 1 + first for cell, scent in scents.items()}
    elif layout["sloppy"] == "counts":
        cells, empty = {cell: list(at.at.values()).count(cell) for cell in at.at.values()}, 0
    else:
        if layout["sloppy"] == "uncleared":
            cells = {cell: scent[0] - 1 + first for cell, scent in at.scent.items()}
        elif layout["sloppy"] == "ghosts":
            cells = {cell: s - 1 + first for s, cell in at.gone.items()}
        cells |= {cell: s - 1 + first for s, cell in reversed(at.at.items())}
    return [[cells.get((r, c), empty) for c in range(n)] for r in range(n)]


def _shark_boards(grids, layout):
    style, join = layout["rows"], layout["join"]
    boards = list(grids.values())
    if join == "beside":
        row = ROWS.get(style, str)
        return "\n".join("    ".join(map(row, rows)) for rows in zip(*boards, strict=True))
    apart = {"apart": 3, "merged": 0, "scent": len(boards) - 2}[join] if boards[1:] else 1
    texts = [_grid(board, style) for board in boards[:apart]]
    if boards[apart:]:
        merged = [list(zip(*rows, strict=True)) for rows in zip(*boards[apart:], strict=True)]
        if style in ROWS:
            merged = [list(map(CELLS[layout["cells"]], row)) for row in merged]
        texts.append(_grid(merged, style))
    return ("\n" if layout["label"] == "none" else "\n\n").join(texts)
