import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.servers import Server
from webapp.problems import PROBLEMS

expect.set_options(timeout=20_000)


@pytest.fixture(params=["tornado", "shark"])
def problem(request):
    """For what all problems share: one has a window and a margin, the other pieces and phases."""
    return PROBLEMS[request.param]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('browser') / 'sharkstep.db'}") as running:
        yield running


@pytest.fixture
def new_page(browser):
    """A page in a browser of its own. A script error or a breach of the CSP fails the test."""
    contexts, faults = [], []

    def make(**options):
        usual = {"viewport": {"width": 1366, "height": 768}, "locale": "en-US"}
        contexts.append(browser.new_context(**usual | options))
        contexts[-1].grant_permissions(["clipboard-read", "clipboard-write"])
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        return page

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def visit(page, server):
    """Opens the replay of a text."""

    def go(text, query="step=0"):
        page.goto(f"{server.url}{server.paste(text)}?{query}")
        return page

    return go
