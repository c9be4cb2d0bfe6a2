"""Text to answer, beside an ordinary solution."""

from contextlib import ExitStack
from random import Random
from runpy import run_path
from urllib.parse import urlencode

from tests.benchmarks.measuring import growth, medians, memory, ms, scratch_database
from tests.helpers import ROOT, largest
from webapp.paste import read_paste
from webapp.problems import PROBLEMS
from webapp.settings import Settings
from webapp.web.app import create_app

SOLUTIONS = ROOT / "tests" / "judge" / "solutions"
ROUNDS = 11


def replay(text):
    [pasted] = read_paste(text)
    return pasted.problem.play(pasted.case)


def _against_baseline(slug, clients):
    text, solve = largest(slug), run_path(SOLUTIONS / f"{slug}.py")["solve"]
    assert replay(text).answer == solve(text)
    body = urlencode({"input": text})

    def post(at):
        form = "application/x-www-form-urlencoded"
        assert clients[at].post("/replays", data=body, content_type=form).status_code == 303

    baseline, ours, stored = medians(
        lambda _: solve(text), lambda _: replay(text), post, rounds=ROUNDS
    )
    for work, seconds in (("text to answer", ours), ("POST /replays, stored", stored)):
        yield (
            f"{slug}: {work}",
            f"{baseline / seconds:.1f}× ({ms(seconds)}; baseline {ms(baseline)})",
        )

    def cached(_):
        kept = replay(text)
        return kept, kept.case.text

    held, counted = memory(cached)[0], replay(text).nbytes
    yield f"{slug}: a cached replay", f"{held / 2**20:.1f} MB (counted as {counted / 2**20:.1f})"


def measure():
    with ExitStack() as stack:
        # A database for each round, so that every paste is really stored.
        urls = [stack.enter_context(scratch_database()) for _ in range(ROUNDS)]
        clients = [create_app(Settings(database_url=url)).test_client() for url in urls]
        for slug in PROBLEMS:
            yield from _against_baseline(slug, clients)
    small, large = (PROBLEMS["tornado"].generate(Random(1), n).text for n in (157, 499))
    yield "tornado: ten times the cells", growth(lambda _: replay(small), lambda _: replay(large))
