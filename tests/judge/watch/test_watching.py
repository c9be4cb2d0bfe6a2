"""Programs in varied styles, with slips whose step, cell and line can be worked out by hand."""

import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp
from textwrap import indent
from threading import Event
from typing import NamedTuple

import pytest

from tests.helpers import need
from webapp.judge.building import build
from webapp.judge.running import BuildError, Ending, Outcome
from webapp.judge.source import Source
from webapp.judge.watch import Watcher, as_json, report_lines
from webapp.message import Message
from webapp.problems import PROBLEMS
from webapp.problems.tornado.layers import SAND

PROGRAMS = Path(__file__).parent / "programs"
TOOLS = {".java": "javac", ".cpp": "g++", ".c": "gcc"}

# The moves go to (3,2), (4,2), (4,3), (4,4), (3,4). The first lifts 100, and the second 200 + 7.
DESERT = "5\n1 2 3 4 5\n6 7 8 9 10\n11 100 0 13 14\n15 200 300 16 17\n18 19 20 21 22\n"
# Shark 1 goes right along the top, and shark 2 up the right side. They meet on (1,4) at second 3.
SEA = "4 2 2\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n4 1\n" + "4 2 3 1\n" * 4 + "1 3 2 4\n" * 4
TURN_THE_BOARD = """desert.sand = [list(row) for row in zip(*desert.sand[::-1])]
    r, c = c, n + 3 - r
"""
CASES = {"tornado": DESERT, "shark": SEA}


@pytest.fixture
def watch(tmp_path):
    def watch(name, old="", new="", case=None, answer=None):
        path = PROGRAMS / name
        if tool := TOOLS.get(path.suffix):
            need(shutil.which(tool), tool)
        source, problem = Source.read(path), PROBLEMS[path.stem]
        assert not old or source.text.count(old) == 1
        source = replace(source, text=source.text.replace(old, new))
        replay = problem.play(problem.parse(case or CASES[path.stem]))

        def built(text):
            folder = Path(mkdtemp(dir=tmp_path))
            program = build(replace(source, text=text), folder, Event(), optimised=False)
            return lambda text, cancel: program.run(text, 20, cancel)

        if answer is None:
            plain = built(source.text)(replay.case.text, Event())
        else:
            plain = Outcome(Ending.FINISHED, str(answer))
        with Watcher(source.text, path.suffix, built) as watcher:
            return watcher.watch(replay, plain, Event()), source.text

    return watch


def line_with(text, source):
    (number,) = (n for n, line in enumerate(source.split("\n"), 1) if text in line)
    return number


class Slip(NamedTuple):
    name: str
    old: str
    new: str
    step: int
    cell: tuple[int, int]
    right_and_wrong: tuple[int, int]
    variable: str
    write: str
    values: dict[str, int]


SLIPS = [
    # The 2% shares go one cell aside, not two.
    Slip("tornado.py", "(0, 2, 2)", "(0, 1, 2)",
         1, (4, 2), (207, 209), "self.sand", "[c] += amount", {"r": 5, "c": 3, "amount": 2}),
    # Going down, one 10% share goes two cells aside.
    Slip("tornado.java", "ASIDE[i] * DR[d]", "ASIDE[i] * DR[d] * (i == 7 ? 2 : 1)",
         2, (5, 4), (21, 41), "grid", "else grid", {"d": 1, "i": 7, "nr": 4, "nc": 3}),
    Slip("tornado.cpp", "[c] += rest", "[c] = rest",
         1, (3, 1), (66, 55), "map", "[c] = rest", {"r": 3, "c": 1, "rest": 55}),
    # 6% leaves the board, so α is a grain short.
    Slip("tornado.c", "{2, 0, 5}", "{2, 0, 6}",
         1, (3, 1), (66, 65), "sand", "[ny] += share", {"nx": 0, "ny": 2, "share": 54}),
    # The board is built in `after`, and only then becomes `sea`.
    Slip("shark.py", "DC = (0, -1,", "DC = (0, -2,",
         1, (2, 4), (0, 2), "after", "min(after", {"shark": 2, "nr": 1, "nc": 3}),
    Slip("shark.java", "dc = {0, 0, -1, 1}", "dc = {0, 0, -1, 2}",
         1, (1, 3), (0, 1), "scent", "taken.add", {"id": 0, "r": 0, "c": 2, "second": 1}),
    Slip("shark.cpp", "dr[] = {0, -1,", "dr[] = {0, -2,",
         1, (2, 4), (0, 2), "scent", "make_tuple", {"id": 2, "r": 1, "c": 3}),
    Slip("shark.c", "== now + k", "> now + k",
         3, (1, 4), (1, 2), "scent", "[r][c] = id;", {"id": 2, "now": 3}),
]  # fmt: skip


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: slip.name)
def test_stops_on_the_first_wrong_write(watch, slip):
    watched, source = watch(slip.name, slip.old, slip.new)
    stop = watched.stop
    assert (watched.verdict, watched.step, stop.cell) == ("wrong", slip.step, slip.cell)
    assert (stop.ours, stop.theirs) == slip.right_and_wrong
    assert (stop.variable, stop.line) == (slip.variable, line_with(slip.write, source))
    assert slip.values.items() <= stop.values.items()


