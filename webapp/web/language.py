"""Korean or English, by the switch or else by Accept-Language."""

from functools import cache
from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations
from flask import Flask, Response, g, request, url_for
from flask_babel import Babel, get_translations

from ..problems.message import Message
from .sessions import is_embedded, set_cookie

LANGUAGES = {"en": "English", "ko": "한국어"}
CATALOGUES = Path(__file__).with_name("translations")
_COOKIE = "sharkstep_language"


def install(app: Flask) -> None:
    babel = Babel(app, locale_selector=language)
    # Compiled here, at start, so that no built file can be missing or stale.
    with app.app_context():
        for path in CATALOGUES.glob("*.po"):
            babel.domain_instance.cache[path.stem, babel.domain] = _compiled(path)
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.filters["worded"] = worded
    app.jinja_env.globals.update(language=language, languages=LANGUAGES, in_language=_in_language)
    app.after_request(_remember)


def language() -> str:
    g.is_translated = True
    for chosen in (request.args.get("lang"), request.cookies.get(_COOKIE)):
        if chosen in LANGUAGES:
            return chosen
    # By main tag and in the browser's order: "ko-KR, en;q=0.8" asks for Korean.
    wanted = (tag.partition("-")[0].lower() for tag, quality in request.accept_languages if quality)
    return next((tag for tag in wanted if tag in LANGUAGES), "en")


def worded(message: Message) -> str:
    return message.worded(get_translations())


def _in_language(code: str) -> str:
    if request.method != "GET" and request.endpoint != "quiz.mark":
        return url_for("home.form", lang=code)
    return "?" + urlencode({**request.args, "lang": code})


@cache
def _compiled(path: Path) -> Translations:
    compiled = BytesIO()
    with path.open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return Translations(compiled)


def _remember(response: Response) -> Response:
    if g.get("is_translated"):
        response.vary.update(["Accept-Language", "Cookie"])
        response.content_language = language()
        if request.args.get("lang") in LANGUAGES and not is_embedded():
            set_cookie(response, _COOKIE, request.args["lang"])
    return response
