"""`sharkstep check` on real programs."""

import json
import shutil
import sys
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from tests.helpers import need
from webapp.cli import main

SOLUTIONS = Path(__file__).with_name("solutions")
TORNADO, SHARK = ((SOLUTIONS / f"{slug}.py").read_text() for slug in ("tornado", "shark"))


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, ["check", "--cases", "5", *map(str, arguments)])


def judge(slug, source, *options, name="solution.py"):
    Path(name).write_bytes(source if isinstance(source, bytes) else source.encode())
    return run(slug, name, *options)


@pytest.mark.parametrize(("suffix", "tool"), [("py", None), ("java", "javac"), ("cpp", "g++")])
def test_correct_solutions_pass(problem, suffix, tool):
    need(not tool or shutil.which(tool), tool)
    result = run(problem.number, SOLUTIONS / f"{problem.slug}.{suffix}", "--json")
    assert (result.exit_code, json.loads(result.stdout)["verdict"]) == (0, "pass")
    assert json.loads(result.stdout)["input"] is None


def test_a_wrong_answer_is_shrunk_named_and_saved_beside_older_ones():
    Path("tornado-failure-1.in").write_text("mine")
    source = TORNADO.replace("sand * percent // 100", "sand // 100 * percent")
    result = judge("tornado", source, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["verdict"], report["causes"]) == (
        1,
        "wrong",
        ["divides_first"],
    )
    assert report["got"] != str(report["expected"])
    assert Path("tornado-failure-1.in").read_text() == "mine"
    assert Path("tornado-failure-2.in").read_text() == report["input"]


def test_the_limit_is_shown_at_its_last_second_and_follows_the_wording():
    source = SHARK.replace("range(1, 1001)", "range(1, 1000)")
    result = judge("shark", source)
    assert "Expected: 1000\nGot:      -1" in result.stdout
    assert "Codetree" in result.stdout
    assert "sharkstep serve shark-failure-1.in --step 1000" in result.stdout
    assert judge("shark", source, "--last-second", "999").exit_code == 0


def test_printed_boards_give_the_first_wrong_step():
    printing = TORNADO.replace(
        "    return out", "            print(*board, sep='\\n', end='\\n\\n')\n    return out"
    )
    right = judge("tornado", printing)
    assert right.exit_code == 0
    assert "last line was taken as the answer" in right.stdout
    assert "large cases were skipped" in right.stdout
    wrong = judge("tornado", printing.replace("(0, -2, 5)", "(0, -2, 6)"))
    assert "first goes wrong at step" in wrong.stdout


def test_a_crash_shows_the_end_of_its_errors():
    result = judge("tornado", "import sys\nprint('x' * 9000, file=sys.stderr)\n[][1]")
    assert result.exit_code == 1
    assert "Crashed" in result.stdout
    assert "IndexError" in result.stdout


def test_a_time_out_ends_the_whole_tree(tmp_path):
    note = tmp_path / "child"
    source = f"""import subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
open({str(note)!r}, "w").write(str(child.pid))
time.sleep(60)"""
    report = json.loads(judge("shark", source, "--timeout", "2", "--json").stdout)
    assert report["verdict"] == "timeout"
    child = int(note.read_text())
    assert not psutil.pid_exists(child) or psutil.Process(child).status() == psutil.STATUS_ZOMBIE


def test_endless_output():
    assert "Endless output" in judge("shark", "while True: print('1' * 9999)").stdout


def test_a_program_that_reads_a_file_is_told_so():
    source = "import sys\nsys.stdin = open('input.txt')\n" + TORNADO
    assert "opens input.txt; it has to read standard input" in judge("tornado", source).stdout


def test_any_command():
    result = run("shark", "--", sys.executable, "-c", "print('yes')")
    assert (result.exit_code, "Got:      yes" in result.stdout) == (1, True)


def test_c_and_sources_saved_in_cp949():
    need(shutil.which("gcc"), "gcc")
    in_c = '// 풀이\n#include <stdio.h>\nint main(void) { puts("0"); return 0; }'
    for name, source in (("main.c", in_c), ("main.py", "# 풀이\nprint(0)")):
        assert "Got:      0" in judge("tornado", source.encode("cp949"), name=name).stdout


@pytest.mark.parametrize(
    ("name", "source", "tool", "message"),
    [
        ("a.py", "def (", None, "a.py does not compile"),
        ("a.cpp", "int main( {", "g++", "a.cpp does not compile"),
        ("A.java", "class A {}", "javac", "no class with main"),
        ("a.rs", "", None, "Cannot run a.rs"),
    ],
)
def test_what_cannot_be_built(name, source, tool, message):
    need(not tool or shutil.which(tool), tool)
    result = judge("tornado", source, name=name)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_a_missing_compiler(monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = judge("tornado", "class Main {}", name="Main.java")
    assert (result.exit_code, "No javac on PATH" in result.stderr) == (2, True)
