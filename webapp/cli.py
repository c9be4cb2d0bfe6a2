"""The command line. Commands import what they need, so `solve` loads no web or database code."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import click

from .paste import PASTE_BYTES, Pasted, read_paste, text_within
from .problems import BY_NAME
from .problems.rows import InputError
from .problems.testset import RANDOM_CASES

_FILE = click.File("rb")
_PROBLEM = click.Choice(list(BY_NAME), case_sensitive=False)
_problem_option = click.option("--problem", type=_PROBLEM, help="Instead of detecting it.")
_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


class Unusable(click.ClickException):
    exit_code = 2


@click.group()
@click.version_option(package_name="sharkstep")
def main() -> None:
    """Replay the tornado (20057) and the sharks (19237), and find where a solution goes wrong."""
    for stream in (sys.stdout, sys.stderr):
        # A Korean Windows console lacks some of our characters; that must not end the run.
        with suppress(AttributeError):
            stream.reconfigure(errors="replace")  # type: ignore[union-attr]


@main.command()
@click.argument("file", type=_FILE, required=False)
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8000, or a free one]")
@click.option("--step", type=click.IntRange(0), default=0, help="The step to open FILE on.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def serve(file: BinaryIO | None, host: str, port: int | None, step: int, no_browser: bool) -> None:
    """Serve the web app, opening on FILE's replay if given."""
    from .settings import SettingsError
    from .store import StoreError
    from .web.server import serve_app

    cases = _cases(file) if file else []
    with _refusing(SettingsError, StoreError, OSError):
        serve_app(host, port, cases, step, announce=click.echo, open_browser=not no_browser)


@main.command()
@click.argument("file", type=_FILE, default="-")
@_problem_option
def solve(file: BinaryIO, problem: str | None) -> None:
    """Print the answer to each case in FILE or standard input."""
    for pasted in _cases(file, problem):
        click.echo(pasted.problem.play(pasted.case).answer)


@main.command("compare")
@click.argument("input_file", metavar="INPUT", type=_FILE)
@click.argument("trace", type=_FILE)
@_problem_option
@_json_option
def compare_output(
    input_file: BinaryIO, trace: BinaryIO, problem: str | None, as_json: bool
) -> None:
    """Find the first wrong step in TRACE, a program's debug output for INPUT."""
    from .compare import OUTPUT_BYTES, compare, comparison_lines

    pasted, *others = _cases(input_file, problem)
    if others:
        raise Unusable(f"line {others[0].line}: a second case begins, expected only one")
    found = compare(pasted.problem, pasted.problem.play(pasted.case), _text(trace, OUTPUT_BYTES))
    if as_json:
        click.echo(json.dumps(found.as_json()))
    if found.verdict == "unreadable":
        raise Unusable(str(found.headline))
    if not as_json:
        click.echo("\n".join(comparison_lines(found)))
    sys.exit(found.verdict == "differs")


@main.command("check")
@click.argument("name", metavar="PROBLEM", type=_PROBLEM)
@click.argument("words", metavar="(SOURCE | -- COMMAND...)", nargs=-1, required=True)
@click.option("--seed", default=0, show_default=True, help="Seeds the random cases.")
@click.option(
    "--cases",
    type=click.IntRange(0),
    default=RANDOM_CASES,
    show_default=True,
    help="How many random cases.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=10.0,
    show_default=True,
    help="Seconds a case.",
)
@click.option(
    "--shrink-seconds",
    type=click.FloatRange(0),
    default=5.0,
    show_default=True,
    help="Time for shrinking.",
)
@click.option("--last-second", type=int, help="999 follows Codetree's wording of the sharks.")
@_json_option
def check_program(
    name: str,
    words: tuple[str, ...],
    seed: int,
    cases: int,
    timeout: float,
    shrink_seconds: float,
    last_second: int | None,
    as_json: bool,
) -> None:
    """Judge a solution, and shrink its first failure to a small input."""
    from .judge.check import Options, check
    from .judge.program import BuildError, prepare
    from .judge.report import input_file_hint, report_json, report_lines
    from .judge.running import run

    problem = BY_NAME[name]
    if last_second is not None and last_second not in problem.cases.last_seconds:
        allowed = " or ".join(map(str, problem.cases.last_seconds)) or "nothing for this problem"
        raise Unusable(f"--last-second is {last_second}, expected {allowed}")
    options = Options(seed, cases, last_second, shrink_seconds)
    with _refusing(BuildError), TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        program = prepare(words, Path(scratch))
        hidden = not sys.stderr.isatty()
        with click.progressbar(length=1000, label="Testing", file=sys.stderr, hidden=hidden) as bar:
            report = check(
                problem,
                partial(run, program, timeout),
                options,
                lambda done, total: bar.update(1000 * done // total - bar.pos),
            )
    saved = _save(report.failure.test.case.text, problem.slug) if report.failure else None
    if not as_json:
        click.echo("\n".join(report_lines(report, program, saved)))
    else:
        click.echo(json.dumps(report_json(report, saved)))
        if hint := input_file_hint(report, program):
            click.echo(hint, err=True)
    sys.exit(report.failure is not None)


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the SQLite database to a new FILE, consistently, even while it is in use."""
    from .settings import Settings, SettingsError
    from .store import StoreError, back_up

    with _refusing(SettingsError, StoreError, OSError):
        back_up(Settings.from_environment().database_url, file)
    click.echo(f"Saved {file}")


@contextmanager
def _refusing(*errors: type[Exception]) -> Iterator[None]:
    try:
        yield
    except errors as error:
        raise Unusable(str(error)) from error


def _text(file: BinaryIO, most: int) -> str:
    with _refusing(InputError):
        return text_within(file, most, click.format_filename(getattr(file, "name", "<stdin>")))


def _cases(file: BinaryIO, problem: str | None = None) -> list[Pasted]:
    with _refusing(InputError):
        return read_paste(_text(file, PASTE_BYTES), BY_NAME.get(problem or ""))


def _save(text: str, slug: str) -> str | None:
    for number in count(1):
        path = Path(f"{slug}-failure-{number}.in")
        try:
            with path.open("xb") as file:
                file.write(text.encode())
        except FileExistsError:
            continue
        except OSError as error:
            click.echo(f"The input could not be saved here: {error.strerror}.", err=True)
            break
        return str(path)
    return None
