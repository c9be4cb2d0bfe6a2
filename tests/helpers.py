import os
import re
import shutil
from functools import cache
from pathlib import Path
from random import Random
from urllib.parse import urlencode

import psutil
import pytest
from hypothesis import strategies as st

from webapp.problems import PROBLEMS

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
JSON = {"Accept": "application/json"}
HTMX = {"HX-Request": "true"}
_COMPILERS = {".java": "javac", ".cpp": "g++", ".c": "gcc"}
_USUAL = {
    "tornado": "every-rule",
    "shark": "chase",
    "dust": "haze",
    "fishing": "shoal",
    "baby-shark": "growing",
}


def need(thing, name):
    """On a developer's machine a missing tool skips its tests, saying so. In CI it fails them."""
    if not thing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return thing


def need_compiler(suffix):
    if tool := _COMPILERS.get(suffix):
        need(shutil.which(tool), tool)


def warm_javacs():
    children = psutil.Process().children()
    return [
        each
        for each in children
        if each.status() != psutil.STATUS_ZOMBIE and "sharkstep.Javac" in each.cmdline()
    ]


def have_ended(note):
    """The processes whose ids are in that file. Where nothing reaps an orphan, it is a zombie."""

    def is_alive(pid):
        try:
            return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return not any(map(is_alive, note.read_text().split()))


def example(slug, name=None):
    name = name or _USUAL[slug]
    return PROBLEMS[slug].examples[name].text


@cache
def largest(slug):
    if slug != "tornado":
        return (DATA / "cases" / f"{slug}-largest.in").read_text()
    return dict(PROBLEMS[slug].curated())["dunes-499"].text


def play(slug, text):
    return PROBLEMS[slug].play(PROBLEMS[slug].parse(text))


def marks_url(client, slug, answers, endings=(), **settings):
    """Where the form of "Test my solution" sends these answers."""
    form = client.get(f"/test/{slug}", query_string=settings).text
    inputs = re.search(r'name="inputs" value="(\w+)"', form)[1]
    query = urlencode(
        {"inputs": inputs, **settings, "answer": answers, "ending": endings}, doseq=True
    )
    return f"/test/{slug}/marks?{query}"


def paste(client, text):
    """The new replay's path."""
    response = client.post("/replays", data={"input": text}, headers=JSON)
    assert response.status_code == 201, response.text
    return "/r/" + response.json["replays"][0]["id"]


def short(link):
    """Without the data that it carries."""
    return re.sub(r"[?&]data=[\w-]+$", "", link)


def words(response):
    return " ".join(re.sub(r"<[^>]*>", " ", response.text).split())


def small_cases(problem):
    sizes = st.sampled_from(problem.sizes[:5])
    return st.builds(problem.generate, st.integers(0, 2**32).map(Random), sizes)
