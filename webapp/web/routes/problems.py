"""A page for each problem: its rules, its examples, and the ways to test a solution."""

from functools import partial

from flask import Blueprint, abort, render_template

from ...problems import PROBLEMS
from ..render.figures import cover, figure
from ..render.stage import template_of

blueprint = Blueprint("problems", __name__)
blueprint.add_app_template_global(cover)


@blueprint.get("/rules/<slug>")
def page(slug: str) -> str:
    problem = PROBLEMS.get(slug) or abort(404)
    templates = template_of(problem, "rules.html")
    return render_template([*templates], problem=problem, figure=partial(figure, problem))
