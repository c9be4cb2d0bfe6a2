"""Sources as people keep them, judged on the small problem so that few runs are needed."""

import os
import re
import shutil
import sys
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.helpers import need
from tests.problems.countdown import COUNTDOWN
from webapp.judge import (
    BuildError,
    Cancelled,
    Language,
    Options,
    Source,
    Stage,
    clock,
    java,
    judge,
    judging,
)
from webapp.judge.answers import find_answer, number_in
from webapp.judge.check import Check
from webapp.judge.crashes import gist, reason_for
from webapp.judge.running import Ending, Outcome
from webapp.judge.wording import headline, warnings
from webapp.problems import PROBLEMS

TOOLS = {Language.JAVA: "javac", Language.CPP: "g++", Language.C: "gcc"}
SOLVE = """import os, sys
def solve():
    rows, _ = map(int, input().split())
    cells = [int(cell) for _ in range(rows) for cell in input().split()]
    return sum(cells) - max(0, *cells) * len(cells)
"""
IN_C = """int rows, cols, cell, sum = 0, most = 0;
    scanf("%d %d", &rows, &cols);
    for (int i = 0; i < rows * cols; i++) {
        scanf("%d", &cell);
        sum += cell;
        if (cell > most) most = cell;
    }
    printf("%d\\n", sum - most * rows * cols);"""
IN_JAVA = """int count = in.nextInt() * in.nextInt(), sum = 0, most = 0;
    for (int i = 0; i < count; i++) {
        int cell = in.nextInt();
        sum += cell;
        most = Math.max(most, cell);
    }
    System.out.println(sum - most * count);"""


def judged(text, language=Language.PYTHON, path=None, **options):
    tool = TOOLS.get(language)
    need(not tool or shutil.which(tool), tool)
    return judge(COUNTDOWN, Source(text, language, path), Options(**{"cases": 3} | options))


def said(report):
    return " ".join(map(str, [headline(report), *warnings(report)]))


@pytest.mark.parametrize(
    "path",
    [
        "'input.txt'",
        "'../res/sample input'",
        "os.path.join('input', f'{1:03}.txt')",
        "os.path.dirname(__file__) + '/in.txt'",
    ],
)
def test_each_run_finds_its_case_at_a_relative_path(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("input.txt").write_text("mine")
    Path("helper.py").write_text(SOLVE)
    text = f"import os, sys, helper\nsys.stdin = open({path})\nprint(helper.solve())"
    assert said(judged(text, path=Path("main.py"))) == "Passed all 4 cases."
    assert sorted(each.name for each in tmp_path.iterdir()) == ["helper.py", "input.txt"]
    assert Path("input.txt").read_text() == "mine"


def test_a_file_outside_the_run_is_neither_written_nor_mistaken_for_input(tmp_path):
    sample = tmp_path / "sample.txt"
    sample.write_text("1 1\n-4\n")
    report = judged(f"{SOLVE}sys.stdin = open({str(sample)!r})\nprint(solve())")
    assert (report.verdict, sample.read_text()) == ("wrong", "1 1\n-4\n")


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [("f'#{n + 1} {solve()}'", "pass"), ("solve() + 1", "wrong"), ("solve() // 0", "crash")],
)
def test_a_leading_count_of_cases(answer, verdict):
    report = judged(f"{SOLVE}for n in range(int(input())):\n    print({answer})")
    assert report.verdict == verdict
    assert not list(warnings(report))
    assert verdict != "crash" or "ZeroDivisionError" in report.failure.outcome.errors


def test_text_after_the_answer_passes_with_a_warning():
    report = judged(f"{SOLVE}print(solve())\nprint('took 3 ms')")
    assert (report.verdict, report.skipped) == ("pass", 0)
    assert "A real judge would not take that" in said(report)


