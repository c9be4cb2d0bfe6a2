"""Bytes or text as people paste them, turned into cases: decoding, then lines, then readings."""

from .decoding import decode, tidy
from .lines import ANSWER_LABEL
from .readings import MOST_CASES, PASTE_BYTES, Pasted, TooManyCases, read_paste

__all__ = [
    "ANSWER_LABEL",
    "MOST_CASES",
    "PASTE_BYTES",
    "Pasted",
    "TooManyCases",
    "decode",
    "read_paste",
    "tidy",
]
