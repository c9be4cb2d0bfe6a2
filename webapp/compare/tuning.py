"""The numbers that weigh evidence and ration work. `make bench ARGS=accuracy` prices a change."""

# Evidence is counted in bits: chance brings n of them about once in 2**n tries.
PROOF = 8
"""What it takes to believe that boards belong to this run."""
ASSUMPTION = 1
"""The cost of each habit, numbering or phase that is assumed."""
SURPRISE = 12
"""The cost of an anchor that breaks a steady rhythm."""
STEADY = 3
"""How often something must happen in a row to be the program's way."""
NEARBY = 24
"""How many boards, and how many steps, are searched for a suspect that no rhythm points out."""

OPENING = 16
"""For so many steps every view is tried; after that, only the layers and phases that were met."""

# Work is counted in about 10 µs of running and reading, so that verdicts never depend on a clock.
SEARCH_WORK = 30_000
"""Allowed for reading the true run."""
CAUSE_WORK = 10_000
"""Allowed for the mistakes' boards, and again for their answers."""
SHARE = 1 / 3
"""Of what is left, for one mistake, so that a long run does not starve the others."""
NUMBERS_PER_WORK = 20
"""For so many numbers shown, one more is allowed."""
CELLS_PER_WORK = 500
"""Read from a state."""
EFFORT_PER_WORK = 3
"""Cells that a mistake's rules look at."""
KEYS_PER_WORK = 50
"""Searched for anchors."""

MOST_CAUSES = 3
"""When more mistakes than these fit, the output does not tell them apart and none is named."""
