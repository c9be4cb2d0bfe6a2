"""The debug app inside the test's own process, with few random cases so that a pass is quick."""

from contextlib import closing, contextmanager

from webapp.debug import create_debug_app
from webapp.debug.debugger import Choices, Debugger
from webapp.judge import Options
from webapp.settings import Settings

KEY = "the-key"


@contextmanager
def debug_app(database, timeout=30, **settings):
    options = Options(cases=4, timeout=timeout, shrink_seconds=60)
    with closing(Debugger(None, Choices(), options)) as debugger:
        app = create_debug_app(Settings(f"sqlite:///{database}", **settings), debugger, KEY)
        with closing(app.extensions["library"].store):
            yield app
