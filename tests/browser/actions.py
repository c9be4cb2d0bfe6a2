from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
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


def axe_findings(page, **options):
    """Details of the checks that pass are not asked for: they take longer than the checks."""
    page.evaluate(f"if (!window.axe) {{ {Axe().axe_script} }}; null")
    script = "async (options) => (await axe.run(options)).violations"
    found = page.evaluate(script, {"preload": False, "resultTypes": ["violations"], **options})
    return [
        (each["impact"], each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"])
        for each in found
    ]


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
