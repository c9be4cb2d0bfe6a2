import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.helpers import example, largest, paste
from tests.oracles import ORACLES
from tests.students import STUDENTS


def picture(client, url):
    return Image.open(BytesIO(client.get(url).data))


def test_pictures_show_the_step_and_are_bounded(client, problem):
    path = paste(client, largest(problem.slug))
    first, second = (picture(client, f"{path}.png?step={step}&size=99999") for step in (1, 2))
    assert (first.format, first.size) == ("PNG", (1200, 1200))
    assert first.tobytes() != second.tobytes()
    assert picture(client, f"{path}.gif?from=2&to=5").n_frames == 4
    whole = picture(client, f"{path}.gif?from=0&to=999999&size=99999")
    assert (whole.n_frames, whole.size) == (60, (640, 640))


def test_open_graph_points_at_this_steps_picture(client, problem):
    path = paste(client, example(problem.slug))
    image = re.search(r'og:image" content="(.*?)"', client.get(f"{path}?step=3").text)[1]
    assert image == f"http://localhost{path}.png?step=3"


def test_the_board_as_text(client):
    path = paste(client, example("shark", "three-into-one"))
    assert client.get(f"{path}.txt?step=1").text.split("\n\n")[0] == "0 0 0\n0 1 0\n0 0 0"


def test_a_saved_file_is_bounded(client, problem):
    response = client.get(f"{paste(client, largest(problem.slug))}.html?from=0&to=999999")
    assert 50 < response.text.count("<template") <= 200
    assert len(response.data) < 6 * 2**20


@pytest.mark.parametrize(
    ("host", "warns"), [("localhost:8000", True), ("[::1]", True), ("study.test", False)]
)
def test_the_share_box_warns_of_an_address_that_only_works_here(client, host, warns):
    page = client.get(paste(client, example("shark")), headers={"Host": host})
    assert ("docs/hosting.md" in page.text) == warns


def test_the_test_set_as_a_zip(client, problem):
    archive = ZipFile(BytesIO(client.get(f"/test/{problem.slug}.zip").data))
    inputs = [name for name in archive.namelist() if name.endswith(".in")]
    assert len(archive.namelist()) == 2 * len(inputs) > 250
    for name in inputs[:30]:
        answer = ORACLES[problem.slug].answer(archive.read(name).decode())
        assert archive.read(name[:-2] + "out").decode() == f"{answer}\n"


def test_the_quiz_follows_the_chosen_wording(client):
    def verdict(query):
        inputs = re.findall(
            r'<pre tabindex="0">(\d.*?)</pre>', client.get(f"/test/shark{query}").text, re.DOTALL
        )
        answers = [STUDENTS["shark"].answer(text, "limit_one_short") for text in inputs]
        return client.post(f"/test/shark{query}", data={"answer": answers}).text

    assert "6 right, 0 wrong" in verdict("?last_second=999")
    ours = verdict("")
    assert 'data-cause="limit_one_short"' in ours
    assert "right by Codetree" in ours


def test_blank_and_mistyped_answers_are_not_marked_wrong(client):
    page = client.post("/test/tornado", data={"answer": ["", "<b>x"]}).text
    assert "0 right, 0 wrong, 4 not answered" in page
    assert "&lt;b&gt;x" in page
