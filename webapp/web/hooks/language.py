"""Korean or English, by the switch or else by Accept-Language."""

from urllib.parse import urlencode

from babel import negotiate_locale
from flask import Flask, Response, g, request, url_for

from ...message import Message
from ...translations import LANGUAGES, catalogue
from .sessions import is_embedded, set_cookie

_COOKIE = "sharkstep_language"


def install(app: Flask) -> None:
    templates = app.jinja_env
    templates.add_extension("jinja2.ext.i18n")
    templates.install_gettext_callables(  # type: ignore[attr-defined]
        lambda key: catalogue(language()).gettext(key),
        lambda one, many, count: catalogue(language()).ngettext(one, many, count),
        newstyle=True,
    )
    templates.policies["ext.i18n.trimmed"] = True
    templates.filters["worded"] = worded
    templates.globals.update(language=language, languages=LANGUAGES, in_language=_in_language)
    app.after_request(_remember)


def language() -> str:
    if "language" not in g:
        chosen = [request.args.get("lang", ""), request.cookies.get(_COOKIE, "")]
        accepted = [tag for tag, quality in request.accept_languages if quality]
        found = negotiate_locale([*chosen, *accepted], LANGUAGES, sep="-", aliases={})
        g.language = (found or "en").lower()
    return str(g.language)


def worded(message: Message) -> str:
    return message.worded(catalogue(language()))


def _in_language(code: str) -> str:
    if request.method != "GET" and request.endpoint != "quiz.mark":
        return url_for("home.form", lang=code)
    return "?" + urlencode({**request.args, "lang": code})


def _remember(response: Response) -> Response:
    if "language" in g:
        response.vary.update(["Accept-Language", "Cookie"])
        response.content_language = language()
        if request.args.get("lang") in LANGUAGES and not is_embedded():
            set_cookie(response, _COOKIE, request.args["lang"])
    return response
