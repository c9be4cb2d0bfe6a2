"""Every tuned number. `make bench ARGS=accuracy` and `ARGS=comparing` show what a change costs."""

# Evidence is counted in bits: each cell that an anchor changes brings the bits of its new value.
PROOF = 6
"""The evidence that a track needs before it may accuse."""
SURPRISE = 12
"""What an anchor pays for breaking a steady rhythm, so that one met by chance does not count."""
ASSUMPTION = 0.5
"""What a track pays for each habit, numbering or phase that it assumes."""
STEADY = 3
"""How often something must happen in a row to be the program's way: a rhythm, or a habit."""

# Likeness is the share of filled cells on which two boards agree.
ALIKE = 0.3
"""The likeness that a suspect needs where no rhythm points it out."""
DETOUR = 0.05
"""The likeness that a reading gives up for each habit, numbering, phase or step that it assumes."""
NEARBY = 24
"""How many boards are searched for a suspect while the rhythm is unknown."""

OPENING = 16
"""For so many steps every view is tried. After that, others are tried only if those in use fail."""

# Work is counted in decisions of the rules, about 10 µs each, so verdicts never depend on a clock.
WORK = 12_000
"""Allowed for searching a whole run, and again for trying the mistakes."""
NUMBERS_PER_WORK = 10
"""For so many numbers shown, one more is allowed."""
CELLS_PER_WORK = 500
"""Reading a board costs one, and one more for so many cells."""

MOST_CAUSES = 3
"""When more mistakes than these fit, the output does not tell them apart and none is named."""
