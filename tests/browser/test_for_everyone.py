import pytest
from playwright.sync_api import expect

from tests.browser.actions import axe_findings, cell
from tests.helpers import example, largest
from webapp.problems import PROBLEMS

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 800}
LOOKS = [
    {"viewport": LAPTOP, "color_scheme": "dark", "locale": "ko-KR"},
    {"viewport": PHONE, "color_scheme": "light", "locale": "en-US"},
]


def _opened(page, server, *paths):
    for path in paths:
        page.goto(server.url + path)
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        yield path


def _own_pages(page, server, slug):
    small = server.paste(example(slug))
    comparison = server.json("/replays", {"example": slug})["comparison"].removeprefix(server.url)
    replay = f"{small}?step=99&piece=1&cell=2,2&expected=1"
    return _opened(page, server, replay, comparison, f"/rules/{slug}")


def _shared_pages(page, server, slug="tornado"):
    small, large = server.paste(example(slug)), server.paste(largest(slug))
    paths = "/", f"{large}?step=248700", f"{small}/embed?step=6", f"{small}/compare", "/nowhere"
    yield from _opened(page, server, *paths)
    page.goto(server.url + small)
    page.click("#share-button")
    yield "share"
    page.goto(f"{server.url}/test/{slug}")
    page.locator("[name=answer]").first.fill("0")
    page.click("#mark")
    page.wait_for_selector("#verdict")
    yield "quiz"
    for text in ("3\n1", example(slug) * 2):
        page.goto(server.url)
        page.fill("#input", text)
        page.click("#replay")
        page.wait_for_selector(".cases, #error")
        yield text[:4]


@pytest.mark.parametrize(("turn", "slug"), list(enumerate([None, *PROBLEMS], 1)))
def test_no_page_has_a_serious_axe_finding_or_scrolls_sideways(turn, slug, new_page, server):
    """Problems take the looks in turn. Shared pages and replays get the other one's colours too."""
    look, other = LOOKS[turn % 2], LOOKS[1 - turn % 2]
    page = new_page(**look)
    for name in _own_pages(page, server, slug) if slug else _shared_pages(page, server):
        assert _serious(axe_findings(page)) == [], name
        assert not _scrolls_sideways(page), name
        page.set_viewport_size(other["viewport"])
        assert not _scrolls_sideways(page), name
        if not slug or name.startswith("/r/"):
            page.emulate_media(color_scheme=other["color_scheme"])
            assert _serious(axe_findings(page, runOnly=["color-contrast"])) == [], name
            page.emulate_media(color_scheme=look["color_scheme"])
        page.set_viewport_size(look["viewport"])


def _serious(findings):
    return [each for each in findings if each[0] in ("serious", "critical")]


def _scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.mark.parametrize("text", [example, largest])
def test_a_laptop_needs_no_scrolling_and_the_controls_never_move(problem, text, visit):
    page = visit(text(problem.slug))
    layout = """() => ({
        place: document.getElementById("step").getBoundingClientRect().toJSON(),
        scrolling: ["html", "#view", "#explanation"].filter((part) => {
            const it = document.querySelector(part);
            return it.scrollHeight > it.clientHeight;
        }),
    })"""
    place = page.evaluate(layout)["place"]
    for step in range(1, 8):
        page.keyboard.press("ArrowRight")
        expect(page.locator("#view")).to_have_attribute("data-step", str(step))
        assert page.evaluate(layout) == {"place": place, "scrolling": []}


def test_on_a_phone_the_controls_stay_in_reach(problem, new_page, server):
    page = new_page(viewport={"width": 390, "height": 700})
    page.goto(f"{server.url}{server.paste(example(problem.slug))}?step=3")
    for part in ("#board", "#step", "#language"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_on_a_short_laptop_the_selected_sharks_decision_is_in_view(new_page, server):
    page = new_page(viewport={"width": 1366, "height": 650}, locale="ko-KR")
    for text, step, shark in ((example("shark"), 3, 4), (largest("shark"), 1000, 150)):
        page.goto(f"{server.url}{server.paste(text)}?step={step}")
        page.locator("#explanation").evaluate("(it) => it.scrollTo(0, it.scrollHeight)")
        page.click(f"[data-piece='{shark}']")
        expect(page.locator("#picked .piece")).to_have_text(str(shark))
        expect(page.locator("#picked .decision")).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_tapped_cell_shows_with_its_details(new_page, server):
    page = new_page(viewport={"width": 390, "height": 700}, locale="ko-KR", has_touch=True)

    def expect_clear_of_the_controls(*parts):
        for part in parts:
            box = page.locator(part).bounding_box()
            assert -1 < box["y"] < page.locator("#player").bounding_box()["y"] - box["height"], part

    page.goto(f"{server.url}{server.paste(example('shark'))}?step=3")
    page.tap("[data-piece='3']")
    expect_clear_of_the_controls("#picked", "#history", ".chosen")
    page.goto(f"{server.url}{server.paste(largest('tornado'))}?step=100000")
    expect_clear_of_the_controls("#board", "[data-pan='0,1']")
    cell(page, 1, 1).tap()
    expect_clear_of_the_controls("#history", ".chosen", "[data-pan='0,1']")


def test_reduced_motion_stops_autoplay(page, server):
    for motion, playing in (("reduce", "false"), ("no-preference", "true")):
        page.emulate_media(reduced_motion=motion)
        page.goto(f"{server.url}{server.paste(largest('shark'))}/embed?autoplay=1")
        expect(page.locator("#play")).to_have_attribute("aria-pressed", playing)
