"""A watched copy of a Python source: the tracer, with the source inside it."""

from pathlib import Path

from .probes import probe_text


def watched_copy(source: str, folder: Path) -> str:
    return f"{probe_text('tracer.py')}\n\nmain({source!a}, {str(folder)!a})\n"
