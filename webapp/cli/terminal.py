"""Speaking to a person: in their language, and in characters that their console can show."""

import locale
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from gettext import NullTranslations
from typing import IO, Any

import click

from ..message import Message, say

Line = Message | str

_LANGUAGES = ("en", "ko")
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_KOREAN = re.compile(r"ko(?:rean)?(?![a-z])", re.IGNORECASE)
_CHOSEN = f"{__name__}.language"
_PLAIN: dict[int, str | None] = {
    # A program's output or a file's name must not steer the terminal.
    **dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], "?"),
    **{ord(kept): kept for kept in "\t\n"},
    ord("\r"): None,
    # Code page 949 lacks these.
    **dict.fromkeys(map(ord, "\u2212\u2013\u2014"), "-"),
    **dict.fromkeys(map(ord, "\u00a0\u202f"), " "),
}


def language() -> NullTranslations:
    context = click.get_current_context(silent=True)
    code = (context and context.meta.get(_CHOSEN)) or _by_locale()
    if code == "en":
        return NullTranslations()
    # Only now, as Babel takes longer to load than `solve` takes to run.
    from ..translations import catalogue

    return catalogue(code)


def _by_locale() -> str:
    # Windows sets none of the variables, and calls its locale Korean_Korea.
    names = (os.environ.get(variable) for variable in _LOCALE_VARIABLES)
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ko" if _KOREAN.match(name) else "en"


def worded(line: Line) -> str:
    return (line if isinstance(line, str) else line.worded(language())).translate(_PLAIN)


def show(lines: Iterable[Line], err: bool = False) -> None:
    for line in lines:
        click.echo(worded(line), err=err)


class Unusable(click.ClickException):
    exit_code = 2

    def __init__(self, reason: Line, *more: Line) -> None:
        # Worded now: by the time it is shown, the chosen language is out of reach.
        lines = [say("Error: %(reason)s", reason=reason), *filter(None, more)]
        super().__init__("\n".join(map(worded, lines)))

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(self.message, file, err=True)


@contextmanager
def refusing(*errors: type[Exception]) -> Iterator[None]:
    """An error that was raised with a message is worded in the person's language."""
    try:
        yield
    except errors as error:
        said = (each for each in error.args if isinstance(each, Message))
        raise Unusable(next(said, str(error))) from error


def _choose(context: click.Context, option: click.Parameter, code: str | None) -> None:
    if code:
        context.meta[_CHOSEN] = code


class Command(click.Command):
    """Takes --lang. Its help, and that of its options, is the key of a message."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        option = click.Option(
            ["--lang"],
            type=click.Choice(_LANGUAGES, case_sensitive=False),
            help=say("Instead of the locale's language.").key,
            is_eager=True,
            expose_value=False,
            callback=_choose,
        )
        self.params.append(option)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        click.Command.format_help(self._translated(), ctx, formatter)

    def get_short_help_str(self, limit: int = 45) -> str:
        return click.Command.get_short_help_str(self._translated(), limit)

    def _translated(self) -> click.Command:
        command = copy(self)
        command.params = list(map(copy, self.params))
        for each in [command, *command.params]:
            if isinstance(each, click.Command | click.Option) and each.help:
                each.help = language().gettext(each.help)
        return command


class Group(Command, click.Group):
    command_class = Command
