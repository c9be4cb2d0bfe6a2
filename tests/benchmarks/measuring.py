import statistics
import time
import tracemalloc
from contextlib import contextmanager
from tempfile import TemporaryDirectory


def medians(*works, rounds=7):
    """Seconds for each. They take turns, so that a busy moment falls on all alike."""
    seconds = [[] for _ in works]
    for round_ in range(rounds):
        for work, times in zip(works, seconds, strict=True):
            started = time.perf_counter()
            work(round_)
            times.append(time.perf_counter() - started)
    return [statistics.median(times) for times in seconds]


def memory(work):
    """Bytes that its result holds, and bytes at the peak."""
    tracemalloc.start()
    result = work(0)
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del result
    return held, peak


def growth(small, large, rounds=5):
    before, after = medians(small, large, rounds=rounds)
    return f"{after / before:.1f}× the time, {memory(large)[1] / memory(small)[1]:.1f}× the memory"


def ms(seconds):
    return f"{seconds * 1000:.1f} ms"


@contextmanager
def scratch_database():
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield f"sqlite:///{folder}/sharkstep.db"
