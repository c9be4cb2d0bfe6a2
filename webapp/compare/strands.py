"""Dealing printed blocks into strands: one layer each, frame after frame."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from ..problems.printed import Shape
from .fitting import HEAD, Fitter, lasting
from .grids import Block, Values

LONGEST_PERIOD = 12
"""Three grids after each of four phases."""
_UNKNOWN_SLOTS = 2
_MOST_SKIPPED = 4
_NEAR_BEST = 0.05
_JUNK_COST = 0.08
_POOR_FIT, _GOOD_FIT = 0.7, 0.85


@dataclass(frozen=True, eq=False)
class Strand:
    shape: Shape
    blocks: list[Block]
    slot: int
    """Which of a frame's blocks."""
    channel: int
    """Which of a cell's numbers."""

    @cached_property
    def values(self) -> Values:
        return np.array([_channel(block, self.channel) for block in self.blocks])


@dataclass(frozen=True, eq=False)
class Deal:
    """After `skipped` blocks printed once, every `period` blocks make a frame."""

    shape: Shape
    blocks: list[Block]
    skipped: int
    period: int
    score: float = 1

    @cached_property
    def strands(self) -> list[Strand]:
        slots = [self.blocks[self.skipped + slot :: self.period] for slot in range(self.period)]
        return [
            Strand(self.shape, blocks, slot, channel)
            for slot, blocks in enumerate(slots)
            for channel in range(max(block.values.shape[1] for block in blocks))
        ]

    @property
    def frame_starts(self) -> list[int]:
        return [block.first for block in self.blocks[self.skipped :: self.period]]


def likely_deals(
    shape: Shape, blocks: list[Block], fitter: Fitter, period: int | None = None
) -> list[Deal]:
    """The few deals whose first frames look most like the run, the simplest first."""
    layers = len({view.layer for view in fitter.views}) if shape == Shape.GRID else 1
    timings = lasting(fitter.timings, -(-len(blocks) // (period or min(layers, 3))))
    at_start = [index for index, timing in enumerate(timings) if fitter.starts_at_zero(timing)]

    @cache
    def look(index: int, channel: int, frame: int) -> Values:
        return fitter.first_look(_channel(blocks[index], channel), frame, timings)

    def slot_score(indexes: range) -> tuple[float, object]:
        """How well a slot fits, and as what."""
        weights = 0.8 ** np.arange(len(indexes))
        width = max(blocks[index].values.shape[1] for index in indexes)
        scores, roles = [], []
        for channel in range(width):
            looks = np.array([look(index, channel, frame) for frame, index in enumerate(indexes)])
            # A frame past the run's end neither fits nor misfits.
            means = np.tensordot(weights, np.nan_to_num(looks, nan=0.5), 1) / weights.sum()
            timing, view = np.unravel_index(means.argmax(), means.shape)
            scores.append(means.max())
            roles.append((fitter.views[view].layer, timings[timing].phase))
        # The numbers of one cell are different layers.
        distinct = len({layer for layer, _ in roles}) / width if min(scores) < 0.999 else 1
        return float(np.mean(scores)) * (1 + distinct) / 2, tuple(roles)

    deals = []
    # Grids that stand side by side belong to one frame.
    opening = [block.first for block in blocks[: _MOST_SKIPPED + LONGEST_PERIOD + 1]]
    breaks = (
        {len(blocks), *map(opening.index, opening)}
        if shape == Shape.GRID
        else set(range(len(opening) + 1))
    )
    phases = len({timing.phase for timing in timings})
    longest = min(layers * phases + _UNKNOWN_SLOTS, LONGEST_PERIOD)
    skip_cost = 0.0
    for skipped in range(min(_MOST_SKIPPED + 1, len(blocks))):
        rest = len(blocks) - skipped
        for length in [period] if period else range(1, longest + 1):
            # Skipping real boards would leave a last one to be read as the only one.
            if length > (rest if skip_cost < _JUNK_COST else rest // 3):
                break
            if not period and not {skipped, skipped + length} <= breaks:
                continue
            slots = [range(skipped + at, len(blocks), length)[:HEAD] for at in range(length)]
            scores, roles = zip(*map(slot_score, slots), strict=True)
            fit = float(np.mean(scores))
            if skip_cost >= _JUNK_COST and fit < _GOOD_FIT:
                continue  # what was skipped may be the first wrong board
            # Every further slot is more freedom to fit by chance, the more so with few frames.
            freedom = (length - 1) * (0.002 if rest >= 2 * length else 0.05)
            freedom += (1 - fit) * (length - len(set(roles))) / length
            deals.append(Deal(shape, blocks, skipped, length, fit - freedom - skip_cost))
            distinct = {blocks[index].values.tobytes() for index in slots[0]}
            # Nothing beats a perfect start on four different boards, so the search can end.
            if fit > 0.999 and len(distinct) == HEAD:
                return _near_best(deals)
        is_start = bool(at_start) and look(skipped, 0, 0)[at_start].max() == 1
        skip_cost += 0.004 if is_start else _JUNK_COST
    near = _near_best(deals)
    # Where nothing fits well, the boards may just be very wrong.
    plain = [deal for deal in deals if not deal.skipped and deal.period <= min(layers, 3)]
    return list(dict.fromkeys([*near, *plain])) if near and near[0].score < _POOR_FIT else near


def _near_best(deals: list[Deal]) -> list[Deal]:
    ranked = sorted(deals, key=lambda deal: -deal.score)[:4]
    return [deal for deal in ranked if deal.score >= ranked[0].score - _NEAR_BEST]


def _channel(block: Block, channel: int) -> Values:
    if channel < block.values.shape[1]:
        return block.values[:, channel]
    return np.zeros(len(block.values), dtype="f4")
