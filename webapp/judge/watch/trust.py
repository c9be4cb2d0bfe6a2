"""Which holders may accuse a program. One that we misread differs just as a wrong one does."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...problems.inspection import Trust
from ...problems.layers import Kind
from .alignment import Alignment, Sight
from .holders import Holder

_RIVAL_SHARE = 0.9
"""A holder that does worse than this beside a rival shows their fact less well."""
_MIN_CLEAN = 0.25


class Doubt(NamedTuple):
    """What is known of a holder that differs in some runs."""

    holder: Holder
    is_proof: bool
    is_outdone: bool
    first: Sequence[Alignment]
    """The runs in which it differs while every proof is still right."""
    clean: Sequence[Alignment]
    """The runs in which it follows two changes or more, and never differs first."""
    harmed: Sequence[Alignment]
    """Those of `first` that go on to be wrong for certain."""
    has_a_cause: Callable[[], bool]


def _answers_are_right(doubt: Doubt) -> bool:
    """It follows no step, and yet the runs end right."""
    scored = [each for each in doubt.first if each.run.replay.answer]
    right = sum(each.run.is_right for each in scored)
    return not doubt.holder.follows_a_step and len(scored) >= 5 and right >= 0.9 * len(scored)


def _no_harm_follows(doubt: Doubt) -> bool:
    return not doubt.is_proof and not doubt.harmed


def _a_rival_shows_it_better(doubt: Doubt) -> bool:
    """It fits only by a habit, or only in part, where another variable plainly holds the fact."""
    holder = doubt.holder
    return doubt.is_outdone and bool(
        holder.manner.habit or not holder.has_the_start or holder.share < 0.5
    )


def _kept_in_its_own_way(doubt: Doubt) -> bool:
    """It nearly always differs, and no known mistake makes it so: a habit that we do not know."""
    if doubt.holder.is_swapped:
        return False
    is_seldom_clean = len(doubt.clean) < _MIN_CLEAN * (len(doubt.clean) + len(doubt.first))
    is_mostly_harmless = len(doubt.harmed) < 0.5 * len(doubt.first)
    return not doubt.is_proof and is_seldom_clean and is_mostly_harmless and not doubt.has_a_cause()


EXCUSES: Sequence[Callable[[Doubt], bool]] = (
    _answers_are_right,
    _no_harm_follows,
    _a_rival_shows_it_better,
    _kept_in_its_own_way,
)


def trusted(
    holders: Sequence[Holder],
    alignments: Sequence[Alignment],
    has_a_cause: Callable[[Alignment, Sight], bool],
) -> list[Holder]:
    kept = []
    for holder in (each for each in holders if each.followed.trust != Trust.NONE):
        doubt = _doubt(holder, holders, alignments, has_a_cause)
        if not doubt.first or not any(excuse(doubt) for excuse in EXCUSES):
            kept.append(holder)
    return kept


def _is_outdone(holder: Holder, holders: Sequence[Holder]) -> bool:
    """A row and a column are no rivals: they show one fact together."""
    fact, layer = holder.followed.fact, holder.followed.layer
    rivals = (each for each in holders if fact and each.followed.fact == fact)
    others = (it for it in rivals if Kind.GRID in (it.followed.layer.kind, layer.kind))
    return any(holder.share < _RIVAL_SHARE * each.share for each in others)


def _proofs(holders: Sequence[Holder]) -> list[Holder]:
    """Where a program keeps nothing better, its first grid has to do."""
    proofs = [each for each in holders if each.followed.trust == Trust.PROOF]
    best = [each for each in proofs if not _is_outdone(each, holders)]
    return best or [each for each in holders if each.followed.layer.kind == Kind.GRID][:1]


def _doubt(
    holder: Holder,
    holders: Sequence[Holder],
    alignments: Sequence[Alignment],
    has_a_cause: Callable[[Alignment, Sight], bool],
) -> Doubt:
    proofs = _proofs(holders)
    first, clean, harmed, sights = [], [], [], []
    for each in alignments:
        own = each.first_wrong(holder)
        others = [
            it.step for proof in proofs if proof is not holder and (it := each.first_wrong(proof))
        ]
        if own and own.step < min(others, default=own.step + 1):
            first.append(each)
            sights.append(own)
            if others or not each.run.is_right:
                harmed.append(each)
        elif sum(sight.is_right for sight in each.sights[holder]) > 2:
            clean.append(each)

    def is_explained() -> bool:
        return all(map(has_a_cause, first[:3], sights))

    return Doubt(
        holder, holder in proofs, _is_outdone(holder, holders), first, clean, harmed, is_explained
    )