def test_report_shows_the_write_as_a_debugger_would(watch):
    watched, source = watch("tornado.py", "(2, 0, 5)", "(1, 2, 5)")
    lines = list(map(str, report_lines(watched, source)))
    assert lines[0].endswith("step 1: at (5,1), sand should be 18, not 23.")
    assert lines[1] == "  The 5% share (5) should leave, but is on (5,1)."
    assert ">   16 |         self.sand[r][c] += amount" in lines
    assert lines[-1] == "Just after that line: r=6, c=2, amount=5, n=5"
    values = {"r": 6, "c": 2, "amount": 5, "n": 5}
    assert as_json(watched) == {
        "variable": "self.sand",
        "line": 16,
        "cell": [5, 1],
        "values": values,
    }


def test_keeps_boards_past_the_wrong_step_with_the_line_of_each_cell(watch):
    watched, source = watch("tornado.py", "(0, 2, 2)", "(0, 1, 2)")
    start, first, second = (boards[SAND] for boards in watched.boards[:3])
    assert len(watched.boards) == 7
    assert start.values.ravel().tolist() == list(map(int, DESERT.split()[1:]))
    assert (first.values[3, 1], first.ours[3, 1]) == (209, 207)
    assert second.values[4, 0] == 18 + 209 // 10
    read, added = line_with("= row", source), line_with("[c] += amount", source)
    assert (first.lines[3, 1], first.lines[4, 0], second.lines[4, 0]) == (added, read, added)


def test_says_when_the_right_write_never_came(watch):
    watched, source = watch("tornado.py", "if 2 <= r <", "if 3 <= r <")
    assert (watched.step, watched.stop.cell, watched.stop.line) == (1, (1, 2), None)
    assert watched.stop.other_lines == [line_with("[c] += amount", source)]
    assert len(watched.details) == 2, "one share, and the habit of never clearing"


def test_a_write_too_many_belongs_to_the_step_that_made_it(watch):
    blow = "        self.drop(r + dr, c + dc, rest)\n"
    watched, _ = watch("tornado.py", blow, f"{blow}        self.drop(r, c - 2 * dc, 1)\n")
    assert (watched.step, watched.stop.cell) == (1, (3, 4))


def test_pins_a_miscount_on_the_total(watch):
    watched, source = watch("tornado.py", "out += amount", "out += amount + 1")
    stop = watched.stop
    assert (watched.verdict, watched.step, stop.ours, stop.theirs) == ("counting", 1, 5, 6)
    assert (stop.variable, stop.cell, stop.line) == ("self.out", None, line_with("out +=", source))


@pytest.mark.parametrize(
    ("name", "old", "new", "verdict", "step"),
    [
        ("tornado.py", "", "", "right", None),
        ("shark.py", "", "", "right", None),
        # The wrong shark stays, but with the right answer that proves nothing.
        ("shark.py", "min(after", "max(after", "unsure", None),
        ("shark.py", "second += 1", "second += 2", "counting", None),
        ("tornado.py", "2 * n - 1", "2 * n - 2", "stopping", 21),
        (
            "tornado.py",
            "(r, c, dr, dc)\n",
            "(r, c, dr, dc)\n        1 / (leg - 2)\n",
            "stopping",
            4,
        ),
        ("tornado.py", "dr, dc = -dc, dr\n", TURN_THE_BOARD, "unsure", None),
        ("tornado.py", "[2 : n + 2] = row", "[2 : n + 2] = row[::-1]", "unsure", None),
    ],
)
def test_accuses_no_write_while_the_boards_are_right(watch, name, old, new, verdict, step):
    watched, _ = watch(name, old, new)
    assert (watched.verdict, watched.step, watched.stop) == (verdict, step, None)


def test_drops_a_run_that_goes_on_and_on(watch):
    idle = "for _ in range(10**5):\n    desert.sand[0][0] += 1\n"
    watched, _ = watch("tornado.py", "    dr, dc = -dc, dr\n", indent(idle, "    ") + "    break\n")
    assert watched.verdict == "unsure"
    assert "too long" in str(watched.headline)


def test_gives_up_on_a_copy_that_answers_differently(watch):
    watched, _ = watch("shark.py", answer=4)
    assert (watched.verdict, as_json(watched)["line"]) == ("unwatched", None)


def test_gives_up_on_a_copy_that_does_not_compile():
    def refuse(text):
        raise BuildError(Message("No.", {}))

    replay = PROBLEMS["shark"].play(PROBLEMS["shark"].parse(SEA))
    with Watcher("int main() {}", ".cpp", refuse) as watcher:
        assert "does not compile" in str(
            watcher.watch(replay, Outcome(Ending.FINISHED, "3"), Event()).headline
        )


@pytest.mark.parametrize("name", ["tornado.py", "tornado.c"])
def test_works_in_a_temporary_folder_with_a_korean_name(watch, name, tmp_path, monkeypatch):
    (home := tmp_path / "사용자 폴더").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(home))
    assert watch(name)[0].verdict == "right"
    assert not list(home.iterdir())


def test_follows_an_ordinary_solution_of_every_problem(watch, problem):
    texts = (example.text for example in problem.examples.values())
    case = min(
        (each for each in texts if 1 < problem.play(problem.parse(each)).steps < 99), key=len
    )
    assert watch(f"../../solutions/{problem.slug}.py", case=case)[0].verdict == "right"


@pytest.mark.parametrize("ending", [Ending.CRASHED, Ending.TIMED_OUT])
def test_gives_up_on_a_copy_that_ends_differently(ending):
    replay = PROBLEMS["shark"].play(PROBLEMS["shark"].parse(SEA))
    with Watcher("", ".py", lambda text: lambda *_: Outcome(ending, "")) as watcher:
        watched = watcher.watch(replay, Outcome(Ending.FINISHED, ""), Event())
    assert "ends differently" in str(watched.headline)
