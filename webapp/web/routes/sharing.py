"""A replay outside its page: embedded, as a picture, as text, or as one file."""

from dataclasses import replace
from ipaddress import ip_address
from urllib.parse import urlsplit

import numpy as np
from flask import Blueprint, Response, render_template, request

from ...problems.rows import spell
from ..library import library
from ..links import Link, clamped, flag
from ..policy import Policy
from ..render import pictures
from ..render.stage import Stage
from .assets import STATIC, stylesheets

OFFLINE_STEPS = 200
OFFLINE_BYTES = 5 * 2**20
FASTEST = 200
"""Steps a second."""
_GIF_PIXELS = 640

blueprint = Blueprint("sharing", __name__)


@blueprint.app_template_global()
def offline_steps() -> int:
    return OFFLINE_STEPS


@blueprint.app_template_global()
def is_local_only() -> bool:
    host = urlsplit(request.host_url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


@blueprint.get("/r/<id:id>/embed")
@Policy(is_embedded=True)
def embed(id: str) -> str:
    link = _link(id)
    return render_template(
        "embed.html",
        link=link,
        stage=Stage(link),
        autoplay=flag(request.args, "autoplay"),
        looping=flag(request.args, "loop"),
        speed=clamped(request.args, "speed", 1, FASTEST, 2),
    )


@blueprint.get("/r/<id:id>.txt")
def text(id: str) -> Response:
    link = _link(id)
    boards = link.opened.replay.boards(link.look.step, link.look.phase)
    return Response("\n".join(map(spell, boards)), mimetype="text/plain")


@blueprint.get("/r/<id:id>.png")
@Policy(rate="pictures")
def png(id: str) -> Response:
    image = pictures.draw(Stage(_link(id)), _pixels(720, library().settings.picture_pixels))
    return Response(pictures.as_png(image), mimetype="image/png")


@blueprint.get("/r/<id:id>.gif")
@Policy(rate="pictures")
def gif(id: str) -> Response:
    link, settings = _link(id), library().settings
    steps = _range(link, settings.gif_frames)
    chosen = np.linspace(steps[0], steps[-1], min(len(steps), max(settings.gif_frames, 1)))
    pixels = _pixels(480, min(_GIF_PIXELS, settings.picture_pixels))
    frames = [pictures.draw(Stage(link.but(step=round(step))), pixels) for step in chosen.tolist()]
    speed = clamped(request.args, "speed", 1, 25, 2)
    response = Response(pictures.as_gif(frames, speed), mimetype="image/gif")
    return _as_download(response, link, "gif") if flag(request.args, "download") else response


@blueprint.get("/r/<id:id>/overview.png")
@Policy(rate="pictures")
def overview(id: str) -> Response:
    link = _link(id)
    board = link.opened.replay.boards(link.look.step)[0]
    return Response(pictures.as_png(pictures.overview(board)), mimetype="image/png")


@blueprint.get("/r/<id:id>.html")
@Policy(rate="pictures")
def offline(id: str) -> Response:
    link, stages, size = _link(id), {}, 0
    link = replace(link, look=replace(link.look, cell=None))
    for step in _range(link, OFFLINE_STEPS)[:OFFLINE_STEPS]:
        at = link.but(step=step)
        stages[step] = render_template("_stage.html", link=at, stage=Stage(at))
        if (size := size + len(stages[step])) > OFFLINE_BYTES:
            break
    files = {name: (STATIC / name).read_text("utf-8") for name in (*stylesheets(), "offline.js")}
    response = Response(render_template("offline.html", link=link, stages=stages, files=files))
    return _as_download(response, link, "html")


def _as_download(response: Response, link: Link, suffix: str) -> Response:
    name = f"sharkstep-{link.opened.problem.slug}-{link.opened.id[:6]}.{suffix}"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


def _link(replay_id: str) -> Link:
    return Link.read(library().replay(replay_id), request.args)


def _pixels(default: int, most: int) -> int:
    return clamped(request.args, "size", min(pictures.SMALLEST, most), most, default)


def _range(link: Link, usual_length: int) -> range:
    last = link.opened.replay.steps
    first = clamped(request.args, "from", 0, last, link.look.step)
    return range(first, clamped(request.args, "to", first, last, first + usual_length - 1) + 1)
