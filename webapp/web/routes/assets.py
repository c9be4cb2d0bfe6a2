"""Static files, under a folder named for their content so that browsers can keep them for good."""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, send_from_directory, url_for

from ..policy import Policy

_PACKAGE = Path(__file__).parents[2]
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
"""Templates and static files are inside an installed package, and beside it in a checkout."""
STATIC = ROOT / "static"
_YEAR = 365 * 86_400

# The Windows registry may say text/plain, and browsers refuse modules of that type.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")

blueprint = Blueprint("assets", __name__)


@cache
def _version() -> str:
    files = sorted(path for path in STATIC.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


@blueprint.app_template_global()
def asset(name: str) -> str:
    return url_for("assets.file", version=_version(), name=name)


@blueprint.app_template_global()
def stylesheets() -> list[str]:
    """In the order of the cascade."""
    names = ("base", "pages", "rules", "board", "player", "sharing", "comparison")
    return [f"css/{name}.css" for name in names]


@blueprint.get("/static/<version>/<path:name>")
@Policy(is_routine=True)
def file(version: str, name: str) -> Response:
    is_current = version == _version()
    response = send_from_directory(STATIC, name, max_age=_YEAR if is_current else 0)
    response.cache_control.immutable = is_current
    # Read whole, so that it can be compressed like any page.
    response.direct_passthrough = False
    response.make_sequence()
    return response
