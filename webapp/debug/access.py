"""This app runs code with its owner's rights, so nobody else may reach it."""

import hmac
import re
import secrets
from urllib.parse import urlencode

from flask import Flask, Response, make_response, redirect, request

from ..message import say
from ..web.refusal import Refusal

PAGE = "/debug"
KEY_HEADER = "X-Sharkstep-Key"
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


def cookie_for(key: str, runs_code: bool) -> str:
    """It is sent to every port of this host, so it must not give the key away."""
    return hmac.new(key.encode(), b"run" if runs_code else b"read", "sha256").hexdigest()


def _is_browser() -> bool:
    return "Sec-Fetch-Site" in request.headers or request.user_agent.string.startswith("Mozilla/")


def _ask_for(key: str) -> Response | None:
    """A browser can be led to another port, so its cookie only opens the page.

    To run code it sends the key too, which only our origin keeps. A script goes only where it is
    told to, so its cookie does both.
    """
    if not _is_guarded():
        return None
    # Two of these may be running.
    cookie = f"sharkstep_debug_{request.environ['SERVER_PORT']}"
    if request.method == "GET" and request.path == PAGE and "key" in request.args:
        _require(request.args["key"], key)
        others = urlencode([pair for pair in request.args.items() if pair[0] != "key"])
        address = f"{PAGE}?{others}" if others else PAGE
        response = make_response(redirect(f"{address}#key={key}", 303))
        value = cookie_for(key, runs_code=not _is_browser())
        response.set_cookie(cookie, value, path=PAGE, httponly=True, samesite="Strict")
        return response
    given = request.cookies.get(cookie, "")
    if _matches(given, cookie_for(key, runs_code=True)):
        return None
    _require(given, cookie_for(key, runs_code=False))
    if request.endpoint == "debug.check":
        _require(request.headers.get(KEY_HEADER, ""), key)
    return None


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _require(given: str, secret: str) -> None:
    if not _matches(given, secret):
        reason = say("Open the link that “sharkstep debug” printed. It is new at each start.")
        raise Refusal(403, reason)


def _keep_private(response: Response) -> Response:
    if _is_guarded():
        response.headers["Cache-Control"] = "no-store"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response
