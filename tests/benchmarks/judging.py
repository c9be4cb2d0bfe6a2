"""All of a problem's cases in warm workers, beside a new process for each. Building is left out."""

import shutil
import time
from functools import partial

from tests.benchmarks.watching import OWN, cpu_seconds
from webapp.diagnosis import Result
from webapp.judge import Bench, Source
from webapp.judge.parallel import in_order
from webapp.problems import PROBLEMS
from webapp.problems.testset import full_set

_TOOLS = {".java": "javac", ".py": None}


def measure():
    for suffix, tool in _TOOLS.items():
        if tool and not shutil.which(tool):
            continue
        for slug, problem in PROBLEMS.items():
            source, tests = Source.read(OWN / f"{slug}{suffix}"), list(full_set(problem))
            cold_cpu, cold = _seconds(source, tests, _in_a_new_process)
            warm_cpu, warm = _seconds(source, tests, Bench.test)
            yield (
                f"{slug}{suffix}: {len(tests)} cases, warm",
                f"{warm:.1f} s ({warm / cold:.2f}× new processes), "
                f"{warm_cpu:.1f} CPU s ({warm_cpu / cold_cpu:.2f}×)",
            )


def _in_a_new_process(bench, test, abandoned):
    return bench.run(test.case.text, abandoned)


def _seconds(source, tests, run):
    """Of processor and of real time. A worker's processor time is known only once it has ended."""
    with Bench(source, 60) as bench:
        cpu, started = cpu_seconds(), time.perf_counter()
        outcomes = in_order(partial(run, bench), tests)
        assert all(Result(*each).passed for each in zip(tests, outcomes, strict=True))
    return cpu_seconds() - cpu, time.perf_counter() - started
