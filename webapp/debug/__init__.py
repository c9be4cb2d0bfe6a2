"""The app with one more page, which runs a person's code. Only `sharkstep debug` imports this.

access      only its owner may reach it
debugger    one run at a time, and what the last one found
detecting   the language, and the problem
following   a file that is checked at each save
routes      the page; `listing`, `boards` and `summary` are what it shows
"""

from .server import create_debug_app, serve_debug

__all__ = ["create_debug_app", "serve_debug"]
