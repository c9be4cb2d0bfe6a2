"""'Test my solution': people run a few inputs themselves and tell us the answers."""

from functools import cache
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from flask import Blueprint, Response, abort, render_template, request, url_for

from ...paste import Pasted, tidy
from ...problems import PROBLEMS, SETTINGS
from ...problems.contract import Problem
from ...problems.findings import right_elsewhere
from ...problems.testset import Test, full_set, mistakes_giving, quiz
from ..files import sent_file
from ..hooks import addresses, sessions
from ..library import library
from ..links import integer, whole_number
from ..policy import Policy

blueprint = Blueprint("quiz", __name__)


@blueprint.get("/test/<slug>")
def form(slug: str) -> str:
    problem = _problem(slug)
    sessions.welcome()
    return render_template("quiz.html", problem=problem, tests=_quiz(slug, **problem.settings))


@blueprint.get("/test/<slug>/marks")
@Policy(rate="pastes")
def marks(slug: str) -> str:
    return _marked(_problem(slug), request.args.getlist("answer"))


@blueprint.post("/test/<slug>")
@Policy(rate="pastes")
def mark(slug: str) -> str:
    problem, typed = _problem(slug), request.form.getlist("answer")
    query: dict[str, Any] = {**problem.settings, "answer": typed}
    addresses.found_again_at(url_for(".marks", slug=slug, **query))
    return _marked(problem, typed)


@blueprint.get("/test/<slug>.zip")
@Policy(rate="pictures", lane="exports")
def archive(slug: str) -> Response:
    return sent_file(_archive(slug, **_problem(slug).settings), f"sharkstep-{slug}-tests.zip")


def _marked(problem: Problem, sent: list[str]) -> str:
    tests = _quiz(problem.slug, **problem.settings)
    typed = [*sent, *[""] * len(tests)][: len(tests)]
    numbers = [whole_number(tidy(text)) for text in typed]
    given = [
        (test, number) for test, number in zip(tests, numbers, strict=True) if number is not None
    ]
    wrong = [(test, number) for test, number in given if number != test.answer]
    answers = [
        (test.case, number) for test, number in sorted(given, key=lambda each: each[0].steps)
    ]
    remarks = (right_elsewhere(problem.play(test.case), number) for test, number in wrong)
    replays = library().add([Pasted(problem, test.case, 1) for test in tests])
    return render_template(
        "quiz.html",
        problem=problem,
        tests=tests,
        marks=list(zip(typed, numbers, replays, strict=True)),
        answered=len(given),
        wrong=len(wrong),
        mistakes=mistakes_giving(problem, answers) if wrong else [],
        remarks=list(filter(None, remarks)),
    )


def _problem(slug: str) -> Problem:
    problem = PROBLEMS.get(slug) or abort(404)
    return problem.under({name: integer(request.args, name) for name in SETTINGS})


@cache
def _quiz(slug: str, **settings: int) -> list[Test]:
    return quiz(PROBLEMS[slug].under(settings))


@cache
def _archive(slug: str, **settings: int) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for index, test in enumerate(full_set(PROBLEMS[slug].under(settings)), 1):
            for suffix, text in (("in", test.case.text), ("out", f"{test.answer}\n")):
                # ZipInfo's fixed date keeps the archive, and so its ETag, the same everywhere.
                entry = ZipInfo(f"{index:03}-{test.name}.{suffix}")
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, text, ZIP_DEFLATED)
    return file.getvalue()
