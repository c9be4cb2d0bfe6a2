"""The mistakes people make with the sharks, each a small change to the plain rules."""

from dataclasses import replace
from functools import partial

from ...message import Message, say
from ..printed import Mistake
from .plain import PlainRun, Rules


def _mistake(slug: str, name: Message, fix: Message, *variants: Rules) -> Mistake:
    return Mistake(slug, name, fix, [partial(PlainRun, rules) for rules in variants])


_LIMITS = (
    _mistake(
        "limit_one_short",
        say("The time limit is one second short"),
        say("A finish in the very last second counts: look for it before giving up with -1."),
        Rules(extra_seconds=-1),
    ),
    _mistake(
        "limit_one_long",
        say("The time limit is one second long"),
        say("Print -1 as soon as the last second is over, without simulating another."),
        Rules(extra_seconds=1),
    ),
)

MISTAKES = (
    *(replace(mistake, at_the_limit=True) for mistake in _LIMITS),
    _mistake(
        "lays_before_ageing",
        say("Lay comes before Fade"),
        say("Fade the old scent first, so that fresh scent ends the second with k left."),
        Rules(lays_before_fade=True),
    ),
    _mistake(
        "ages_before_moving",
        say("Fade comes before Move"),
        say("Move first: a scent with 1 left still blocks."),
        Rules(fades_before_move=True),
    ),
    _mistake(
        "never_expires",
        say("Scent never goes"),
        say("Clear the owner when the time left reaches 0, or test the time instead of the owner."),
        Rules(scent_never_goes=True),
    ),
    _mistake(
        "no_first_scent",
        say("No scent at second 0"),
        say("Before the first move, lay each shark's scent on its starting cell."),
        Rules(lays_at_start=False),
    ),
    _mistake(
        "lays_one_by_one",
        say("Each shark lays only on its own turn"),
        say("Lay every shark's scent before any shark chooses."),
        Rules(lays_one_by_one=True),
    ),
    _mistake(
        "lays_during_move",
        say("Scent is laid during Move"),
        say("Let every shark choose first and lay afterwards, so that two can enter one cell."),
        Rules(lays_during_move=True),
    ),
    _mistake(
        "own_return_collides",
        say("Looking at an entered cell counts as a collision"),
        say("Settle a shark's direction from scent alone, and only then look for collisions."),
        Rules(looking_collides=True),
    ),
    _mistake(
        "facing_fixed",
        say("The facing is not updated"),
        say("After every move, also one back onto own scent, face the direction moved."),
        Rules(turns_to_free=False, turns_to_own=False),
        Rules(turns_to_own=False),
    ),
    _mistake(
        "facing_first",
        say("The current facing is tried first"),
        say("The facing only picks the priority row; try directions in that row's order."),
        Rules(tries_facing_first=True),
    ),
    _mistake(
        "revisit_not_refreshed",
        say("Returning to own scent does not refresh it"),
        say("Set the time left to k wherever a shark stands, also on its own scent."),
        # A scent with 1 left is renewed anyway if the program looks only after Fade.
        Rules(refreshes_up_to=0),
        Rules(refreshes_up_to=1),
    ),
    _mistake(
        "evicted_scent_erased",
        say("An evicted shark's scent vanishes with it"),
        say("Leave an evicted shark's scent to fade like any other."),
        Rules(erases_evicted=True),
    ),
    _mistake(
        "own_scent_as_free",
        say("Own scent ranks with free cells"),
        say("Try all four directions for a free cell before trying any for own scent."),
        Rules(own_is_free=True),
    ),
    _mistake(
        "always_goes_back",
        say("With no free cell, the shark just reverses"),
        say("With no free cell, take the first own scent in the priority row."),
        Rules(always_reverses=True),
    ),
)
