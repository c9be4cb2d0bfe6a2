"""This app runs code with its owner's rights, so nobody else may reach it."""

import re
import secrets
from urllib.parse import urlencode

from flask import Flask, Response, make_response, redirect, request

from ..message import say
from ..web.refusal import Refusal

PAGE = "/debug"
_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::[0-9]{1,5})?", re.IGNORECASE)


def install(app: Flask, key: str) -> None:
    app.before_request(_refuse_other_hosts)
    app.before_request(_refuse_other_origins)
    app.before_request(lambda: _ask_for(key))
    app.after_request(_keep_private)


def _is_guarded() -> bool:
    """By its route, or else by its path, so that a stranger cannot even tell which routes exist."""
    return request.blueprint == "debug" or f"{request.path}/".startswith(f"{PAGE}/")


def _refuse_other_hosts() -> None:
    """Any site can point its own name at this machine, and would then be its own origin here."""
    if not _LOOPBACK.fullmatch(request.headers.get("Host", "")):
        raise Refusal(403, say("This app answers only on this computer, at 127.0.0.1."))


def _refuse_other_origins() -> None:
    """Stricter than the hosted app: to a browser, every port of localhost is the same site."""
    if request.method in ("GET", "HEAD"):
        return
    ours = {"Sec-Fetch-Site": "same-origin", "Origin": f"http://{request.headers['Host']}"}
    if any(request.headers.get(name, value) != value for name, value in ours.items()):
        raise Refusal(403, say("This form was sent from another site, so it was refused."))


def _ask_for(key: str) -> Response | None:
    if not _is_guarded():
        return None
    # Cookies take no notice of ports, and two of these may be running.
    cookie = f"sharkstep_debug_{request.environ['SERVER_PORT']}"
    is_traded = request.method == "GET" and request.path == PAGE and "key" in request.args
    given = request.args["key"] if is_traded else request.cookies.get(cookie, "")
    if not secrets.compare_digest(given.encode(errors="replace"), key.encode()):
        reason = say("Open the link that “sharkstep debug” printed. It is new at each start.")
        raise Refusal(403, reason)
    if not is_traded:
        return None
    others = urlencode([pair for pair in request.args.items() if pair[0] != "key"])
    response = make_response(redirect(f"{PAGE}?{others}" if others else PAGE, 303))
    response.set_cookie(cookie, key, path=PAGE, httponly=True, samesite="Strict")
    return response


def _keep_private(response: Response) -> Response:
    if _is_guarded():
        response.headers["Cache-Control"] = "no-store"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response
