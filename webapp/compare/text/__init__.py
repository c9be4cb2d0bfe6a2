"""Printed output, cut into series. It knows a board's shape and nothing else of a problem."""

from .answer import Answer, Certainty, crash_line, final_answer
from .grids import grids_in
from .lines import Lines, Text
from .lists import lists_in, numbers_in

__all__ = [
    "Answer",
    "Certainty",
    "Lines",
    "Text",
    "crash_line",
    "final_answer",
    "grids_in",
    "lists_in",
    "numbers_in",
]
