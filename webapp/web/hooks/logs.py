"""A line for each request: no query, no body, and so nothing that anyone pasted."""

import logging
import time

from flask import Flask, Response, g, request

from ..policy import policy

log = logging.getLogger("sharkstep")


def install(app: Flask) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    if log.level == logging.NOTSET:
        log.setLevel(logging.INFO)
    # Flask, which shares our logger, and waitress name the path of a request that fails.
    for logger in (log, logging.getLogger("waitress")):
        logger.addFilter(_escape)
    app.before_request(_start)
    app.after_request(_finish)


def _escape(record: logging.LogRecord) -> bool:
    """A path must not be able to forge a line, or send commands to a terminal."""
    text = record.getMessage()
    record.msg = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
    record.args = ()
    return True


def _start() -> None:
    g.started = time.perf_counter()


def _finish(response: Response) -> Response:
    log.log(
        logging.DEBUG if policy().is_routine and response.status_code < 400 else logging.INFO,
        "%s %s %d %.0f ms",
        request.method,
        request.path if request.url_rule and request.blueprint != "assets" else request.url_rule,
        response.status_code,
        1000 * (time.perf_counter() - g.started),
    )
    return response
