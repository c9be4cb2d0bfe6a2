"""Comparing a person's output with a replay."""

from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for

from ...compare import IGNORE, LONGEST_PERIOD, Corrections
from ...message import say
from ..forms import sent_text
from ..hooks import sessions
from ..library import library
from ..links import clamped, integer
from ..policy import Policy
from ..refusal import Refusal
from ..render.side_by_side import side_by_side

blueprint = Blueprint("comparing", __name__)


@blueprint.app_template_global()
def replay_in_url() -> object:
    return library().replay((request.view_args or {})["id"])


@blueprint.get("/r/<id:id>/compare")
def form(id: str) -> str:
    sessions.welcome()
    return render_template("compare_form.html", typed={})


@blueprint.post("/r/<id:id>/compare")
@Policy(rate="comparisons", form="compare_form.html")
def create(id: str) -> Response:
    library().replay(id)
    output = sent_text("output")
    if not output.strip():
        raise Refusal(422, say("Paste or upload what your program printed."))
    return _open(library().add_comparison(id, output, Corrections()))


@blueprint.get("/c/<id:id>")
def page(id: str) -> str:
    step = integer(request.args, "step")
    comparison = library().comparison(id)
    sessions.welcome()
    return render_template(
        "comparison.html",
        comparison=comparison,
        shown=side_by_side(comparison, step),
        longest_period=LONGEST_PERIOD,
        typed={},
    )


@blueprint.post("/c/<id:id>")
@Policy(rate="comparisons")
def correct(id: str) -> Response:
    """A correction makes a new comparison, so a link already sent keeps showing what it did."""
    old = library().comparison(id)
    printed, said = old.opened.problem.printed, request.form
    timing = next((each.slug for each in printed.timings if each.slug == said.get("timing")), None)
    period = clamped(said, "period", 0, LONGEST_PERIOD, 0) or None
    known = {IGNORE, *(view.slug for view in printed.views)}
    views = {at: slug for at, slug in enumerate(said.getlist("view")) if slug in known}
    # Another period deals the grids anew, so what was said about the old strands is void.
    corrections = Corrections(timing, period, views if period == old.corrections.period else {})
    return _open(library().add_comparison(old.opened.id, old.output, corrections))


def _open(comparison_id: str) -> Response:
    return make_response(redirect(url_for("comparing.page", id=comparison_id), 303))
