"""What a link to a replay says: read from a request, and written back into URLs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from flask import url_for

from ..message import say
from ..problems.contract import Look
from ..problems.geometry import Cell
from .library import OpenReplay
from .refusal import Refusal

Values = Mapping[str, str]
_BEYOND_ANY_STEP = 10**15


def integer(values: Values, name: str) -> int | None:
    if not (text := values.get(name, "").strip()):
        return None
    if not (found := re.fullmatch(r"([-+]?)0*([0-9]+)", text[:5000])):
        raise Refusal(400, say("%(name)s must be a whole number.", name=name))
    size = int(found[2]) if len(found[2]) < 16 else _BEYOND_ANY_STEP
    return -size if found[1] == "-" else size


def clamped(values: Values, name: str, low: int, high: int, default: int) -> int:
    given = integer(values, name)
    return min(max(default if given is None else given, low), high)


def flag(values: Values, name: str) -> bool:
    return values.get(name, "0") not in ("0", "false", "off", "no")


@dataclass(frozen=True)
class Link:
    opened: OpenReplay
    look: Look
    from_zero: bool = False
    expected: int | None = None

    @classmethod
    def read(cls, opened: OpenReplay, values: Values, default_step: int = 0) -> "Link":
        """Only the step can be refused; any other part that makes no sense is dropped."""
        size, phase = opened.replay.case.size, values.get("phase")
        look = Look(
            step=clamped(values, "step", 0, opened.replay.steps, default_step),
            phase=phase if phase in opened.problem.display.phases else None,
            piece=_lenient(values.get("piece", "")),
            cell=_cell(values.get("cell", ""), size),
            centre=_cell(values.get("at", ""), size),
        )
        return cls(opened, look, values.get("zero") == "1", _lenient(values.get("expected", "")))

    def but(self, **changes: Any) -> "Link":
        return replace(self, look=replace(self.look, **changes))

    @property
    def origin(self) -> int:
        return 0 if self.from_zero else 1

    def place(self, cell: Cell) -> str:
        return cell.label(self.origin)

    @property
    def parameters(self) -> dict[str, str]:
        """All of them, the unset ones empty."""
        look = self.look
        given = {
            "step": look.step,
            "phase": look.phase,
            "piece": look.piece,
            "cell": look.cell and look.cell.label().strip("()"),
            "at": look.centre and look.centre.label().strip("()"),
            "zero": 1 if self.from_zero else None,
            "expected": self.expected,
        }
        return {name: "" if value is None else str(value) for name, value in given.items()}

    def url(self, endpoint: str = "player.page", external: bool = False, **changes: Any) -> str:
        is_page = endpoint == "player.page" and not external
        path = self._page if is_page else url_for(endpoint, id=self.opened.id, _external=external)
        parameters = (self.but(**changes) if changes else self).parameters
        return f"{path}?{urlencode({k: v for k, v in parameters.items() if v}, safe=',')}"

    @cached_property
    def _page(self) -> str:
        return url_for("player.page", id=self.opened.id)


def _lenient(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,15}", text) else None


def _cell(text: str, size: int) -> Cell | None:
    found = re.fullmatch(r"([0-9]{1,6}),([0-9]{1,6})", text)
    return Cell(*(min(max(int(part), 1), size) - 1 for part in found.groups())) if found else None
