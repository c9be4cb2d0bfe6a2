"""The boards that a program showed, turned into its first wrong step.

The rule: follow the boards that are exactly right, and accuse only the one that stands where the
next of them should. docs/comparing.md explains it at length.

series    the boards from one source, a line format or a variable, in order     shown.py, text/
view      a layer as a program may keep it: with a habit, numbering and phase   views.py
anchor    a board that equals a state of the run                                following.py
track     a series' anchors in one view, in order                               tracks.py
search    which steps and views of the run are read, within an allowance        search.py, work.py
suspect   the board that stands where the next anchor should                    suspects.py
reading   the tracks that hold, and what each suspect proves                    reading.py
cause     a known mistake whose run gives all that was shown                    causes.py
"""

from .comparison import Comparison, Pair, Spot
from .corrections import IGNORE, LONGEST_PERIOD, Corrections
from .printed import OUTPUT_BYTES, compare
from .shown import Series, keys_of
from .states import States, record
from .text import Lines
from .verdict import compare_series
from .views import View, views_of
from .wording import cause_lines, described, report

__all__ = [
    "IGNORE",
    "LONGEST_PERIOD",
    "OUTPUT_BYTES",
    "Comparison",
    "Corrections",
    "Lines",
    "Pair",
    "Series",
    "Spot",
    "States",
    "View",
    "cause_lines",
    "compare",
    "compare_series",
    "described",
    "keys_of",
    "record",
    "report",
    "views_of",
]
