"""The sharks' rules. Each second has four phases, in this order:

Move   All choose at once, from the scent as it stands; see `choose`.
Evict  Where several share a cell, the lowest number stays.
Fade   Every scent loses 1, and is gone at 0.
Lay    Each remaining shark puts its scent on its cell, with k left.
"""

from collections.abc import Sequence
from enum import IntEnum

PHASES = MOVE, EVICT, FADE, LAY = "move", "evict", "fade", "lay"
LAST_SECOND = 1000
NO_ANSWER = -1


class Verdict(IntEnum):
    """What a shark finds in a direction, the most welcome first."""

    FREE = 0
    OWN = 1
    TAKEN = 2
    WALL = 3


def choose(verdicts: Sequence[Verdict]) -> int:
    """The place in the priority row of the first free cell, or else of the first own scent."""
    return verdicts.index(min(verdicts))
