"""`make bench`: each figure beside its baseline, from the same run. ARGS picks parts by name."""

import logging
import os
import platform
import sys

from tests.benchmarks import (
    accuracy,
    caching,
    classroom,
    comparing,
    debugging,
    engines,
    excuses,
    judging,
    serving,
    slips,
    watching,
)
from tests.benchmarks.mutation import figures as mutation

PARTS = {
    "engines": engines.measure,
    "stepping": serving.stepping,
    "painting": serving.painting,
    "load": serving.load,
    "classroom": classroom.measure,
    "crowding": serving.crowding,
    "comparing": comparing.measure,
    "judge": comparing.judge,
    "warm": judging.measure,
    "caching": caching.measure,
    "debugging": debugging.measure,
    "watching": watching.overhead,
    "accuracy": accuracy.measure,
    "cases-accuracy": mutation.measure,
    "excuses": excuses.measure,
    "faults-accuracy": watching.on_wrong_programs,
    "watching-accuracy": watching.on_right_programs,
    "slips-accuracy": slips.measure,
}

if __name__ == "__main__":
    logging.getLogger("sharkstep").setLevel(logging.WARNING)
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
    quick = [name for name in PARTS if not name.endswith(("accuracy", "excuses"))]
    for name in sys.argv[1:] or quick:
        for work, figure in PARTS[name]():
            print(f"{work:58} {figure}", flush=True)
