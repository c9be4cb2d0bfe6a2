import pytest

from tests.debug.apps import KEY, debug_app
from tests.helpers import JSON
from tests.servers import until


@pytest.fixture
def app(database):
    with debug_app(database) as app:
        yield app


@pytest.fixture
def owner(app):
    client = app.test_client()
    client.get(f"/debug?key={KEY}")
    return client


@pytest.fixture
def check(app, owner):
    """Pastes a source, and gives the page once its result is in."""

    def check(source, **choices):
        started = owner.post("/debug", data={"source": source, **choices}, headers=JSON).json
        until(lambda: app.extensions["debugger"].finished.number == started["latest"])
        assert owner.get("/debug/progress").json["finished"] == started["latest"]
        return owner.get("/debug").text

    return check
