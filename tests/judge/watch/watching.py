"""Right programs in varied styles, to be watched with slips put into them."""

from dataclasses import replace
from pathlib import Path

from tests.helpers import need_compiler
from webapp.judge import Bench
from webapp.judge.source import Source
from webapp.judge.watch import Watcher
from webapp.problems import PROBLEMS

PROGRAMS, SOLUTIONS = Path(__file__).with_name("programs"), Path(__file__).parents[1] / "solutions"


def changed(name, *slips):
    """A name is looked for among the programs here, and then among the ordinary solutions."""
    path = PROGRAMS / name if (PROGRAMS / name).exists() else SOLUTIONS / Path(name).name
    need_compiler(path.suffix)
    source = Source.read(path)
    for old, new in slips:
        assert source.text.count(old) == 1
        source = replace(source, text=source.text.replace(old, new))
    return PROBLEMS[path.stem], source


def watch(name, *slips):
    """Its findings, how its phases stand, and its text."""
    problem, source = changed(name, *slips)
    with Bench(source, optimised=False, will_watch=True) as bench:
        faults, standings = Watcher(bench, problem).watch()
    return [each.finding for each in faults], standings, source.text


def line_with(text, source):
    (number,) = (n for n, line in enumerate(source.split("\n"), 1) if text in line)
    return number


def lines_of(finding):
    return {line for first, last in finding.code.lines for line in range(first, last + 1)}
