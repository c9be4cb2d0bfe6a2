"""Runs a person's own program on their own machine. The hosted app never imports this.

`judge` does it all: `building` makes a `Program`, `feeding` learns how it reads, `check` finds and
shrinks a failure, and `watch` follows it there. `wording` puts the `Report` into words.
"""

from .check import Options, Progress, Stage
from .judging import judge
from .report import Report
from .running import BuildError, Cancelled
from .source import SOURCE_BYTES, SUFFIXES, Language, Source

__all__ = [
    "SOURCE_BYTES",
    "SUFFIXES",
    "BuildError",
    "Cancelled",
    "Language",
    "Options",
    "Progress",
    "Report",
    "Source",
    "Stage",
    "judge",
]
