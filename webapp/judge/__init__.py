"""Runs a person's own program on their own machine. The hosted app never imports this.

`judge` does it all: a `Bench` builds and runs the program, `check` finds and shrinks a failure, and
`watch` follows it there. What differs between Python, Java, C and C++ is in `languages`.
`recognise` tells which problem a program is for.
"""

from .bench import Bench
from .check import Options, Progress, Stage
from .errors import BuildError, Cancelled
from .judging import judge
from .languages import LANGUAGES, SUFFIXES, Language
from .recognising import recognise
from .source import SOURCE_BYTES, Source
from .warm_compilers import WarmCompilers

__all__ = [
    "LANGUAGES",
    "SOURCE_BYTES",
    "SUFFIXES",
    "Bench",
    "BuildError",
    "Cancelled",
    "Language",
    "Options",
    "Progress",
    "Source",
    "Stage",
    "WarmCompilers",
    "judge",
    "recognise",
]
