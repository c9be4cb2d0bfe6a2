from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from PIL import Image
from playwright.sync_api import expect

from tests.browser.actions import at_step, copied_by
from tests.helpers import example


def test_an_embed_plays_in_another_sites_page_without_cookies(problem, visit, new_page):
    page = visit(example(problem.slug), "step=3")
    page.select_option("#speed", "20")
    page.click("#share-button")
    expect(page.locator("#local-only")).to_be_visible()
    page.check("[name=autoplay]")
    page.check("[name=loop]")
    code = copied_by(page, "#copy-embed")

    class Blog(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(code.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Blog) as blog:
        Thread(target=blog.serve_forever, daemon=True).start()
        reader = new_page()
        with reader.expect_request(lambda request: (request.post_data or "").endswith("to=1")):
            reader.goto(f"http://blog.test:{blog.server_port}/")
        frame = reader.frame_locator("iframe")
        frame.locator("#first").click()
        frame.locator("#step").click()
        at_step(frame, 1)
        assert reader.context.cookies() == []
        blog.shutdown()


def test_text_pictures_and_a_file_that_works_offline(problem, visit, new_page, server, tmp_path):
    page = visit(example(problem.slug), "step=2")
    page.click("#step")
    at_step(page, 3)
    page.click("#share-button")
    path = page.get_attribute("#player", "data-page")
    assert copied_by(page, "#copy-board") == server.fetch(f"{path}.txt?step=3").decode()
    with page.expect_download() as png:
        page.click("#png")
    assert png.value.path().read_bytes() == server.fetch(f"{path}.png?step=3")

    page.fill("#range [name=from]", "2")
    page.fill("#range [name=to]", "5")
    with page.expect_download() as gif:
        page.click("#gif")
    assert Image.open(gif.value.path()).n_frames == 4
    with page.expect_download() as file:
        page.click("#offline")
    file.value.save_as(tmp_path / "steps.html")
    friend = new_page(offline=True)
    friend.goto((tmp_path / "steps.html").as_uri())
    friend.click("#step")
    assert friend.inner_text("#board") == page.inner_text("#board")
    friend.keyboard.press("End")
    expect(friend.locator("#view")).to_have_attribute("data-step", "5")


def test_copying_under_a_lan_name_where_there_is_no_clipboard_api(page, server):
    path = server.paste(example("shark"))
    page.goto(f"http://study.test:{server.port}{path}?step=2")
    assert page.evaluate("navigator.clipboard") is None
    page.click("#copy-link")
    expect(page.locator("#toast")).to_have_text("Copied")
    page.goto(server.url)
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"{path}?step=2")
