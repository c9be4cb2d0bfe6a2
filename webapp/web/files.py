"""Responses that are files of our own making."""

from io import BytesIO

from flask import Response, send_file


def sent_file(data: bytes, name: str, is_download: bool = True) -> Response:
    response = send_file(BytesIO(data), as_attachment=is_download, download_name=name)
    # Read whole, so that it is compressed and revalidated like any page.
    response.direct_passthrough = False
    response.make_sequence()
    del response.headers["Cache-Control"]
    return response
