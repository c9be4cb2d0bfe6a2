"""Forms are read as any library reads them, in a fraction of the memory."""

import tracemalloc
from urllib.parse import parse_qsl, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import example, paste
from webapp.web.bodies import FrugalRequest

URL_ENCODED = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data; boundary=B"


def read(data, content_type=URL_ENCODED):
    request = FrugalRequest.from_values(method="POST", data=data, content_type=content_type)
    return request.form


@given(st.lists(st.sampled_from(["a", "&", "=", "+", "%", "%2B", "%26", "%EC%83%81", "어"])))
def test_fields_are_those_of_the_standard_library(pieces):
    body = "".join(pieces)
    assert sorted(read(body).items(multi=True)) == sorted(parse_qsl(body, keep_blank_values=True))


@pytest.mark.parametrize("shift", range(3))
def test_a_long_text_arrives_whole(shift):
    text = "x" * shift + "상어 🦈[\r\n" * 9000
    plain = text.replace("\r\n", "\n")
    assert read(f"output={quote_plus(text)}")["output"] == plain
    assert read({"output": text}, "multipart/form-data")["output"] == plain


@pytest.mark.parametrize(
    ("start", "repeated", "status"),
    [
        ("output=%F0%9F%A6%88", "%5B", 303),
        ("output=%F0%9F%A6%88", "xxx", 413),
    ],
)
def test_memory_is_a_small_multiple_of_the_limit(make_app, start, repeated, status):
    most = 2**18
    client = make_app(paste_bytes=most // 2, output_bytes=most).test_client()
    url, body = f"{paste(client, example('tornado'))}/compare", start + repeated * (most - 4)
    client.post(url)
    tracemalloc.start()
    response = client.post(url, data=body, content_type=URL_ENCODED)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert response.status_code == status
    assert peak < 16 * most


@pytest.mark.parametrize(
    ("body", "content_type", "status"),
    [
        ("a&" * 10**6, URL_ENCODED, 413),
        ("--B\r\n" + "a: b\r\n" * 10**6, MULTIPART, 413),
        ('--B\r\nContent-Disposition: form-data; name="input"\r\n\r\n3', MULTIPART, 422),
    ],
    ids=["a million fields", "a million headers", "cut short"],
)
def test_a_body_that_no_browser_sends(client, body, content_type, status):
    assert client.post("/replays", data=body, content_type=content_type).status_code == status
