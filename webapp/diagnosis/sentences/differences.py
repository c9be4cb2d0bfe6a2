"""Sentences on how a program's board differs from the true one."""

from collections.abc import Sequence
from itertools import islice

import numpy as np

from ...message import Message, say
from ...problems.contract import WrongStep
from ...problems.geometry import Values
from ...problems.layers import Kind
from ..finding import Finding
from ..pairs import Pair

_MAX_DETAILS = 4


def first_wrong(pair: Pair) -> Message:
    at = pair.first_wrong
    facts = {"layer": pair.layer.name, "ours": pair.ours[at], "theirs": float(pair.theirs[at])}
    if pair.layer.kind == Kind.GRID:
        return say(
            "At %(cell)s, %(layer)s should be %(ours)s, not %(theirs)s.", cell=pair.cell, **facts
        )
    if pair.layer.kind == Kind.ROSTER:
        return say(
            "In the list of %(layer)s, entry %(entry)s should be %(ours)s, not %(theirs)s.",
            entry=at[0] + 1,
            **facts,
        )
    return say("The %(layer)s should be %(ours)s, not %(theirs)s.", **facts)


def lead(finding: Finding) -> Message:
    """What the headline says of the difference."""
    assert finding.difference
    in_words = _described(finding) if _is_a_code(finding) else []
    return in_words[0] if in_words else first_wrong(finding.difference)


def details(finding: Finding) -> list[Message]:
    described = _described(finding)
    return described[1:] if _is_a_code(finding) else described


def _is_a_code(finding: Finding) -> bool:
    """A watched row or direction is numbered as ours, so the headline says it in words."""
    if not (pair := finding.difference) or finding.printout:
        return False
    return pair.layer.is_ordinal and pair.layer.kind != Kind.GRID


def _described(finding: Finding) -> list[Message]:
    if not (pair := finding.difference) or not pair.step:
        return []
    if finding.printout and finding.printout.later_step:
        return []
    return _in_the_rules_terms(pair, finding.pairs(pair.step))


def _in_the_rules_terms(pair: Pair, beside: Sequence[Pair]) -> list[Message]:
    """The problem's own description, from every layer that was shown at the same moment."""
    state = pair.replay.state(pair.step, pair.phase)
    pairs = [each for each in (*beside, pair) if each.phase == pair.phase]
    ours = {each.layer: each.layer.of(state) for each in pairs}
    theirs = {each.layer: _as_ours(each, ours[each.layer]) for each in pairs}
    if not all(_is_plain_to_see(each, ours[each.layer]) for each in pairs if each.wrong):
        return []
    seen = WrongStep(pair.step, pair.phase, ours, theirs)
    return list(islice(pair.replay.problem.describe(pair.replay, seen), _MAX_DETAILS))


def _is_plain_to_see(pair: Pair, plain: Values) -> bool:
    """Not if a layer of names holds something else, such as counts, or if 0 has two meanings."""
    numbering = pair.view.numbering
    is_recoded = (pair.ours != numbering.apply(plain))[plain != 0].any()
    has_two_zeros = numbering.shift and not numbering.empty
    is_unclear = (
        has_two_zeros
        and pair.layer.kind == Kind.ROSTER
        and not pair.theirs[pair.ours != pair.theirs].all()
    )
    # Where pieces are taken out of a list, a shorter or longer one no longer lines up with ours.
    empties = [np.count_nonzero(each == numbering.empty) for each in (pair.ours, pair.theirs)]
    is_shifted = pair.layer.kind == Kind.ROSTER and pair.view.habit and empties[0] != empties[1]
    return not (is_shifted or (pair.layer.is_ordinal and (is_recoded or is_unclear)))


def _as_ours(pair: Pair, plain: Values) -> Values:
    """Their board without their numbering and habit: ours, but for where it really differs."""
    undo = pair.view.numbering.undo
    if pair.layer.is_ordinal:
        return np.where(pair.theirs == pair.ours, plain, undo(pair.theirs))
    return np.asarray(plain + undo(pair.theirs) - undo(pair.ours))
