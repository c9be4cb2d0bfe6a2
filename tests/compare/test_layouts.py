import json
from pprint import pformat
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.compare.outputs import (
    SAND,
    SHARKS,
    boards,
    compared,
    judge,
    scent,
    seconds,
    shark_seconds,
    spell_rows,
)
from tests.compare.trials import trial
from tests.helpers import DATA, example, largest, play
from tests.students import fishing, shark
from webapp.cli.comparisons import as_json
from webapp.compare import work
from webapp.diagnosis.examples import worked_example
from webapp.problems import PROBLEMS
from webapp.problems.rows import spell
from webapp.problems.running import run

EXPECTED = json.loads((DATA / "traces" / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_saved_traces(name):
    expected, path = EXPECTED[name], DATA / "traces" / name
    found = judge(path.with_suffix(".in").read_text(), path.with_suffix(".trace").read_text())
    assert found.verdict == expected["verdict"]
    if "steps" in expected:
        assert expected["steps"][0] <= found.step <= expected["steps"][1]
        assert found.causes == [expected["mistake"]]
        assert found.details
    if "excuse" in expected:
        assert found.step is None
        assert expected["excuse"] in [each.excuse for each in found.printout.excused]


NOT_SURE = {
    "tornado": {0: "no_board_of_this_run"},
    "shark": {
        3: "no_wrong_answer",
        14: "may_be_chance",
        21: "no_board_of_this_run",
        31: "only_the_start",
    },
}
"""The seeds whose output gets "not sure", each with its reason."""


@pytest.mark.parametrize("slug", NOT_SURE)
def test_layouts_habits_mistakes_and_inputs(slug):
    trials = {seed: trial(slug, seed) for seed in range(40)}
    others = {
        seed: found.reason if outcome == "not sure" else outcome
        for seed, (outcome, found) in trials.items()
        if outcome not in ("right", "cannot tell")
    }
    assert others == NOT_SURE[slug]


LAYOUTS = {
    "double-spaced": lambda rows: "\n\n".join(spell_rows(rows).splitlines()) + "\n\n\n",
    "ruled": lambda rows: (
        "".join(f"+--+\n|{'|'.join(map(str, row))}|\n" for row in rows) + "+--+\n\n"
    ),
    "row-labels": lambda rows: "".join(f"row {at}: {row}\n" for at, row in enumerate(rows)),
    "column-header": lambda rows: "0 1 2 3 4\n" + spell_rows(rows) + "\n",
    "one-based": lambda rows: spell_rows([[0] * 6] + [[0, *row] for row in rows]) + "\n",
    "walled": lambda rows: spell_rows(np.pad(rows, 2, constant_values=-1).tolist()),
    "floats": lambda rows: spell_rows(np.array(rows, dtype=float).tolist()) + "\n",
    "labelled-one-line": lambda rows: f"turn 7: {rows}\n",
    "coloured": lambda rows: spell_rows(rows).replace(" ", "\x1b[0m \x1b[31m") + "\r\n",
    "runs-of-labels": lambda rows: (
        "".join(f"{i % 3} 2 0 {i} 0\n" for i in range(9)) + spell_rows(rows)
    ),
    "twice": lambda rows: "".join(f"{row}   {row}\n" for row in rows) + "\n",
    "labelled-commas": lambda rows: "".join(
        f"row {at}: {','.join(map(str, row))}\n" for at, row in enumerate(rows)
    ),
    "labelled-flat": lambda rows: f"step 1: {','.join(spell_rows(rows).split())}\n",
    "intellij": lambda rows: (
        "board = {int[5][]@810} \n"
        + "".join(f" {at} = {{int[5]@82{at}}} {row}\n" for at, row in enumerate(rows))
    ),
    "pycharm": lambda rows: "".join(f" {at} = {{list: 5}} {row}\n" for at, row in enumerate(rows)),
    "visual-studio": lambda rows: "".join(
        f"+\t\t[{at}]\t0x00007ff6a{at}c0 {{{str(row)[1:-1]}}}\tint[5]\n"
        for at, row in enumerate(rows)
    ),
    "flat": lambda rows: " ".join(spell_rows(rows).split()) + "\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("mistake", "step"), [(None, None), ("swaps_1_10", 2)])
def test_other_layouts(layout, mistake, step):
    found = judge(SAND, "".join(boards(mistake, show=lambda at: LAYOUTS[layout](at.board))))
    assert (found.verdict, found.step) == ("differs" if step else "match", step)


def after_each_move(at):
    """The board as each shark in turn lays its scent, and then the finished one."""
    grid, text = scent(at), ""
    for count in reversed(range(len(at.at))):
        waiting = list(at.at.values())[len(at.at) - count :]
        rows = [[own * ((r, c) not in waiting) for c, own in enumerate(grid[r])] for r in range(5)]
        text += f"{spell_rows(rows)}\n"
    return text


SHARK_LAYOUTS = {
    "glued digits": lambda at: spell_rows(scent(at)).replace(" ", "") + "***\n",
    "dashes": lambda at: spell_rows(scent(at)).replace("0", "-") + "\n",
    "objects": lambda at: "".join(
        f"[{', '.join(row)}]\n"
        for row in scent(
            at, lambda *its: f"Smell [n={its[0]}, t={its[1]}]" if its[1] else "null", "null"
        )
    ),
    "starred": lambda at: spell_rows(scent(at)).replace("1", "1*") + "\n",
    "empty braces": lambda at: spell_rows(
        scent(at, lambda *its: f"{{{its[0]} {its[1]}}}" if its[1] else "{ }", "{ }")
    ),
    "second laid": lambda at: spell_rows(scent(at, lambda *its: its[2] - 4, empty=-1)) + "\n",
    "after each move": after_each_move,
    "logs like rows": lambda at: f"1 2 3 {at.step} 4\n" * len(at.at) + spell_rows(scent(at)),
}


@pytest.mark.parametrize("layout", SHARK_LAYOUTS)
@pytest.mark.parametrize(("mistake", "step"), [(None, None), ("ages_before_moving", 4)])
def test_shark_layouts(layout, mistake, step):
    output = "".join(map(SHARK_LAYOUTS[layout], seconds(mistake)))
    found = judge(SHARKS, f"{output}{shark.answer(SHARKS, mistake)}")
    assert (found.verdict, found.step) == ("differs" if step else "match", step)


def _by_cell(sea, origin=0, value=tuple):
    cells = ((r, c) for r, row in enumerate(sea) for c, each in enumerate(row) if each)
    return {(r + origin, c + origin): value(sea[r][c]) for r, c in cells}


FISHING_LAYOUTS = {
    "dictionary": lambda sea: f"{_by_cell(sea)}\n",
    "from 1, of sizes": lambda sea: f"sharks: {_by_cell(sea, 1, lambda shark: shark[2])}\n",
    "pprint, of lists": lambda sea: pformat(_by_cell(sea, 0, lambda shark: [tuple(shark)])) + "\n",
    "ones": lambda sea: spell_rows([[int(bool(each)) for each in row] for row in sea]),
}


@pytest.mark.parametrize("layout", FISHING_LAYOUTS)
@pytest.mark.parametrize("mistake", [None, "turn_forgotten"])
def test_fishing_layouts(layout, mistake):
    text, show = example("fishing"), FISHING_LAYOUTS[layout]
    shown = [show(sea) for sea, _ in fishing.boards(text, mistake)]
    found = judge(text, "".join(shown) + f"answer: {fishing.answer(text, mistake)}")
    if mistake:
        assert (found.step, found.causes) == (2, [mistake])
    else:
        assert (found.verdict, found.compared) == ("match", (1, len(shown)))


def test_first_boards_in_which_little_happens():
    text = "5\n0 113 0 58 33\n0 0 100 3 0\n8 0 0 0 120\n0 4 0 0 0\n0 0 0 0 0\n"
    found = judge(text, "".join(boards(text=text)))
    assert (found.verdict, found.compared) == ("match", (1, 24))


@pytest.mark.parametrize(
    "shown", [slice(4, None, 5), slice(9, None), slice(6, 7)], ids=["every-5th", "tail", "one"]
)
def test_boards_printed_now_and_then(shown):
    assert judge(SAND, "".join(boards()[shown])).verdict == "match"


def test_a_console_that_lost_its_first_lines():
    tail = "".join(shark_seconds()).split("\n", 80)[-1]
    found = judge(SHARKS, tail + "14\n")
    assert (found.verdict, found.compared[1]) == ("match", 14)


def test_the_first_boards_and_the_last():
    text = dict(PROBLEMS["tornado"].curated())["dunes-9"].text
    shown = boards(text=text)
    assert judge(text, "".join(shown[:5] + shown[-1:])).verdict == "match"


def test_of_a_cells_list_of_records_the_last_counts():
    def cell(owner, left, expiry):
        stale = [(owner, 1)] * (expiry % 2)
        return [*stale, (owner, left)] if left else []

    rows = (row for at in seconds() for row in scent(at, cell, empty=[]))
    found = judge(SHARKS, "\n".join(map(str, rows)))
    assert (found.verdict, found.compared) == ("match", (1, 14))
    assert {pair.layer.slug for pair in found.pairs(14)} >= {"owner", "left"}


def test_a_grid_that_fits_nothing_is_set_aside_with_a_note():
    def show(at):
        visited = [[int(at.step > r + c) for c in range(5)] for r in range(5)]
        return f"{spell_rows(at.board)}\n{spell_rows(visited)}\n"

    found = judge(SAND, "".join(boards(show=show)))
    assert found.verdict == "match"
    assert "Set aside" in str(found.notes[0])


def test_a_damaged_row_accuses_nobody():
    shown = boards()
    shown[9] = shown[9].replace(" ", " warning: 3 retries\n", 1)
    assert judge(SAND, "".join(shown)).verdict == "match"


def test_the_first_boards_of_the_largest_tornado():
    replay = play("tornado", largest("tornado"))
    shown = [replay.boards(step)[0] for step in (1, 2, 3)]
    shown[2][250, 250] += 1
    assert judge(largest("tornado"), "\n".join(map(spell, shown)) + "answer: 1").step == 3


_PIECES = ["0 0 0", "1 2 3 4 5", "[", "]", "(", ", ", "\n", "\n ", "-1", "1.5", "None", "답 ", "7"]


@settings(max_examples=40)
@given(
    st.sampled_from([SAND, SHARKS, example("shark", "three-into-one")]),
    st.text()
    | st.lists(st.sampled_from([*_PIECES, *boards()[:2], *shark_seconds()[:2]])).map("".join),
)
def test_any_text_gets_a_verdict(text, output):
    found = judge(text, output)
    assert found.verdict != "match" or found.reading
    json.dumps(as_json(found.comparison))


def test_any_problem_is_served_from_its_layers(problem):
    case, wrong = worked_example(problem)
    replay = problem.play(case)
    right = "".join(
        f"{spell(layer.of(moment.state))}\n"
        for moment in run(problem.rules, case)
        for layer in problem.boards
    )
    assert compared(replay, f"{right}{replay.answer}").verdict == "match"
    found = compared(replay, wrong)
    assert (found.verdict, len(found.causes), found.finding.causes.are_sure) == ("differs", 1, True)


def _sparse(replay, steps):
    return "".join(f"{spell(board)}\n" for step in steps for board in replay.boards(step))


@pytest.mark.parametrize(("size", "every"), [(9, 7), (15, 30), (41, 50)])
def test_boards_far_apart_are_compared_to_the_last(size, every):
    replay = PROBLEMS["tornado"].play(PROBLEMS["tornado"].generate(Random(size), size))
    steps = range(every, replay.steps + 1, every)
    found = compared(replay, _sparse(replay, steps))
    assert (found.verdict, len(found.shown_steps)) == ("match", len(steps))


def test_boards_past_the_allowance_of_work_get_no_verdict(monkeypatch):
    for allowed in ("FOR_ANY_OUTPUT", "FOR_EACH_NUMBER"):
        monkeypatch.setattr(work, allowed, 0)
    replay = play("tornado", dict(PROBLEMS["tornado"].curated())["dunes-9"].text)
    found = compared(replay, _sparse(replay, range(3, 80, 3)))
    assert found.verdict == "unreadable"
    assert "could not be placed" in str(found.headline)


def test_a_leap_keeps_its_length_in_a_run_that_goes_in_circles():
    large = play("shark", dict(PROBLEMS["shark"].curated())["largest-k-7"].text)
    assert compared(large, _sparse(large, range(7, 500, 7))).compared == (7, 497)
