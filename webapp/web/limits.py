"""How much one request may send, and how often one address may ask for costly things."""

from typing import Any

from flask import Flask, request
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address

from .library import library
from .texts import sent_text

SMALL_BODY = 64 * 1024
_TAKES_TEXT = ("home.create", "comparing.create")


def install(app: Flask) -> None:
    settings = app.extensions["library"].settings
    app.config["MAX_CONTENT_LENGTH"] = SMALL_BODY
    app.before_request(_bound_body)
    limiter = Limiter(get_remote_address, app=app, storage_uri="memory://")
    app.extensions["rate_limits"] = limiter

    def limit(scope: str, per_minute: int, *endpoints: str, only_with_output: bool = False) -> None:
        def is_exempt() -> bool:
            return only_with_output and not sent_text("output").strip()

        rule = limiter.shared_limit(f"{per_minute}/minute", scope, exempt_when=is_exempt)
        views: dict[str, Any] = app.view_functions
        views.update({endpoint: rule(views[endpoint]) for endpoint in endpoints})

    limit("pastes", settings.pastes_per_minute, "home.create", "quiz.mark")
    limit("comparisons", settings.comparisons_per_minute, "comparing.create", "comparing.correct")
    limit("comparisons", settings.comparisons_per_minute, "home.create", only_with_output=True)
    pictures = ("sharing.png", "sharing.gif", "sharing.overview", "sharing.offline", "quiz.archive")
    limit("pictures", settings.pictures_per_minute, *pictures)


def largest_body(paste_bytes: int, output_bytes: int) -> int:
    """URL encoding can triple a text. The texts' own limits are checked once they are decoded."""
    return 3 * max(paste_bytes, output_bytes) + SMALL_BODY


def _bound_body() -> None:
    settings = library().settings
    most = SMALL_BODY
    if request.endpoint in _TAKES_TEXT:
        most = largest_body(settings.paste_bytes, settings.output_bytes)
    request.max_content_length = request.max_form_memory_size = most
    request.max_form_parts = 200
