from playwright.sync_api import expect

from tests.browser.actions import at_step, cell, copied_by
from tests.helpers import example, largest


def test_from_a_paste_to_a_shared_swim(page, server, new_page):
    page.goto(server.url)
    page.fill("#input", example("fishing", "bounce"))
    page.press("#input", "Control+Enter")
    at_step(page, 0)
    page.click("#step")
    at_step(page, 1)
    expect(page.locator("#board th[aria-current]")).to_have_text("1")
    expect(cell(page, 3, 1).locator("s")).to_have_text("4")
    page.click("#phase-swim")
    expect(page.locator("#meals li")).to_have_text(["9 (2,3) will eat 2"])
    cell(page, 2, 3).click()
    expect(page.locator("#arithmetic td:last-child")).to_have_text(["8", "1", "3"])
    expect(page.locator("#picked li")).to_have_text(["→ 1 to (2,5)", "← 2 to (2,3)"])
    expect(page.locator("#view .path")).to_have_count(1)

    friend = new_page()
    friend.goto(copied_by(page, "#copy-link"))
    for part in ("#board", "#explanation"):
        assert friend.inner_text(part) == page.inner_text(part)
    friend.click("#meals a >> text=2")
    expect(friend.locator("#fate")).to_have_text("Eaten at second 1 by size 9")


def test_the_window_follows_the_angler_to_the_end_of_the_largest_board(visit):
    page = visit(largest("fishing"))
    page.click("#run")
    at_step(page, 100)
    expect(page.locator("#board th[aria-current]")).to_have_text("100")
    expect(page.locator(".balance b").nth(2)).to_have_text("515212")
