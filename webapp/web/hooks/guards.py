"""What other sites may and may not do with our pages."""

from flask import Flask, Response, request

from ...message import say
from ..policy import policy
from ..refusal import Refusal

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'"
)


def install(app: Flask) -> None:
    app.before_request(_refuse_cross_site_posts)
    app.after_request(_add_policies)


def _refuse_cross_site_posts() -> None:
    if request.method != "POST":
        return
    if site := request.headers.get("Sec-Fetch-Site"):
        is_foreign = site == "cross-site"
    else:
        origin = request.headers.get("Origin")
        is_foreign = origin is not None and origin.partition("://")[2] != request.host
    if is_foreign:
        raise Refusal(403, say("This form was sent from another site, so it was refused."))


def _add_policies(response: Response) -> Response:
    framing = "" if policy().is_embedded else "; frame-ancestors 'none'"
    response.headers["Content-Security-Policy"] = _POLICY + framing
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response
