from contextlib import contextmanager

from playwright.sync_api import expect


def at_step(page, step):
    expect(page.locator("#view")).to_have_attribute("data-step", str(step))
    expect(page.locator("#to")).to_have_value(str(step))


def cell(page, row, col):
    """Counting from 1, within the window."""
    return page.locator(f"#board tbody tr:nth-child({row}) td:nth-of-type({col})")


def copied_by(page, button):
    page.evaluate("document.getElementById('toast').textContent = ''")
    (page.locator(button) if isinstance(button, str) else button).click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


@contextmanager
def lagging(page):
    """No step is answered until the block ends."""
    page.evaluate("""() => {
        const send = fetch;
        const released = new Promise((resolve) => (window.release = resolve));
        window.fetch = (...request) => released.then(() => send(...request));
    }""")
    shown = page.get_attribute("[data-step]", "data-step")
    yield
    assert page.get_attribute("[data-step]", "data-step") == shown
    page.evaluate("release()")
