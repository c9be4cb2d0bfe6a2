"""Reading a form in memory that is a small multiple of its text.

Werkzeug takes about 250 bytes for each %XX, and decodes a field before anything has measured it:
one emoji makes every character of a string four bytes wide.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from flask import Request
from werkzeug.datastructures import Headers
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser, MultiPartParser

SMALL_BODY = 64 * 1024
"""What a route that takes no long text may be sent."""
_MOST_FIELDS = SMALL_BODY // 2
_FIELD = re.compile(rb"(?=[^&])([^&=]*)=?([^&]*)")
_PIECE = re.compile(rb".{1,8192}[^%]{0,2}", re.DOTALL)
"""It never ends within a %XX."""


class _Parser(FormDataParser):
    """Here `max_form_memory_size` bounds the text of all fields together, however it was sent."""

    def parse(
        self,
        stream: IO[bytes],
        mimetype: str,
        content_length: int | None,
        options: dict[str, str] | None = None,
    ) -> tuple[IO[bytes], Any, Any]:
        fields: Iterable[tuple[bytes, bytes]] = ()
        files = self.cls()
        if mimetype == "application/x-www-form-urlencoded":
            fields = _url_decoded(stream.read())
        elif mimetype == "multipart/form-data":
            parser = _UndecodedParts(self.stream_factory, None, self.cls)
            parser.max_form_parts = self.max_form_parts
            try:
                boundary = (options or {})["boundary"].encode("ascii")
                form, files = parser.parse(stream, boundary, content_length)
            except (KeyError, ValueError):
                return stream, self.cls(), files
            parts = form.items(multi=True)
            fields = (((name or "").encode(), text.encode("latin-1")) for name, text in parts)
        return stream, self.cls(list(self._as_text(fields))), files

    def _as_text(self, fields: Iterable[tuple[bytes, bytes]]) -> Iterator[tuple[str, str]]:
        size = 0
        for name, value in fields:
            # Browsers send every line break as CRLF, which must not count against a limit.
            value = value.replace(b"\r\n", b"\n")
            size += len(name) + len(value)
            if self.max_form_memory_size and size > self.max_form_memory_size:
                raise RequestEntityTooLarge
            yield name.decode(errors="replace"), value.decode(errors="replace")


class _UndecodedParts(MultiPartParser):
    def get_part_charset(self, headers: Headers) -> str:
        """A character for each byte."""
        return "latin-1"


class FrugalRequest(Request):
    form_data_parser_class = _Parser


def _url_decoded(body: bytes) -> list[tuple[bytes, bytes]]:
    fields = list(islice(_FIELD.finditer(body), _MOST_FIELDS + 1))
    if len(fields) > _MOST_FIELDS:
        raise RequestEntityTooLarge
    return [(_unquoted(body, *each.span(1)), _unquoted(body, *each.span(2))) for each in fields]


def _unquoted(body: bytes, start: int, end: int) -> bytes:
    pieces = _PIECE.finditer(body, start, end)
    return b"".join(unquote_to_bytes(piece[0].replace(b"+", b" ")) for piece in pieces)
