"""The texts that a form sends, typed or uploaded."""

from flask import g, request

from ..message import say
from ..paste import decode
from .refusal import Refusal

_UPLOADS = {"input": "file", "output": "output_file"}


def sent_text(name: str) -> str:
    """A chosen file wins over the box, which may still hold an earlier text."""
    texts: dict[str, str] = g.setdefault("texts", {})
    if name not in texts:
        upload = request.files.get(_UPLOADS[name])
        data = upload.read() if upload is not None else b""
        # Browsers send every line break as CRLF, which must not count against a limit.
        texts[name] = (decode(data) if data else request.form.get(name, "")).replace("\r\n", "\n")
    return texts[name]


def sent_within(name: str, most_bytes: int) -> str:
    if len((text := sent_text(name)).encode(errors="replace")) > most_bytes:
        # Too large to send back, too.
        g.texts[name] = ""
        megabytes = f"{most_bytes / 2**20:.3g}"
        raise Refusal(413, say("That text is too large: the limit is %(most)s MB.", most=megabytes))
    return text
