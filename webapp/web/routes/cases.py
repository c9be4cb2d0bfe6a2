"""Cases that were pasted together: their list, and the way from each to its neighbours."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request, url_for

from ...message import say
from ...store import ListedCase, Unavailable
from ..hooks import sessions
from ..library import library
from ..links import CaseOf, Link, wording
from ..refusal import Refusal

blueprint = Blueprint("cases", __name__)

_NO_LIST = say("This server does not have that list. Pasting the same cases brings it back.")


class Neighbours(NamedTuple):
    total: int
    previous: str | None
    next: str | None


@blueprint.get("/cases/<id:id>")
def page(id: str) -> str:
    if not (cases := library().store.case_list(id)):
        raise Refusal(404, _NO_LIST)
    summaries = library().store.summaries({case.replay_id for case in cases})
    listed = [
        (url, library().completed(case.replay_id, summaries[case.replay_id]), case.expected)
        for case, url in zip(cases, _urls(id, cases), strict=True)
    ]
    sessions.welcome()
    return render_template("choose.html", listed=listed)


@blueprint.app_template_global()
def neighbours(link: Link) -> Neighbours | None:
    """None unless the link names a list that has this replay in that place."""
    if not link.case_of:
        return None
    list_id, number = link.case_of
    with suppress(Unavailable):
        cases = library().store.case_list(list_id) or []
        if 1 <= number <= len(cases) and cases[number - 1].replay_id == link.opened.id:
            urls = [None, *_urls(list_id, cases), None]
            return Neighbours(len(cases), urls[number - 1], urls[number + 1])
    return None


def _urls(list_id: str, cases: Sequence[ListedCase]) -> list[str]:
    settings: dict[str, Any] = wording(request.values)
    return [
        url_for(
            "player.page",
            id=replay_id,
            step=0,
            expected=expected,
            case=str(CaseOf(list_id, number)),
            **settings,
        )
        for number, (replay_id, expected) in enumerate(cases, 1)
    ]
