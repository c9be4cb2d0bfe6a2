"""How much one request may send, and how often one address may ask for costly things."""

from typing import Any

from flask import Flask, request
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address

from ..forms import sent_text
from ..library import library
from ..policy import policy, policy_of

SMALL_BODY = 64 * 1024


def install(app: Flask) -> None:
    settings = app.extensions["library"].settings
    app.config["MAX_CONTENT_LENGTH"] = SMALL_BODY
    app.before_request(_bound_body)
    limiter = Limiter(get_remote_address, app=app, storage_uri="memory://")
    app.extensions["rate_limits"] = limiter

    def limited(view: Any, rate: str, **options: Any) -> Any:
        per_minute = getattr(settings, f"{rate}_per_minute")
        return limiter.shared_limit(f"{per_minute}/minute", rate, **options)(view)

    for endpoint, view in app.view_functions.items():
        its = policy_of(view)
        if its.rate:
            view = limited(view, its.rate)
        if its.form and its.rate != "comparisons":
            view = limited(view, "comparisons", exempt_when=lambda: not sent_text("output").strip())
        app.view_functions[endpoint] = view


def largest_body(paste_bytes: int, output_bytes: int) -> int:
    """URL encoding can triple a text. The texts' own limits are checked once they are decoded."""
    return 3 * max(paste_bytes, output_bytes) + SMALL_BODY


def _bound_body() -> None:
    settings = library().settings
    most = SMALL_BODY
    if policy().form:
        most = largest_body(settings.paste_bytes, settings.output_bytes)
    request.max_content_length = request.max_form_memory_size = most
    request.max_form_parts = 200
