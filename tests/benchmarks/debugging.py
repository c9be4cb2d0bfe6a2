"""From saving a followed file to its result, beside building and running the program once."""

import shutil
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from tests.benchmarks.measuring import medians, scratch_database
from tests.debug.programs import rounding, solution
from tests.helpers import example
from tests.servers import DebugServer
from webapp.judge import Source
from webapp.judge.building import build

_LANGUAGES = {"py": ("Python", None), "java": ("Java", "javac"), "cpp": ("C++", "g++")}
_SAVES = 3


def measure():
    for suffix, (name, tool) in _LANGUAGES.items():
        if tool and not shutil.which(tool):
            continue
        with TemporaryDirectory() as folder, scratch_database() as database:
            file = Path(folder, f"solution.{suffix}")
            file.write_text(rounding(suffix), "utf-8")
            [once] = medians(lambda _, file=file: _build_and_run(file), rounds=_SAVES)
            with DebugServer(database, file) as server:
                server.wait_for_result(1)
                texts = [rounding(suffix) + "\n" * more for more in range(1, _SAVES + 1)]
                wrong = statistics.median(_save(server, file, text, "wrong") for text in texts)
                right = _save(server, file, solution(suffix), "pass")
        for work, seconds in (("its line and cell", wrong), ("a pass of every case", right)):
            yield (
                f"{name}: from a save to {work}",
                f"{seconds:.1f} s ({seconds / once:.1f}× one build and run)",
            )


def _build_and_run(file):
    with TemporaryDirectory() as folder:
        build(Source.read(file), Path(folder)).run(example("tornado"), 60, Event())


def _save(server, file, text, verdict):
    number, started = server.json("/debug/progress")["latest"] + 1, time.perf_counter()
    file.write_text(text, "utf-8")
    server.wait_for_result(number)
    assert f'data-verdict="{verdict}"' in server.fetch("/debug").decode()
    return time.perf_counter() - started
