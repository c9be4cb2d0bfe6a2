import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import at_step, cell, copied_by
from tests.helpers import DATA, example, largest
from webapp.problems import PROBLEMS


def test_a_tornado_move(visit):
    page = visit(example("tornado", "over-the-edge"), "step=1")
    expect(cell(page, 1, 1)).to_have_text("7% 92 +17")
    expect(page.locator("#board .actor")).to_have_text("y 0←")
    expect(page.locator("#board .source")).to_have_text("x 0")
    expect(page.locator(".spill")).to_have_count(5)
    expect(page.locator(".walked")).to_have_attribute("d", "M1,1 0,1")
    expect(page.locator("#shares tbody tr").last).to_have_text("α = 250 − 110the rest 140out")
    expect(page.locator(".balance b")).to_have_text(["593", "212", "805"])


def test_the_window_on_a_large_board(visit, new_page):
    page = visit(largest("tornado"))
    first_row, frame = page.locator("#board tbody th").first, page.locator("#overview rect")
    expect(first_row).to_have_text("245")
    page.get_by_label("Pan up").click()
    expect(first_row).to_have_text("240")
    page.click("#run")
    at_step(page, 249_000)
    expect(first_row).to_have_text("240")
    page.fill("#go-to-cell [name=row]", "100")
    page.fill("#go-to-cell [name=col]", "30")
    page.click("#go-to-cell button")
    expect(first_row).to_have_text("95")
    expect(frame).to_have_attribute("y", "94")
    friend = new_page()
    friend.goto(copied_by(page, "#copy-link"))
    assert friend.inner_text("#board") == page.inner_text("#board")
    page.click("#overview img", position={"x": 103, "y": 103})
    expect(first_row).to_have_text("489")
    page.check("#follow")
    expect(first_row).to_have_text("1")
    page.wait_for_function("() => document.querySelector('#overview img').src.endsWith('=249000')")


def test_the_overview_keeps_up_with_play(visit):
    page = visit(largest("tornado"), "step=62000")
    is_blue = """([x, y]) => {
        const pen = new OffscreenCanvas(100, 100).getContext("2d");
        pen.drawImage(document.querySelector("#overview img"), 0, 0, 100, 100);
        const [red, , blue] = pen.getImageData(x, y, 1, 1).data;
        return blue > red;
    }"""
    # A quarter of the steps cover the middle half of each side.
    assert [page.evaluate(is_blue, [x, 50]) for x in (22, 28, 72, 78)] == [False, True, True, False]
    page.select_option("#speed", "20")
    page.click("#play")
    expect(page.locator("#overview img")).not_to_have_attribute("src", re.compile("=62000$"))
    expect(page.locator("#play")).to_have_attribute("aria-pressed", "true")


def test_a_second_in_four_phases(visit, new_page):
    page = visit(example("shark", "three-into-one"), "step=1")
    expect(page.locator("#decisions .taken")).to_have_text(["↑ free", "↓ free", "← free"])
    expect(page.locator(".came")).to_have_count(3)
    for phase, centre, beside in [
        ("move", "2 3 1↑", "2 2"),
        ("evict", "2 3 1↑", "2 2"),
        ("fade", "2 3 1↑", "2 1"),
        ("lay", "2 3 1↑ 2", "2 1"),
    ]:
        page.keyboard.press("p")
        expect(page.locator(f"#phase-{phase}")).to_have_attribute("aria-current", "true")
        expect(cell(page, 2, 2)).to_have_text(centre)
        expect(cell(page, 1, 2)).to_have_text(beside)
        expect(page.locator("td.shared" if phase == "move" else "td.struck")).to_have_count(1)
    page.click("#phase-fade")
    expect(page.locator("#summary")).to_contain_text("Fade")
    cell(page, 2, 2).click()
    expect(page.locator("#picked dd")).to_have_count(4)
    expect(page.locator(".path")).to_have_attribute("d", "M1,2 1,1.34")
    friend = new_page()
    friend.goto(copied_by(page, "#copy-link"))
    assert friend.inner_text("#stage") == page.inner_text("#stage")


def test_with_many_sharks_the_selected_one_is_listed(visit):
    page = visit(largest("shark"), "step=3")
    page.click("[data-piece='150']")
    expect(page.locator("#picked .decision .piece")).to_have_text("150")
    expect(page.locator("#explanation")).to_contain_text("195 more moved")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (example("shark"), "1 evicts 2"),
        (example("shark", "never-meet"), "different checkerboard colours"),
        ((DATA / "cases" / "shark-ends-at-1001.in").read_text(), "time ran out"),
        (example("shark", "second-1000"), "Codetree"),
    ],
    ids=["evictions", "never", "too-late", "at-1000"],
)
def test_the_result_says_why(visit, text, reason):
    page = visit(text)
    page.click("#run")
    expect(page.locator("#ending")).to_contain_text(reason)


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_the_rules_end_in_an_example(problem, page, server):
    page.goto(f"{server.url}/rules/{problem.slug}")
    expect(page.locator("figure table").first).to_be_visible()
    page.click("text=Step through this example")
    at_step(page, 0)


def test_dust_from_paste_to_a_cells_arithmetic_in_a_shared_link(page, server, new_page):
    page.goto(server.url)
    page.fill("#input", example("dust", "by-the-purifier"))
    page.click("#replay")
    page.click("#step")
    page.click("#phase-spread")
    expect(cell(page, 3, 1)).to_contain_text("-38")
    cell(page, 3, 2).click()
    expect(page.locator("#shares")).to_contain_text("From (3,1)⌊99 ÷ 5⌋+19")
    friend = new_page()
    friend.goto(copied_by(page, "#copy-link"))
    assert friend.inner_text("#explanation") == page.inner_text("#explanation")
