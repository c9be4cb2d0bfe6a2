"""What a report says beside its verdict."""

import re
from dataclasses import replace

import numpy as np
import pytest

from tests.judge.countdown import SOLVE, judged, said
from tests.problems.countdown import COUNTDOWN, Case
from webapp.diagnosis import Ending, Outcome, Reason
from webapp.judge import (
    Options,
    Source,
    judge,
    judging,
)
from webapp.judge.check import Check
from webapp.judge.languages import PYTHON
from webapp.problems import PROBLEMS


def test_a_fault_in_watching_leaves_the_verdict(monkeypatch, caplog):
    monkeypatch.setattr("webapp.judge.watch.watcher.Evidence", lambda *_: 1 / 0)
    report = judged(f"{SOLVE}print(solve() + 1)")
    assert (report.verdict, report.first.reason) == ("wrong", Reason.OUR_FAULT)
    assert ["ZeroDivisionError" in each.getMessage() for each in caplog.records] == [True]


def test_a_right_program_that_may_be_too_slow(monkeypatch):
    monkeypatch.setattr(PYTHON, "usual_seconds", 0.03)
    report = judged(f"{SOLVE}import time\ntime.sleep(0.15)\nprint(solve())", cases=0)
    assert (report.verdict, "may be too slow" in said(report)) == ("pass", True)


def test_a_fault_in_watching_does_not_log_the_source(monkeypatch, caplog):
    source = "print(0)  # my own words"

    def fail(*_):
        raise ValueError(source)

    monkeypatch.setattr(judging.Watcher, "watch", fail)
    judged(source, shrink_seconds=0)
    assert ("ValueError" in caplog.text, "my own words" in caplog.text) == (True, False)


def test_a_time_out_on_a_heavy_case_is_told_from_being_stuck():
    problem = PROBLEMS["tornado"]

    def report(most_area):
        def runner(test, abandoned):
            case = test.case
            if case.shape.area > most_area:
                return Outcome(Ending.TIMED_OUT, "")
            return Outcome(Ending.FINISHED, str(problem.play(case).answer))

        found = Check(problem, runner, Options(cases=0)).report()
        return replace(found, faster_runtime=PYTHON.faster_runtime)

    assert re.search("probably slow, not wrong.*PyPy", said(report(400)))
    assert "slow" not in said(report(9))


@pytest.mark.parametrize(("allowance", "verdict"), [(40, "pass"), (1, "timeout")])
def test_python_has_longer_for_a_heavy_case(allowance, verdict):
    heavy = Case(np.full((40, 40), 99))
    problem = replace(COUNTDOWN, curated=lambda: [("heavy", heavy)])
    slow = SOLVE.replace("    return", "    __import__('time').sleep(rows == 40)\n    return")
    options = Options(cases=0, timeout=0.7, python_allowance=allowance)
    report = judge(problem, Source(f"{slow}print(solve())", PYTHON), options)
    assert (report.verdict, report.slowest.test.name) == (verdict, "heavy")
