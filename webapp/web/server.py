"""`sharkstep serve`: the app on waitress."""

import logging
import socket
import webbrowser
from collections.abc import Callable
from threading import Thread

from waitress import serve

from ..paste import Pasted
from ..problems.contract import Look
from ..settings import Settings
from .app import create_app
from .hooks.limits import largest_body
from .links import Link

USUAL_PORT = 8000


def serve_app(
    host: str,
    port: int | None,
    cases: list[Pasted],
    step: int,
    announce: Callable[[str], None],
    open_browser: bool,
) -> None:
    settings = Settings.from_environment()
    app = create_app(settings)
    listener = _listen(host, port)
    name = "127.0.0.1" if host == "0.0.0.0" else f"[{host}]" if ":" in host else host
    home = f"http://{name}:{listener.getsockname()[1]}"
    with app.test_request_context():
        replays = app.extensions["library"].add(cases) if cases else []
        links = [
            home + Link(opened, Look(step), expected=pasted.expected).url()
            for opened, pasted in zip(replays, cases, strict=True)
        ]
    announce("\n".join([f"Sharkstep is at {home}/ (Ctrl+C stops it)", *links]))
    if open_browser:
        # In a terminal without a desktop, opening a browser can block.
        Thread(target=webbrowser.open, args=[next(iter(links), home)], daemon=True).start()

    # A short queue is normal when a class steps together.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    serve(
        app,
        sockets=[listener],
        connection_limit=400,
        # Twice our own limit, so that the refusal which people see is ours, with its reason.
        max_request_body_size=2 * largest_body(settings.paste_bytes, settings.output_bytes),
        clear_untrusted_proxy_headers=not settings.trusted_proxies,
    )


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        raise OSError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None
