import os
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import strategies as st

from webapp.problems import PROBLEMS

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
JSON = {"Accept": "application/json"}
HTMX = {"HX-Request": "true"}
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


def paste(client, text):
    """The new replay's path."""
    response = client.post("/replays", data={"input": text}, headers=JSON)
    assert response.status_code == 201, response.text
    return "/r/" + response.json["replays"][0]["id"]


def small_cases(problem):
    sizes = st.sampled_from(problem.sizes[:5])
    return st.builds(problem.generate, st.integers(0, 2**32).map(Random), sizes)
