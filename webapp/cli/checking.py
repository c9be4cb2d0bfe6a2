"""`sharkstep check`: its arguments. The judge itself is loaded only when the command runs."""

import math
import sys
from dataclasses import replace
from typing import Any

import click
from click.core import ParameterSource

from ..message import say
from ..problems import BY_NAME
from ..problems.testset import RANDOM_CASES
from .options import PROBLEM, check_settings, json_option, variant_options
from .terminal import Command, Unusable

_AFTER_DASHES = f"{__name__}.after_dashes"


class _Seconds(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        # NaN is neither below nor above any bound.
        if math.isnan(seconds := super().convert(value, param, ctx)):
            self.fail(f"{value!r} is not a number.", param, ctx)
        return seconds


class _Check(Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Click drops the `--`, which is all that tells `-- ./run.py a.py` from two files.
        ctx.meta[_AFTER_DASHES] = "--" in args
        return super().parse_args(ctx, args)


@click.command(
    cls=_Check, help=say("Judge solutions, and find the step at which each goes wrong.").key
)
@click.argument("name", metavar="PROBLEM", type=PROBLEM)
@click.argument("words", metavar="(SOURCE... | FOLDER | -- COMMAND...)", nargs=-1, required=True)
@click.option("--seed", default=0, show_default=True, help=say("Seeds the random cases.").key)
@click.option(
    "--cases",
    type=click.IntRange(0),
    default=RANDOM_CASES,
    show_default=True,
    help=say("How many random cases.").key,
)
@click.option(
    "--timeout",
    type=_Seconds(0, min_open=True),
    default=10.0,
    show_default=True,
    help=say("Seconds a case.").key,
)
@click.option(
    "--shrink-seconds",
    type=_Seconds(0),
    default=5.0,
    show_default=True,
    help=say("Time for shrinking.").key,
)
@variant_options
@json_option
@click.option("--markdown", is_flag=True, help=say("Print a Markdown table.").key)
@click.pass_context
def check(
    context: click.Context,
    /,
    name: str,
    words: tuple[str, ...],
    seed: int,
    cases: int,
    timeout: float,
    shrink_seconds: float,
    as_json: bool,
    markdown: bool,
    **settings: int | None,
) -> None:
    from ..judge import Options
    from ..judge.signals import endings_as_interrupts
    from .judging import Form, judge_all

    if as_json and markdown:
        raise Unusable(say("Choose either --json or --markdown."))
    check_settings(settings, [BY_NAME[name]])
    problem, options = BY_NAME[name].under(settings), Options(seed, cases, timeout, shrink_seconds)
    if context.get_parameter_source("timeout") != ParameterSource.DEFAULT:
        options = replace(options, python_allowance=1)
    form = Form.JSON if as_json else Form.MARKDOWN if markdown else Form.TEXT
    with endings_as_interrupts():
        sys.exit(judge_all(problem, words, context.meta[_AFTER_DASHES], options, form))
