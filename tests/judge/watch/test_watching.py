"""What watching says, and what it keeps from saying."""

import json
from dataclasses import replace

import pytest

from tests.judge.watch.watching import changed, line_with, lines_of, watch
from webapp.cli.reports import as_json, report_lines
from webapp.cli.terminal import worded
from webapp.diagnosis import Found, Reason, Standing, explain
from webapp.diagnosis.causes import departure
from webapp.judge import Options, Stage, judge, quotas
from webapp.judge.errors import BuildError
from webapp.judge.languages import PYTHON
from webapp.judge.watch import witness
from webapp.judge.watch.alignment import Alignment
from webapp.judge.watch.records import Record, read_record
from webapp.message import Message

QUICK = Options(cases=0, shrink_seconds=0)
TWO_SLIPS = ("moved[r][c] -= share", "moved[r][c] -= share + 1"), ("room)) + 2", "room)) + 0")
TURN_THE_BOARD = """desert.sand = [list(row) for row in zip(*desert.sand[::-1])]
    r, c = c, n + 3 - r
"""


def test_the_hint_is_the_last_write_with_the_fields_that_it_names():
    [finding], _, source = watch("tornado.py", ("out += amount", "out += amount + 1"))
    code = finding.code
    assert (code.variable, code.line) == ("desert.out", line_with("out +=", source))
    assert code.values.keys() == {"self.out", "amount"}
    assert finding.difference.theirs == code.values["self.out"] + code.values["amount"] + 1


def test_the_hint_is_in_the_scratch_grid_and_not_where_that_is_copied():
    copy = "        for r in range(rows):\n            sea[r] = moved[r][:]\n"
    slips = (
        ("        sea = moved\n", copy),
        ("] = (s, d, z)", "] = (s, d, z + 1)"),
    )
    [finding], _, source = watch("solutions/fishing.py", *slips)
    assert (finding.code.variable, finding.code.line) == ("moved", line_with("z + 1", source))


def test_a_wind_that_misses_a_cell_is_told_in_the_rules_terms():
    slip = "room[r][c], carried = carried, room[r][c]"
    missing = f"if (r, c) != (1, cols - 1): {slip}"
    [finding], _, _ = watch("dust.py", (slip, missing))
    said = " ".join(map(str, [*explain(finding).details, *explain(finding).notes]))
    assert finding.blamed == "blow"
    assert "the upper loop's right leg" in said
    assert "right after “Spread”" in said


def test_a_hang_shows_what_its_loop_saw_and_earns_no_steps():
    [finding], _, source = watch("solutions/fishing.py", ("for _ in range(s):", "while s:"))
    assert finding.code.line == line_with("while s:", source)
    assert finding.code.values["s"] > 0
    assert finding.right_steps is None
    assert str(explain(finding).headline).startswith("In step 1 your program never leaves")


def test_a_search_that_never_ends_is_not_taken_for_the_steps():
    [finding], _, source = watch("baby-shark.cpp", ("dist[y][x] >= 0", "dist[y][x] < -1"))
    assert (finding.kind, finding.difference) == (Found.NO_ANSWER, None)
    assert line_with("dist[y][x] < -1", source) in lines_of(finding)


def test_an_early_stop_opens_at_the_step_that_is_missing():
    report = judge(*changed("tornado.py", ("2 * n - 1", "2 * n - 2")), QUICK)
    assert (report.first.kind, report.step) == (Found.EARLY_STOP, report.first.right_steps[1] + 1)


def test_a_search_that_fills_the_memory_is_not_called_a_time_out(monkeypatch):
    monkeypatch.setattr(witness, "_SECONDS", 0.01)
    monkeypatch.setattr(quotas, "MAX_MEMORY", 2**27)
    problem, source = changed("baby-shark.cpp", ("dist[y][x] >= 0", "dist[y][x] < -1"))
    assert judge(problem, source, replace(QUICK, doubts_problem=False)).verdict == "memory"


def test_a_missing_phase_is_not_blamed_on_another():
    findings, standings, _ = watch("solutions/fishing.py", ("        sea = moved\n", ""))
    assert [each.blamed for each in findings] == ["swim"]
    assert standings["catch"] == Standing.RIGHT


def test_a_board_that_is_kept_in_an_unknown_way_is_not_accused():
    findings, _, _ = watch("tornado.py", ("dr, dc = -dc, dr\n", TURN_THE_BOARD))
    assert findings == []


def test_a_module_or_an_object_with_a_shape_is_no_board():
    others = "import numpy as np\nimport sys\nsys.shape = 1, 2"
    findings, standings, _ = watch("solutions/tornado.py", ("import sys", others))
    assert (findings, standings["move"]) == ([], Standing.RIGHT)


