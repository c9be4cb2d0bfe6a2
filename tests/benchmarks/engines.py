"""Text to answer, beside an ordinary solution."""

from random import Random
from urllib.parse import urlencode

from tests.benchmarks.measuring import growth, medians, memory, ms, scratch_database
from tests.helpers import largest
from tests.judge.solutions import shark, tornado
from webapp.paste import read_paste
from webapp.problems import PROBLEMS
from webapp.settings import Settings
from webapp.web.app import create_app

BASELINES = {"tornado": tornado.solve, "shark": shark.solve}
ROUNDS = 11


def replay(text):
    [pasted] = read_paste(text)
    return pasted.problem.play(pasted.case)


def _variants(slug):
    """A new input each round, so that every paste is really stored."""
    text = largest(slug)
    if slug == "shark":
        return [text.replace("1000", str(1000 - at), 1) for at in range(ROUNDS)]
    return [text.replace("\n243 ", f"\n{at} ", 1) for at in range(ROUNDS)]


def _against_baseline(slug, client):
    texts = _variants(slug)
    assert len(set(texts)) == ROUNDS
    assert replay(texts[0]).answer == BASELINES[slug](texts[0])
    bodies = [urlencode({"input": text}) for text in texts]

    def post(at):
        form = "application/x-www-form-urlencoded"
        assert client.post("/replays", data=bodies[at], content_type=form).status_code == 303

    baseline, ours, stored = medians(
        lambda at: BASELINES[slug](texts[at]), lambda at: replay(texts[at]), post, rounds=ROUNDS
    )
    for work, seconds in (("text to answer", ours), ("POST /replays, stored", stored)):
        yield (
            f"{slug}: {work}",
            f"{baseline / seconds:.1f}× ({ms(seconds)}; baseline {ms(baseline)})",
        )

    def cached(_):
        kept = replay(texts[0])
        return kept, kept.case.text

    held, counted = memory(cached)[0], replay(texts[0]).nbytes
    yield f"{slug}: a cached replay", f"{held / 2**20:.1f} MB (counted as {counted / 2**20:.1f})"


def measure():
    with scratch_database() as url:
        client = create_app(Settings(database_url=url)).test_client()
        for slug in BASELINES:
            yield from _against_baseline(slug, client)
    small, large = (PROBLEMS["tornado"].generate(Random(1), n).text for n in (157, 499))
    yield "tornado: ten times the cells", growth(lambda _: replay(small), lambda _: replay(large))
