import gc
import os
import uuid

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import create_engine

from tests import postgres
from webapp.problems import PROBLEMS
from webapp.settings import Settings
from webapp.web.app import create_app

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # What has been imported stays, so the collector need not walk it again and again.
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _templates_compiled_once(tmp_path_factory):
    """Nearly every test makes an app of its own."""
    compiled = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    create = Flask.create_jinja_environment

    def with_cache(app):
        environment = create(app)
        environment.bytecode_cache = compiled
        return environment

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "create_jinja_environment", with_cache)
        yield


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("SHARKSTEP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SHARKSTEP_DATABASE_URL", f"sqlite:///{tmp_path / 'sharkstep.db'}")


@pytest.fixture(params=list(PROBLEMS))
def problem(request):
    return PROBLEMS[request.param]


@pytest.fixture
def database(tmp_path):
    return tmp_path / "sharkstep.db"


@pytest.fixture
def make_app(database):
    apps = []

    def make(**changes):
        apps.append(create_app(Settings(**{"database_url": f"sqlite:///{database}"} | changes)))
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["library"].store.close()


@pytest.fixture
def client(make_app):
    return make_app().test_client()


@pytest.fixture(scope="session")
def postgres_server():
    with postgres.running() as url:
        yield url


@pytest.fixture
def postgres_url(postgres_server):
    name = f"test_{uuid.uuid4().hex}"
    engine = create_engine(f"{postgres_server}/postgres", isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    engine.dispose()
    return f"{postgres_server}/{name}"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, database):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{database}"
    return request.getfixturevalue("postgres_url")