def test_works_in_a_temporary_folder_with_a_korean_name(tmp_path, monkeypatch):
    (home := tmp_path / "사용자 폴더").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(home))
    assert watch("tornado.c")[1]["move"] == Standing.RIGHT
    assert not list(home.iterdir())


def test_a_garbled_record_counts_as_empty():
    assert read_record(b"@ 1 2 3\n= .a [1]\n# 1 \xff\n") == Record()


def test_every_known_mistake_shows_on_a_tiny_input(problem):
    inspection = problem.inspection
    replays = [problem.play(case) for case in inspection.inputs()]
    assert all(problem.accepts(each.case.text) for each in replays)
    assert inspection.homes.keys() == {each.slug for each in problem.mistakes}

    def shows(rules):
        wrong = replace(problem, rules=rules, fast=None)
        return any(
            departure(each, rules) < each.steps or wrong.play(each.case).answer != each.answer
            for each in replays
        )

    hidden = [each for each in problem.mistakes if not shows(problem.rules_with(each)[0])]
    # These need a run of 1,000 seconds, a shark of size 10, or sharks of both colours.
    large = {"limit_one_short", "limit_one_long", "eats_itself", "lays_one_by_one"}
    assert {each.slug for each in hidden} <= large


@pytest.fixture(scope="module")
def two_faults():
    return judge(*changed("dust.py", *TWO_SLIPS), QUICK)


def test_the_terminal_lists_each_fault_with_its_code(two_faults):
    text = "\n".join(map(worded, report_lines(two_faults, None)))
    assert text.startswith("Found 2 faults.\nSeen to be right: Input, Blow.\n")
    first, second = text.split("Fault 2: Final answer")
    assert ("Fault 1: Spread" in first, "share + 1" in first, "+ 0" in first) == (True, True, False)
    assert ("+ 0" in second, "share + 1" in second) == (True, False)
    assert str(explain(two_faults).summary.phases) == "Spread, Final answer"


def test_the_json_has_each_fault_and_its_other_fields_are_the_firsts(two_faults):
    found = json.loads(json.dumps(as_json(two_faults, None)))
    first, second = found["faults"]
    assert (first["phase"], second["phase"]) == ("spread", "answer")
    assert (second["step"], second["cell"], second["causes"]) == (None, None, ["purifier_summed"])
    assert [found[key] for key in ("input", "step", "cell")] == [
        first[key] for key in ("input", "step", "cell")
    ]
    assert int(found["got"]) != found["expected"]


def test_an_input_that_the_person_gave_is_kept():
    problem, source = changed("dust.py", *TWO_SLIPS)
    given = problem.parse("6 7 1\n" + "9 9 9 9 9 9 9\n" * 2 + "-1 0 0 0 0 0 0\n" * 2 + "0 " * 14)
    report = judge(problem, source, replace(QUICK, first=[given]))
    assert report.failure.test.case.text == report.first.replay.case.text == given.text
    assert [each.blamed for each in report.findings] == ["spread", "answer"]


def test_a_fault_that_needs_a_large_input_shows_what_is_large_and_the_overrun():
    problem, source = changed("dust.cpp", ("room[50][50], share", "room[50][50], spare, share"))
    source = replace(source, text=source.text.replace("share[50][50]", "share[50][30]"))
    report = judge(problem, source, QUICK)
    [finding] = report.findings
    assert line_with("share[50][30]", source.text) in lines_of(finding)
    assert "C" in [each.name for each in finding.excesses]
    assert "is outside an array" in str(explain(finding).headline)


def test_says_so_when_the_copy_does_not_compile(monkeypatch):
    def refuse(*_):
        raise BuildError(Message("No.", {}))

    monkeypatch.setattr(type(PYTHON), "probe", refuse)
    report = judge(*changed("dust.py", *TWO_SLIPS), QUICK)
    assert (report.first.kind, report.first.reason) == (Found.UNKNOWN, Reason.COPY_DOES_NOT_COMPILE)


def test_a_constant_that_the_phase_reads_is_part_of_its_code():
    slips = ("import sys\n", "import sys\nPARTS = 4\n"), ("// 5", "// PARTS")
    [finding], _, source = watch("dust.py", *slips)
    assert (finding.blamed, line_with("PARTS = 4", source) in lines_of(finding)) == ("spread", True)
    assert line_with("carried, room", source) not in lines_of(finding)


def test_a_phase_is_not_called_right_beside_a_failure_that_was_left_out():
    slips = ("c = carried = 0", "c, carried = 0, int(rows > 7)"), ("+ 2\n", "+ 2 * (seconds < 4)\n")
    _, standings, _ = watch("dust.py", *slips)
    assert standings["blow"] == Standing.WRONG
    assert standings["answer"] != Standing.RIGHT