@pytest.mark.parametrize(
    ("output", "number", "warns"),
    [
        ("1\n2\n+52 \r\n\n", 52, False),
        ("#1 -1\n", -1, False),
        ("52\n0.0031\n", 52, True),
        ("52\n3 ms\n", 52, True),
        ("52\n0 1 2\n3 4 5\n", 52, True),
        ("52개", 52, True),
        ("7\n정답: 52", 52, True),
        ("40\n52\n52.5\n", None, False),
        ("5_2", None, False),
        ("５２", None, False),
        ("52 53", None, False),
        ("52e3", None, False),
        ("9" * 5000, None, False),
        ("", None, False),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_finding_the_answer(output, number, warns):
    answer = find_answer(output)
    assert (number_in(answer.line), answer.has_text_around) == (number, warns)


@pytest.mark.parametrize(("name", "tool"), [("tornado.java", "javac"), ("shark.cpp", "g++")])
def test_ordinary_solutions_pass_the_examples(name, tool):
    need(shutil.which(tool), tool)
    path = Path(__file__).with_name("solutions") / name
    problem = replace(PROBLEMS[path.stem], curated=tuple)
    report = judge(problem, Source.read(path), Options(cases=0))
    assert (report.verdict, report.passed) == ("pass", len(problem.examples))


@pytest.mark.parametrize("language", [Language.C, Language.CPP])
def test_void_main_that_reads_and_writes_files(language):
    text = f"""#include <stdio.h>
void main() {{ // not "void main(int a)"
    freopen("data/input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
    {IN_C}
    return;
}}"""
    assert judged(text, language).verdict == "pass"


def test_a_java_void_main_without_a_class_runs_on_the_java_beside_javac(tmp_path, monkeypatch):
    need(sys.platform != "win32", "a POSIX shell")
    (tmp_path / "java").write_text("#!/bin/sh\nexit 1")
    (tmp_path / "java").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    text = f"""void main() throws Exception {{
    Scanner in = new Scanner(new File("src/input.txt"));
    {IN_JAVA}
}}"""
    assert judged(text, Language.JAVA, cases=1).verdict == "pass"


@pytest.mark.parametrize(
    ("first_line", "encoding"),
    [
        ("", "cp949"),
        ("", "utf-16"),
        ("# coding: cp949", "cp949"),
        ("# coding: utf-8", "cp949"),
        ("# coding: utf-8", "utf-8-sig"),
        ("x = 'encoding=ascii'", "cp949"),
    ],
)
def test_a_python_files_encoding(first_line, encoding, tmp_path):
    path = tmp_path / "풀이.py"
    path.write_bytes(f"{first_line}\n{SOLVE}print(solve() + ord('가') - 44032)".encode(encoding))
    assert judge(COUNTDOWN, Source.read(path), Options(cases=0)).verdict == "pass"


@pytest.mark.parametrize(
    ("text", "language", "message"),
    [
        ("def (", Language.PYTHON, "solution.py does not compile"),
        ("int main( {", Language.CPP, "solution.cpp does not compile"),
        ("class A {}", Language.JAVA, "no class with main"),
    ],
)
def test_what_cannot_be_built(text, language, message):
    with pytest.raises(BuildError, match=message):
        judged(text, language)


def test_a_missing_compiler(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    with pytest.raises(BuildError, match="No javac on PATH"):
        judge(COUNTDOWN, Source("class Main {}", Language.JAVA))


def test_crashes_are_named():
    report = judged("int main(void) { return *(volatile int *)0; }", Language.C)
    assert ("access violation" if os.name == "nt" else "segmentation fault") in said(report)
    assert str(reason_for(0xC00000FD)).startswith("stack overflow")
    assert str(reason_for(0xC0001234)) == "exit status 0xC0001234"


def test_javas_reason_outlasts_a_deep_trace():
    reason = 'Exception in thread "main" java.lang.StackOverflowError'
    errors = "debug\n" * 99 + f"{reason}\n" + "\tat Main.go(Main.java:5)\n" * 1024
    assert gist(errors.encode()).startswith(f"{reason}\n\tat Main.go")
    assert len(gist(errors.encode())) < 1000
    assert reason_for(1, gist(errors.encode())) == "StackOverflowError"


def test_a_fault_in_watching_leaves_the_verdict(monkeypatch, caplog):
    monkeypatch.setattr(judging.Watcher, "watch", lambda *_: 1 / 0)
    report = judged(f"{SOLVE}print(solve() + 1)")
    assert (report.verdict, report.watched) == ("wrong", None)
    assert "ZeroDivisionError" in caplog.text


def test_a_right_program_that_is_far_too_slow(monkeypatch):
    monkeypatch.setitem(judging.USUAL_LIMITS, Language.PYTHON, 0.03)
    report = judged(f"{SOLVE}import time\ntime.sleep(0.15)\nprint(solve())", cases=0)
    assert (report.verdict, "far too slow" in said(report)) == ("pass", True)


def test_a_program_that_prints_boards_is_spared_the_largest_cases():
    large = COUNTDOWN.parse("100 100 " + "99 " * 10_000)
    filler = [("small", COUNTDOWN.parse(f"1 1 {cell}")) for cell in range(9)]
    problem = replace(COUNTDOWN, curated=lambda: [*filler, ("large", large)])
    source = Source(f"{SOLVE}print('0 0\\n' * 9)\nprint(solve())", Language.PYTHON)
    report = judge(problem, source, Options(cases=0))
    assert (report.verdict, report.passed, report.skipped) == ("pass", 10, 1)


def test_waiting_for_a_processor_is_not_charged_but_sleeping_is(monkeypatch):
    now = worked = 0
    process = SimpleNamespace(cpu_times=lambda: (worked, 0))
    monkeypatch.setattr(clock, "time", SimpleNamespace(perf_counter=lambda: now))
    monkeypatch.setattr(psutil, "Process", lambda pid: process)
    timer = clock.Clock(1)
    now, worked = 3, 1
    assert timer.seconds() == 1
    now = 5
    assert timer.seconds() == 3


def _spawning(note):
    """A script that starts a child, leaves a temporary file, and never ends."""
    return f"""import subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
open("left.tmp", "w")
print(child.pid, file=open({str(note)!r}, "a"), flush=True)
time.sleep(60)"""


def _assert_gone(note):
    for child in map(int, note.read_text().split()):
        assert not psutil.pid_exists(child) or psutil.Process(child).status() == "zombie"


def test_a_time_out_ends_the_whole_tree(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = [sys.executable, "-c", _spawning(tmp_path / "children")]
    assert judge(COUNTDOWN, command, Options(timeout=1)).verdict == "timeout"
    _assert_gone(tmp_path / "children")


@pytest.mark.parametrize(
    ("language", "stage"), [(Language.PYTHON, Stage.TESTING), (Language.C, Stage.BUILDING)]
)
def test_cancelling_leaves_no_process_or_file(language, stage, tmp_path, monkeypatch):
    need(language == Language.PYTHON or sys.platform != "win32", "a POSIX shell")
    note, temporary, compiler = tmp_path / "children", tmp_path / "temporary", tmp_path / "gcc"
    temporary.mkdir()
    compiler.write_text(
        f"#!{sys.executable}\nimport tempfile\ntempfile.mkstemp()\n{_spawning(note)}"
    )
    compiler.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    cancel, stages = threading.Event(), []

    def cancel_once_started():
        while not (note.exists() and note.read_text()) and not cancel.is_set():
            time.sleep(0.01)
        cancel.set()

    threading.Thread(target=cancel_once_started, daemon=True).start()
    with pytest.raises(Cancelled):
        judge(COUNTDOWN, Source(_spawning(note), language), None, stages.append, cancel)
    assert (stages[-1].stage, list(temporary.iterdir())) == (stage, [])
    _assert_gone(note)


def test_a_header_beside_the_source_is_found_between_angle_brackets(tmp_path):
    (tmp_path / "bits").mkdir()
    (tmp_path / "bits" / "mine.h").write_text("#include <stdio.h>\n")
    text = f"#include <bits/mine.h>\nint main() {{ {IN_C} }}"
    assert judged(text, Language.C, tmp_path / "a.c").verdict == "pass"


def test_a_fault_in_watching_does_not_log_the_source(monkeypatch, caplog):
    source = "print(0)  # my own words"

    def fail(*_):
        raise ValueError(source)

    monkeypatch.setattr(judging.Watcher, "watch", fail)
    judged(source, shrink_seconds=0)
    assert ("ValueError" in caplog.text, "my own words" in caplog.text) == (True, False)


def test_an_unclosed_string_is_read_once_and_left_as_it_is():
    text = '"' + '\\"' * 200_000 + "\nint n = 1'000; void main()\n"
    assert Source(f"{text}'a'", Language.CPP).code == f"{text}   "


def test_a_time_out_on_a_heavy_case_is_told_from_being_stuck():
    problem = PROBLEMS["tornado"]

    def report(most_area):
        def runner(text, abandoned):
            case = problem.parse(text)
            if case.shape.area > most_area:
                return Outcome(Ending.TIMED_OUT, "")
            return Outcome(Ending.FINISHED, str(problem.play(case).answer))

        found = Check(problem, runner, Options(cases=0)).report()
        return replace(found, source=Source("", Language.PYTHON))

    assert re.search("probably slow, not wrong.*PyPy", said(report(400)))
    assert "slow" not in said(report(9))


def test_a_number_on_the_last_line_that_was_not_taken_is_pointed_out():
    rivals = [find_answer(output).rival for output in ("3\n42.0", "3\ndone", "3\n42")]
    assert rivals == ["42.0", "", ""]
    report = judged(r"print('3\n7\nsand out: 42')", shrink_seconds=0)
    assert "“7” was taken as the answer, not the last line, “sand out: 42”" in said(report)


def test_an_endless_write_to_a_file_is_endless_output(monkeypatch):
    monkeypatch.setattr("webapp.judge.running.MOST_OUTPUT", 2**16)
    text = "import time\nwhile True: print('1' * 9999, file=open('../log', 'a')); time.sleep(0.01)"
    assert judged(text).failure.outcome.ending == Ending.ENDLESS_OUTPUT


def test_a_java_void_main_without_a_class_may_have_a_package():
    _, text = java.as_one_class(Source("package a;\nvoid main() {}", Language.JAVA))
    assert text.startswith("package a;import ")


def test_modules_beside_a_source_are_its_own_and_not_the_tracers(tmp_path):
    (tmp_path / "numbers.py").write_text("ONE = 1")
    text = f"{SOLVE}from numbers import ONE\nprint(solve() + ONE)"
    report = judged(text, path=tmp_path / "ast.py", shrink_seconds=0)
    assert (report.verdict, report.watched.verdict != "unwatched") == ("wrong", True)
