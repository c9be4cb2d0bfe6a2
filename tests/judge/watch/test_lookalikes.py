"""One slip is one fault, and no phase that could have made it is called right."""

import pytest

from tests.judge.watch.watching import line_with, lines_of, watch
from webapp.diagnosis import Standing, explain

SHARKS, TORNADO = "flagged/shark.py", "by_leg/tornado.py"
SLIPS = [
    (SHARKS, "[0, 0, 0, -1, 1]", "[0, 0, 0, 0, 1]", "move", None),
    (SHARKS, "0 <= row < n and", "0 < row < n and", "move", None),
    (SHARKS, "lay()  # at the start", "pass", "input", "no_first_scent"),
    (SHARKS, "if is_alive:", "if True:", "lay", "evicted_lays_on"),
    (SHARKS, "taken.add((shark[0], shark[1]))", "taken.add((shark[0], shark[0]))", "evict", None),
    (SHARKS, "left = [[0] * n for _ in range(n)]", "left = [[0] * n] * n", "input", None),
    (SHARKS, "owner[r][c] = number", "owner[c][r] = number", "lay", None),
    (TORNADO, "(0, -2, 5)", "(0, -1, 5)", "move", None),
    (TORNADO, "[(r, -c, percent)", "[(r, c, percent)", "move", None),
]


@pytest.mark.parametrize(("name", "old", "new", "phase", "cause"), SLIPS)
def test_one_slip(name, old, new, phase, cause):
    findings, standings, source = watch(name, (old, new))
    assert standings[phase] != Standing.RIGHT
    [finding] = findings
    sure = [each.slug for each in finding.causes.mistakes if finding.causes.are_sure]
    assert sure == ([cause] if cause else [])
    assert cause == "no_first_scent" or line_with(new, source) in lines_of(finding)


@pytest.mark.parametrize("name", [SHARKS, TORNADO])
def test_without_the_slip_there_is_none(name):
    findings, standings, _ = watch(name)
    assert (findings, standings["move"]) == ([], Standing.RIGHT)


def test_the_phases_that_could_not_be_ruled_out_are_named():
    [finding], _, _ = watch(SHARKS, ("left = [[0] * n for _ in range(n)]", "left = [[0] * n] * n"))
    assert "does not rule out: Input" in " ".join(map(str, explain(finding).notes))


def test_a_shark_in_a_list_is_spoken_of_by_its_move_and_not_by_our_numbers():
    [finding], _, _ = watch(SHARKS, ("in (0, number):", "in (number, 0):"))
    said = explain(finding)
    assert "but should go" in str(said.headline)
    assert all(str(each) not in str(said.headline) for each in said.details)


def test_a_grid_that_is_always_kept_the_other_way_round_is_no_fault():
    turned = [
        ("left[r][c] = max(left[r][c]", "left[c][r] = max(left[c][r]"),
        ("not left[r][c]", "not left[c][r]"),
        ("left[r][c] = k", "left[c][r] = k"),
    ]
    findings, _, _ = watch(SHARKS, *turned, ("answer = second", "answer = second + 1"))
    assert [each.blamed for each in findings] == ["answer"]


def test_a_wrong_place_is_said_in_a_whole_sentence():
    finding, *_ = watch(TORNADO, ("walk(length + 1, 0, 1", "walk(length, 0, 1"))[0]
    assert " The tornado's row should be" in str(explain(finding).headline)


def test_a_rare_fault_does_not_hide_a_common_one_that_it_could_have_made():
    slips = ("+= rest", "+= rest + (n > 3)"), ("- inside)", "- inside + 1)")
    findings, _, _ = watch(TORNADO, *slips)
    assert [each.blamed for each in findings] == ["move", "answer"]
