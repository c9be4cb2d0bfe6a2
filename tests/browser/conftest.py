import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.tabs import Tabs
from tests.servers import ForkedServer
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
    database = tmp_path_factory.mktemp("browser") / "sharkstep.db"
    with ForkedServer(f"sqlite:///{database}") as running:
        yield running


@pytest.fixture(scope="session")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def new_page(tabs):
    """A page in a browser of its own. A script error or a breach of the CSP fails the test."""
    yield tabs.lend
    assert tabs.take_back() == []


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
