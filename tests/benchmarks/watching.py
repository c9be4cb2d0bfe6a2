"""What watching costs, and how often it is right. docs/performance.md gives the method.

The programs in the folders named below are run with your rights, so read them first.
"""

import json
import os
from collections import Counter, defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from unittest.mock import patch

from webapp.diagnosis import Standing
from webapp.judge import SUFFIXES, Bench, Options, Source, judge
from webapp.judge.watch import Watcher, gathering, trust
from webapp.problems import PROBLEMS

OWN = Path(__file__).parents[1] / "judge" / "solutions"
MAX_LINES = 40
"""A fault that shows more than this holds no bug."""


def cpu_seconds():
    """Ours and our children's, so that a busy machine does not count. Windows leaves theirs out."""
    return sum(os.times()[:4])


def watched(problem, source):
    """What watching finds, the CPU time that it takes, and that of building and one run."""
    started = cpu_seconds()
    with Bench(source) as bench:
        bench.try_out(problem)
        baseline = cpu_seconds() - started
        found = Watcher(bench, problem).watch()
    return found, cpu_seconds() - started - baseline, baseline


def costs(by_language):
    for name, pairs in sorted(by_language.items()):
        added, baseline = zip(*pairs, strict=True)
        ratio = median(added) / median(baseline)
        figure = f"{median(added):.1f} CPU s, worst {max(added):.1f}; {ratio:.1f}× building"
        yield f"Watching {name}, median of {len(added)}", figure


def overhead():
    seconds = defaultdict(list)
    for path in sorted(OWN.iterdir()):
        if path.suffix in SUFFIXES:
            source = Source.read(path)
            seconds[source.language.name].append(watched(PROBLEMS[path.stem], source)[1:])
    yield from costs(seconds)


@contextmanager
def counted(module, name, counts):
    """Counts how often each test in a module's named list holds."""

    def counting(test):
        def run(*facts):
            holds = test(*facts)
            counts[test.__name__.strip("_")] += bool(holds)
            return holds

        return run

    with patch.object(module, name, [counting(each) for each in getattr(module, name)]):
        yield


def with_excuses(measure):
    def run():
        counts = Counter()
        with counted(trust, "EXCUSES", counts), counted(gathering, "ECHOES", counts):
            yield from measure()
        yield from ((f"Decided by {name}", count) for name, count in counts.items())

    return run


@with_excuses
def on_right_programs():
    """SHARKSTEP_SOLUTIONS names a folder with a subfolder of right solutions for each problem."""
    counts, seconds = Counter(), defaultdict(list)
    for path in sorted(Path(os.environ["SHARKSTEP_SOLUTIONS"]).glob("*/*")):
        if path.suffix in SUFFIXES and path.parent.name in PROBLEMS:
            source = Source.read(path)
            (faults, standings), *cost = watched(PROBLEMS[path.parent.name], source)
            seconds[source.language.name].append(cost)
            counts["programs"] += 1
            counts["accused"] += bool(faults)
            counts["followed"] += standings.get("input") == Standing.RIGHT
            counts["cleared"] += set(standings.values()) == {Standing.RIGHT}
            if faults:
                yield f"  {path.parent.name}/{path.name}", [each.finding.blamed for each in faults]
    yield "Right programs", counts["programs"]
    yield "With a phase called wrong", counts["accused"]
    yield "Followed", counts["followed"]
    yield "With every phase called right", counts["cleared"]
    yield from costs(seconds)


@with_excuses
def on_wrong_programs():
    """SHARKSTEP_WRONG names a folder whose expected.json lists programs and their bugs' lines."""
    folder, counts, sizes = Path(os.environ["SHARKSTEP_WRONG"]), Counter(), []
    for entry in json.loads((folder / "expected.json").read_text("utf-8")):
        if "bugs" not in entry:
            continue
        *_, slug, name = entry["run"]
        report = judge(PROBLEMS[slug], Source.read(folder / name), Options(timeout=3))
        shown = [lines_in(each.code.lines) for each in report.findings if each.code]
        bugs = [lines_in([each["lines"]]) for each in entry["bugs"]]
        held = sum(any(bug & each and len(each) <= MAX_LINES for each in shown) for bug in bugs)
        innocent = sum(not any(bug & each for bug in bugs) for each in shown if each)
        counts.update(programs=1, bugs=len(bugs), held=held, innocent=innocent, helped=min(held, 1))
        sizes += [len(each) for each in shown if each]
        if held < len(bugs) or innocent:
            yield f"  {name}", f"{held} of {len(bugs)} bugs, {innocent} innocent"
    yield "Programs with a bug shown", f"{counts['helped']} of {counts['programs']}"
    yield "Bugs in the lines of some fault", f"{counts['held']} of {counts['bugs']}"
    yield "Faults that show only innocent code", f"{counts['innocent']} of {len(sizes)}"
    yield "Lines in the median fault", median(sizes or [0])


def lines_in(ranges):
    return {line for first, last in ranges for line in range(first, last + 1)}
