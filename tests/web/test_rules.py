"""The rules pages quote numbers from their examples, and those must stay true."""

import re

import pytest

from tests.helpers import JSON, example

TITLES = {
    "tornado": ("마법사 상어와 토네이도", "청소는 즐거워"),
    "shark": ("어른 상어", "승자독식 모노폴리"),
    "dust": ("미세먼지 안녕!", "시공의 돌풍"),
    "fishing": ("낚시왕", "생명과학부 랩 인턴"),
    "baby-shark": ("아기 상어", "전투 로봇"),
}


def read_page(client, slug):
    """The page, the input that it annotates, and that input's replay at any step."""
    page = client.get(f"/rules/{slug}").text
    text = "\n".join(re.findall(r"<dt><pre>(.*?)</pre>", page, re.DOTALL)) + "\n"
    [replay] = client.post("/replays", data={"input": text}, headers=JSON).json["replays"]
    return page, text, lambda step: client.get(f"/r/{replay['id']}.json?step={step}").json


@pytest.mark.parametrize("slug", TITLES)
def test_a_page_gives_the_titles_and_annotates_the_example_that_it_opens(slug, client):
    page, text, _ = read_page(client, slug)
    assert all(title in page for title in TITLES[slug])
    assert text == example(slug, re.findall(rf'name="example" value="{slug}/(.*?)"', page)[-1])


def test_the_worked_move(client):
    page, _, at = read_page(client, "tornado")
    assert f"= {at(1)['state']['sand_out']} to the answer" in page
    assert f"now holds {at(1)['state']['board'][0][0]}." in page


def test_the_worked_second(client):
    page, _, at = read_page(client, "shark")
    state = at(2)["state"]
    one, two = state["sharks"]
    assert (one["facing"], two["id"]) == (4, 2)
    assert f"goes right, onto ({two['row']},{two['col']})" in page
    assert f"for {state['scent_left'][1][2]} more seconds" in page
    assert f"so the answer is {at(2)['answer']}." in page
    swatches = re.findall(r'class="swatch".*?(<td.*?</td>)', page, re.DOTALL)
    shown = [re.sub(r"<.*?>|\s", "", cell) for cell in swatches]
    assert shown == ["1↓4", "32", "32→", "32→4"]
