"""A program's debug output, turned into the first wrong step.

`scanning` finds the numbers; `grids` and `lists` cut them into blocks; `strands` deals the blocks
into layers; `fitting` and `reading` say what each layer is; `search` keeps the best reading;
`verdict` finds its first difference, and `diagnosis` the mistakes that would cause it.
"""

from .comparison import Comparison
from .pairing import Pairing, pairings
from .reading import IGNORE, Corrections
from .report import cause_lines, comparison_lines
from .strands import LONGEST_PERIOD
from .verdict import OUTPUT_BYTES, compare

__all__ = [
    "IGNORE",
    "LONGEST_PERIOD",
    "OUTPUT_BYTES",
    "Comparison",
    "Corrections",
    "Pairing",
    "cause_lines",
    "compare",
    "comparison_lines",
    "pairings",
]
