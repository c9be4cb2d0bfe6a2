"""`sharkstep debug`: its arguments. Nothing else imports the page that runs code."""

from pathlib import Path

import click

from ..message import say
from ..problems import BY_NAME
from .options import browser_option, port_option, problem_option
from .terminal import Command, refusing, show


@click.command(
    cls=Command, help=say("Paste your code in the browser, or follow SOURCE as you save it.").key
)
@click.argument("source", type=click.Path(path_type=Path), required=False)
@problem_option
@port_option
@browser_option
def debug(source: Path | None, problem: str | None, port: int | None, no_browser: bool) -> None:
    from ..debug import serve_debug
    from ..judge import BuildError
    from ..settings import SettingsError
    from ..store import StoreError

    with refusing(BuildError, SettingsError, StoreError, OSError):
        serve_debug(source, BY_NAME.get(problem or ""), port, show, open_browser=not no_browser)
