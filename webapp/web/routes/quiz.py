"""'Test my solution': people run a few inputs themselves and tell us the answers."""

from functools import cache
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from flask import Blueprint, Response, abort, render_template, request, url_for

from ...paste import Pasted, tidy
from ...problems import PROBLEMS
from ...problems.contract import AnyProblem
from ...problems.testset import Test, full_set, mistakes_giving, quiz
from ..hooks import addresses, sessions
from ..library import library
from ..links import integer, whole_number
from ..policy import Policy

blueprint = Blueprint("quiz", __name__)


@blueprint.get("/test/<slug>")
def form(slug: str) -> str:
    problem, last_second = _choice(slug)
    sessions.welcome()
    tests = _quiz(slug, last_second)
    return render_template("quiz.html", problem=problem, last_second=last_second, tests=tests)


@blueprint.get("/test/<slug>/marks")
@Policy(rate="pastes")
def marks(slug: str) -> str:
    return _marked(slug, request.args.getlist("answer"))


@blueprint.post("/test/<slug>")
@Policy(rate="pastes")
def mark(slug: str) -> str:
    typed, last_second = request.form.getlist("answer"), _choice(slug)[1]
    addresses.found_again_at(url_for(".marks", slug=slug, last_second=last_second, answer=typed))
    return _marked(slug, typed)


@blueprint.get("/test/<slug>.zip")
@Policy(rate="pictures", lane="exports")
def archive(slug: str) -> Response:
    response = Response(_archive(slug, _choice(slug)[1]), mimetype="application/zip")
    response.headers.set(
        "Content-Disposition", "attachment", filename=f"sharkstep-{slug}-tests.zip"
    )
    return response


def _marked(slug: str, sent: list[str]) -> str:
    problem, last_second = _choice(slug)
    tests = _quiz(slug, last_second)
    typed = [*sent, *[""] * len(tests)][: len(tests)]
    numbers = [whole_number(tidy(text)) for text in typed]
    given = [
        (test, number) for test, number in zip(tests, numbers, strict=True) if number is not None
    ]
    wrong = [(test, number) for test, number in given if number != test.answer]
    answers = [
        (test.case, number) for test, number in sorted(given, key=lambda each: each[0].steps)
    ]
    remarks = (problem.printed.remark(problem.play(test.case), number) for test, number in wrong)
    # Replays always follow our wording, whichever the answers were marked by.
    replays = library().add([Pasted(problem, problem.parse(test.case.text), 1) for test in tests])
    return render_template(
        "quiz.html",
        problem=problem,
        last_second=last_second,
        tests=tests,
        marks=list(zip(typed, numbers, replays, strict=True)),
        answered=len(given),
        wrong=len(wrong),
        mistakes=mistakes_giving(problem.printed.mistakes, answers) if wrong else [],
        remarks=list(filter(None, remarks)),
    )


def _choice(slug: str) -> tuple[AnyProblem, int | None]:
    problem, last_second = PROBLEMS.get(slug) or abort(404), integer(request.args, "last_second")
    return problem, last_second if last_second in problem.cases.last_seconds[1:] else None


@cache
def _quiz(slug: str, last_second: int | None) -> list[Test]:
    return quiz(PROBLEMS[slug], last_second)


@cache
def _archive(slug: str, last_second: int | None) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for index, test in enumerate(full_set(PROBLEMS[slug], last_second=last_second), 1):
            for suffix, text in (("in", test.case.text), ("out", f"{test.answer}\n")):
                # ZipInfo's fixed date keeps the archive, and so its ETag, the same everywhere.
                entry = ZipInfo(f"{index:03}-{test.name}.{suffix}")
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, text, ZIP_DEFLATED)
    return file.getvalue()