def test_a_long_run_is_not_said_to_be_right_after_a_phase_that_was_not_seen():
    problem, source = changed("dust.py", ("0 <= nr < rows", "0 < nr < rows"))
    given = problem.parse("6 6 61\n" + "90 " * 12 + "-1 9 9 9 9 9\n" * 2 + "90 " * 12)
    report = judge(problem, source, replace(QUICK, first=[given]))
    assert [each.right_after for each in report.findings] == [None]


def test_a_large_number_is_quoted_exactly():
    [finding], _, _ = watch("tornado.py", ("out += amount", "out += amount + 987654321"))
    assert (finding.difference.theirs - finding.difference.ours) % 987654321 == 0


def test_the_answer_is_not_called_right_while_a_bug_may_hide_a_wrong_limit():
    findings, standings, _ = watch("shark.py", ("min(after", "max(after"))
    assert [each.blamed for each in findings] == ["evict"]
    assert (standings["lay"], standings["answer"]) == (Standing.RIGHT, Standing.UNSURE)


def test_a_program_that_takes_the_last_step_is_not_said_to_stop_too_soon():
    ending = "if second < 1000:\n    print(second)\nelse:\n    print(-1)"
    problem, source = changed("shark.py", ("print(second if second <= 1000 else -1)", ending))
    given = problem.parse(problem.examples["second-1000"].text)
    [finding] = judge(problem, source, replace(QUICK, first=[given])).findings
    assert (finding.kind, finding.blamed) == (Found.WRONG_ANSWER, "answer")
    assert line_with("print(-1)", source.text) in lines_of(finding)


def test_a_program_that_hangs_on_its_very_first_input_gets_its_loop():
    problem, source = changed("solutions/fishing.py", ("for _ in range(s):", "while s:"))
    report = judge(problem, source, replace(QUICK, timeout=0.5))
    assert (report.verdict, report.passed) == ("timeout", 0)
    assert report.first.code.line == line_with("while s:", source.text)


def test_a_board_shows_the_programs_own_values_in_its_own_habit():
    [finding], _, _ = watch("tornado.py", ("(-1, 1, 1)", "(-1, 1, 3)"))
    pair = next(each for each in finding.pairs(finding.step) if each.layer.slug == "sand")
    assert pair.view.habit.slug == "never_clears"
    state = finding.replay.state(finding.step)
    assert pair.theirs[state.y] == state.lifted[state.y] > 0


def test_a_table_that_is_made_from_another_is_shown_with_it():
    made = "SHARES = [(ahead, abs(aside), percent) for ahead, aside, percent in SHARES]\n\n\nclass"
    [finding], _, source = watch("tornado.py", ("\n\nclass", made))
    assert line_with("abs(aside)", source) in lines_of(finding)


def test_a_shark_that_finds_no_prey_and_idles_is_a_fault_of_its_search():
    idle = "        if size > 3:\n            prey = [(0, row, col)]\n        far, row, col ="
    findings, _, _ = watch("baby-shark.py", ("        far, row, col =", idle))
    assert findings[0].blamed == "search"


SHARE = "sand * percent // 100"
ROUNDING, ON_LARGE_BOARDS = "round(sand * percent / 100)", f"{SHARE} + (len(board) > 16)"
BEYOND_THE_BUDGET = "    out = 0\n", "    out = 0\n    for _ in range(400_000):\n        out = 0\n"


@pytest.mark.parametrize(
    ("slips", "is_shrunk"),
    [
        ([(SHARE, ROUNDING)], False),
        ([(SHARE, ON_LARGE_BOARDS)], True),
        ([(SHARE, ROUNDING), BEYOND_THE_BUDGET], True),
    ],
)
def test_an_input_is_shrunk_only_if_no_tiny_one_shows_the_fault(slips, is_shrunk):
    stages = set()
    problem, source = changed("solutions/tornado.py", *slips)
    options = Options(cases=10, shrink_seconds=0)
    report = judge(problem, source, options, lambda now: stages.add(now.stage))
    assert (report.verdict, Stage.SHRINKING in stages) == ("wrong", is_shrunk)


def test_a_cause_that_the_boards_prove_needs_no_quiz(monkeypatch):
    monkeypatch.setattr("webapp.judge.check.quiz", lambda _: pytest.fail("it was asked"))
    report = judge(*changed("solutions/tornado.py", (SHARE, ROUNDING)), QUICK)
    assert report.first.causes.are_sure


def test_passing_over_unchanged_snapshots_changes_no_finding(monkeypatch):
    def every_snapshot(alignment, holder):
        return range(alignment.run.tops[-1] + 1, len(alignment.run.record.snapshots))

    def said():
        findings, standings, _ = watch("dust.py", *TWO_SLIPS)
        return [(explain(each).headline, each.code) for each in findings], standings

    quickly = said()
    monkeypatch.setattr(Alignment, "_worth_a_look", every_snapshot)
    assert quickly[0]
    assert quickly == said()
