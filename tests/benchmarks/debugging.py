"""From saving a followed file to its result, beside building and running the program once."""

import shutil
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.measuring import medians, scratch_database
from tests.debug.programs import rounding, solution
from tests.helpers import example
from tests.servers import DebugServer, until
from webapp.judge import Bench, Source

_LANGUAGES = {"py": ("Python", None), "java": ("Java", "javac"), "cpp": ("C++", "g++")}
_ROUNDS = 3


def measure():
    for suffix, (name, tool) in _LANGUAGES.items():
        if tool and not shutil.which(tool):
            continue
        with TemporaryDirectory() as folder, scratch_database() as database:
            file = Path(folder, f"solution.{suffix}")
            file.write_text(rounding(suffix), "utf-8")
            [once] = medians(lambda _, file=file: _build_and_run(file), rounds=_ROUNDS)
            with DebugServer(database, file) as server:
                server.wait_for_result()
                rounds = [_round(server, file, suffix) for _ in range(_ROUNDS)]
        for work in rounds[0]:
            seconds = statistics.median(each[work] for each in rounds)
            yield f"{name}: {work}", f"{seconds:.1f} s ({seconds / once:.1f}× one build and run)"


def _build_and_run(file):
    with Bench(Source.read(file), 60) as bench:
        bench.run(example("tornado"))


def _round(server, file, suffix):
    def save(text):
        before, started = server.json("/debug/progress")["run"], time.perf_counter()
        file.write_text(text, "utf-8")

        def seconds_until(verdict=None, saying=None):
            """Until the result, or until the line of progress begins with `saying`."""

            def is_there():
                now = server.json("/debug/progress")
                is_said = saying and now["doing"].startswith(saying)
                return now["run"] != before and (now["finished"] or is_said)

            until(is_there, pause=0.1)
            assert not verdict or f'data-verdict="{verdict}"' in server.fetch("/debug").decode()
            return time.perf_counter() - started

        return seconds_until

    again = save(rounding(suffix) + "\n")
    times = {"still wrong, to “it still fails”": again(saying="It still fails")}
    times["still wrong, to its first fault"] = again("wrong")
    fixed = save(solution(suffix))
    times["fixed, to “what failed passes now”"] = fixed(saying="What failed last time")
    times["fixed, to a pass of every case"] = fixed("pass")
    times["newly wrong, to its first fault"] = save(rounding(suffix))("wrong")
    return times
