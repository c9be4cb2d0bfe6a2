"""Reading the longest debug output, and judging an ordinary solution."""

import subprocess
import sys

from tests.benchmarks.measuring import growth, medians
from tests.helpers import ROOT, largest, play
from webapp.compare import compare
from webapp.problems import PROBLEMS
from webapp.problems.rows import spell


def measure():
    problem, replay = PROBLEMS["shark"], play("shark", largest("shark"))
    seconds = ["\n".join(map(spell, replay.boards(step))) + "\n" for step in range(1, 1001)]
    right, opening = "".join(seconds), "".join(seconds[:100])
    seconds[899] = seconds[899].replace(" 1000", " 998", 1)
    wrong = "".join(seconds)

    def comparing(output, step=None):
        def work(_):
            found = compare(problem, replay, output)
            assert (found.verdict, found.step) == ("differs" if step else "match", step)

        return work

    def just_reading(_):
        return [list(map(int, line.split())) for line in right.splitlines()]

    baseline, *times = medians(just_reading, comparing(right), comparing(wrong, 900), rounds=3)
    for name, taken in zip(("right", "wrong at second 900"), times, strict=True):
        work = f"1,000 seconds of N=20, {len(right) / 2**20:.1f} MB, {name}"
        yield work, f"{taken:.2f} s ({taken / baseline:.0f}× only parsing its numbers)"
    yield "ten times the debug output", growth(comparing(opening), comparing(right), rounds=3)


def judge():
    for slug in PROBLEMS:
        source = ROOT / "tests" / "judge" / "solutions" / f"{slug}.py"

        def run(*command, text=""):
            options = {"input": text, "text": True, "check": True, "capture_output": True}
            return lambda _: subprocess.run([sys.executable, *command], **options)

        once, whole = medians(
            run(source, text=largest(slug)), run("-m", "webapp", "check", slug, source), rounds=1
        )
        yield (
            f"{slug}: check a correct Python solution",
            f"{whole:.1f} s ({whole / once:.0f}× its largest case)",
        )
