"""How often one slip in a right program is shown as one fault that holds it."""

import shutil
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from tests.benchmarks.mutation.mutants import changed, token_changes
from tests.benchmarks.mutation.outlines import outline
from tests.benchmarks.watching import MAX_LINES, lines_in
from webapp.judge import SUFFIXES, Bench, BuildError, Source
from webapp.judge.watch import Watcher
from webapp.problems import PROBLEMS

_SOLUTIONS = Path(__file__).with_name("mutation") / "solutions"
_TOOLS = {".py": None, ".java": "javac", ".cpp": "g++"}
_SLIPS = 25
"""In each program."""


def measure():
    for slug in ("tornado", "shark"):
        counts = Counter()
        for suffix, tool in _TOOLS.items():
            if not tool or shutil.which(tool):
                for line, source in _slipped(_SOLUTIONS / f"{slug}{suffix}"):
                    counts += _outcome(PROBLEMS[slug], source, line)
        yield f"{slug}: slips that give a fault", counts["seen"]
        yield "  in the lines of a fault", counts["held"]
        yield "  shown as several faults", counts["several"]
        yield "  faults that show only innocent code", f"{counts['innocent']} of {counts['faults']}"


def _slipped(path):
    text, random = path.read_text("utf-8"), Random(path.name)
    changes = list(token_changes(text, path.suffix, outline(text, path.suffix), random))
    for change in random.sample(changes, _SLIPS):
        [((start, end), _)] = change
        if "\n" not in text[start:end]:
            yield (
                text.count("\n", 0, start) + 1,
                Source(changed(text, change), SUFFIXES[path.suffix]),
            )


def _outcome(problem, source, line):
    faults = []
    with suppress(BuildError), Bench(source, 2, optimised=False, will_watch=True) as bench:
        faults = Watcher(bench, problem).watch().faults
    shown = [lines_in(each.finding.code.lines) for each in faults]
    return Counter(
        seen=bool(shown),
        held=any(line in each and len(each) <= MAX_LINES for each in shown),
        several=len(shown) > 1,
        faults=len(shown),
        innocent=sum(line not in each for each in shown),
    )
